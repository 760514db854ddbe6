use std::time::Duration;

use mm_records::{Outcome, PlayKind, SqliteStore};
use mm_room::{Contest, Plan};
use mm_session::Context;
use mm_session::testing::{classic, records};
use rstest::rstest;

use crate::school::{Browser, School, assert_says};

fn tictactoe() -> Plan {
    Plan::new(Contest::Grid(Default::default()))
}

fn take(school: &School, player: &mut Browser, square: u8) -> String {
    player.reload(school);
    player.input(school, &format!(r#"{{"square":{square}}}"#))
}

#[rstest]
#[case::the_first_is_answered_in_vain("BBBB GGGG", "Ann wins")]
#[case::the_first_is_matched("BBBB RRRR", "It is a draw")]
#[case::the_second_is_first("GGGG RRRR", "Ben wins")]
fn both_sides_of_a_duel_get_the_same_number_of_turns(#[case] guesses: &str, #[case] verdict: &str) {
    let school = School::new(Plan::new(Contest::Duel(classic())));
    let (mut host, mut guests) = school.start(["Ann", "Ben", "Cat"]);
    for (index, code) in ["RRRR", "BBBB"]
        .into_iter()
        .chain(guesses.split(' '))
        .enumerate()
    {
        assert!(!host.reload(&school).contains("code was"));
        guests[index % 2].reload(&school);
        assert!(guests[index % 2].all("#revealed").is_empty());
        guests[index % 2].play(&school, code);
    }
    assert_says(
        guests[2].reload(&school),
        &format!("{verdict}. Ann's code was RRRR"),
    );
}

#[test]
fn a_guess_out_of_turn_is_refused_and_stays_in_hand_for_the_next() {
    let school = School::new(Plan::new(Contest::Duel(classic())));
    let (_, [mut ann, mut ben]) = school.start(["Ann", "Ben"]);
    assert_says(ann.play(&school, "RRRR"), "Waiting for Ben");
    ben.play(&school, "BBBB");
    assert_says(ben.play(&school, "OOOO"), "It is not your turn");
    ann.reload(&school);
    ann.play(&school, "GGGG");
    assert!(!ben.reload(&school).contains("not your turn"));
    ben.press(&school, "Guess");
    assert_eq!(
        (ben.rows(), ben.texts(".rival .code")),
        (vec!["OOOO".to_owned()], vec!["GGGG".to_owned()])
    );
}

#[test]
fn each_move_has_its_own_time_and_a_rematch_from_both_starts_one_game() {
    let school = School::new(Plan {
        time: Some(Duration::from_secs(10)),
        ..tictactoe()
    });
    let (_, [mut ann, mut ben, mut cat]) = school.start(["Ann", "Ben", "Cat"]);
    school.wait(9);
    take(&school, &mut ann, 5);
    school.wait(9);
    assert_says(take(&school, &mut ben, 5), "taken");
    school.wait(1);
    assert_says(ben.reload(&school), "Ben ran out of time. Ann wins.");
    assert_says(
        cat.post(&school, &[("order", r#"{"start":1}"#)]),
        "Only the host can do that",
    );
    ann.reload(&school);
    ben.press(&school, "Rematch");
    assert_says(ann.press(&school, "Rematch"), "Tally: X (Ben) 0, O (you) 1");
    assert_eq!(ben.texts("title"), ["Your turn · Tic-Tac-Toe · mastermind"]);
}

#[test]
fn the_host_lets_a_watcher_play_and_removing_a_player_stops_the_game() {
    let school = School::new(tictactoe());
    let (mut host, [_, mut ben, mut cat]) = school.start(["Ann", "Ben", "Cat"]);
    host.press(&school, "Players");
    host.press_in(&school, "[aria-label=Cat]", "Let play");
    host.press_in(&school, "[aria-label=Ann]", "Remove");
    assert_says(ben.reload(&school), "counts for nobody");
    host.press(&school, "Back to the room");
    host.press(&school, "Start");
    assert_says(take(&school, &mut cat, 1), "Waiting for Ben");
}

#[test]
fn the_owners_win_by_forfeit_is_a_record_that_can_be_imported() {
    let school = School::new(tictactoe());
    let mut host = school.host();
    host.press(&school, "Play too");
    host.post(&school, &[("name", "Miss")]);
    assert_says(
        host.press(&school, "Start"),
        "Wait until two players have joined",
    );
    let mut ben = school.join("Ben");
    host.press(&school, "Start");
    take(&school, &mut host, 5);
    ben.reload(&school);
    ben.press(&school, "Give up");
    ben.press(&school, "Yes, give up");
    let elsewhere = Context::new(std::sync::Arc::new(SqliteStore::in_memory()));
    elsewhere
        .archive()
        .import(school.owner.archive().snapshot().unwrap())
        .unwrap();
    let [record] = &records(&elsewhere)[..] else {
        panic!("there is not one record")
    };
    let rival = record.against.as_ref().map(|it| it.name.as_str());
    assert_eq!(
        (record.kind, record.outcome, rival),
        (PlayKind::Duel, Outcome::Won, Some("Ben"))
    );
    assert_eq!(elsewhere.people().all().len(), 1);
}
