//! How the computer plays Gomoku, and what it claims to have proven.

use std::collections::{HashMap, HashSet};

use mm_tictactoe::{
    Advice, Analysis, Board, Casual, Greedy, MASTER, Mark, Outcome, Reason, Review, Rule,
    STRATEGIES, STRONG, Shape, Steady, Strategy, Whim,
};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rstest::rstest;

use crate::{crowded, game, points, seeded};

/// White's i9, j10 and k11 are shut at one end. A four at g7 or l12 must be blocked at h8, where Black has a double three.
const TRAP: &str = "g8 i9 i8 j10 h7 k11 h9 a1 m13";

fn can_win(board: Board, mark: Mark, known: &mut HashMap<Board, bool>) -> bool {
    if let Some(result) = board
        .outcome()
        .map(|it| it == Outcome::Win(mark))
        .or(known.get(&board).copied())
    {
        return result;
    }
    let mut results = board
        .moves()
        .map(|it| can_win(board.play(it).unwrap(), mark, known));
    let result = if board.turn() == mark {
        results.any(|it| it)
    } else {
        results.all(|it| it)
    };
    known.insert(board, result);
    result
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn a_win_is_claimed_just_where_plain_minimax_finds_one(rule in 0..4_usize, picks in proptest::collection::vec(0..999_usize, 40..42)) {
        let board = crowded(Shape::gomoku_on(7, Rule::ALL[rule]).unwrap(), &picks);
        let (Analysis { best, win, is_lost }, mark, known) = (Analysis::of(board), board.turn(), &mut HashMap::new());
        prop_assert!(!is_lost || can_win(board, mark.other(), &mut HashMap::new()));
        prop_assert_eq!(win.is_some(), can_win(board, mark, known), "{}", board);
        if let Some(win) = win {
            prop_assert!(can_win(board.play(best.unwrap()).unwrap(), mark, known), "{board}");
            prop_assert_eq!(win.into_iter().try_fold(board, Board::play).unwrap().outcome(), Some(Outcome::Win(mark)));
        }
    }

    #[test]
    fn every_level_obeys_the_rule(rule in 2..4_usize, picks in proptest::collection::vec(0..999_usize, 30..50), whim: u64) {
        let board = crowded(Shape::gomoku_on(9, Rule::ALL[rule]).unwrap(), &picks);
        for strategy in STRATEGIES.iter().filter(|it| !["master", "perfect"].contains(&it.name())) {
            prop_assert!(board.play(strategy.think(board, Whim(whim)).square.unwrap()).is_ok(), "{strategy:?} {board}");
        }
    }
}

#[rstest]
fn white_wins_by_forcing_black_onto_a_forbidden_point(
    #[values(&Greedy as &dyn Strategy, &Casual, &Steady, &STRONG, &MASTER)] level: &dyn Strategy,
) {
    let board = game(Rule::Renju, TRAP);
    assert!(points(board.shape(), "g7 l12").contains(&level.think(board, Whim(7)).square.unwrap()));
}

#[test]
fn a_hint_names_the_trap_only_under_a_rule_that_has_it() {
    assert_eq!(
        Advice::on(game(Rule::Renju, TRAP)).unwrap().reason,
        Reason::Traps
    );
    assert_ne!(
        Advice::on(game(Rule::Standard, TRAP)).unwrap().reason,
        Reason::Traps
    );
}

#[rstest]
fn no_line_can_be_memorised(
    #[values(&Casual as &dyn Strategy, &Steady, &STRONG)] level: &dyn Strategy,
    #[values("", "h8")] opening: &str,
) {
    let line = |seed: u64| {
        let step = |board: Board, number: u64| {
            board
                .play(
                    level
                        .think(board, Whim(seed * 31 + number * 7))
                        .square
                        .unwrap(),
                )
                .unwrap()
        };
        (0..4).fold(game(Rule::Standard, opening), step)
    };
    assert!(HashSet::<Board>::from_iter((0..10).map(line)).len() >= 7);
    assert_eq!(line(3), line(3));
}

#[test]
fn master_varies_its_first_reply() {
    let replies = (0..12).map(|whim| MASTER.think(game(Rule::Renju, "h8"), Whim(whim)).square);
    assert!(HashSet::<_>::from_iter(replies).len() >= 4);
}

#[test]
fn a_review_has_the_forced_win_that_a_mistake_allowed() {
    let start = game(Rule::Standard, "");
    let review = Review::of(start, &points(start.shape(), "h8 g8 i8 g9 j8 g7 k8 a1 l8"));
    let lost = &review.moves[review.losing_move(Mark::O).unwrap()];
    let end = lost
        .line
        .iter()
        .copied()
        .try_fold(lost.start_of_line(), Board::play)
        .unwrap();
    assert_eq!(lost.square, points(start.shape(), "a1")[0]);
    assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)));
}

#[rstest]
fn the_first_stones_go_in_the_middle(
    #[values(&STRONG as &dyn Strategy, &MASTER)] level: &dyn Strategy,
) {
    let shape = Shape::gomoku(Rule::Renju);
    for whim in (0..20).map(Whim) {
        let mut board = Board::new(shape);
        for reach in [1, 2] {
            let square = level.think(board, whim).square.unwrap();
            let (column, row) = shape.place(square);
            assert!(
                column.abs_diff(7).max(row.abs_diff(7)) <= reach,
                "{}",
                shape.name(square)
            );
            board = board.play(square).unwrap();
        }
    }
}
