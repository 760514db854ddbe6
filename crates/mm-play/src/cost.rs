//! What help and giving up cost, as the player is told beforehand.

use mm_words::{Text, say};

pub(crate) const HINT: Text = say!("cost-hint");
pub(crate) const RANKED_HINT: Text = say!("cost-ranked-hint");
pub(crate) const PUZZLE_HINT: Text = say!("cost-puzzle-hint");
pub(crate) const PRACTICE_HINT: Text = say!("cost-practice-hint");

pub(crate) const GAME: Text = say!("cost-game");
pub(crate) const UNPLAYED_GAME: Text = say!("cost-unplayed-game");
pub(crate) const MATCH: Text = say!("cost-match");
pub(crate) const PUZZLE: Text = say!("cost-puzzle");
