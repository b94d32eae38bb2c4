//! Whatever is exported, linked or resized explains the same ray, of the same particle.

use crate::scenes::*;
use crate::user::User;
use sightline::app::{
    Action, Effect, ExportAction, ExportChoice, ExportFormat, InspectorAction, Side,
};
use sightline::formats::{link, toml};
use sightline::geometry::{DVec2, dvec2};
use sightline::render::export::{Export, Plot};
use sightline::scene::{Aids, Eyes, Panes, Rays, Sweep, View};
use sightline::stage::Stage;

fn degrees(stage: &Stage) -> f64 {
    stage.pinned().unwrap().1.angle.to_degrees()
}

fn export(user: &mut User, format: ExportFormat) -> Export {
    user.act(ExportAction::Export(ExportChoice {
        format,
        size: [1920, 1080],
        panes: Panes::Both,
        plot: Plot::Walk,
        seconds: 1.0,
    }));
    let Some(Effect::Export(export, _)) = user.effects().pop() else {
        panic!("no export")
    };
    export
}

fn with_view(name: &str, change: impl Fn(View) -> View) -> User {
    let mut user = User::new(built_in(name));
    user.act(Action::SetView(change(user.scene().view)));
    user
}

#[test]
fn a_pin_and_a_sweep_keep_their_direction_at_any_width() {
    let sweep = Some(Sweep {
        ray: 480,
        ..Sweep::default()
    });
    for action in [
        InspectorAction::Pin(Some(480)).into(),
        Action::SetAids(Aids {
            sweep,
            ..Aids::default()
        }),
    ] {
        let mut user = with_view("pillar", |view| View {
            rays: Rays::Auto,
            ..view
        });
        user.act(action);
        let pinned = degrees(user.stage());
        let assert_same = |stage: &Stage| {
            assert!(
                (degrees(stage) - pinned).abs() < 0.2,
                "{} for {pinned}",
                degrees(stage)
            )
        };

        let Export::Png(moment) = export(&mut user, ExportFormat::Png) else {
            panic!("no picture")
        };
        assert_same(&stage(&moment));
        user.act(ExportAction::CopyLink);
        let Some(Effect::CopyLink(linked)) = user.effects().pop() else {
            panic!("no link")
        };
        assert_same(&stage(&moment_of(
            link::read(&linked.fragment().unwrap(), 0).unwrap(),
            3000,
            900,
        )));
        user.act(Action::Toggle(Side::Help));
        assert_same(user.stage());
    }
}

#[test]
fn a_ray_number_in_a_file_is_of_the_fan_that_it_is_opened_with() {
    let mut user = User::new(document("[view]\nrays = 4\nfov = 90\n[aids]\npin = 3"));
    for count in [2, 400] {
        user.act(Action::SetView(View {
            rays: Rays::Count(count),
            ..user.scene().view
        }));
    }
    assert!((degrees(user.stage()) - 36.87).abs() < 0.1);
    let saved = toml::read(&toml::write(user.session().document()).unwrap()).unwrap();
    assert_eq!(
        degrees(&stage(&moment_of(saved, 99, 99))),
        degrees(user.stage())
    );
}

#[test]
fn the_second_particles_view_exports_and_steers_the_second_particle() {
    let mut user = with_view("two-players", |view| View {
        eyes: Eyes::Second,
        ..view
    });
    let before = user.session().state().bodies.clone();
    let table = String::from_utf8(bytes(export(&mut user, ExportFormat::Csv))).unwrap();
    let row: Vec<f64> = table
        .lines()
        .nth(1)
        .unwrap()
        .split(',')
        .map(|cell| cell.parse().unwrap())
        .collect();
    near(
        before[1].pose.position.distance(dvec2(row[2], row[3])),
        row[4],
    );

    let middle = user.stage().views[0].area.center();
    user.drag(&[middle, middle + DVec2::X * 80.0, middle + DVec2::X * 90.0]);
    let after = &user.session().state().bodies;
    assert!(after[0] == before[0] && after[1].pose.heading != before[1].pose.heading);
}

#[test]
fn an_export_has_the_panes_that_its_panel_names() {
    let mut user = with_view("pillar", |view| View {
        panes: Panes::Map,
        ..view
    });
    let Export::Png(moment) = export(&mut user, ExportFormat::Png) else {
        panic!("no picture")
    };
    assert!(stage(&moment).layout.divider.is_some());
}
