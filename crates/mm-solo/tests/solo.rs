//! Single games and the daily code, with no other activity.

use std::sync::Arc;

use mm_codegame::{CUSTOM_GAME, Setup, Source};
use mm_config::{Blanks, BuiltIn, Changes};
use mm_core::{Mode, Repeats, Seed};
use mm_link::Link;
use mm_screen::{Action, Command, FieldId, Item, Topic};
use mm_session::testing::{alone, board, classic, context, form, records};
use mm_session::{Change, Context, Controller, Input, Play, Session, Start};
use mm_solo::{CodeGames, DailyCode};
use rstest::rstest;

fn with_secret(context: &Context, secret: &str) -> Play {
    let secret = Source::Given(classic().read_code(secret).unwrap());
    Setup::new(classic()).source(secret).start(context).unwrap()
}

fn reopened(context: &Context, link: &Link) -> Play {
    board(alone(context, CodeGames).follow(&Link::from(&*link.to_string())))
}

#[rstest]
#[case(&[("rules", "super")], Ok("5 pegs of BGOPRYMC, 12 guesses"))]
#[case(&[("rules", "own"), ("startfrom", "bulls"), ("pegs", "５")], Ok("5 digits of 0123456789, no repeats, 10 guesses"))]
#[case(&[("rules", "own"), ("colours", "red, Teal"), ("hardmode", "Y")], Ok("4 pegs of RT, hard, 12 guesses"))]
#[case(&[("rules", "own"), ("pegs", "9"), ("startfrom", "super")], Ok("5 pegs of BGOPRYMC, 12 guesses"))]
#[case(&[("rules", "own"), ("pegs", "four")], Err("Pegs: \"four\" is not a whole number."))]
#[case(&[("rules", "own"), ("pegs", "10"), ("maker", "dev")], Err("the devious maker's limit"))]
fn a_custom_game_starts_from_any_preset(
    #[case] answers: &[(&'static str, &str)],
    #[case] expected: Result<&str, &str>,
) {
    let blank = form(alone(&context(), CodeGames).open(CUSTOM_GAME));
    let form = answers.iter().fold(blank, |form, &(id, text)| {
        form.answered(FieldId(id), text).unwrap()
    });
    match (form.check(), expected) {
        (Ok(variant), Ok(rules)) => assert_eq!(variant.unwrap().to_string(), rules),
        (Err(reason), Err(cause)) => assert!(reason.to_string().contains(cause), "{reason}"),
        (found, _) => panic!("{found:?}"),
    }
}

#[test]
fn rules_of_ones_own_come_through_a_link() {
    let changes = (Changes::new().pegs(3).add_colour("Émeraude=X").guesses(7))
        .repeats(Repeats::Forbidden)
        .blanks(Blanks::Allowed)
        .mode(Mode::Hard);
    let variant = changes.apply(&classic(), &BuiltIn).unwrap();
    let link = Setup::new(variant.clone())
        .start(&context())
        .unwrap()
        .link();
    assert_eq!(reopened(&context(), &link).rows().variant, variant);
}

#[test]
fn a_hint_comes_back_free_only_if_it_was_paid_for() {
    let context = context();
    let game = with_secret(&context, "OYOG").after_codes("BBRR");
    assert_eq!(
        reopened(&context, &game.link().with("asked", "1.hh")).said(Topic::Reply),
        ""
    );
    let hinted = game.after(&[Action::Hint]);
    let again = reopened(&context, &hinted.link());
    assert_eq!(again.said(Topic::Reply), hinted.said(Topic::Reply));
    drop(again.after_codes("GGPP"));
    assert_eq!(reopened(&context, &hinted.link()).said(Topic::Reply), "");
    assert_eq!(records(&context)[0].hints, 1);
}

#[test]
fn a_later_game_of_a_seed_keeps_its_secret() {
    let ended = |board: &Play| board.after_codes("BBGG").after(&[Action::GiveUp]);
    let first = ended(
        &Setup::new(classic())
            .source(Source::Seeded(Seed(7)))
            .start(&context())
            .unwrap(),
    );
    let second = first.next(Command::Again).unwrap();
    let secret = ended(&reopened(&context(), &second.link())).rows().secret;
    assert_eq!(secret, ended(&second).rows().secret);
    assert_ne!(secret, first.rows().secret);
}

#[test]
fn a_game_that_has_gone_on_elsewhere_halts_until_it_is_caught_up() {
    let context = context();
    let session = alone(&context, CodeGames);
    let guess = |code| Input::Move(Action::Guess(classic().read_code(code).unwrap()));
    let mut controller = Controller::new(with_secret(&context, "YRBY").after_codes("RRRR"));
    drop(session.resume().unwrap().after_codes("OOOO"));
    controller.take(guess("BBGG"));
    controller.work();
    assert!(
        controller.is_halted()
            && controller
                .notice()
                .unwrap()
                .to_string()
                .contains("another window")
    );
    assert_eq!(controller.catch_up(&session).unwrap(), Change::Moved);
    controller.take(guess("YRBY"));
    controller.work();
    assert_eq!(records(&context)[0].moves.count(), 3);
    assert_eq!(session.unfinished(), None);
}

#[test]
fn the_daily_card_shows_a_streak_until_a_day_is_missed() {
    let context = context();
    let card = |time| {
        let later = context.with_clock(Arc::new(mm_session::testing::FixedClock(time)));
        Session::new(later, vec![Arc::new(DailyCode)])
            .menu(None)
            .entries
            .remove(0)
            .about
            .to_string()
    };
    let today = Setup::new(classic()).source(Source::Daily(context.now().date()));
    drop(today.start(&context).unwrap().after_codes("GOGP"));
    assert!(card("2026-12-26T09:00[+00:00]").starts_with("1-day streak · "));
    assert!(!card("2026-12-27T09:00[+00:00]").contains("streak"));
}

#[test]
fn a_daily_code_played_again_is_practice() {
    let context = context();
    let session = Session::new(
        context.clone(),
        vec![Arc::new(CodeGames), Arc::new(DailyCode)],
    );
    let opened = || board(session.open(Item("daily-code")));
    assert_eq!(opened().rows().rows, []);
    let first = opened().after_codes("BBBB GOGP");
    let again = Setup::new(classic())
        .source(Source::Daily(context.now().date()))
        .start(&context)
        .unwrap()
        .after_codes("GOGP");
    assert_eq!(
        opened().said(Topic::Afterword),
        "Par is 4.34. Your daily streak is 1 day. The next code comes in 15 h 0 min."
    );
    assert!(
        again
            .said(Topic::Share)
            .starts_with("Mastermind 2026-12-25 1/12 (practice)")
    );
    assert_eq!(opened().rows().rows, first.rows().rows);
}
