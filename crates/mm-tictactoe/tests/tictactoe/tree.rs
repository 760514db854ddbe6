use std::collections::{HashMap, HashSet};

use mm_tictactoe::{Board, Mark, MoveError, Outcome, Perfect, Random, STRATEGIES, Strategy};
use rstest::rstest;

use crate::{set, squares};

/// Calls `visit` with every position of every game, and the chance of reaching it that way.
fn walk(
    board: Board,
    chance: f64,
    seat: &dyn Fn(Mark) -> &'static dyn Strategy,
    visit: &mut dyn FnMut(Board, f64),
) {
    visit(board, chance);
    let choices = seat(board.turn()).choices(board);
    for square in choices {
        walk(
            board.play(square).unwrap(),
            chance / choices.len() as f64,
            seat,
            visit,
        );
    }
}

#[test]
fn the_whole_tree_has_the_known_counts() {
    let (mut positions, mut games) = (HashSet::new(), HashMap::new());
    walk(Board::default(), 1.0, &|_| &Random, &mut |board, chance| {
        positions.insert(board);
        let (count, share) = games.entry(board.outcome()).or_insert((0, 0.0));
        (*count, *share) = (*count + 1, *share + chance);
    });
    assert_eq!(positions.len(), 5478);
    let ends =
        [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw].map(|end| games[&Some(end)]);
    assert_eq!(ends.map(|(count, _)| count), [131_184, 77_904, 46_080]);
    assert_eq!(
        ends.map(|(_, share)| format!("{:.2}", share * 100.0)),
        ["58.49", "28.81", "12.70"]
    );

    for board in positions {
        assert_eq!(
            board.to_string().parse().ok(),
            board.outcome().is_none().then_some(board)
        );
        for strategy in STRATEGIES {
            let choices = strategy.choices(board);
            assert_eq!(choices.is_empty(), board.outcome().is_some());
            assert!(choices.into_iter().all(|square| board.play(square).is_ok()));
        }
    }
}

#[rstest]
fn perfect_never_loses(#[values(Mark::X, Mark::O)] side: Mark) {
    walk(
        Board::default(),
        1.0,
        &|mark| if mark == side { &Perfect } else { &Random },
        &mut |board, _| {
            assert_ne!(board.outcome(), Some(Outcome::Win(side.other())), "{board}");
        },
    );
}

#[test]
fn a_full_board_is_not_always_a_draw() {
    let board: Board = "XOO/XOX/.XO".parse().unwrap();
    let [five, seven] = squares("57")[..] else {
        unreachable!()
    };
    assert_eq!(board.play(five), Err(MoveError::Taken(five, Mark::O)));
    let end = board.play(seven).unwrap();
    assert_eq!(end.outcome().unwrap().to_string(), "X wins");
    assert_eq!(end.winning_line(), set("147"));
    assert_eq!(end.play(seven), Err(MoveError::Over));
}

#[test]
fn two_lines_at_once_are_both_the_winning_line() {
    let end = "XOX/O.O/XOX"
        .parse::<Board>()
        .unwrap()
        .play(squares("5")[0])
        .unwrap();
    assert_eq!(end.winning_line(), set("13579"));
}
