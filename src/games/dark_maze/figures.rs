//! The dark maze's billboards, each built from flat patches, back to front.

use crate::colors::Color;
use crate::things::sprite::PatchColor::{Glow, Own};
use crate::things::sprite::Silhouette::{Box, Diamond, Oval};
use crate::things::sprite::{Patch, PatchColor};

pub(super) const FIRE: Color = Color::hex(0xff6a3a);
pub(super) const DARK_GREEN: Color = Color::hex(0x1d9c58);
pub(super) const LIGHT_GREEN: Color = Color::hex(0x7dffb0);

const EYE: PatchColor = Glow(Color::hex(0xff4a2d));
const IRIS: PatchColor = Glow(Color::hex(0xffd54a));
const PUPIL: PatchColor = Glow(Color::hex(0x1a0505));
const THROAT: PatchColor = Glow(Color::hex(0x4a0a14));
const TOOTH: PatchColor = Glow(Color::hex(0xb9b2a4));
const SIGN: PatchColor = Glow(Color::hex(0x0c7a3e));
const LETTER: PatchColor = Glow(Color::hex(0xeafff2));

pub(super) const CREATURE: &[Patch] = &[
    // Its legs and feet.
    Oval.at([-0.09, 0.12], [0.055, 0.12], Own(0.22)),
    Oval.at([0.09, 0.12], [0.055, 0.12], Own(0.22)),
    Oval.at([-0.11, 0.025], [0.075, 0.025], Own(0.4)),
    Oval.at([0.11, 0.025], [0.075, 0.025], Own(0.4)),
    // Its arms, and three claws on each.
    Oval.at([-0.21, 0.33], [0.045, 0.15], Own(0.3)),
    Oval.at([0.21, 0.33], [0.045, 0.15], Own(0.3)),
    Diamond.at([-0.24, 0.18], [0.011, 0.05], TOOTH),
    Diamond.at([-0.214, 0.165], [0.011, 0.055], TOOTH),
    Diamond.at([-0.188, 0.18], [0.011, 0.045], TOOTH),
    Diamond.at([0.24, 0.18], [0.011, 0.05], TOOTH),
    Diamond.at([0.214, 0.165], [0.011, 0.055], TOOTH),
    Diamond.at([0.188, 0.18], [0.011, 0.045], TOOTH),
    // Its horns, and the spines between them.
    Diamond.at([-0.14, 0.66], [0.045, 0.17], Own(1.9)),
    Diamond.at([0.14, 0.66], [0.045, 0.17], Own(1.9)),
    Diamond.at([-0.06, 0.68], [0.03, 0.07], Own(0.3)),
    Diamond.at([0.0, 0.7], [0.032, 0.08], Own(0.4)),
    Diamond.at([0.06, 0.68], [0.03, 0.07], Own(0.3)),
    // Its shaggy body, lighter towards the face so that it looks round.
    Diamond.at([-0.12, 0.22], [0.05, 0.11], Own(0.35)),
    Diamond.at([-0.04, 0.18], [0.05, 0.1], Own(0.35)),
    Diamond.at([0.04, 0.18], [0.05, 0.1], Own(0.35)),
    Diamond.at([0.12, 0.22], [0.05, 0.11], Own(0.35)),
    Oval.at([0.0, 0.42], [0.215, 0.27], Own(0.35)),
    Oval.at([0.0, 0.435], [0.195, 0.24], Own(0.55)),
    Oval.at([0.0, 0.45], [0.168, 0.205], Own(0.8)),
    // Its eyes, under a frown.
    Oval.at([-0.085, 0.52], [0.062, 0.05], Own(0.08)),
    Oval.at([0.085, 0.52], [0.062, 0.05], Own(0.08)),
    Oval.at([-0.085, 0.52], [0.05, 0.038], EYE),
    Oval.at([0.085, 0.52], [0.05, 0.038], EYE),
    Oval.at([-0.08, 0.517], [0.027, 0.028], IRIS),
    Oval.at([0.08, 0.517], [0.027, 0.028], IRIS),
    Diamond.at([-0.08, 0.517], [0.008, 0.027], PUPIL),
    Diamond.at([0.08, 0.517], [0.008, 0.027], PUPIL),
    Diamond.at([0.0, 0.572], [0.135, 0.068], Own(0.8)),
    // Its jaws.
    Oval.at([0.0, 0.36], [0.125, 0.078], THROAT),
    Diamond.at([-0.085, 0.39], [0.018, 0.04], TOOTH),
    Diamond.at([-0.043, 0.405], [0.018, 0.035], TOOTH),
    Diamond.at([0.0, 0.41], [0.018, 0.035], TOOTH),
    Diamond.at([0.043, 0.405], [0.018, 0.035], TOOTH),
    Diamond.at([0.085, 0.39], [0.018, 0.04], TOOTH),
    Diamond.at([-0.063, 0.315], [0.016, 0.03], TOOTH),
    Diamond.at([-0.021, 0.303], [0.016, 0.026], TOOTH),
    Diamond.at([0.021, 0.303], [0.016, 0.026], TOOTH),
    Diamond.at([0.063, 0.315], [0.016, 0.03], TOOTH),
    Oval.at([0.0, 0.435], [0.12, 0.028], Own(0.8)),
];

