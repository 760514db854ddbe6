use mm_io::{Line, Stop};
use mm_screen::{Action, Scene};
use mm_session::Change;

/// How the line game shows one kind of view, and reads moves for it.
pub(crate) trait Voice {
    /// Says what is being played, and how it stands.
    fn introduce(&self) -> Result<(), Stop>;

    fn show_board(&self) -> Result<(), Stop>;

    /// Says what is new since the scene was `before`.
    fn show_change(&self, before: &Scene, change: Change) -> Result<(), Stop>;

    /// Says how it has ended.
    fn conclude(&self) -> Result<(), Stop>;

    /// The move that `text` is, or `None` once the player has been told why it is none.
    fn read(&self, text: &str) -> Result<Option<Action>, Stop>;

    /// How a move is typed.
    fn typing_help(&self) -> Vec<Line>;
}
