use crossterm::event::MouseButton::{Left, Right};
use insta::assert_snapshot;
use mm_codegame::{Breaker, Maker};
use mm_config::{Changes, ColourChoice};
use mm_io::{Charset, ColourDepth, Look};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crossterm::event::Event;
use mm_screen::Item;

use super::lobby;
use super::{Player, context, setup, with_secret};

#[test]
fn home() {
    let mut player = Player::home(&context());
    assert_snapshot!(player.screen());
    player
        .press("0")
        .sees("Leaderboard")
        .press("b")
        .sees("Home");
    assert!(player.press("q").screen().trim().is_empty() && player.app.has_closed());
}

#[test]
fn a_form_explains_a_refused_combination_in_place() {
    let mut player = Player::home(&context());
    assert_snapshot!(player.press("→↑→↓←↓↓→→→↓↓→\n").screen());
    player
        .press("→")
        .click(Left, "[ Start ]")
        .sees("7 pegs, 6 colours")
        .sees("12 guesses left");
}

#[test]
fn a_board_in_play() {
    assert_snapshot!(
        Player::game(with_secret(Changes::new(), "YRBY"))
            .press("bbgg\nbopp\n-g!!y r")
            .screen()
    );
}

#[test]
fn a_finished_game_and_its_review() {
    let mut player = Player::game(with_secret(Changes::new(), "YRBY"));
    assert_snapshot!(player.press("bbgg\nbopp\nbbbb\nyrby\n").screen());
    assert_snapshot!(player.press("\n").sees("You win").press("\t").screen());
    // The verdict stays in sight at every step.
    for (keys, guess) in [
        ("←←←←", "Guess 1: codes 1,296"),
        ("→", "Guess 2: codes 256"),
        ("→→→", "Guess 4: codes"),
    ] {
        player.press(keys).sees(guess).sees("You found the code");
    }
    player
        .press("c")
        .sees("Luck")
        .press("⎋⎋")
        .sees("Game over")
        .press(" ")
        .sees("12 guesses left");
}

#[test]
fn the_largest_board_scrolls() {
    let mut player = Player::game(with_secret(
        Changes::new()
            .pegs(10)
            .colours(ColourChoice::First(26))
            .guesses(99),
        "QUITHELPXZ",
    ));
    let guesses: String = ('a'..='x')
        .map(|last| format!("abcdefghi{last}\n"))
        .collect();
    assert_snapshot!(player.rush(&guesses).press("uvw").screen());
    player
        .press(&"⇞".repeat(9))
        .sees("  1  (A)")
        .press("x")
        .sees("▸25");
}

#[test]
fn a_larger_window_has_larger_pegs() {
    let look = Look::new(ColourDepth::Full, Charset::Unicode);
    assert_snapshot!(
        Player::new(
            &context(),
            look,
            Some(with_secret(Changes::new().guesses(5), "YRBY"))
        )
        .press("yyyr\nb")
        .screen()
    );
}

#[test]
fn a_slip_is_pointed_out_on_its_row() {
    let simple = Breaker::all()
        .into_iter()
        .find(|breaker| breaker.name() == "simple")
        .unwrap();
    let mut player = Player::game(
        setup(Changes::new().colours(ColourChoice::First(2)))
            .maker(Maker::Human)
            .breaker(simple),
    );
    assert_snapshot!(player.press("10\n30\n").screen());
    player
        .press("\t")
        .click(Left, " 4    ")
        .click(Left, "Enter change row 2")
        .sees("You lose");
}

#[test]
fn a_square_of_a_large_board_can_be_typed() {
    let mut player = Player::home(&context());
    player
        .press("4")
        .press("a15\n")
        .press("a15\n")
        .sees("a15 is taken by Black");
    player.press("b1\n").press("b1\n").sees("b1 is taken");
}

#[test]
fn tic_tac_toe() {
    let mut player = Player::home(&context());
    player.press("71→→\n1").click(Left, "2").press("↓\n");
    player
        .sees("O to move")
        .press("2")
        .sees("Square 2 is taken")
        .press("4!")
        .sees("Hint: Play 9: it wins")
        .press("9");
    assert_snapshot!(player.screen());
}

#[test]
fn records() {
    let context = context();
    let mut player = Player::home(&context);
    player
        .press("5bbgg\ngogp\n")
        .sees("Mastermind 2026-12-25 2/12")
        .press("⎋")
        .sees("won in 2 guesses")
        .sees("› Past days")
        .press("5")
        .sees("1 day streak")
        .press("⎋01");
    assert_snapshot!(player.screen());
    assert_snapshot!(player.press("⎋").click(Left, "Leaderboard").screen());
    assert_snapshot!(player.press("⎋2").screen());
    player
        .click(Left, "BBGG GOGP")
        .sees("Review")
        .sees("You found the code");
}

#[test]
fn a_custom_game_takes_colours_by_name() {
    Player::home(&context())
        .press("→↑→↓←↓↓↓red, teal,pinkk⌫\n")
        .sees("4 pegs, 3 colours");
}

