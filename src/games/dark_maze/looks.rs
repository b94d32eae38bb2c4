//! How the pieces of the dark maze look, and its words for winning and losing.

use super::{Game, MazePlay, Outcome};
use crate::games::Pieces;
use crate::geometry::{DVec2, dvec2};
use crate::parts::Color;
use crate::parts::sprite::{Banner, Form, Outline, Paint, Patch, Shown, Sprite, Tone};
use std::f64::consts::TAU;

const GOLD: Color = Color::hex(0xffd23f);
const FIRE: Color = Color::hex(0xff6a3a);
const DARK_GREEN: Color = Color::hex(0x1d9c58);
const LIGHT_GREEN: Color = Color::hex(0x7dffb0);
const RED_EYE: Paint = Paint::Glow(Color::hex(0xff4a3d));

const CREATURE: &[Patch] = &[
    // Its ears, its body, its mouth and its eyes.
    Form::Diamond.at([-0.14, 0.62], [0.07, 0.14], Paint::Own(0.7)),
    Form::Diamond.at([0.14, 0.62], [0.07, 0.14], Paint::Own(0.7)),
    Form::Oval.at([0.0, 0.33], [0.24, 0.31], Paint::Own(1.0)),
    Form::Diamond.at([0.0, 0.27], [0.13, 0.045], Paint::Own(0.03)),
    Form::Diamond.at([-0.09, 0.44], [0.06, 0.032], RED_EYE),
    Form::Diamond.at([0.09, 0.44], [0.06, 0.032], RED_EYE),
];
const TREASURE: &[Patch] = &[
    Form::Diamond.at([0.0, 0.28], [0.14, 0.2], Paint::Own(0.6)),
    Form::Diamond.at([0.0, 0.28], [0.07, 0.2], Paint::Own(1.0)),
];
const EXIT: &[Patch] = &[
    Form::Oval.at([0.0, 0.44], [0.27, 0.44], Paint::Glow(DARK_GREEN)),
    Form::Oval.at([0.0, 0.44], [0.21, 0.38], Paint::Glow(LIGHT_GREEN)),
];
const FLARE: &[Patch] = &[
    Form::Oval.at([0.0, 0.08], [0.06, 0.08], Paint::Glow(FIRE)),
    Form::Oval.at([0.0, 0.06], [0.03, 0.04], Paint::Glow(Color::hex(0xfff2c0))),
];

impl MazePlay {
    pub(in crate::games) fn sprites(&self, pieces: &Pieces) -> Vec<Sprite> {
        let mut sprites: Vec<Sprite> = pieces.exits.iter().map(|it| exit(it.position)).collect();
        for (it, &taken) in pieces.treasures.iter().zip(&self.taken) {
            if !taken {
                sprites.push(treasure(it.position));
            }
        }
        sprites.extend(self.flares.iter().map(|it| flare(it.position)));
        sprites.extend(self.creatures.iter().map(|it| creature(it.position)));
        sprites
    }

    pub(in crate::games) fn banner(&self, pieces: &Pieces, is_paused: bool) -> Option<Banner> {
        let banner = |heading, tone, detail: String| {
            Some(Banner {
                heading,
                tone,
                detail,
            })
        };
        let is_last_level = pieces.game.is_some_and(|game| game.level == Game::LEVELS);
        match self.outcome {
            Outcome::Won if is_last_level => banner(
                "You are free!",
                Tone::Good,
                format!("All {} levels, with {} points", Game::LEVELS, self.score),
            ),
            Outcome::Won => banner("You escaped!", Tone::Good, format!("{} points", self.score)),
            Outcome::Lost => banner(
                "Caught!",
                Tone::Danger,
                "Light wakes them. Try the dark, or a flare.".into(),
            ),
            Outcome::Playing if is_paused && pieces.is_game() => {
                banner("Paused", Tone::Text, "Press K to go on".into())
            }
            Outcome::Playing => None,
        }
    }
}

fn exit(position: DVec2) -> Sprite {
    let marks = vec![
        Outline::disc(1.5).inked(DARK_GREEN),
        Outline::disc(1.0).inked(LIGHT_GREEN),
        Outline::Label("exit").inked(Tone::Good),
    ];
    Sprite {
        patches: EXIT,
        ..Sprite::on_map(position, marks, Shown::OnceExplored)
    }
}

fn treasure(position: DVec2) -> Sprite {
    let diamond = |size: f64| {
        let corners = [
            dvec2(0.8, 0.0),
            dvec2(0.0, 1.1),
            dvec2(-0.8, 0.0),
            dvec2(0.0, -1.1),
        ];
        Outline::Polygon(corners.map(|corner| corner * size).into())
    };
    let marks = vec![
        diamond(1.3).inked(Color::hex(0)).faded(0.7),
        diamond(1.0).inked(GOLD),
    ];
    Sprite {
        position,
        color: GOLD,
        patches: TREASURE,
        image: None,
        marks,
        shown: Shown::OnceExplored,
    }
}

fn flare(position: DVec2) -> Sprite {
    let marks = vec![
        Outline::disc(0.7).inked(FIRE),
        Outline::disc(0.35).inked(Color::WHITE),
    ];
    Sprite {
        patches: FLARE,
        ..Sprite::on_map(position, marks, Shown::OnceExplored)
    }
}

fn creature(position: DVec2) -> Sprite {
    // A star of eight spikes: every second corner is a tip.
    let corner = |i: u32| {
        let radius = if i.is_multiple_of(2) { 1.45 } else { 0.95 };
        DVec2::from_angle(f64::from(i) * TAU / 16.0) * radius
    };
    let eye = |side: f64| {
        Outline::Disc {
            offset: dvec2(side, -0.1),
            radius: 0.24,
        }
        .inked(Color::hex(0xffe0d8))
    };
    let body = Outline::Polygon((0..16).map(corner).collect()).inked(Color::hex(0x6b3fc0));
    Sprite {
        position,
        color: Color::hex(0x8b5fd6),
        patches: CREATURE,
        image: None,
        marks: vec![body, eye(-0.38), eye(0.38)],
        shown: Shown::WhileInSight,
    }
}
