use std::cell::Cell;
use std::time::Duration;

use mm_tictactoe::{Brain, Response, Whim};
use rstest::rstest;

/// What a brain says to `lines`, on a clock that goes on by 10 ms whenever it is read; and how often that was.
fn dialogue(lines: &str) -> (Vec<String>, u32) {
    let (mut brain, readings) = (Brain::new(None), Cell::new(0));
    let clock = || Duration::from_millis(10) * readings.replace(readings.get() + 1);
    let said = lines
        .split(';')
        .filter_map(|line| match brain.take(line, Whim(1), &clock) {
            Response::Say(answer) => Some(answer),
            Response::End => Some("ended".to_owned()),
            Response::Silence => None,
        });
    (said.collect(), readings.get())
}

#[rstest]
#[case("start 20\r;;INFO folder C:\\x y;RESTART;END", "OK;OK;ended")]
#[case("START 40", "ERROR A Gomoku board")]
#[case("BEGIN", "ERROR send START first")]
#[case("START 15;TURN 15,0", "OK;ERROR a point is")]
#[case("START 15;BOARD;1,1,1;1,1,2;DONE", "OK;ERROR 1,1 is taken")]
#[case("START 15;INFO rule 8;BEGIN", "OK;ERROR rule 8")]
#[case("SWAP2BOARD;ABOUT", "UNKNOWN;name=\"mastermind\"")]
#[case::wins(
    "START 20;BOARD;19,0,1;0,0,2;19,1,1;0,1,2;19,2,1;0,2,2;19,3,1;0,3,2;DONE",
    "OK;19,4"
)]
#[case::blocks_again(
    "START 15;BOARD;0,0,2;9,9,1;0,1,2;9,11,1;0,2,2;5,12,1;0,3,2;DONE;TAKEBACK 0,4;TAKEBACK 0,3;TURN 0,3",
    "OK;0,4;OK;OK;0,4"
)]
#[case::six_is_no_win(
    "START 15;INFO rule 1;BOARD;0,9,1;1,9,1;2,9,1;4,9,1;5,9,1;0,0,2;0,1,2;0,2,2;0,3,2;14,14,2;DONE",
    "OK;0,4"
)]
fn a_brain_answers(#[case] lines: &str, #[case] starts: &str) {
    let (said, starts) = (dialogue(lines).0, Vec::from_iter(starts.split(';')));
    assert!(
        said.len() == starts.len()
            && said
                .iter()
                .zip(starts)
                .all(|(line, start)| line.starts_with(start)),
        "{said:?}"
    );
}

#[rstest]
#[case("INFO timeout_turn 200", 20)]
#[case("INFO timeout_turn 0", 1)]
#[case("INFO timeout_turn 9000;INFO time_left 2000", 10)]
fn a_brain_moves_before_its_time_is_up(#[case] limit: &str, #[case] most_readings: u32) {
    let (said, readings) = dialogue(&format!("START 15;{limit};BOARD;7,7,1;8,8,2;DONE"));
    assert!(
        said[1].split(',').all(|it| it.parse::<u8>().is_ok()),
        "{said:?}"
    );
    assert!((1..=most_readings).contains(&readings), "{readings}");
}
