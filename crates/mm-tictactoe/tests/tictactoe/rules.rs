//! The four rules of Gomoku, held to known positions and to a version that is too plain to be wrong.

use std::collections::{BTreeSet, HashMap};

use mm_tictactoe::{Board, FoulKind, Mark, MoveError, Outcome, Rule, Shape, Squares, refusal_text};
use proptest::prelude::{prop_assert_eq, proptest};
use rstest::rstest;

use crate::{crowded, game, points, seeded};

type Point = (i32, i32);
const WAYS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The points of a board, with what each holds.
#[derive(Clone)]
struct Naive(HashMap<Point, Option<Mark>>, Rule, Mark);

fn along((x, y): Point, (dx, dy): Point, steps: i32) -> Point {
    (x + dx * steps, y + dy * steps)
}

impl Naive {
    fn with(&self, point: Point) -> Self {
        let mut next = self.clone();
        next.0.insert(point, Some(self.2));
        next
    }

    fn holds(&self, point: Point, what: Option<Mark>) -> bool {
        self.0.get(&point) == Some(&what)
    }

    /// The row through `point`, as if it held a stone.
    fn row(&self, point: Point, way: Point) -> BTreeSet<Point> {
        let arm = |sign: i32| {
            (1..)
                .map(move |it| along(point, way, sign * it))
                .take_while(|&it| self.holds(it, Some(self.2)))
        };
        arm(1).chain(arm(-1)).chain([point]).collect()
    }

    fn wins(&self, point: Point) -> bool {
        let is_any_length = self.1 == Rule::Freestyle || (self.1, self.2) == (Rule::Renju, Mark::O);
        WAYS.iter()
            .map(|&way| self.row(point, way).len())
            .any(|it| it == 5 || (it > 5 && is_any_length))
    }

    fn free_near(&self, point: Point, way: Point) -> Vec<Point> {
        (-4..=4)
            .map(|it| along(point, way, it))
            .filter(|&it| self.holds(it, None))
            .collect()
    }

    /// For each way to make five through `point`, the four stones that are there.
    fn fours(&self, point: Point, way: Point) -> Vec<BTreeSet<Point>> {
        let rows = self
            .free_near(point, way)
            .into_iter()
            .map(|end| (end, self.row(end, way)));
        let fives = rows.filter(|(_, row)| row.len() == 5 && row.contains(&point));
        fives
            .map(|(end, row)| &row - &BTreeSet::from([end]))
            .collect()
    }

    fn is_a_three(&self, point: Point, way: Point) -> bool {
        self.fours(point, way).is_empty()
            && self.free_near(point, way).into_iter().any(|next| {
                matches!(&self.with(next).fours(point, way)[..], [one, other] if one == other)
                    && !self.wins(next)
                    && !self.forbids(next)
            })
    }

    fn forbids(&self, point: Point) -> bool {
        let is_renju = (self.1, self.2) == (Rule::Renju, Mark::X);
        if self.wins(point) || !(is_renju || self.1 == Rule::Omok) {
            return false;
        }
        let after = self.with(point);
        let fours = BTreeSet::from_iter(WAYS.iter().flat_map(|&way| after.fours(point, way)));
        let is_long = WAYS.iter().any(|&way| self.row(point, way).len() > 5);
        (is_renju && (is_long || fours.len() > 1))
            || WAYS
                .iter()
                .filter(|&&way| after.is_a_three(point, way))
                .count()
                > 1
    }
}

