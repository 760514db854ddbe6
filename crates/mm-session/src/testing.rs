//! Help for the tests of an activity: a context in memory, and short ways to play a board.
//!
//! Everything here panics where a test should fail.

use crate::{Activity, Clock, Context, Destination, Form, OpenError, Play, Session};
use jiff::ZonedDateTime;
use mm_config::Variant;
use mm_records::{Filter, Page, Record, SqliteStore};
use mm_screen::{Action, Report, RowsView, Topic, Turn};
use std::sync::Arc;

/// A clock that always tells the time in its text, such as `2026-12-25T09:00[+00:00]`.
#[derive(Clone, Copy, Debug)]
pub struct FixedClock(pub &'static str);

impl Clock for FixedClock {
    fn now(&self) -> ZonedDateTime {
        self.0.parse().expect("a time with its zone")
    }
}

/// A context with empty records in memory, on the morning of 25 December 2026.
pub fn context() -> Context {
    Context::new(Arc::new(SqliteStore::in_memory()))
        .with_clock(Arc::new(FixedClock("2026-12-25T09:00[+00:00]")))
}

/// The rules of classic Mastermind.
pub fn classic() -> Variant {
    context().variant(None).expect("the default preset")
}

/// A session with no other activity.
pub fn alone(context: &Context, activity: impl Activity + 'static) -> Session {
    Session::new(context.clone(), vec![Arc::new(activity)])
}

/// Everyone's records, oldest first.
pub fn records(context: &Context) -> Vec<Record> {
    let page = Page::Oldest {
        past: None,
        size: 99,
    };
    let all = context.store().select(&Filter::all(), page);
    let all = all.expect("records that can be read").into_iter();
    all.map(|stored| stored.record).collect()
}

/// The board that has been opened.
#[track_caller]
pub fn board(opened: Result<Destination, OpenError>) -> Play {
    match opened {
        Ok(Destination::Board(play)) => play,
        other => panic!("it is no board: {:?}", other.err()),
    }
}

/// The form that has been opened.
#[track_caller]
pub fn form(opened: Result<Destination, OpenError>) -> Form {
    match opened {
        Ok(Destination::Form(form)) => form,
        other => panic!("it is no form: {:?}", other.err()),
    }
}

/// The report that has been opened.
#[track_caller]
pub fn report(opened: Result<Destination, OpenError>) -> Report {
    match opened {
        Ok(Destination::Report(report)) => report,
        other => panic!("it is no report: {:?}", other.err()),
    }
}

impl Play {
    /// The board after `actions`, with the computer moving whenever it is its turn.
    #[must_use]
    #[track_caller]
    pub fn after(&self, actions: &[Action]) -> Self {
        let mut play = self.clone();
        for &action in actions {
            play = play
                .after_the_computer()
                .act(action)
                .expect("a legal action");
        }
        play.after_the_computer()
    }

    fn after_the_computer(mut self) -> Self {
        while self.scene().turn() == Turn::Think {
            self = self.act(Action::Think).expect("a move by the computer");
        }
        self
    }

    /// The board after `codes`, which are parted by spaces. Each is hidden or guessed, as its turn needs.
    #[must_use]
    #[track_caller]
    pub fn after_codes(&self, codes: &str) -> Self {
        let read = |code| Action::Guess(self.rows().read_code(code).expect("a legal code"));
        self.after(&codes.split(' ').map(read).collect::<Vec<_>>())
    }

    /// The view of a board of rows.
    #[track_caller]
    pub fn rows(&self) -> &RowsView {
        self.scene().rows().expect("a board of rows")
    }

    /// All that it says on `topic`, in English. For [`Topic::Reply`], that takes in the replies of a board of rows.
    pub fn said(&self, topic: Topic) -> String {
        let board = self.scene().rows().filter(|_| topic == Topic::Reply);
        let replies = board.into_iter().flat_map(|board| &board.replies);
        let mut afterword = match topic {
            Topic::Afterword | Topic::Share => self.flow().afterword(),
            _ => Vec::new(),
        };
        afterword.retain(|message| message.topic == topic);
        let texts = (self.scene().said(topic))
            .chain(replies.map(|reply| &reply.text))
            .chain(afterword.iter().map(|message| &message.text));
        texts.map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}
