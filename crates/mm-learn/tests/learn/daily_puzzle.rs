use jiff::ToSpan;
use jiff::civil::date;
use mm_learn::{DailyPuzzle, PuzzleActivity, Puzzles};
use mm_link::Link;
use mm_screen::{Action, Item, Topic};
use mm_session::testing::{alone, board, classic, context};
use mm_tutor::Puzzle;

#[test]
fn it_grows_harder_from_monday_to_sunday_and_is_rated_alike_when_it_is_posed_again() {
    let days = date(2026, 12, 21).series(1.day()).take(14);
    let puzzles = Vec::from_iter(days.map(|date| {
        DailyPuzzle {
            variant: classic(),
            date,
        }
        .make()
        .unwrap()
    }));
    let levels = Vec::from_iter(puzzles.iter().map(|it| it.level().get()));
    assert_eq!(levels, [1, 2, 2, 3, 4, 4, 5].repeat(2));
    assert_ne!(puzzles[0], puzzles[7]);
    for puzzle in puzzles {
        assert_eq!(
            Puzzle::pose(&classic(), puzzle.rows()).unwrap().rating(),
            puzzle.rating()
        );
    }
}

#[test]
fn rows_to_spare_make_a_puzzle_no_harder() {
    let puzzle = DailyPuzzle {
        variant: classic(),
        date: date(2026, 12, 21),
    }
    .make()
    .unwrap();
    let padded = Puzzle::pose(&classic(), &puzzle.rows().repeat(20)).unwrap();
    assert_eq!(padded.rating(), puzzle.rating());
}

#[test]
fn its_result_is_kept_and_is_shared_without_a_peg() {
    let context = context().with_site("https://example.org/");
    let session = alone(&context, PuzzleActivity);
    let card = || session.menu(None).entries.remove(0).about.to_string();
    let open = || board(session.open(Item("daily-puzzle")));
    assert_eq!(card(), "today's is level 4 of 5");
    let answer = Puzzle::answer_to(classic().rules(), &open().rows().rows).unwrap();
    let wrong = open().rows().rows[0].guess;
    let typed_in = Puzzles::new(classic())
        .pose(&context, &open().rows().rows)
        .unwrap();
    drop(typed_in.after(&[Action::Guess(wrong), Action::Hint]));
    drop(open().after(&[Action::Guess(answer)]));
    assert_eq!(card(), "today's is solved");
    let shared = open().said(Topic::Share);
    let (words, address) = shared.split_once(" https://example.org/").unwrap();
    assert_eq!(
        words,
        "Mastermind puzzle 2026-12-25 ★★★★☆ Solved · hints 1 · wrong answers 1"
    );
    assert!(!address.contains("rows"), "{address}");

    let friend = alone(&context.with_player("Ben".parse().unwrap()), PuzzleActivity);
    let theirs = board(friend.follow(&Link::all_in(&shared)[0]));
    assert!(theirs.scene().is_in_play());
    assert_eq!(theirs.rows().rows, open().rows().rows);
}
