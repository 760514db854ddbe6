use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use mm_codegame::{Breaker, Maker};
use mm_config::{Changes, ColourChoice};
use mm_core::{Mode, Repeats};
use mm_io::Look;
use rstest::rstest;

use super::{Player, context, setup, with_secret};

fn classic() -> Player {
    Player::game(with_secret(Changes::new(), "YRBY"))
}

#[rstest]
#[case::numbers("12", "(B)  (G) [ · ]")]
#[case::erasing("bgo⌫⌫", "(B) [ · ]")]
#[case::arrows("↓↓→↓↑", "(G) [(Y)]")]
#[case::copying("bgop\n=", "▸ 2 [(B)] (G)  (O)  (P)")]
#[case::holding("bg op\nrr", "▸ 2  (R)  =G=  (R) [ · ]")]
#[case::crossing_off("-r-g-g", "×R×")]
#[case::a_wrong_key("x", "\"X\" is not a colour")]
#[case::an_empty_hole("bg\n", "Fill every hole")]
fn keys_build_a_row(#[case] keys: &str, #[case] shown: &str) {
    classic().press(&keys.replace('x', "X")).sees(shown);
}

#[test]
fn the_mouse_alone_wins_a_game() {
    let mut player = classic();
    player.click(Right, "Orange").sees("×O×");
    for text in ["Yellow", "Red", "Blue", "Yellow", "Enter guess"] {
        player.click(Left, text);
    }
    player.sees("You win in 1 guess!");
}

#[test]
fn rows_typed_ahead_are_all_played() {
    classic()
        .rush("bbgg\n!oooo\nyrby\n")
        .sees("You win in 3 guesses!");
}

#[rstest]
#[case(Changes::new().mode(Mode::Hard), "bgop\nbgop\n", "Row 1 rules that guess out")]
#[case(Changes::new().repeats(Repeats::Forbidden), "bgop\nbgob\n", "Blue is there twice")]
fn a_refused_row_stays_to_be_changed(
    #[case] changes: Changes,
    #[case] keys: &str,
    #[case] reason: &str,
) {
    Player::game(with_secret(changes, "YRBG"))
        .press(keys)
        .sees(reason)
        .sees("11 guesses left")
        .press("→→→")
        .sees("▸ 2  (B)  (G)");
}

#[test]
fn every_letter_is_a_peg_with_26_colours() {
    for letter in 'a'..='z' {
        let mut player = Player::game(setup(Changes::new().colours(ColourChoice::First(26))));
        player
            .press(&letter.to_string())
            .sees(&format!("({}) [", letter.to_ascii_uppercase()));
    }
}

#[test]
fn a_key_that_is_released_is_one_peg() {
    let event = |kind| {
        Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char('b'),
            KeyModifiers::NONE,
            kind,
        ))
    };
    classic()
        .send(event(KeyEventKind::Press))
        .send(event(KeyEventKind::Release))
        .sees("(B) [ · ]");
}

#[test]
fn a_window_that_is_too_small_says_so_and_recovers() {
    let mut player = classic();
    player
        .press("bg")
        .resize(1, 1)
        .sees("T")
        .resize(30, 10)
        .sees("Too small")
        .resize(467, 145)
        .sees("(G)");
}

#[test]
fn a_typed_secret_is_never_shown() {
    let mut player = Player::game(setup(Changes::new()).maker(Maker::Human));
    assert!(!player.press("y rby").screen().contains("(R)"));
    assert!(!player.press("\n").screen().contains("=Y="));
    player.press("yrby\n").sees("You win");
}

#[test]
fn leaving_asks_and_a_game_left_for_later_resumes() {
    let context = context();
    let mut player = Player::new(
        &context,
        Look::default(),
        Some(with_secret(Changes::new(), "YRBY")),
    );
    assert!(
        player
            .press("bbgg\n⎋")
            .sees("Leave?")
            .press("n⎋y")
            .app
            .has_closed()
    );
    Player::home(&context)
        .sees("game 1, Mastermind")
        .press("r")
        .sees("11 guesses left")
        .press("⎋f")
        .sees("The secret was YRBY")
        .press("⎋")
        .sees("Home");
    assert_eq!(super::lobby(&context).session().unfinished(), None);
}

#[test]
fn leaving_at_once_loses_neither_a_guess_nor_a_giving_up() {
    let context = context();
    let mut player = Player::new(
        &context,
        Look::default(),
        Some(with_secret(Changes::new(), "YRBY")),
    );
    player.rush("bbgg\noooo\n⎋f⎋\n").screen();
    let record = context
        .archive()
        .last_played(&context.own_filter())
        .unwrap()
        .unwrap()
        .record;
    assert_eq!(
        (record.moves.count(), record.outcome.name()),
        (2, "abandoned")
    );
}

#[test]
fn two_computers_play_by_themselves() {
    Player::game(setup(Changes::new().guesses(99)).breaker(Breaker::Easy))
        .sees("The computer broke the code");
}

#[test]
fn a_paste_is_never_played_as_keys() {
    let paste = |text: &str| Event::Paste(text.to_owned());
    classic()
        .send(paste("bbgg\roooo\r"))
        .sees("Nothing was pasted")
        .sees("12 guesses left")
        .send(paste("yrby\r"))
        .sees("12 guesses left")
        .press("\n")
        .sees("You win in 1 guess!");
}
