use std::sync::Arc;

use mm_learn::PracticeActivity;
use mm_records::Outcome;
use mm_screen::{Command, Item, Topic, Turn};
use mm_session::testing::{FixedClock, alone, board, context};
use mm_session::{Context, OpenError, Play};

use crate::played;

fn practice(context: &Context) -> Option<Play> {
    match alone(context, PracticeActivity).open(Item("practice")) {
        Err(OpenError::Nothing(_)) => None,
        opened => Some(board(opened)),
    }
}

#[test]
fn a_mistake_comes_back_until_it_is_played_well_on_two_days() {
    let context = context();
    assert!(practice(&context).is_none());
    played(&context, "BBBG", "BBBB BBBG");
    let opening = |now| {
        let mut next = practice(&context.with_clock(Arc::new(FixedClock(now))));
        while let Some(board) = next.clone().filter(|board| !board.rows().rows.is_empty()) {
            next = board.after_codes("BBBB BBBB").next(Command::Again);
        }
        next
    };
    let outcome = |now, code| {
        opening(now)
            .unwrap()
            .after_codes(code)
            .scene()
            .turn()
            .outcome()
    };
    assert_eq!(outcome("2026-12-25T10:00[+00:00]", "BBGO"), Outcome::Won);
    assert!(opening("2026-12-25T23:00[+00:00]").is_none());
    let first_try = opening("2026-12-26T08:00[+00:00]")
        .unwrap()
        .after_codes("GGGG");
    assert!(!first_try.said(Topic::Reply).contains("BBGO"));
    assert_eq!(
        first_try.after_codes("RRRR").scene().turn(),
        Turn::Over(Outcome::Lost)
    );
    assert_eq!(outcome("2026-12-27T08:00[+00:00]", "RRYB"), Outcome::Won);
    assert!(opening("2026-12-28T08:00[+00:00]").is_none());
}

#[test]
fn a_review_offers_practice_on_its_mistakes_alone() {
    let link = |first| {
        played(&context(), first, first)
            .recap()
            .review
            .unwrap()
            .unwrap()
            .link_to_practise()
    };
    let practice = board(alone(&context(), PracticeActivity).follow(&link("BBBB").unwrap()));
    assert!(practice.said(Topic::Briefing).contains("opened with BBBB"));
    assert_eq!(link("BBGO"), None);
}

#[test]
fn a_game_that_was_lost_long_after_its_code_was_known_gives_the_blamed_position_once() {
    let context = context();
    let guesses = format!("BBGO GGBB{}", " YYYY".repeat(10));
    let game = played(&context, "OGBB", &guesses);
    let review = game.recap().review.unwrap().unwrap();
    let first =
        board(alone(&context, PracticeActivity).follow(&review.link_to_practise().unwrap()));
    assert_eq!(
        first.rows().rows.len(),
        review.review.costliest().unwrap().index()
    );
    let next = |board: &Play| board.after_codes("YYYY YYYY").next(Command::Again);
    assert!(std::iter::successors(Some(first), next).count() <= 2);
}
