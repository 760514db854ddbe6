use mm_core::{RowNumber, Seed};
use mm_learn::{Mastery, Puzzles};
use mm_screen::{Action, Command, Topic};
use mm_session::testing::{classic, context, records};
use mm_session::{Context, Play, Start};
use mm_tutor::{Level, Puzzle};

fn lock(context: &Context) -> Play {
    let variant = context.variant(Some("lock")).unwrap();
    let rows = ["682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=0,1"]
        .map(|row| variant.read_row(row).unwrap());
    Puzzles::new(variant).pose(context, &rows).unwrap()
}

fn mastery(context: &Context) -> Mastery {
    Mastery::of(
        context.player(),
        &context.store().attempts(&context.own_filter()).unwrap(),
    )
}

#[test]
fn a_wrong_answer_is_shown_the_row_that_it_breaks() {
    let context = context();
    let board = lock(&context).after_codes("062");
    assert!(
        board.said(Topic::Turn).starts_with(
            "062 is wrong. It breaks row 1, which would then have earned 1 bull, 1 cow,"
        )
    );
    assert_eq!(board.rows().cited, [RowNumber::from_index(0)]);
    assert_eq!(
        board.after_codes("042").said(Topic::Win),
        "Solved: the code is 042."
    );
    assert_eq!((mastery(&context).solved, mastery(&context).clean), (1, 0));
    assert_eq!(records(&context), []);
}

#[test]
fn a_hint_nudges_and_then_explains_and_the_grid_gives_nothing_away() {
    let open = |board: &Play| {
        board
            .after(&[Action::Grid])
            .rows()
            .replies
            .last()
            .unwrap()
            .grid[0]
            .len()
    };
    let nudged = lock(&context()).after(&[Action::Hint]);
    assert!(nudged.said(Topic::Reply).contains("Look at row 4"));
    assert_eq!(open(&nudged), 10);
    let told = lock(&context()).after(&[Action::Hint, Action::Hint]);
    assert!(told.said(Topic::Reply).contains("There is no 3, 7 or 8"));
    assert_eq!(open(&told), 7);
}

#[test]
fn the_next_puzzle_follows_the_players_level() {
    let context = context();
    let puzzles = Puzzles::new(classic()).seed(Some(Seed(1)));
    let made = puzzles
        .clone()
        .make(&context, 2)
        .flatten()
        .collect::<Vec<_>>();
    let next = |board: Play| board.next(Command::Again).unwrap();
    let first = puzzles
        .start(&context)
        .unwrap()
        .after(&[Action::Guess(made[0].answer())]);
    let second = next(first).after(&[Action::Guess(made[1].answer())]);
    let (rating, before) = (
        mastery(&context).ratings[2].0,
        mastery(&context).ratings[1].0,
    );
    assert!(second.said(Topic::Ending).ends_with(&format!(
        "Your rating is now {rating} (+{}).",
        rating - before
    )));
    let third = next(second);
    let answer = Puzzle::answer_to(classic().rules(), &third.rows().rows).unwrap();
    let fourth = next(third.after(&[Action::Guess(answer)]));
    assert_eq!(fourth.scene().title.to_string(), "Puzzle, level 2");
    let given_up = fourth.after(&[Action::GiveUp]);
    assert!(given_up.said(Topic::Afterword).contains("The code is"));
    next(given_up).act(Action::GiveUp).unwrap();
    assert_eq!(mastery(&context).level(), Level::EASIEST);
}

#[test]
fn with_no_seed_each_puzzle_is_near_the_players_aim() {
    let context = context();
    let mut board = Puzzles::new(classic()).start(&context).unwrap();
    for _ in 0..8 {
        assert!(
            board
                .scene()
                .title
                .to_string()
                .ends_with(&mastery(&context).level().to_string())
        );
        let answer = Puzzle::answer_to(classic().rules(), &board.rows().rows).unwrap();
        board = board
            .after(&[Action::Guess(answer)])
            .next(Command::Again)
            .unwrap();
    }
    assert!(mastery(&context).level().get() >= 3);
}

#[test]
fn what_is_supposed_is_kept_apart_from_what_is_proven() {
    let context = context();
    let puzzles = Puzzles::new(classic())
        .level(Level::new(5))
        .seed(Some(Seed(1)));
    let answer = puzzles
        .clone()
        .make(&context, 1)
        .next()
        .unwrap()
        .unwrap()
        .answer();
    let (mut board, mut supposed) = (puzzles.start(&context).unwrap(), 0);
    for _ in 0..100 {
        board = board.after(&[Action::Why]);
        let view = board.rows();
        supposed += usize::from(view.findings_supposed() != view.findings);
        assert!(
            view.findings
                .grid()
                .iter()
                .zip(answer.pegs())
                .all(|(colours, peg)| colours.contains(peg))
        );
    }
    assert!(supposed > 0 && board.rows().findings.code() == Some(answer));
}

#[test]
fn a_typed_puzzle_is_solved_on_request_at_no_cost_and_a_right_answer_offers_the_reasons() {
    let rows = ["BBGG=0,0", "OOPP=0,4"].map(|row| classic().read_row(row).unwrap());
    let context = context();
    let pose = || Puzzles::new(classic()).pose(&context, &rows).unwrap();
    let attempts = || {
        context
            .store()
            .attempts(&context.own_filter())
            .unwrap()
            .len()
    };

    let looked_up = pose().after(&[Command::Own('*').into()]);
    assert!(
        looked_up
            .said(Topic::Afterword)
            .contains("The code is PPOO.")
    );
    let again = pose().after_codes("PPOO").said(Topic::Ending);
    assert!(attempts() == 0 && again.contains("does not count again"));

    let solved = lock(&context).after_codes("042");
    assert_eq!(solved.said(Topic::Afterword), "");
    let explained = solved.after(&[Command::Own('w').into()]);
    assert!(
        explained
            .said(Topic::Afterword)
            .contains("The code is 042.")
    );
    assert_eq!(
        (attempts(), explained.said(Topic::Ending)),
        (1, solved.said(Topic::Ending))
    );
}