proptest! {
    #![proptest_config(seeded(80))]
    #[test]
    fn each_rule_agrees_with_the_naive_one(rule in 0..4_usize, picks in proptest::collection::vec(0..999_usize, 20..50)) {
        let shape = Shape::gomoku_on(9, Rule::ALL[rule]).unwrap();
        let board = crowded(shape, &picks);
        let point = |square| { let (x, y) = shape.place(square); (x as i32, y as i32) };
        let naive = Naive(shape.squares().map(|it| (point(it), board.mark(it))).collect(), Rule::ALL[rule], board.turn());
        let free = || shape.squares().filter(|&it| board.mark(it).is_none());
        prop_assert_eq!(board.forbidden(), free().filter(|&it| naive.forbids(point(it))).collect(), "{}", board);
        prop_assert_eq!(board.threats(board.turn()), free().filter(|&it| naive.wins(point(it))).collect(), "{}", board);
    }
}

#[test]
fn renju_forbids_the_known_points() {
    let rows = Vec::from_iter(include_str!("../data/renju.tsv").lines().skip(2));
    assert!(rows.len() >= 38);
    for row in rows {
        let (moves, forbidden) = row.split_once('\t').unwrap_or((row, ""));
        let board = game(Rule::Renju, moves);
        assert_eq!(
            board.forbidden(),
            Squares::from_iter(points(board.shape(), forbidden)),
            "{moves}"
        );
    }
}

const SIX_FOR_BLACK: &str = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9";
const SIX_FOR_WHITE: &str = "o1 c8 a1 d8 a3 e8 a5 g8 a7 h8 a9";

#[rstest]
#[case(Rule::Freestyle, SIX_FOR_BLACK, "f8", Ok(Some(Mark::X)))]
#[case(Rule::Standard, SIX_FOR_BLACK, "f8", Ok(None))]
#[case(Rule::Omok, SIX_FOR_BLACK, "f8", Ok(None))]
#[case(Rule::Renju, SIX_FOR_BLACK, "f8", Err(FoulKind::Overline))]
#[case(Rule::Renju, SIX_FOR_WHITE, "f8", Ok(Some(Mark::O)))]
#[case(Rule::Standard, SIX_FOR_WHITE, "f8", Ok(None))]
#[case::white_too(
    Rule::Omok,
    "o1 g8 a1 i8 a3 h7 a5 h9 a7",
    "h8",
    Err(FoulKind::DoubleThree)
)]
#[case::only_black(Rule::Renju, "o1 g8 a1 i8 a3 h7 a5 h9 a7", "h8", Ok(None))]
#[case::two_fours_in_a_line(
    Rule::Renju,
    "e8 a1 g8 a3 i8 a5 k8 a7",
    "h8",
    Err(FoulKind::DoubleFour)
)]
#[case::fours_are_free(Rule::Omok, "e8 a1 g8 a3 i8 a5 k8 a7", "h8", Ok(None))]
#[case::five_goes_first(
    Rule::Renju,
    "d8 a1 e8 a3 f8 a5 g8 a7 h7 a9 h9 a11 g7 a13 i9 a15",
    "h8",
    Ok(Some(Mark::X))
)]
fn a_move_wins_or_is_forbidden(
    #[case] rule: Rule,
    #[case] moves: &str,
    #[case] point: &str,
    #[case] result: Result<Option<Mark>, FoulKind>,
) {
    let board = game(rule, moves);
    let played = board
        .play(board.shape().read_square(point).unwrap())
        .map(Board::outcome);
    assert_eq!(
        played,
        result
            .map(|it| it.map(Outcome::Win))
            .map_err(MoveError::Forbidden)
    );
}

#[test]
fn a_refusal_names_the_stones_and_row_1_is_at_the_bottom() {
    let board = game(Rule::Renju, "g8 a1 i8 a3 h7 a5 h9 a7");
    assert_eq!(
        refusal_text(board, board.shape().centre())
            .unwrap()
            .to_string(),
        "h8 is forbidden to Black: it would make a double three with h9, g8, i8 and h7."
    );
    assert_eq!(board.shape().place(points(board.shape(), "a1")[0]), (0, 14));
    let start = Board::new(board.shape());
    assert_eq!(start.to_string().parse(), Ok(start));
    assert!(board.to_string().parse::<Board>().is_err());
}
