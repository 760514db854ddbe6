//! Links to a game of Tic-Tac-Toe, with the tally of its series.

use mm_tictactoe::Advice;

use crate::link::Kind;
use crate::{Action, Contender, GridGame, GridSetup, Link, LinkError, Lobby, Tally};

impl GridGame {
    /// A link that [opens](Lobby::follow) it again as it stands, with the same records.
    pub fn link(&self) -> Link {
        let link = match self.ledger.id() {
            Some(id) => Link::to_game(id),
            None => (Link::to(Kind::NewGrid).with("x", self.setup.x)).with("o", self.setup.o),
        };
        link.with_unless("x-wins", self.tally.x_wins, 0)
            .with_unless("o-wins", self.tally.o_wins, 0)
            .with_unless("draws", self.tally.draws, 0)
            .with_questions(
                self.hint.map(|_| Action::Hint).as_slice(),
                self.squares().len(),
            )
    }

    pub(crate) fn follow_new(lobby: &Lobby, link: &Link) -> Result<Self, LinkError> {
        let [x, o] = ["x", "o"].map(|key| link.read(key, Contender::named));
        let mut game = lobby.start_grid(GridSetup::new(x?, o?));
        game.ledger.hints = link.questions(0)?.len().min(1) as u32;
        game.with_series(link)
    }

    /// The same game with the tally of `link`, and its hint if that was paid for.
    pub(crate) fn with_series(mut self, link: &Link) -> Result<Self, LinkError> {
        let count = |key| Ok::<u64, LinkError>(link.optional::<u32>(key)?.unwrap_or(0).into());
        self.tally = Tally {
            x_wins: count("x-wins")?,
            o_wins: count("o-wins")?,
            draws: count("draws")?,
        };
        let was_asked = self.ledger.hints > 0 && !link.questions(self.squares().len())?.is_empty();
        self.hint = Advice::on(self.board()).filter(|_| was_asked);
        Ok(self)
    }
}
