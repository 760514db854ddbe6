use std::process::Command;
use std::time::Duration;

use mm_arena::{Bot, Leash, Run};
use mm_config::{Changes, Variant};
use mm_core::Mode;
use proptest::prelude::*;
use rstest::rstest;

use crate::{arena, classic, classic_with, run, seeded};

fn play(variant: &Variant, fault: &str, games: u64) -> Result<Run, String> {
    let waits = ["hangs", "never flushes", "ends no line", "lingers"].contains(&fault);
    let timeout = Duration::from_secs(if waits { 2 } else { 60 });
    let mut command = Command::new(env!("CARGO_BIN_EXE_mm-test-bot"));
    command.arg(fault);
    let mut bot = Bot::start(command, variant, timeout, Leash::default()).unwrap();
    run(&arena(variant, games), &mut bot)
}

#[rstest]
fn a_bot_that_plays_the_first_candidate_scores_as_simple_does(
    #[values("", "types loosely")] manner: &str,
) {
    let run = play(&classic(), manner, 0).unwrap();
    assert_eq!(
        run.tally().histogram(),
        [1, 4, 25, 108, 305, 602, 196, 49, 6]
    );
    assert_eq!((run.tally().total(), run.remark()), (7471, None));
}

#[test]
fn a_game_is_lost_at_the_limit_and_counts_only_as_played() {
    let run = play(&classic_with(Changes::new().guesses(3)), "", 0).unwrap();
    let tally = run.tally();
    assert_eq!(
        (tally.games(), tally.won(), tally.total(), tally.worst()),
        (1296, 30, 84, Some(3))
    );
}

#[rstest]
#[case("never flushes", "game 1, move 1", "flush=True")]
#[case("hangs", "game 2, move 2", "no answer in 2 s. It may be stuck")]
#[case("ends no line", "game 2, move 2", "started a line and not ended it")]
#[case("dies", "game 2, move 2", "has died (exit")]
#[case("leaves", "game 2, move 2", "exited before its input ended")]
#[case("floods", "game 2, move 2", "a line of over 1024 bytes")]
#[case("chatters", "game 2, move 2", "after its guess came \"thinking\"")]
#[case("talks nonsense", "game 2, move 2", "no legal guess")]
#[case("says nothing", "game 2, move 2", "an empty line")]
fn a_foul_names_the_game_the_move_and_the_cause(
    #[case] fault: &str,
    #[case] place: &str,
    #[case] cause: &str,
) {
    let foul = play(&classic(), fault, 3).err().unwrap();
    assert!(
        foul.starts_with(&format!("In {place}")) && foul.contains(cause),
        "{foul}"
    );
    assert!(
        foul.ends_with("--seed 1 gives the same games again."),
        "{foul}"
    );
}

#[test]
fn hard_mode_is_kept() {
    let foul = play(
        &classic_with(Changes::new().mode(Mode::Hard)),
        "is stubborn",
        3,
    )
    .err()
    .unwrap();
    assert!(
        foul.contains("move 2, after BBBB=") && foul.contains("Row 1 rules BBBB out"),
        "{foul}"
    );
}

#[test]
fn a_bot_that_does_not_exit_keeps_its_result_and_is_stopped() {
    let run = play(&classic(), "lingers", 3).unwrap();
    assert_eq!(run.tally().won(), 3);
    assert!(run.remark().unwrap().contains("had to be stopped"));
}

fn any_line() -> impl Strategy<Value = Vec<u8>> {
    let near_a_guess =
        "[ \t]?([bgoBY1][ ,]?){4}(\r|\n|\n\\PC|\u{1b}|\\PC)?".prop_map(String::into_bytes);
    prop_oneof![3 => near_a_guess, 1 => prop::collection::vec(any::<u8>(), 0..40)]
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_line_is_played_as_a_player_would_type_it_or_is_blamed_harmlessly(line in any_line()) {
        let variant = classic_with(Changes::new().guesses(1));
        let mut command = Command::new(env!("CARGO_BIN_EXE_mm-test-bot"));
        command.arg("recites").args(line.iter().map(u8::to_string));
        let mut bot = Bot::start(command, &variant, Duration::from_secs(60), Leash::default()).unwrap();
        let mut played = None;
        let run = arena(&variant, 1).referee(&mut bot, &mut |game| {
            played = Some(game.rows[0].guess);
            Ok(())
        });
        let one_line = str::from_utf8(&line).ok().filter(|text| !text.contains('\n'));
        prop_assert_eq!(played, one_line.and_then(|text| variant.read_code(text).ok()));
        prop_assert_eq!(run.is_ok(), played.is_some());
        if let Err(error) = run {
            let message = error.to_string();
            prop_assert!(message.contains("game 1, move 1") && !message.contains(char::is_control), "{message:?}");
        }
    }
}
