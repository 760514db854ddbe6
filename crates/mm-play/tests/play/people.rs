//! Names, whose game is whose, and what counts in a player's figures.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use mm_core::{Feedback, Seed};
use mm_learn::{Course, Lesson, Puzzles};
use mm_link::{Link, LinkKind};
use mm_play::{Setup, Source};
use mm_records::{Filter, Outcome, RecordId};
use mm_screen::{
    Action, Block, Command, Emphasis, FieldId, Group, Item, MenuEntry, Surface, Topic, Turn,
};
use mm_session::Clock;
use mm_session::testing::{FixedClock, board, classic, context, form, records, report};
use mm_session::{Context, Destination, Play, Session, Start};
use mm_words::say;
use rstest::rstest;

use crate::session;

fn pages(context: &Context, name: &str) -> Session {
    session(context)
        .with_player(name.parse().unwrap())
        .with_surface(Surface::Pages)
}

fn seeded(session: &Session, guesses: &str) -> Play {
    let game = Setup::new(classic())
        .source(Source::Seeded(Seed(1)))
        .start(session.context());
    game.unwrap().after_codes(guesses)
}

fn at(session: &Session, now: &'static str) -> Session {
    session.with_context(session.context().with_clock(Arc::new(FixedClock(now))))
}

fn steps(blocks: &[Block]) -> Vec<(String, Link)> {
    let step = |block: &Block| match block {
        Block::Step(words, link) => Some((words.to_string(), link.clone())),
        _ => None,
    };
    blocks.iter().filter_map(step).collect()
}

fn attempts(session: &Session) -> usize {
    session
        .context()
        .store()
        .attempts(&Filter::all())
        .unwrap()
        .len()
}

fn card(session: &Session, group: Option<Group>, keyword: &str) -> MenuEntry {
    session
        .menu(group)
        .entries
        .into_iter()
        .find(|it| it.item.0 == keyword)
        .unwrap()
}

fn answer_an_exercise(step: &Play) -> Option<Play> {
    let exercise = step.next(Command::NextGame)?;
    let Turn::Answer(guess) = exercise.scene().turn() else {
        panic!("the first lesson is on scoring")
    };
    Some(exercise.after(&[Action::Answer(exercise.rows().secret?.score(guess))]))
}

#[test]
fn what_was_done_without_a_name_goes_with_the_first_name_and_no_later_one() {
    let (context, first) = (context(), Lesson::all().next().unwrap());
    let nameless = pages(&context, "Player");
    let mut step = board(nameless.open(Item("course")));
    while let Some(next) = answer_an_exercise(&step) {
        step = next;
    }
    seeded(&nameless, "POOP");
    for (from, name) in [("Player", "Ada"), ("Ada", "Ben")] {
        form(pages(&context, from).open(Item::PLAYER))
            .answered(FieldId("name"), name)
            .unwrap()
            .submit()
            .unwrap();
    }
    assert_eq!(records(&context)[0].player.as_str(), "Ada");
    assert_eq!(
        ["Ada", "Ben", "Player"]
            .map(|name| Course(pages(&context, name).context()).has_done(first)),
        [true, false, false]
    );
    assert_eq!(
        steps(form(pages(&context, "Ben").open(Item::PLAYER)).reading())[0].0,
        "Switch to Ada"
    );
}

#[test]
fn two_players_are_merged_only_with_consent() {
    let context = context();
    for name in ["Ada", "Ben"] {
        seeded(&pages(&context, name), "POOP");
    }
    let asked = form(pages(&context, "Ada").open(Item::RENAME))
        .answered(FieldId("new"), "ben")
        .unwrap();
    assert!(asked.submit().is_err());
    assert_eq!(context.people().all().len(), 2);
    asked
        .answered(FieldId("merge"), "yes")
        .unwrap()
        .submit()
        .unwrap();
    assert_eq!(context.people().all().len(), 1);
}

#[test]
fn an_import_says_whose_it_is_and_offers_to_make_it_mine() {
    let (there, here) = (pages(&context(), "Ada"), pages(&context(), "Ben"));
    seeded(&there, "POOP");
    let imported = here
        .context()
        .archive()
        .import(there.context().archive().snapshot().unwrap())
        .unwrap();
    assert_eq!(
        steps(&here.finish_import(&imported).content),
        [(
            "I am Ada: make them mine".to_owned(),
            Link::from("go=rename&old=Ada&new=Ben")
        )]
    );
}

#[test]
fn anothers_game_needs_a_switch_and_its_review_says_whose_it_is() {
    let context = context();
    let (mum, tom) = (pages(&context, "Mum"), pages(&context, "Tom"));
    let game = seeded(&mum, "BBBB");
    assert_eq!(
        form(tom.follow(&game.link())).verb.to_string(),
        "Switch to Mum"
    );
    assert!(
        tom.with_surface(Surface::Lines)
            .follow(&game.link())
            .is_err()
    );
    drop(game.after_codes("POOP"));
    let Ok(Destination::Review(review)) = tom.follow(&Link::to_game(LinkKind::RECORD, RecordId(1)))
    else {
        panic!("a finished game has a review")
    };
    assert!(
        review.is_shared
            && review.headline()[0]
                == Block::text(
                    Emphasis::Faint,
                    say!("whose-game", player = mum.context().player())
                )
    );
    drop(board(tom.follow(&review.link_to_practise().unwrap())).after_codes("BBGO"));
    assert_eq!(attempts(&tom), 0);
}

