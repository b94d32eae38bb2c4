//! How the pieces of the dark maze look, and its words for winning and losing.

use super::figures::{CREATURE, DARK_GREEN, EXIT, FIRE, FLARE, LIGHT_GREEN, TREASURE};
use super::{Game, MazePlay, Outcome};
use crate::colors::Color;
use crate::games::Pieces;
use crate::geometry::{DVec2, dvec2};
use crate::things::sprite::{Banner, MarkShape, Revealed, Sprite, Tone};
use std::f64::consts::TAU;

const GOLD: Color = Color::hex(0xffd23f);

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
                tr!("You are free!"),
                Tone::Good,
                tr_n!(
                    "All {levels} levels, with {score} point",
                    "All {levels} levels, with {score} points",
                    self.score,
                    levels = Game::LEVELS,
                    score = self.score
                ),
            ),
            Outcome::Won => banner(
                tr!("You escaped!"),
                Tone::Good,
                tr_n!(
                    "{score} point",
                    "{score} points",
                    self.score,
                    score = self.score
                ),
            ),
            Outcome::Lost => banner(
                tr!("Caught!"),
                Tone::Danger,
                tr!("Light wakes them. Try the dark, or a flare.").into(),
            ),
            Outcome::Playing if is_paused && pieces.is_game() => banner(
                tr!("Paused"),
                Tone::Text,
                tr!("The creatures wait for you.").into(),
            ),
            Outcome::Playing => None,
        }
    }
}

fn exit(position: DVec2) -> Sprite {
    let marks = vec![
        MarkShape::disc(1.5).inked(DARK_GREEN),
        MarkShape::disc(1.0).inked(LIGHT_GREEN),
        MarkShape::Label(tr!("exit")).inked(Tone::Good),
    ];
    Sprite {
        patches: EXIT,
        ..Sprite::on_map(position, marks, Revealed::OnceExplored)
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
        MarkShape::Polygon(corners.map(|corner| corner * size).into())
    };
    let marks = vec![
        diamond(1.3).inked(Color::hex(0)).faded(0.7),
        diamond(1.0).inked(GOLD),
    ];
    Sprite {
        position,
        base: 0.0,
        color: GOLD,
        patches: TREASURE,
        enlarged: 1.0,
        image: None,
        marks,
        shown: Revealed::OnceExplored,
    }
}

fn flare(position: DVec2) -> Sprite {
    let marks = vec![
        MarkShape::disc(0.7).inked(FIRE),
        MarkShape::disc(0.35).inked(Color::WHITE),
    ];
    Sprite {
        patches: FLARE,
        ..Sprite::on_map(position, marks, Revealed::OnceExplored)
    }
}

fn creature(position: DVec2) -> Sprite {
    // A star of eight spikes: every second corner is a tip.
    let corner = |i: u32| {
        let radius = if i.is_multiple_of(2) { 1.45 } else { 0.95 };
        DVec2::from_angle(f64::from(i) * TAU / 16.0) * radius
    };
    let eye = |side: f64| {
        MarkShape::Disc {
            offset: dvec2(side, -0.1),
            radius: 0.24,
        }
        .inked(Color::hex(0xffe0d8))
    };
    let body = MarkShape::Polygon((0..16).map(corner).collect()).inked(Color::hex(0x6b3fc0));
    Sprite {
        position,
        base: 0.0,
        color: Color::hex(0x8b5fd6),
        patches: CREATURE,
        enlarged: 1.0,
        image: None,
        marks: vec![body, eye(-0.38), eye(0.38)],
        shown: Revealed::WhileInSight,
    }
}
