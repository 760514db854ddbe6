use mm_io::{Echo, Line, Stop};
use mm_play::{Change, CommandEntry, Input, Play};
use mm_words::Text;

/// What differs between the dialogues of the two kinds of board.
pub(super) trait Voice {
    /// Says what is being played, and how it stands.
    fn introduce(&self) -> Result<(), Stop>;

    fn show_board(&self) -> Result<(), Stop>;

    /// Says what is new since the board was `before`.
    fn show_change(&self, before: &Play, change: Change) -> Result<(), Stop>;

    /// Says how it has ended.
    fn conclude(&self) -> Result<(), Stop>;

    /// What asks for a move, and whether the answer may be seen.
    fn prompt(&self) -> (Text, Echo);

    /// The move that `text` is, or `None` once the player has been told why it is none.
    fn read(&self, text: &str) -> Result<Option<Input>, Stop>;

    /// The rules, and what can be typed while `commands` are on offer.
    fn help(&self, commands: &[CommandEntry]) -> Vec<Line>;
}
