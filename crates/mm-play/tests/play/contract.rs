//! What every activity owes its players. Each test runs at each step of each board that an entry
//! of the menu leads to, so a new activity is covered as soon as it is in the list.

use std::collections::BTreeSet;
use std::sync::Arc;

use mm_config::PlayerName;
use mm_core::{Code, RandomMaker, Seed};
use mm_link::{Link, LinkKind};
use mm_play::{Setup, Source};
use mm_records::{Filter, Imported, MockStore, Outcome, Record, Store, StoreError};
use mm_screen::{Action, Command, Item, Surface, Turn, View};
use mm_session::testing::{board, context, records};
use mm_session::{Context, Controller, Destination, Play, Saved, Session, Start};
use mm_words::Text;

use crate::session;

const STEPS: usize = 4;

/// One board, some steps into its play.
struct Visit {
    name: String,
    session: Session,
    play: Play,
    steps: usize,
}

impl Visit {
    fn context(&self) -> &Context {
        self.session.context()
    }

    fn store(&self) -> &dyn Store {
        self.context().store()
    }

    /// A session that has only the records in common with this one.
    fn restarted(&self) -> Session {
        session(self.context()).with_surface(Surface::Pages)
    }

    fn is_resumable(&self) -> bool {
        self.steps > 0 && self.play.scene().is_in_play()
    }

    #[track_caller]
    fn assert_is(&self, other: &Play) {
        assert_eq!(
            position(other),
            position(&self.play),
            "{} after {} steps",
            self.name,
            self.steps
        );
    }
}

/// The board once the computer has moved, without what was only said about the last move.
fn position(play: &Play) -> String {
    match &play.after(&[]).scene().view {
        View::Rows(it) => format!(
            "{:?}",
            (
                it.turn,
                it.variant.to_string(),
                &it.rows,
                it.secret,
                &it.scores,
                &it.rivals
            )
        ),
        View::Grid(it) => format!("{:?}", (it.turn, it.diagram.board)),
    }
}

fn code(play: &Play, number: u64) -> Code {
    let codes = play.rows().variant.rules().codes();
    codes.get(number * 37 + 11).unwrap()
}

/// A legal action for a person, which is another for each `number`. Every secret is code 9.
fn action(play: &Play, number: u64) -> Option<Action> {
    let code = |number| code(play, number);
    Some(match play.scene().turn() {
        Turn::Hide => Action::Hide(code(9)),
        Turn::Guess => Action::Guess(code(number)),
        Turn::Answer(guess) => Action::Answer(play.rows().variant.rules().score(code(9), guess)),
        Turn::Place => {
            let board = play.scene().grid()?.diagram.board;
            let mut free = board
                .shape()
                .squares()
                .into_iter()
                .filter(|&it| board.play(it).is_ok());
            Action::Place(free.nth(number as usize % 2)?)
        }
        Turn::Mend | Turn::Think | Turn::Over(_) => return None,
    })
}

/// A player with a mistake in their records, so that there is something to practise. Every secret is seeded.
fn player() -> Session {
    let context = (context().with_player("Ada".parse().unwrap()))
        .with_maker(Arc::new(RandomMaker::seeded(Seed(2))));
    let game = Setup::new(context.variant(None).unwrap()).source(Source::Seeded(Seed(1)));
    drop(game.start(&context).unwrap().after_codes("BBBB POOP"));
    session(&context).with_surface(Surface::Pages)
}

/// The board that `item` leads to, if it leads to one when its form is left as it is.
fn first_board(session: &Session, item: Item) -> Option<Play> {
    let opened = match session.open(item).ok()? {
        Destination::Form(form) => form.submit().ok()?,
        other => other,
    };
    let Destination::Board(play) = opened else {
        return None;
    };
    Some(play.after(&[]))
}

