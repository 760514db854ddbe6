use mm_config::{BuiltIn, Changes, ColourChoice};
use mm_core::{Dice, Seed};
use mm_tutor::{Level, Puzzle, PuzzleError};
use rstest::rstest;

use crate::soundness::assert_keeps_the_contract;
use crate::{fitting, preset, rows};

#[track_caller]
fn assert_is_well_made(puzzle: &Puzzle) {
    let (variant, rows) = (puzzle.variant(), puzzle.rows());
    assert_eq!(fitting(variant, rows), [puzzle.answer()]);
    for (index, row) in rows.iter().enumerate() {
        let others = [&rows[..index], &rows[index + 1..]].concat();
        assert!(!row.wins() && fitting(variant, &others).len() > 1);
    }
    assert_keeps_the_contract(variant, rows, puzzle.solution());
    assert_eq!(&Puzzle::pose(variant, rows).unwrap(), puzzle);
}

#[rstest]
fn a_puzzle_has_its_level_one_answer_and_no_row_to_spare(
    #[values("classic", "lock", "baseball")] name: &str,
    #[values(1, 2, 3, 4, 5)] level: u8,
) {
    let (variant, level) = (preset(name), Level::new(level).unwrap());
    for seed in 0..4 {
        let make = || Puzzle::make(&variant, level, &mut Dice::seeded(Seed(seed))).unwrap();
        assert_is_well_made(&make());
        assert_eq!((make().level(), make()), (level, make()));
    }
}

#[rstest]
fn rules_too_small_for_a_level_still_give_a_puzzle(
    #[values((1, 2), (1, 26), (2, 2), (6, 2))] board: (usize, usize),
) {
    let changes = Changes::new()
        .pegs(board.0)
        .colours(ColourChoice::First(board.1));
    let variant = changes.apply(&preset("classic"), &BuiltIn).unwrap();
    assert_is_well_made(
        &Puzzle::make(&variant, Level::HARDEST, &mut Dice::seeded(Seed(1))).unwrap(),
    );
}

#[test]
fn a_puzzle_from_elsewhere_must_have_one_answer() {
    let pose = |text| Puzzle::pose(&preset("lock"), &rows(&preset("lock"), text));
    assert_eq!(pose("738=0,0"), Err(PuzzleError::SeveralAnswers(7 * 6 * 5)));
    assert_eq!(pose("682=1,0 682=0,1"), Err(PuzzleError::NoAnswer));
}

#[test]
fn a_board_too_large_to_list_has_no_puzzles() {
    let variant = Changes::new()
        .pegs(8)
        .apply(&preset("classic"), &BuiltIn)
        .unwrap();
    let made = Puzzle::make(&variant, Level::EASIEST, &mut Dice::new());
    assert_eq!(made, Err(PuzzleError::TooManyCodes(1_679_616)));
}

#[rstest]
fn every_kind_of_scoring_has_puzzles(
    #[values(mm_core::Scoring::Places, mm_core::Scoring::Blacks)] scoring: mm_core::Scoring,
) {
    let variant = Changes::new()
        .scoring(scoring)
        .apply(&preset("classic"), &BuiltIn)
        .unwrap();
    let puzzle = Puzzle::make(&variant, Level::EASIEST, &mut Dice::seeded(Seed(1))).unwrap();
    assert!(
        puzzle
            .rows()
            .iter()
            .all(|row| row.feedback.scoring() == scoring)
    );
    assert_is_well_made(&puzzle);
}
