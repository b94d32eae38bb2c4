//! How sentries, their shots and their hits look.

use super::{Beam, Bullet, FLASH, Lookout, Sentry, SentryPlay, SentryState};
use crate::colors::Color;
use crate::games::Arena;
use crate::geometry::dvec2;
use crate::things::sprite::{MarkShape, Patch, PatchColor, Revealed, Silhouette, Sprite, Tone};

const SENTRY: &[Patch] = &[
    // Its foot, its post, its head and its eye.
    Silhouette::Box.at([0.0, 0.03], [0.2, 0.03], PatchColor::Own(0.25)),
    Silhouette::Box.at([0.0, 0.2], [0.06, 0.17], PatchColor::Own(0.4)),
    Silhouette::Oval.at([0.0, 0.47], [0.17, 0.15], PatchColor::Own(1.0)),
    Silhouette::Oval.at([0.0, 0.47], [0.06, 0.06], PatchColor::Own(0.03)),
];
const BULLET: &[Patch] = &[Silhouette::Oval.at(
    [0.0, 0.42],
    [0.03, 0.03],
    PatchColor::Glow(Color::hex(0xffd27a)),
)];
const CALM: Color = Color::hex(0x8893a3);
const ALERT: Color = Color::hex(0xff5a4f);

/// From 1 when a flash begins down to 0 when it is over.
fn freshness(ticks_left: u32) -> f64 {
    f64::from(ticks_left.min(FLASH)) / f64::from(FLASH)
}

impl SentryPlay {
    pub(in crate::games) fn sprites(&self, sentries: &[Sentry], arena: &Arena) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (sentry, state) in sentries.iter().zip(&self.states) {
            let watch = sentry.watch(arena);
            sprites.push(sentry_sprite(sentry, state, &watch, arena.wall_height()));
            if let Some(at) = watch.seen {
                let dot = MarkShape::Dot { at, radius: 3.5 }.inked(Tone::Danger);
                sprites.push(Sprite::on_map(at, vec![dot], Revealed::Always));
            }
        }
        sprites.extend(self.bullets.iter().map(bullet_sprite));
        sprites.extend(self.beams.iter().map(beam_sprite));
        for (wounds, player) in self.wounds.iter().zip(&arena.players) {
            if wounds.hurt > 0 {
                // A red disc under the particle, which grows as the hit fades.
                let disc = MarkShape::disc(2.6 - 1.2 * freshness(wounds.hurt))
                    .inked(Tone::Danger)
                    .faded(0.6);
                sprites.push(Sprite::on_map(
                    player.position,
                    vec![disc],
                    Revealed::OnceExplored,
                ));
            }
        }
        sprites
    }

    /// How freshly a particle has been hit, from 0 to 1.
    pub(in crate::games) fn pain(&self, particle: usize) -> f64 {
        self.wounds
            .get(particle)
            .map_or(0.0, |wounds| freshness(wounds.hurt))
    }
}

fn sentry_sprite(
    sentry: &Sentry,
    state: &SentryState,
    watch: &Lookout,
    wall_height: f64,
) -> Sprite {
    let from = sentry.position;
    let radius = sentry.range(wall_height);
    let is_alert = watch.seen.is_some();
    let tone = if is_alert { Tone::Danger } else { Tone::Dim };
    let mut marks = vec![if is_alert {
        MarkShape::Ring { radius, width: 1.5 }
            .inked(tone)
            .faded(0.7)
    } else {
        MarkShape::Ring { radius, width: 1.2 }
            .inked(tone)
            .faded(0.9)
    }];
    for &to in &watch.blocked {
        marks.push(MarkShape::Dashes { from, to }.inked(Tone::Faint));
        marks.push(
            MarkShape::Dot {
                at: to,
                radius: 3.5,
            }
            .inked(Tone::Text),
        );
    }
    if let Some(to) = watch.seen {
        marks.push(
            MarkShape::Line {
                from,
                to,
                width: 1.5,
            }
            .inked(tone),
        );
        marks.push(MarkShape::disc(2.1).inked(tone).faded(0.25));
        marks.push(MarkShape::Label("!").inked(tone));
    }
    let barrel = [
        dvec2(0.0, 0.3),
        dvec2(2.0, 0.3),
        dvec2(2.0, -0.3),
        dvec2(0.0, -0.3),
    ];
    let forward = state.heading.direction();
    marks.push(MarkShape::Polygon(barrel.map(|corner| forward.rotate(corner)).into()).inked(tone));
    marks.push(MarkShape::disc(1.2).inked(tone));
    marks.push(MarkShape::disc(0.5).inked(Tone::Floor));
    Sprite {
        position: from,
        base: 0.0,
        color: if is_alert { ALERT } else { CALM },
        patches: SENTRY,
        enlarged: 1.0,
        image: None,
        marks,
        shown: Revealed::OnceExplored,
    }
}

fn bullet_sprite(bullet: &Bullet) -> Sprite {
    let dot = MarkShape::Dot {
        at: bullet.position,
        radius: 3.2,
    }
    .inked(Tone::Warm);
    Sprite {
        patches: BULLET,
        ..Sprite::on_map(bullet.position, vec![dot], Revealed::WhileInSight)
    }
}

fn beam_sprite(&Beam { from, to, life }: &Beam) -> Sprite {
    let fresh = freshness(life);
    let line = MarkShape::Line {
        from,
        to,
        width: 1.0 + 3.0 * fresh,
    }
    .inked(Tone::Danger)
    .faded(fresh);
    let spark = MarkShape::disc(1.2 - 0.8 * fresh)
        .inked(Tone::Warm)
        .faded(0.8 * fresh);
    // Its end lies on a wall, where it would be neither in sight nor out of it.
    let near_its_end = to.lerp(from, 1e-3);
    Sprite::on_map(near_its_end, vec![line, spark], Revealed::WhileInSight)
}
