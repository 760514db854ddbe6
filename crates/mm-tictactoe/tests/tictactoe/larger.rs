//! Boards past 3 × 3, held to searches that are too plain to be wrong.

use std::collections::HashMap;

use mm_tictactoe::{
    Advice, Board, BoardError, Casual, Fault, Mark, MoveError, Outcome, Perfect, Reason, Review,
    STRONG, Shape, ShapeError, Solution, Square, SquareError, Squares, Steady, Strategy, Whim,
};
use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, prop_assume, proptest};
use proptest::test_runner::RngSeed;
use rstest::rstest;

fn shape(size: &str, line: usize) -> Shape {
    size.parse::<Shape>().unwrap().with_line(line).unwrap()
}

fn named(shape: Shape, names: &str) -> Vec<Square> {
    names
        .split_whitespace()
        .map(|name| shape.read_square(name).unwrap())
        .collect()
}

fn gomoku(names: &str) -> Board {
    let shape = shape("15", 5);
    Board::new(shape).play_all(&named(shape, names)).unwrap()
}

/// A game that `picks` choose, of moves that neither win nor leave a line to complete where there are any.
fn scatter(shape: Shape, picks: &[usize]) -> (Board, Vec<Square>) {
    let (mut board, mut squares) = (Board::new(shape), Vec::new());
    for pick in picks {
        let is_calm = |&it: &Square| {
            let after = board.play(it).unwrap();
            after.outcome().is_none() && after.threats(after.turn()).is_empty()
        };
        let calm: Vec<Square> = board.moves().filter(is_calm).collect();
        let Some(&square) = calm.get(pick % calm.len().max(1)) else {
            break;
        };
        board = board.play(square).unwrap();
        squares.push(square);
    }
    (board, squares)
}

fn minimax(board: Board, known: &mut HashMap<Board, Outcome>) -> Outcome {
    if let Some(outcome) = board.outcome().or(known.get(&board).copied()) {
        return outcome;
    }
    let mut best = Outcome::Win(board.turn().other());
    for square in board.moves() {
        match minimax(board.play(square).unwrap(), known) {
            Outcome::Draw => best = Outcome::Draw,
            won if won == Outcome::Win(board.turn()) => {
                best = won;
                break;
            }
            _ => {}
        }
    }
    known.insert(board, best);
    best
}

/// Whether the side to move wins after at most so many `threats`.
fn has_run(board: Board, threats: usize) -> bool {
    !board.threats(board.turn()).is_empty()
        || (threats > 0 && board.moves().any(|it| starts_run(board, it, threats)))
}

fn starts_run(board: Board, square: Square, threats: usize) -> bool {
    let (after, mark) = (board.play(square).unwrap(), board.turn());
    after.outcome() == Some(Outcome::Win(mark))
        || after.threats(mark).next().is_some_and(|reply| {
            after.threats(mark.other()).is_empty()
                && has_run(after.play(reply).unwrap(), threats - 1)
        })
}

