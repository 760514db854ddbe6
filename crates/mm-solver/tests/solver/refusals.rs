use std::sync::Mutex;
use std::time::Instant;

use mm_core::{CodeError, Feedback, Row, Rules};
use mm_solver::{SolveError, Solver, Strategy, Watcher};
use rstest::rstest;

#[rstest]
#[case(Strategy::Knuth, 9, 8, 134_217_728, 16_777_216)]
#[case(Strategy::Optimal, 6, 7, 117_649, 65_536)]
fn too_many_codes_are_refused(
    #[case] strategy: Strategy,
    #[case] pegs: usize,
    #[case] colours: usize,
    #[case] codes: u64,
    #[case] limit: u64,
) {
    let rules = Rules::builder()
        .pegs(pegs)
        .colours(colours)
        .build()
        .unwrap();
    assert_eq!(
        Solver::new(rules).solve(strategy),
        Err(SolveError::TooManyCodes { codes, limit })
    );
}

#[test]
fn an_illegal_opening_is_refused() {
    let first = Rules::builder()
        .colours(8)
        .build()
        .unwrap()
        .code([7, 0, 0, 0])
        .unwrap();
    assert_eq!(
        Solver::new(Rules::default())
            .first(first)
            .solve(Strategy::Knuth),
        Err(CodeError::Colour(7).into())
    );
}

#[rstest]
fn the_classic_game_needs_five_guesses(
    #[values(Strategy::Knuth, Strategy::Optimal)] strategy: Strategy,
    #[values(0, 1, 4)] cap: usize,
) {
    assert_eq!(
        Solver::new(Rules::default())
            .max_guesses(cap)
            .solve(strategy),
        Err(SolveError::NotWithin(cap))
    );
}

#[test]
fn rows_that_no_code_fits_have_no_next_guess() {
    let row = Row {
        guess: Rules::default().code([0; 4]).unwrap(),
        feedback: Feedback::new(0, 1),
    };
    assert_eq!(
        Solver::new(Rules::default()).next_guess(Strategy::Knuth, &[row]),
        Err(SolveError::NoCandidate)
    );
}

#[rstest]
fn a_deadline_stops_the_work(
    #[values(Strategy::Knuth, Strategy::Optimal, Strategy::Lookahead)] strategy: Strategy,
) {
    assert_eq!(
        Solver::new(Rules::default())
            .watcher(&Instant::now())
            .solve(strategy),
        Err(SolveError::Stopped)
    );
}

#[rstest]
fn progress_comes_in_steps_that_add_up_to_the_whole(
    #[values(Strategy::Knuth, Strategy::Optimal, Strategy::Lookahead)] strategy: Strategy,
) {
    struct Steps(Mutex<Vec<f64>>);
    impl Watcher for Steps {
        fn advance(&self, fraction: f64) {
            self.0.lock().unwrap().push(fraction);
        }
    }
    let steps = Steps(Mutex::default());
    Solver::new(Rules::builder().colours(4).build().unwrap())
        .watcher(&steps)
        .solve(strategy)
        .unwrap();
    let steps = steps.0.into_inner().unwrap();
    assert!(
        steps.len() > 20 && (steps.iter().sum::<f64>() - 1.0).abs() < 1e-6,
        "{steps:?}"
    );
}
