use std::sync::Arc;

use mm_core::{RowNumber, Seed};
use mm_play::{
    Action, CodeBoard, Destination, FollowUp, Item, Lobby, Need, OpenError, Playable, Topic,
};
use mm_records::Outcome;
use mm_tutor::Level;
use rstest::rstest;

use crate::{Stopped, classic, guess, lobby, records, said, with_secret};

fn after(board: &CodeBoard, actions: &[Action]) -> CodeBoard {
    (actions.iter()).fold(board.clone(), |board, &action| {
        board.perform(action).unwrap()
    })
}

fn typed(board: &CodeBoard, code: &str) -> CodeBoard {
    after(
        board,
        &[Action::Guess(board.scene().read_code(code).unwrap())],
    )
}

#[rstest]
#[case(&[Action::Why, Action::Why, Action::Grid], 1)]
#[case(&[Action::Hint, Action::Why, Action::Grid], 1)]
#[case(&[Action::Why, Action::Hint, Action::Hint], 2)]
fn the_lesson_of_a_turn_costs_one_hint(#[case] actions: &[Action], #[case] hints: u32) {
    let lobby = lobby();
    let board = after(&guess(&with_secret(&lobby, "OOPP"), "BBGG").into(), actions);
    assert_eq!(records(&lobby)[0].hints, hints);
    after(&typed(&board, "RRYY"), &[Action::Why]);
    assert_eq!(records(&lobby)[0].hints, hints + 1);
}

#[test]
fn a_hint_with_nothing_to_say_is_free() {
    let lobby = lobby();
    let board = after(
        &with_secret(&lobby, "OOPP").into(),
        &[Action::Why, Action::Grid, Action::Hint],
    );
    assert!(said(&board, Topic::Reply).contains("Nothing can be said yet"));
    typed(&board, "OOPP");
    assert_eq!(records(&lobby)[0].hints, 0);
}

#[test]
fn a_free_hint_does_not_give_the_count_away() {
    let lobby = lobby();
    let variant = lobby.variant(Some("bulls-and-cows")).unwrap();
    let secret = mm_play::Source::Given(variant.read_code("1325").unwrap());
    let game = lobby
        .start(mm_play::Setup::new(variant).source(secret))
        .unwrap();
    let board = after(&guess(&game, "1234").into(), &[Action::Hint]);
    assert!(!said(&board, Topic::Reply).contains("codes"));
    assert_eq!(records(&lobby)[0].hints, 0);
}

fn lock(lobby: &Lobby) -> CodeBoard {
    let variant = lobby.variant(Some("lock")).unwrap();
    let rows = ["682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=0,1"]
        .map(|row| variant.read_row(row).unwrap());
    lobby.puzzles(variant).pose(&rows).unwrap()
}

#[test]
fn a_wrong_answer_is_shown_the_row_that_it_breaks() {
    let lobby = lobby();
    let board = typed(&lock(&lobby), "062");
    assert!(
        said(&board, Topic::Turn).starts_with(
            "062 is wrong. It breaks row 1, which would then have earned 1 bull, 1 cow,"
        )
    );
    assert_eq!(board.scene().cited, [RowNumber::from_index(0)]);
    assert_eq!(
        said(&typed(&board, "042"), Topic::Win),
        "Solved: the code is 042."
    );
    assert_eq!((lobby.mastery().solved, lobby.mastery().clean), (1, 0));
    assert!(records(&lobby).is_empty());
}

#[test]
fn a_puzzles_hint_nudges_and_then_explains_and_its_grid_gives_nothing_away() {
    let open =
        |board: &CodeBoard| after(board, &[Action::Grid]).scene().grid.clone().unwrap()[0].len();
    let nudged = after(&lock(&lobby()), &[Action::Hint]);
    assert!(said(&nudged, Topic::Reply).starts_with("Look at row 4"));
    let told = after(&nudged, &[Action::Hint]);
    assert!(said(&told, Topic::Reply).contains("There is no 3, 7 or 8"));
    assert_eq!((open(&nudged), open(&told)), (10, 7));
}

#[test]
fn the_next_puzzle_follows_the_players_level() {
    let lobby = lobby();
    let puzzles = lobby.puzzles(classic().variant).seed(Some(Seed(1)));
    let answers = puzzles.clone().make(2).unwrap();
    let first = after(
        &puzzles.board().unwrap(),
        &[Action::Guess(answers[0].answer())],
    );
    let second = after(
        &first.follow(FollowUp::Again).unwrap(),
        &[Action::Guess(answers[1].answer())],
    );
    assert_eq!(said(&second, Topic::Afterword), "Your level goes up to 2.");
    let third = second.follow(FollowUp::Again).unwrap();
    assert_eq!(third.scene().title, "Puzzle, level 2");
    let given_up = after(&third, &[Action::GiveUp]);
    assert!(said(&given_up, Topic::Afterword).contains("The code is"));
    after(
        &given_up.follow(FollowUp::Again).unwrap(),
        &[Action::GiveUp],
    );
    assert_eq!(lobby.mastery().level, Level::EASIEST);
}

fn practice(lobby: &Lobby) -> Option<CodeBoard> {
    match lobby.open(Item::Practice) {
        Ok(Destination::Board(board)) => Some(board),
        Err(OpenError::NothingToPractise(_)) => None,
        _ => panic!("practice is a board, if there is any"),
    }
}

#[test]
fn a_mistake_comes_back_until_it_is_played_well_on_two_days() {
    let lobby = lobby();
    assert!(practice(&lobby).is_none());
    guess(&guess(&with_secret(&lobby, "BBBG"), "BBBB"), "BBBG");
    let opening = |now| {
        let mut next = practice(&lobby.clone().with_clock(Arc::new(Stopped(now))));
        while let Some(board) = next.clone().filter(|board| !board.scene().rows.is_empty()) {
            next = typed(&typed(&board, "BBBB"), "BBBB").follow(FollowUp::Again);
        }
        next
    };
    let outcome = |now, code| typed(&opening(now).unwrap(), code).scene().need;
    assert_eq!(
        outcome("2026-12-25T10:00[+00:00]", "BBGO"),
        Need::Nothing(Outcome::Won)
    );
    assert!(opening("2026-12-25T23:00[+00:00]").is_none());
    let first_try = typed(&opening("2026-12-26T08:00[+00:00]").unwrap(), "GGGG");
    assert!(!said(&first_try, Topic::Reply).contains("BBGO"));
    let second_try = typed(&first_try, "RRRR");
    assert_eq!(second_try.scene().need, Need::Nothing(Outcome::Lost));
    assert_eq!(
        outcome("2026-12-27T08:00[+00:00]", "RRYB"),
        Need::Nothing(Outcome::Won)
    );
    assert!(opening("2026-12-28T08:00[+00:00]").is_none());
}

#[test]
fn a_review_offers_practice_on_its_mistakes_alone() {
    let practice = |first| {
        let board = CodeBoard::from(guess(&with_secret(&lobby(), first), first));
        board.practice(&board.review().unwrap().unwrap())
    };
    assert!(said(&practice("BBBB").unwrap(), Topic::Briefing).contains("opened with BBBB"));
    assert!(practice("BBGO").is_none());
}
