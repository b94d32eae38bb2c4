//! What follows a game that is over.

use crate::app::Session;
use crate::document::Document;
use crate::games::dark_maze::{Game, Outcome};
use crate::scene::Recipe;

/// The next level with the points so far, or after the last level a new first one from `new_seed`.
/// `None` if the same scene is to be played again.
pub(in crate::app) fn next_level(session: &Session, new_seed: u64) -> Option<Document> {
    let state = session.state();
    let game = session.scene().pieces.game?;
    if state.game.maze.outcome != Outcome::Won {
        return None;
    }
    if game.level == Game::LEVELS {
        return Some(Document::generated(Recipe::ESCAPE.with_seed(new_seed)));
    }
    let seed = session.recipe().map_or(state.seed.into(), Recipe::seed);
    let mut next = Document::generated(Recipe::Escape {
        seed,
        level: game.next_level()?,
    });
    next.state.game.maze.score = state.game.maze.score;
    Some(next)
}