/// Plays the board of `item` afresh, as a page does, so that its address names it.
fn visit(item: Item, steps: usize) -> Option<Visit> {
    let session = player();
    let mut play = first_board(&session, item)?;
    for step in 0..=steps {
        if step > 0 {
            play = match action(&play, step as u64) {
                Some(action) => play.after(&[action]),
                None => play.next(Command::NextGame)?.after(&[]),
            };
        }
        Controller::new(play.clone()).pin();
    }
    Some(Visit {
        name: item.0.to_owned(),
        session,
        play,
        steps,
    })
}

fn visits() -> impl Iterator<Item = Visit> {
    let items = player().entries().into_iter().map(|entry| entry.item);
    items.flat_map(|item| (0..=STEPS).map_while(move |steps| visit(item, steps)))
}

#[test]
fn every_activity_with_a_board_is_played_here() {
    let played: BTreeSet<String> = visits()
        .filter(|visit| visit.steps > 0)
        .map(|visit| visit.name)
        .collect();
    // The pages of records are read and not played.
    let all = mm_play::activities();
    let keeps_boards = all.iter().filter(|activity| {
        !activity.link_kinds().is_empty() && !activity.link_kinds().contains(&LinkKind::RECORD)
    });
    let mut count = 0;
    for activity in keeps_boards {
        let alone = Session::new(context(), vec![activity.clone()]);
        assert!(
            alone
                .entries()
                .iter()
                .any(|entry| played.contains(entry.item.0)),
            "{:?}",
            activity.link_kinds()
        );
        count += 1;
    }
    assert!(
        count >= 8 && played.contains("daily-code"),
        "{count}: {played:?}"
    );
}

#[test]
fn its_link_opens_it_as_it_stands_after_a_restart() {
    for visit in visits() {
        visit.assert_is(&board(
            visit
                .restarted()
                .follow(&Link::from(&*visit.play.link().to_string())),
        ));
    }
}

#[test]
fn resume_offers_it_once_something_has_happened_on_it() {
    for visit in visits().filter(Visit::is_resumable) {
        assert!(visit.restarted().unfinished().is_some(), "{}", visit.name);
        visit.assert_is(&visit.restarted().resume().unwrap());
    }
}

#[test]
fn a_backup_goes_on_elsewhere_and_a_second_import_adds_nothing() {
    for visit in visits().filter(Visit::is_resumable) {
        let elsewhere = session(&context().with_player(visit.context().player().clone()));
        let import = || {
            elsewhere
                .context()
                .archive()
                .import(visit.store().snapshot().unwrap())
                .unwrap()
        };
        let first = import();
        visit.assert_is(&elsewhere.resume().unwrap());
        assert_eq!(
            import(),
            Imported {
                known: first.games,
                ..Imported::default()
            },
            "{}",
            visit.name
        );
    }
}

#[test]
fn clearing_the_records_counts_it_and_leaves_nothing_of_it() {
    for visit in visits() {
        let find = || Saved::find(visit.context(), visit.play.flow().slot().key());
        assert!(find().is_some(), "{}", visit.name);
        let held = |session: &Session| session.holdings(&Filter::all()).unwrap();
        assert_ne!(held(&visit.session), held(&player()), "{}", visit.name);
        visit.store().clear(&Filter::all()).unwrap();
        assert!(held(&visit.session).is_empty());
        assert!(
            find().is_none() && visit.restarted().unfinished().is_none(),
            "{}",
            visit.name
        );
    }
}

#[test]
fn another_player_cannot_move_in_it() {
    for visit in visits() {
        let stranger = visit.restarted().with_player("Zed".parse().unwrap());
        assert_eq!(stranger.unfinished(), None, "{}", visit.name);
        if let Ok(Destination::Board(play)) = stranger.follow(&visit.play.link())
            && let Some(action) = action(&play, 7)
        {
            play.act(action).unwrap();
        }
        let saved = Saved::find(visit.context(), visit.play.flow().slot().key()).unwrap();
        assert_ne!(
            saved.player(),
            stranger.context().player(),
            "{}",
            visit.name
        );
        visit.assert_is(&board(visit.restarted().follow(&visit.play.link())));
    }
}