pub(super) const EXIT: &[Patch] = &[
    // A stone doorway, with daylight at the top of its stairs.
    Box.at([0.0, 0.39], [0.255, 0.39], Own(0.5)),
    Box.at([0.0, 0.77], [0.27, 0.025], Own(0.8)),
    Box.at([0.0, 0.36], [0.2, 0.36], Glow(Color::hex(0x0f3d28))),
    Box.at([0.0, 0.45], [0.15, 0.23], Glow(DARK_GREEN)),
    Box.at([0.0, 0.48], [0.115, 0.17], Glow(LIGHT_GREEN)),
    Box.at([0.0, 0.48], [0.085, 0.145], LETTER),
    Box.at([0.0, 0.3], [0.12, 0.033], Glow(Color::hex(0x74e0a4))),
    Box.at([0.0, 0.23], [0.14, 0.033], Glow(Color::hex(0x52bd84))),
    Box.at([0.0, 0.158], [0.16, 0.035], Glow(Color::hex(0x3a9866))),
    Box.at([0.0, 0.082], [0.18, 0.037], Glow(Color::hex(0x28734c))),
    Box.at([0.0, 0.02], [0.2, 0.02], Glow(Color::hex(0x1c5638))),
    // The sign. Its X is a block with a notch in each side, so it comes before its neighbours.
    Box.at([0.0, 0.88], [0.19, 0.087], SIGN),
    Box.at([-0.022, 0.885], [0.04, 0.045], LETTER),
    Diamond.at([-0.022, 0.93], [0.022, 0.031], SIGN),
    Diamond.at([-0.022, 0.84], [0.022, 0.031], SIGN),
    Diamond.at([-0.062, 0.885], [0.031, 0.045], SIGN),
    Diamond.at([0.018, 0.885], [0.031, 0.045], SIGN),
    // E, I and T.
    Box.at([-0.132, 0.885], [0.009, 0.045], LETTER),
    Box.at([-0.108, 0.922], [0.03, 0.008], LETTER),
    Box.at([-0.112, 0.885], [0.026, 0.008], LETTER),
    Box.at([-0.108, 0.848], [0.03, 0.008], LETTER),
    Box.at([0.045, 0.885], [0.009, 0.045], LETTER),
    Box.at([0.107, 0.885], [0.009, 0.045], LETTER),
    Box.at([0.107, 0.922], [0.036, 0.008], LETTER),
];

pub(super) const TREASURE: &[Patch] = &[
    Diamond.at([0.0, 0.28], [0.14, 0.2], Own(0.6)),
    Diamond.at([0.0, 0.28], [0.07, 0.2], Own(1.0)),
];

pub(super) const FLARE: &[Patch] = &[
    Oval.at([0.0, 0.08], [0.06, 0.08], Glow(FIRE)),
    Oval.at([0.0, 0.06], [0.03, 0.04], Glow(Color::hex(0xfff2c0))),
];
