use mm_tictactoe::{
    Advice, Board, Fault, Greedy, Mark, Perfect, Review, STRATEGIES, Squares, Strategy,
};
use rstest::rstest;

use crate::{set, squares};

#[rstest]
#[case::wins_at_once(&Greedy, "XXO/OX./O..", "89")]
#[case::wins_at_once(&Perfect, "XXO/OX./O..", "89")]
#[case::wins_before_blocking(&Greedy, "XX./OO./...", "3")]
#[case::blocks(&Greedy, "XX./.O./...", "3")]
#[case::otherwise_anywhere(&Greedy, "X../.O./...", "2346789")]
#[case::takes_the_quickest_win(&Perfect, "XX./O../.O.", "3")]
#[case::delays_a_forced_loss(&Perfect, "XO./.X./...", "9")]
#[case::varies_among_equals(&Perfect, ".../.X./...", "1379")]
fn a_strategy_likes_these_squares(
    #[case] strategy: &dyn Strategy,
    #[case] board: Board,
    #[case] liked: &str,
) {
    assert_eq!(strategy.choices(board), set(liked));
}

#[test]
fn the_strategies_have_their_names() {
    assert_eq!(
        STRATEGIES.iter().map(|s| s.name()).collect::<Vec<_>>(),
        [
            "random", "greedy", "perfect", "strong", "steady", "casual", "master"
        ]
    );
}

#[rstest]
#[case("XXO/OX./O..", "Play 8: it wins.")]
#[case("XX./.O./...", "Play 3: it blocks three in a row.")]
#[case(
    "XO./.X./..O",
    "Play 4: it forks, with two threats that cannot both be stopped."
)]
#[case("XO./.../...", "Play 5: it forces a win.")]
#[case(".../.../...", "Play 5: it holds the draw.")]
#[case(
    "XO./.X./...",
    "Play 9: it holds out longest, though best play beats you from here."
)]
fn a_hint_gives_its_reason(#[case] board: Board, #[case] hint: &str) {
    assert_eq!(Advice::on(board).unwrap().to_string(), hint);
}

#[rstest]
#[case("5219473", Mark::O, Some((2, "2", "1379")))]
#[case("152397", Mark::X, Some((5, "9", "7")))]
#[case("152397", Mark::O, None)]
fn the_losing_move_is_found_with_the_moves_that_hold(
    #[case] moves: &str,
    #[case] mark: Mark,
    #[case] verdict: Option<(usize, &str, &str)>,
) {
    let review = Review::of(Board::default(), &squares(moves));
    let found = review.losing_move(mark).map(|index| {
        let played = &review.moves[index];
        (index + 1, played.square, played.better, played.fault)
    });
    let expected = verdict
        .map(|(number, played, holds)| (number, squares(played)[0], set(holds), Some(Fault::Lost)));
    assert_eq!(found, expected);
}

#[test]
fn each_strategy_says_how_the_computer_plays() {
    assert!(
        STRATEGIES
            .iter()
            .all(|strategy| strategy.about().to_string().starts_with("the computer "))
    );
}

#[test]
fn a_square_collected_twice_is_in_the_set_once() {
    let all = Board::default().moves();
    assert_eq!(all.chain(all).collect::<Squares>(), all);
}