#[test]
fn practice_whose_answer_was_shown_today_does_not_count_again() {
    let ada = pages(&context(), "Ada");
    let link = seeded(&ada, "BBBB POOP")
        .recap()
        .review
        .unwrap()
        .unwrap()
        .link_to_practise()
        .unwrap();
    drop(board(ada.follow(&link)).after_codes("GGGG RRRR"));
    assert_eq!(attempts(&ada), 1);
    assert!(
        board(ada.follow(&link))
            .after_codes("BBGO")
            .said(Topic::Afterword)
            .contains("not counted")
    );
    assert_eq!(attempts(&ada), 1);
}

#[test]
fn a_puzzle_that_is_typed_in_again_with_other_rows_does_not_count_again() {
    let ada = pages(&context(), "Ada");
    let lock = ada.context().variant(Some("lock")).unwrap();
    let rows = ["682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=0,1"]
        .map(|row| lock.read_row(row).unwrap());
    for count in [5, 4, 3] {
        drop(
            Puzzles::new(lock.clone())
                .pose(ada.context(), &rows[..count])
                .unwrap()
                .after_codes("042"),
        );
    }
    assert_eq!(attempts(&ada), 1);
}

#[test]
fn a_card_goes_on_with_what_was_left_half_way() {
    let ada = pages(&context(), "Ada");
    let assistant = board(ada.follow(&Link::from("open=assistant")))
        .after(&[Action::Answer(Feedback::NOTHING)]);
    let puzzle = board(ada.open(Item("puzzles"))).after(&[Action::Hint]);
    let lesson = answer_an_exercise(&board(ada.open(Item("course")))).unwrap();
    for (group, keyword, left) in [
        (None, "assistant", assistant),
        (Some(Group::Learn), "puzzles", puzzle),
        (Some(Group::Learn), "course", lesson),
    ] {
        let card = card(&ada, group, keyword);
        assert!(card.is_begun && card.button.is_some(), "{keyword}");
        assert_eq!(board(ada.follow(&card.link)).link(), left.link());
    }
}

#[test]
fn after_a_duel_a_card_starts_the_usual_game() {
    let ada = pages(&context(), "Ada");
    let duel = form(ada.with_surface(Surface::Lines).open(Item("duel")))
        .answered(FieldId::RULES, "baseball")
        .unwrap();
    drop(board(Ok(duel.submit().unwrap())).after_codes("123 456 456 789"));
    assert_eq!(records(ada.context())[0].outcome, Outcome::Won);
    assert_eq!(
        board(ada.follow(&card(&ada, None, "number-baseball").link))
            .scene()
            .turn(),
        Turn::Guess
    );
}

#[test]
fn a_shared_review_of_todays_code_gives_nothing_away_unasked() {
    let (ada, ben) = (pages(&context(), "Ada"), pages(&context(), "Ben"));
    let link = board(ada.open(Item("daily-code")))
        .after_codes("BBBB GOGP")
        .recap()
        .review
        .unwrap()
        .unwrap()
        .link();
    assert!(!link.address(None).contains("GOGP"));
    let warning = report(ben.follow(&Link::from(&*link.address(Some("https://example.org/")))));
    assert!(!format!("{warning:?}").contains("GOGP"));
    for (reader, link) in [
        (&ben, &steps(&warning.content)[1].1),
        (&ada, &link),
        (&at(&ben, "2026-12-26T09:00[+00:00]"), &link),
    ] {
        assert!(matches!(reader.follow(link), Ok(Destination::Review(_))));
    }
}

#[test]
fn a_daily_code_that_is_finished_after_midnight_says_that_todays_is_ready() {
    let ada = pages(&context(), "Ada");
    drop(board(ada.open(Item("daily-code"))).after_codes("BBBB"));
    assert_eq!(
        at(&ada, "2026-12-26T00:05[+00:00]")
            .resume()
            .unwrap()
            .after_codes("GOGP")
            .said(Topic::Afterword),
        "Today's code is ready."
    );
}

/// An hour ahead of UTC from 01:00 on 29 March 2026, as London is.
struct London(&'static str);

impl Clock for London {
    fn now(&self) -> jiff::ZonedDateTime {
        let now = self.0.parse().unwrap();
        jiff::ZonedDateTime::new(now, self.zone_at(now))
    }

    fn zone_at(&self, time: Timestamp) -> TimeZone {
        TimeZone::fixed(jiff::tz::offset(i8::from(
            time >= "2026-03-29T01:00Z".parse().unwrap(),
        )))
    }
}

#[rstest]
#[case("2026-03-29T00:30Z", "22 h 30 min")]
#[case("2026-03-29T12:00Z", "11 h 0 min")]
#[case("2026-03-28T23:59:30Z", "1 min")]
fn a_countdown_is_true_on_a_day_of_23_hours(#[case] now: &'static str, #[case] left: &str) {
    let context = context().with_clock(Arc::new(London(now)));
    assert_eq!(
        mm_codegame::until_the_next_daily(&context).to_string(),
        format!("the next code comes in {left}")
    );
}
