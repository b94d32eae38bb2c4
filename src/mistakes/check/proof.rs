//! How closely a theory must fit, and how much a view must show, before anything is said of it.

use super::compare::{contradicted, faces};
use super::evidence::{ENOUGH_SEEN, Evidence};
use super::setup::Setup;
use super::terms::Agreement;
use super::theory::{Theory, USUAL_FOVS_DEG};
use super::tournament::{Entrant, bias};
use crate::geometry::Angle;
use crate::mistakes::Fault;

/// A theory explains a view only if it has this share of the support of the traced outline: less
/// of a picture's, where sprites and weapons hide some walls, than of a table's.
const LEAST_SCORE: (f64, f64) = (0.75, 0.8);
/// A line of heights or a skewed plane can be bent to fit much, so it must fit more closely.
const LEAST_SCORE_IF_PLIABLE: f64 = 0.9;
/// Many faces do not fit by chance. Each beyond the third, up to twenty, makes up for so much score.
const WORTH_OF_A_FACE: f64 = 0.015;
/// At most this share of the columns may contradict it.
const SPARE: f64 = 0.03;
/// In a picture that is less certain than this, the traced outline strays onto textures.
const CLEAR: f64 = 0.8;
/// What it lacks of that, times this, is the share of the columns in which it does.
const STRAYING: f64 = 0.4;
/// Below this certainty, lines of text or of a texture may pass for a corner.
const FAINT: f64 = 0.5;

/// Whether `entrant` fits closely enough. Columns at the places `leaks` do not count against it.
pub(super) fn explains(
    setup: &Setup,
    evidence: &Evidence,
    entrant: &Entrant,
    leaks: &[f64],
) -> bool {
    let theory = &entrant.theory;
    let is_a_table = evidence.source.is_some();
    let has_the_pose = Agreement::new(setup, theory).has_the_pose();
    let is_pliable = theory.has(Fault::LinearHeight) || theory.has(Fault::SkewedPlane);
    let least_score = if is_pliable && !has_the_pose {
        LEAST_SCORE_IF_PLIABLE
    } else if is_a_table {
        LEAST_SCORE.1
    } else {
        LEAST_SCORE.0
    };
    let faces = faces(setup, evidence, theory);
    let more_faces = faces.clamp(3, 20) - 3;
    let score = entrant.score - bias(setup, theory) + WORTH_OF_A_FACE * more_faces as f64;

    // A sprite may look like a wall, and faulty programs differ at corners. Right numbers are all
    // right. And a corner or two, nearly fitted, can be found in any map.
    let is_right = theory.mistakes.faults.without(Fault::EvenAngles).is_empty();
    let straying = STRAYING * (CLEAR - evidence.mean_certainty()).max(0.0);
    let spare = if is_a_table && is_right {
        0.0
    } else if has_the_pose {
        SPARE + straying
    } else if is_pliable {
        SPARE / 3.0 + straying
    } else {
        (SPARE + straying) * (faces.clamp(2, 6) - 2) as f64 / 4.0
    };

    let prediction = theory.predict(setup, evidence);
    let mut wrong = contradicted(evidence, &prediction);
    wrong.retain(|&column| !leaks.contains(&evidence.slivers[column].place));
    (!evidence.has_negatives || prediction.soundings.iter().any(|it| it.cosine < 0.0))
        && (is_a_table || evidence.share_seen() >= ENOUGH_SEEN)
        && score >= least_score
        && wrong.len() as f64 <= (spare * evidence.slivers.len() as f64).round()
}

/// Any corner can be made to look like any other by enough faults, or by a strange enough lens.
/// So a verdict needs a corner's two faces, and one more for each further liberty that it takes.
/// Stairs and a mirror bend no corner, and a pose that is borne out leaves nothing to choose.
pub(super) fn shows_enough(setup: &Setup, evidence: &Evidence, theory: &Theory) -> bool {
    let fov = theory.fov.to_degrees();
    let is_stated = |stated: Angle| (stated.degrees() - fov).abs() < 3.0;
    let is_strange = !USUAL_FOVS_DEG.contains(&fov) && !setup.claims.fov.is_some_and(is_stated);
    let mut needed = 2 + 2 * usize::from(evidence.mean_certainty() < FAINT);
    // Any two slanted lines, such as those of a map, look like the feet of a corner that hangs.
    needed += usize::from(evidence.hangs);
    if !Agreement::new(setup, theory).has_the_pose() {
        let faults = theory.exact().faults(setup.cell).without(Fault::Mirrored);
        needed += faults.count().saturating_sub(1) + 2 * usize::from(is_strange);
    }
    faces(setup, evidence, theory) >= needed
}
