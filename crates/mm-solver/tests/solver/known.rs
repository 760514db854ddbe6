use mm_core::{LeadingZero, Mode, Repeats, Row, Rules};
use mm_solver::{Effort, Solver, Split, Strategy};
use rstest::rstest;

fn board(pegs: usize, colours: usize) -> Rules {
    Rules::builder()
        .pegs(pegs)
        .colours(colours)
        .build()
        .unwrap()
}

fn distinct(pegs: usize, colours: usize, leading_zero: LeadingZero) -> Rules {
    board(pegs, colours)
        .to_builder()
        .repeats(Repeats::Forbidden)
        .leading_zero(leading_zero)
        .build()
        .unwrap()
}

#[rstest]
#[case(Strategy::Simple, 7471, &[1, 4, 25, 108, 305, 602, 196, 49, 6])]
#[case(Strategy::Knuth, 5801, &[1, 6, 62, 533, 694])]
#[case(Strategy::MostParts, 5668, &[1, 12, 72, 635, 569, 7])]
#[case(Strategy::ExpectedSize, 5696, &[1, 10, 54, 645, 583, 3])]
#[case(Strategy::Entropy, 5722, &[1, 4, 71, 612, 596, 12])]
fn the_classic_heuristics_match_the_papers(
    #[case] strategy: Strategy,
    #[case] total: u64,
    #[case] histogram: &[u64],
) {
    let tree = Solver::new(Rules::default()).solve(strategy).unwrap();
    assert_eq!(
        (tree.total(), tree.histogram(), tree.worst()),
        (total, histogram, histogram.len())
    );
    assert_eq!(tree.average(), total as f64 / 1296.0);
}

#[rstest]
#[case(Rules::default(), None, 5625)]
#[case(Rules::default(), Some(5), 5626)]
#[case(Rules::builder().mode(Mode::Hard).build().unwrap(), None, 5660)]
#[case(distinct(4, 6, LeadingZero::Allowed), None, 1446)]
#[case(distinct(3, 7, LeadingZero::Forbidden), None, 696)]
fn the_optimum_matches_the_known_total(
    #[case] rules: Rules,
    #[case] cap: Option<usize>,
    #[case] total: u64,
) {
    assert_eq!(
        Solver::new(rules)
            .max_guesses(cap)
            .solve(Strategy::Optimal)
            .unwrap()
            .total(),
        total
    );
}

#[test]
fn five_pegs_of_eight_colours_match_other_solvers() {
    let tree = Solver::new(board(5, 8)).solve(Strategy::MostParts).unwrap();
    assert_eq!(tree.histogram(), [1, 14, 163, 1424, 12882, 16787, 1488, 9]);
}

#[test]
fn lookahead_reaches_the_classic_optimum_with_effort() {
    let total = |effort| {
        Solver::new(Rules::default())
            .effort(effort)
            .solve(Strategy::Lookahead)
            .unwrap()
            .total()
    };
    assert!(total(Effort::LEAST) > total(Effort::default()));
    assert_eq!(total(Effort::MOST), 5625);
}

#[test]
fn knuth_may_play_a_guess_that_cannot_win() {
    let rules = Rules::default();
    let row = Row::scored(
        rules.code([1, 1, 0, 2]).unwrap(),
        rules.code([0, 0, 1, 1]).unwrap(),
    );
    let guess = Solver::new(rules)
        .next_guess(Strategy::Knuth, &[row])
        .unwrap();
    let split = Split::new(guess, rules.codes().iter().filter(|&code| row.admits(code)));
    assert_eq!(guess, rules.code([0, 1, 0, 2]).unwrap());
    assert_eq!(
        (
            split.worst(),
            split.expected(),
            split
                .parts()
                .iter()
                .find(|part| part.0 == rules.winning_feedback())
                .map_or(0, |part| part.1)
        ),
        (4, 2.875, 0)
    );
}

#[test]
fn equal_entropies_compare_equal() {
    let entropy = Strategy::Entropy.rating().unwrap();
    // 6⁶ = 3³ · 3³ · 2² · 2² · 2², and likewise past the table of small logs.
    assert_eq!(entropy.cost(&[6]), entropy.cost(&[3, 3, 2, 2, 2]));
    assert_eq!(entropy.cost(&[8192]), entropy.cost(&[2; 4096 * 13]));
}