#[test]
fn the_slower_of_two_windows_cannot_undo_the_quicker() {
    for visit in visits().filter(|it| it.play.scene().turn() != Turn::Hide) {
        let (Some(one), Some(other)) = (action(&visit.play, 7), action(&visit.play, 8)) else {
            continue;
        };
        let slow = board(visit.restarted().follow(&visit.play.link()));
        let quick = visit.play.after(&[one]);
        let _ = slow.act(other);
        assert_eq!(
            position(&board(visit.restarted().follow(&quick.link()))),
            position(&quick),
            "{} after {} steps",
            visit.name,
            visit.steps
        );
    }
}

#[test]
fn two_people_end_with_finished_records_that_name_each_other() {
    let mut between_people = 0;
    for visit in visits().filter(|it| it.steps == STEPS) {
        let mut play = visit.play.clone();
        // A code that a person has hidden is broken at once, and any other game is given up.
        for _ in 0..20 {
            let is_hidden_by_hand = ["duel", "match"].contains(&&*visit.name);
            play = match play.scene().turn() {
                Turn::Over(_) => play.next(Command::NextGame).unwrap_or(play),
                Turn::Hide | Turn::Guess if is_hidden_by_hand => {
                    play.after(&[Action::Guess(code(&play, 9))])
                }
                _ => play.act(Action::GiveUp).unwrap_or(play),
            };
        }
        let mut all = records(visit.context());
        all.remove(0);
        for record in &all {
            assert_ne!(record.outcome, Outcome::Unfinished, "{}", visit.name);
            let Some(rival) = &record.against else {
                continue;
            };
            let count = |player: &PlayerName, against: &PlayerName| {
                let is_it = |it: &&Record| {
                    it.player == *player
                        && it.kind == record.kind
                        && it
                            .against
                            .as_ref()
                            .is_some_and(|rival| rival.name == *against)
                };
                all.iter().filter(is_it).count()
            };
            assert_eq!(
                count(&record.player, &rival.name),
                count(&rival.name, &record.player),
                "{}",
                visit.name
            );
            between_people += 1;
        }
    }
    assert!(between_people > 0);
}

#[test]
fn a_question_changes_no_move() {
    for visit in visits().filter(|it| it.steps == 1) {
        let questions = visit
            .play
            .scene()
            .commands
            .iter()
            .map(|entry| Action::from(entry.command));
        for question in questions.filter(|action| action.is_a_question()) {
            let before = board(visit.restarted().follow(&visit.play.link()));
            let asked = before.act(question).unwrap_or(before);
            visit.assert_is(&asked);
        }
    }
}

#[test]
fn it_can_be_played_while_nothing_can_be_saved() {
    let store = MockStore::failing(StoreError::Unavailable(Text::verbatim("The disk is full.")));
    let session = session(&Context::new(Arc::new(store)).with_player("Ada".parse().unwrap()))
        .with_surface(Surface::Pages);
    for visit in visits().filter(|it| it.steps == 0 && it.name != "practice") {
        let item = session
            .entries()
            .into_iter()
            .find(|it| it.item.0 == visit.name)
            .unwrap()
            .item;
        let play =
            first_board(&session, item).unwrap_or_else(|| panic!("{} does not open", visit.name));
        if let Some(action) = action(&play, 1) {
            assert_eq!(play.act(action).err(), None, "{}", visit.name);
        }
    }
}

#[test]
fn no_two_activities_claim_one_keyword_or_one_kind_of_link() {
    let keywords = Vec::from_iter(player().entries().into_iter().map(|entry| entry.item.0));
    let kinds = Vec::from_iter(
        mm_play::activities()
            .iter()
            .flat_map(|it| it.link_kinds())
            .map(|kind| kind.0),
    );
    for names in [keywords, kinds] {
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{names:?}");
    }
}
