//! A whole activity that is in no list of the product's. The tests of the session and of each
//! front end play it, and `docs/design.md` walks through it.

use mm_config::Variant;
use mm_core::{Code, CodeMaker, RandomMaker, Row, Seed};
use mm_link::{Link, LinkKind, SavedRows};
use mm_records::{GameKind, Outcome, Retention};
use mm_screen::{Action, RowsView, Scene, Topic, Turn};
use mm_session::{Activity, Context, Entry, Flow, OpenError, Play, Refusal, Slot};
use mm_words::Text;
use serde::{Deserialize, Serialize};

const LINK: LinkKind = LinkKind("warm-up");

/// One code, `POOP`, to be broken with no limit and no record.
pub(crate) struct WarmUp;

impl Activity for WarmUp {
    fn entries(&self) -> Vec<Entry> {
        let open = |context: &Context| Self.restore(Slot::drawn(context));
        let (name, about) = (Text::verbatim("Warm-up"), Text::verbatim("one easy code"));
        vec![Entry::new("warm-up", name, about, open)]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[LINK]
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        let (variant, state) = (
            slot.context().variant(None)?,
            slot.state().parse_state::<State>(),
        );
        let rows = state.rows.read(&variant).unwrap_or_default();
        Ok(Play::new(Board {
            slot,
            variant,
            rows,
        }))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    rows: SavedRows,
}

#[derive(Clone)]
struct Board {
    slot: Slot,
    variant: Variant,
    rows: Vec<Row>,
}

impl Board {
    fn secret(&self) -> Option<Code> {
        RandomMaker::seeded(Seed(1)).hide(self.variant.rules())
    }

    fn is_won(&self) -> bool {
        self.rows.last().is_some_and(|row| row.wins())
    }
}

impl Flow for Board {
    fn scene(&self) -> Scene {
        let turn = if self.is_won() {
            Turn::Over(Outcome::Won)
        } else {
            Turn::Guess
        };
        let view = RowsView::new(&self.variant, &self.rows, turn);
        let mut scene = Scene::new(Text::verbatim("Warm-up"), view);
        scene.prompt = Text::verbatim("Try");
        scene.say(Topic::Win, self.is_won().then(|| Text::verbatim("Warm!")));
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let (Action::Guess(guess), Some(secret), false) = (action, self.secret(), self.is_won())
        else {
            return Err(Refusal::OutOfTurn);
        };
        let mut next = self.clone();
        next.rows.push(Row::scored(secret, guess));
        next.bookmark()?;
        Ok(Play::new(next))
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let retention = match self.rows.is_empty() || self.is_won() {
            true => Retention::Passing,
            false => Retention::Resumable,
        };
        let rows = SavedRows::new(&self.variant, &self.rows);
        let state = Link::to(LINK).with_state(&State { rows });
        self.slot.bookmark(GameKind::Mastermind, retention, &state)
    }

    fn link(&self) -> Link {
        Link::to(LINK).with_board(self.slot.key())
    }
}