#[test]
fn another_player_gets_their_own_menu_and_records() {
    let context = context().with_player("Ben".parse().unwrap());
    let mut player = Player::home(&context);
    player
        .press("5bbgg\n⎋\n")
        .sees("Resume")
        .press("pAda\n")
        .sees("Hello, Ada");
    assert!(!player.screen().contains("Resume"));
    player.press("p→\n").sees("Resume");
}

#[test]
fn the_assistant_takes_feedback_and_a_guess_of_your_own() {
    let mut player = Player::home(&context());
    player
        .rush("9\n")
        .sees("Play BBGO")
        .press("10\n+bopp\n")
        .sees("You play BOPP");
    assert_snapshot!(player.press("01\n+orgy\n12\nl").screen());
    player
        .press("⌫")
        .sees("44 codes")
        .press("⎋")
        .sees("Each move is saved")
        .press("\n")
        .sees("Learn");
}

#[test]
fn help() {
    assert_snapshot!(Player::game(setup(Changes::new())).press("?").screen());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_input_at_any_size_breaks_a_screen_or_leaves_ascii(
        opening in prop::sample::select(vec!["1", "2", "3", "4", "5", "→←", "→↑↑→↓→\n", "→↑→↓←↓↓←←←←↓←←←←←\n", "71", "72", "73", "74", "9\n", "02", "p", "5bbgg\ngogp\n\t"]),
        steps in prop::collection::vec(("[bgopryl0-4 +=!?é민\n\n\t⌫←→↑↓⇞⇟-]{1,6}", 0..100u16, 0..50u16, any::<bool>()), 1..12),
    ) {
        let mut player = Player::new(&context(), Look::new(ColourDepth::Full, Charset::Ascii), None);
        player.press(opening);
        for (keys, x, y, right) in steps {
            player.resize(x + 1, y + 1).press(&keys).click_at(if right { Right } else { Left }, x / 2, y / 2);
            prop_assert!(player.screen().is_ascii(), "{}", player.screen());
        }
    }
}

#[test]
fn a_step_marks_its_rows_and_the_grid_shows_what_is_left() {
    let mut player = Player::game(with_secret(Changes::new(), "OOPP"));
    assert_snapshot!(player.press("rryo\nbbgg\n>").screen());
    assert_snapshot!(player.press("#").screen());
}

#[test]
fn a_puzzle_is_typed_in_and_solved_for_the_player() {
    let mut player = Player::home(&context());
    player.press("8↓→BBGG=0,0 OOPP=0,4\n");
    assert_snapshot!(player.press("oooo\n").screen());
    player.press("*").sees("The answer was PPOO");
}

#[test]
fn practice_follows_a_game_with_a_mistake() {
    let mut player = Player::game(with_secret(Changes::new(), "BBBB"));
    player.press("bbbb\np").sees("Practice 1 of 1");
    player.press("bbgo\n").sees("Well played");
}

#[test]
fn a_match_goes_from_game_to_game() {
    let mut player = Player::home(&context().with_player("Ann".parse().unwrap()));
    player.press("71↓↓Ben↓→\n").sees("Ann, set out the secret");
    player
        .press("bbbb\nbbbb\n")
        .sees("Score: Ann 1")
        .press("\n");
    player
        .press("gggg\nbbbb\ngggg\n\nbbbb\nbbbb\n\ngggg\ngggg\n")
        .sees("Ben wins the match");
}

#[test]
fn no_screen_has_english_that_bypasses_the_catalogue() {
    let context = context()
        .with_language(super::pseudo::language())
        .with_player("Ada".parse().unwrap());
    let mut player = Player::home(&context);
    player.resize(150, 50);
    for key in
        "1bbgg\nbbbb/!>!>#?⎋⎋g\t→c⎋⎋⎋35!⎋\n→⎋9\n10>l⎋\n82!>⎋\n⎋71⎋2⎋3⎋4⎋⎋02\n⎋⎋1⎋3⎋⎋h".chars()
    {
        super::pseudo::assert_has_no_english(&player.press(&key.to_string()).screen(), "");
    }
}

#[test]
fn a_link_is_copied_whole_and_a_chat_of_links_is_accounted_for() {
    let [ann, ben] = ["Ann", "Ben"].map(|name| {
        let context = context().with_player(name.parse().unwrap());
        let session = lobby(&context).session().clone();
        let mut player = Player::home(&context);
        let form = session.open(Item("challenge")).unwrap();
        player.app.open(form);
        player.press("\nrryb\n").sees("Tab copy").press("\t");
        player.app.take_lines_to_copy().unwrap().join("\r")
    });
    let (context, chat) = (context(), format!("{ann}\r{ben}\ropen=friend.cut"));
    let mut player = Player::home(&context);
    let form = lobby(&context).session().open(Item::OPEN_LINK);
    player.app.open(form.unwrap());
    player.send(Event::Paste(chat)).press("\n");
    player
        .sees("Ann's challenge")
        .sees("Ben's challenge")
        .sees("Link 3");
}