const SMALL: [(&str, usize, usize); 6] = [
    ("4x3", 3, 12),
    ("4", 3, 16),
    ("4", 4, 16),
    ("5x4", 4, 20),
    ("5", 4, 25),
    ("3x6", 4, 18),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_solution_and_a_review_agree_with_plain_minimax(which in 0..6_usize, picks in proptest::collection::vec(0..99_usize, 25)) {
        let (size, line, squares) = SMALL[which];
        let (start, _) = scatter(shape(size, line), &picks[..squares - 10]);
        prop_assume!(start.moves().len() <= 12);
        let known = &mut HashMap::new();
        let solution = Solution::of(start, || false).unwrap();
        prop_assert_eq!(solution.outcome, minimax(start, known));
        prop_assert_eq!(solution.outcome, minimax(start.play(solution.square.unwrap()).unwrap(), known));

        let (mut board, mut played) = (start, Vec::new());
        while let Some(square) = board.moves().nth(picks[played.len() + 12] % board.moves().len().max(1)) {
            board = board.play(square).unwrap();
            played.push(square);
        }
        for it in Review::of(start, &played).moves {
            let (won, lost) = (Outcome::Win(it.before.turn()), Outcome::Win(it.before.turn().other()));
            let (before, after) = (minimax(it.before, known), minimax(it.after(), known));
            prop_assert_eq!(it.fault, (before != lost && after == lost).then_some(Fault::Lost));
            prop_assert!(it.win.is_some() || before != won || after == won);
            let mut after = |square| minimax(it.before.play(square).unwrap(), known);
            prop_assert!(it.win.is_none_or(|win| after(win) == won));
            prop_assert!(it.better.into_iter().all(|better| after(better) != lost));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn strong_takes_any_run_and_stops_any_that_can_be_stopped(picks in proptest::collection::vec(0..99_usize, 16..28)) {
        let (board, _) = scatter(shape("7", 5), &picks);
        let loses = |square| has_run(board.play(square).unwrap(), 5);
        for square in STRONG.choices(board).take(2) {
            if has_run(board, 5) {
                prop_assert!(starts_run(board, square, 5), "{board}");
            } else if loses(square) {
                prop_assert!(board.moves().all(loses), "{board}");
            }
        }
    }
}

#[rstest]
#[case("4x3", 3, Outcome::Win(Mark::X))]
#[case("4", 3, Outcome::Win(Mark::X))]
#[case("4", 4, Outcome::Draw)]
#[case("5", 4, Outcome::Draw)]
fn a_known_board_is_solved(#[case] size: &str, #[case] line: usize, #[case] outcome: Outcome) {
    assert_eq!(
        Solution::of(Board::new(shape(size, line)), || false)
            .unwrap()
            .outcome,
        outcome
    );
}

#[test]
fn perfect_says_when_it_has_no_proof() {
    assert_eq!(Solution::of(gomoku(""), || true), None);
    assert_eq!(
        Perfect
            .think(gomoku("h8"), Whim(0))
            .stand_in
            .map(|it| it.name()),
        Some("strong")
    );
    assert!(
        Perfect
            .think(Board::new(shape("4", 4)), Whim(0))
            .stand_in
            .is_none()
    );
}

#[rstest]
#[case("h8 a1 i8 a3 j8 a5 k8 a7", Reason::Wins, "g8 h8 i8 j8 k8")]
#[case("h8 g8 i8 i9 j8 h9 k8", Reason::Blocks, "h8 i8 j8 k8 l8")]
#[case("h8 a1 i8 a3 j8 a5", Reason::Forks, "f8 g8 h8 i8 j8 k8")]
#[case("h8 h9 i8 i9 j8", Reason::StopsRun, "f8 g8 h8 i8 j8 k8")]
#[case("h8 a1 i8 a3 j8 a5 k8", Reason::DelaysLoss, "g8 h8 i8 j8 k8 l8")]
fn a_hint_has_the_lines_of_its_reason(
    #[case] game: &str,
    #[case] reason: Reason,
    #[case] lines: &str,
) {
    let advice = Advice::on(gomoku(game)).unwrap();
    assert_eq!(
        (advice.reason, advice.lines),
        (reason, Squares::from_iter(named(advice.shape, lines)))
    );
}

#[test]
fn a_large_game_is_lost_where_an_open_three_was_left_alone() {
    let start = gomoku("");
    let review = Review::of(start, &named(start.shape(), "h8 h9 i8 i9 j8 a1 k8 l8 g8"));
    assert_eq!(review.losing_move(Mark::O), Some(5));
    assert_eq!(review.moves[5].fault, Some(Fault::AllowedWin));
}

#[test]
fn only_the_easy_level_overlooks_a_diagonal() {
    let board = gomoku("h8 g7 i9 g8 j10 a1 k11");
    let block = Squares::from_iter(named(board.shape(), "l12"));
    assert_eq!(Steady.choices(board), block);
    assert_ne!(Casual.choices(board), block);
    assert_eq!(Casual.choices(gomoku("h8 g8 i8 a3 j8 a5 k8")).len(), 1);
}

#[test]
fn a_longer_line_wins_too_and_none_wraps_round_the_edge() {
    assert_eq!(
        gomoku("a2 h8 b2 h10 c2 j8 e2 j10 f2 l8 d2")
            .winning_line()
            .len(),
        6
    );
    assert_eq!(gomoku("m1 h8 n1 h10 o1 j8 a2 j10 b2").outcome(), None);
    assert_eq!(
        Board::default().play(gomoku("").shape().centre()),
        Err(MoveError::OffBoard)
    );
}

#[rstest]
#[case("3x9", Ok(3))]
#[case(" 6 × 5", Ok(4))]
#[case("7", Ok(4))]
#[case("8X15", Ok(5))]
#[case("2", Err(ShapeError::Size))]
#[case("16x4", Err(ShapeError::Size))]
fn a_size_has_its_usual_line(#[case] size: &str, #[case] line: Result<usize, ShapeError>) {
    assert_eq!(size.parse().map(Shape::line), line);
}

#[rstest]
#[case("O15", Ok(225))]
#[case("12, b", Ok(167))]
#[case("226", Err(SquareError::OffBoard))]
#[case("p1", Err(SquareError::OffBoard))]
#[case("1a1", Err(SquareError::Unreadable))]
fn a_square_is_read_for_its_board(#[case] text: &str, #[case] number: Result<u16, SquareError>) {
    assert_eq!(shape("15", 5).read_square(text).map(Square::number), number);
}

#[rstest]
#[case("X...O...........", Ok("X.../O.../..../...."))]
#[case("X... O... ....", Ok("X.../O.../...."))]
#[case("X . . / O . . / . . . / . . .", Ok("X../O../.../..."))]
#[case("XXX./OO../....:4", Ok("XXX./OO../....:4"))]
#[case("..../.../....", Err(BoardError::Shape))]
#[case(".../.../...:4", Err(BoardError::Line(ShapeError::Line(3))))]
fn a_board_gives_its_own_size(#[case] text: &str, #[case] read: Result<&str, BoardError>) {
    assert_eq!(
        text.parse::<Board>().map(|it| it.to_string()),
        read.map(String::from)
    );
}

#[test]
fn strong_fights_on_where_the_game_is_lost_against_best_play() {
    let wins_as_o = |&seed: &u64| {
        let mut board = Board::new(shape("6", 4));
        for (level, number) in [&Steady as &dyn Strategy, &STRONG]
            .into_iter()
            .cycle()
            .zip(1..=36)
        {
            let square = level.think(board, Whim(seed * number)).square;
            board = square.map_or(board, |it| board.play(it).unwrap());
        }
        board.outcome() == Some(Outcome::Win(Mark::O))
    };
    assert!((0..20).filter(wins_as_o).count() >= 4);
}
