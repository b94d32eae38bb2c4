//! What faults add to the map: the way to where the rays really start, and the balls.

use super::chart::Chart;
use crate::colors::Color;

pub(super) fn draw(chart: &mut Chart) {
    let stage = chart.stage;
    if !stage.scene().view.faults.need_own_engine() {
        return;
    }
    let meant = stage.state.bodies[stage.views[0].particle].pose.position;
    let real = stage.cast().pose.position;
    if real != meant {
        let ink = chart.palette.danger;
        chart.path(&[meant, real], ink.pen(1.5));
        chart.dot(real, 5.0, ink);
        chart.label(real, real - meant, ink, tr!("the rays start here"));
    }
    for ball in stage.props().balls {
        let radius = ball.radius / chart.units(1.0);
        chart.dot(ball.center, radius, Color::from_linear(ball.color).into());
    }
}
