//! Reloading, going back, two tabs, and a site that has been started again.

use mm_learn::Mastery;
use mm_session::Context;
use rstest::rstest;

use crate::tab::Tab;
use crate::{PUZZLE, context, records};

#[test]
fn one_input_sent_twice_is_played_once() {
    let context = context();
    let ready = Tab::new(&context, "go=mastermind").type_keys("B B G G ");
    assert_eq!(ready.press("Guess").rows(), ["BBGG"]);
    assert_eq!(ready.press("Guess").says("was not played").rows(), ["BBGG"]);
    assert_eq!(records(&context)[0].moves.count(), 1);
}

#[test]
fn a_game_that_has_gone_on_at_another_table_is_caught_up() {
    let context = context();
    let first = Tab::new(&context, "go=mastermind").type_keys("BBGG\nRRRR");
    let second = first.visit("go=resume").type_keys("OOPP\n");
    let first = first.press("Guess").says("was not played");
    assert_eq!(
        (first.rows(), first.draft().as_str()),
        (second.rows(), "RRRR")
    );
    first.press("Guess");
    assert_eq!(
        second.visit(&second.address()).rows(),
        ["BBGG", "OOPP", "RRRR"]
    );
    assert_eq!(records(&context).len(), 1);
}

#[test]
fn an_input_for_a_table_that_is_gone_is_not_played() {
    let context = context();
    let before = Tab::new(&context, "go=mastermind").type_keys("BBGG\nRRRR");
    let restarted = before
        .restarted(&context)
        .press("Guess")
        .says("was not played");
    assert_eq!(restarted.press("Guess").rows(), ["BBGG", "RRRR"]);
}

#[rstest]
#[case::before_a_guess("go=mastermind", "!!RG -Y")]
#[case::with_hints("go=mastermind", "BBGG\nOOPP\n!!>R -B")]
#[case::won("go=mastermind", "BBGG\nOYOG\n")]
#[case::daily("go=daily-code", "BBGG\n#")]
#[case::digits("go=number-baseball", "123\n45")]
#[case::scoring("open=game&rules=classic&maker=human&breaker=knuth", "10\n21")]
#[case::assistant("open=assistant&rules=lock", "01\n+123\n1")]
#[case::own_guess("open=assistant&rules=lock", "01\n+12")]
#[case::puzzle(PUZZLE, "!!>#RR")]
#[case::solved(PUZZLE, "RROG\n")]
#[case::tictactoe("open=tictactoe&x=human&o=human&draws=2", "15!")]
#[case::in_a_match(
    "open=match&match=1&first=Ada&second=Ben&games=2&number=1&first-points=0&second-points=0&rules=classic",
    "RRRR\nBBBB\nGG"
)]
fn a_new_site_shows_a_board_as_it_stood_and_saves_nothing(#[case] query: &str, #[case] keys: &str) {
    let context = context();
    let before = Tab::new(&context, query).type_keys(keys);
    // A finished game gains its figures in the background, so those are left out.
    let stored = || {
        let games = records(&context)
            .into_iter()
            .map(|it| (it.moves, it.outcome, it.hints));
        (games.collect::<Vec<_>>(), mastery(&context))
    };
    let saved = stored();
    let after = Tab::new(&context, &before.address());
    for part in [
        ".bar",
        ".stage",
        ".cited",
        ".held",
        ".crossed",
        ".dock [aria-pressed=true]",
        ".reply",
        "#ending",
    ] {
        assert_eq!(after.texts(part), before.texts(part), "{part}");
    }
    assert_eq!(after.address(), before.address());
    assert_eq!(stored(), saved);
}

#[test]
fn a_puzzle_counts_once_however_often_its_link_is_opened() {
    let context = context();
    (0..3).for_each(|_| {
        drop(
            Tab::new(&context, PUZZLE)
                .type_keys("RROG\n")
                .says("Solved"),
        )
    });
    assert_eq!(mastery(&context).puzzles, 1);
}

#[test]
fn an_old_page_of_a_match_leads_to_its_next_game_as_that_stands() {
    let context = context();
    let first = Tab::new(&context, "go=match&secondplayer=Ben")
        .press("Start")
        .type_keys("RRRR\nRRRR\n");
    let unplayed = first.press("Next game");
    unplayed.type_keys("GGGG\nBBBB\n");
    assert_eq!(
        Tab::new(&context, &first.address())
            .press("Next game")
            .rows(),
        ["BBBB"]
    );
    assert_eq!(Tab::new(&context, &unplayed.address()).rows(), ["BBBB"]);
}

#[expect(
    clippy::disallowed_methods,
    reason = "a test may look at what was saved"
)]
fn mastery(context: &Context) -> Mastery {
    Mastery::of(
        context.player(),
        &context.store().attempts(&context.own_filter()).unwrap(),
    )
}
