//! Says what a theory means, once what the author stated is taken into account.

use super::evidence::Evidence;
use super::finding::{Doubt, Fitted};
use super::setup::{CameraPlane, Setup};
use super::terms::{Agreement, BORNE_OUT};
use super::theory::{MOST_SHIFT, Sizing, Theory, USUAL_FOVS_DEG};
use crate::geometry::Angle;
use crate::mistakes::{Fault, Faults};
use std::f64::consts::TAU;

/// A theory's faults, by the names that they have once the stated pose is taken into account.
pub(super) fn named(setup: &Setup, evidence: &Evidence, theory: &Theory) -> Faults {
    let mut faults = theory.faults(setup.cell);
    if setup.claims.plane == Some(CameraPlane::Skewed) {
        faults = faults.with(Fault::SkewedPlane);
    } else if theory.shift.abs() <= MOST_SHIFT {
        faults = faults.without(Fault::SkewedPlane);
    } else if theory.has(Fault::EvenAngles) {
        // Even angles come from no plane, so this view is only off-centre. But if its depths are
        // along an axis of the map, they come from the cosine of the angle on the map.
        faults = faults.without(Fault::SkewedPlane);
        if (2.0 * theory.axis).sin().abs() < 0.1 {
            faults = faults.with(Fault::WrongCosine);
        }
    }
    if evidence.hangs {
        faults = faults.with(Fault::Uncentred);
    }
    // A left-handed program is mirrored on purpose.
    faults = faults.less(setup.claims.excused);
    let Fitted {
        position_terms,
        heading_terms,
        ..
    } = fitted(setup, evidence, theory);
    let Some(position) = position_terms else {
        return faults;
    };
    if position.is_cornered {
        faults = faults.with(Fault::CellCorner);
    }
    let is_mirrored = faults.has(Fault::Mirrored);
    // Tutorials with a camera plane index `map[x][y]` on purpose, so there the plane is at fault.
    if is_mirrored && position.is_swapped && setup.claims.plane.is_none() {
        faults = faults.without(Fault::Mirrored).with(Fault::Transposed);
    }
    if let Some((heading, stated)) = heading_terms.zip(setup.claims.heading) {
        let is_ours_but_for_y =
            heading.is_anticlockwise && heading.zero == 0 && !heading.is_in_radians;
        if is_mirrored && is_ours_but_for_y && !position.is_swapped {
            faults = faults.without(Fault::Mirrored).with(Fault::YUp);
        }
        // Nobody means a whole number of radians that is more than a turn.
        if heading.is_in_radians && heading.zero == 0 && stated.fract() == 0.0 && stated.abs() > TAU
        {
            faults = faults.with(Fault::Degrees);
        }
    }
    faults
}

/// The faults that a mere part of a right view could be taken for. Any part is exactly a view with
/// a skewed plane, and a part of one that faces along x has just the cosines of `wrong-cosine`.
/// Only the heading tells them apart: those faults leave it in the middle.
pub(super) fn like_a_part(setup: &Setup, evidence: &Evidence, theory: &Theory) -> Faults {
    let may_be_a_part = match Agreement::new(setup, theory).heading {
        _ if setup.claims.plane == Some(CameraPlane::Skewed) => false,
        Some((_, near)) => near < BORNE_OUT,
        None => !evidence.is_whole,
    };
    let farthest_from_x = theory.axis.cos().abs().acos() + theory.fov / 2.0;
    if !may_be_a_part {
        Faults::NONE
    } else if theory.has(Fault::SkewedPlane)
        || 2.0 * farthest_from_x.to_degrees() < USUAL_FOVS_DEG.end
    {
        Faults::from(Fault::SkewedPlane).with(Fault::WrongCosine)
    } else {
        Fault::SkewedPlane.into()
    }
}

pub(super) fn fitted(setup: &Setup, evidence: &Evidence, theory: &Theory) -> Fitted {
    let agreement = Agreement::new(setup, theory);
    let scale = match theory.predict(setup, evidence).sizing {
        Sizing::Linear { .. } => None,
        Sizing::Perspective { scale } if evidence.quantity.is_a_length() => {
            Some(evidence.height_of_one / scale)
        }
        Sizing::Perspective { scale } => Some(scale / evidence.height_of_one),
    };
    let fov = Angle::from_degrees(theory.fov.to_degrees());
    let stated_fov = setup
        .claims
        .fov
        .filter(|stated| stated.degrees_to(fov).abs() < 3.0);
    Fitted {
        pose: theory.standpoint(),
        fov: stated_fov.unwrap_or(fov),
        scale,
        step: theory.has(Fault::Marching).then_some(theory.mistakes.step),
        position_terms: agreement
            .position
            .filter(|it| it.1 > BORNE_OUT)
            .map(|it| it.0),
        heading_terms: agreement
            .heading
            .filter(|it| it.1 > BORNE_OUT)
            .map(|it| it.0),
    }
}

pub(super) fn doubt(setup: &Setup, fitted: &Fitted) -> Option<Doubt> {
    let claims = setup.claims;
    if claims.position.is_some() && fitted.position_terms.is_none() {
        Some(Doubt::Position)
    } else if claims.heading.is_some() && fitted.heading_terms.is_none() {
        Some(Doubt::Heading)
    } else {
        claims
            .fov
            .filter(|&fov| fov != fitted.fov)
            .map(|_| Doubt::Fov)
    }
}
