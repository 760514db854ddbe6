//! Check, Hint, Why and Grid, as a player at a screen meets them.

use mm_coach::OutOfTime;
use mm_codegame::{CodeGame, Setup, Source};
use mm_core::{Feedback, RowNumber, Seed};
use mm_screen::{Action, Command, Count, RowsView, Topic};
use mm_session::testing::{classic, context, records};
use mm_session::{Context, Controller, DraftEdit, Edit, Input, Play};
use mm_tutor::Light;
use rstest::rstest;

use crate::{guess, resumed, slow, start, usual, with_secret};

struct Player(Controller);

impl Player {
    fn at(game: CodeGame) -> Self {
        Self(Controller::new(game))
    }

    /// BBGG=1,0 OOPP=2,0 BBRY=2,0.
    fn after_three_rows(context: &Context) -> Self {
        Self::at(guess(&with_secret(context, "BOPY"), "BBGG OOPP BBRY"))
    }

    fn gives(&mut self, input: impl Into<Input>) -> &mut Self {
        self.0.take(input);
        while self.0.has_requests() {
            self.0.work();
        }
        self
    }

    fn sets_out(&mut self, code: &str) -> &mut Self {
        code.chars()
            .fold(self, |player, symbol| player.gives(Edit::Symbol(symbol)))
    }

    fn sees(&self) -> &RowsView {
        self.0.play().rows()
    }

    fn hears(&self) -> String {
        self.sees().replies.last().unwrap().text.to_string()
    }
}

fn row(number: usize) -> RowNumber {
    RowNumber::from_index(number - 1)
}

#[test]
fn a_turn_has_two_hints_which_never_look_at_the_secret() {
    let hints = |secret| {
        let context = context();
        let hinted = Play::from(with_secret(&context, secret))
            .after_codes("BBGG")
            .after(&[Action::Hint; 3]);
        assert_eq!(records(&context)[0].hints, 2);
        assert_eq!(hinted.after_codes("BBBB").rows().replies, []);
        hinted.said(Topic::Reply)
    };
    assert_eq!(hints("OOPP"), hints("YRYR"));
    assert!(
        hints("OOPP")
            .starts_with("Hint: There is no Blue or Green. Look at row 1. (256 codes still fit.)")
    );
}

#[rstest]
#[case(&[Action::Why, Action::Why, Action::Grid], 1)]
#[case(&[Action::Hint, Action::Why, Action::Grid], 1)]
#[case(&[Action::Why, Action::Hint, Action::Hint], 2)]
fn the_lesson_of_a_turn_costs_one_hint(#[case] actions: &[Action], #[case] hints: u32) {
    let context = context();
    let board = Play::from(with_secret(&context, "OOPP"))
        .after_codes("BBGG")
        .after(actions);
    assert_eq!(records(&context)[0].hints, hints);
    drop(board.after_codes("RRYY").after(&[Action::Why]));
    assert_eq!(records(&context)[0].hints, hints + 1);
}

#[test]
fn a_hint_with_nothing_to_say_is_free() {
    let context = context();
    let board =
        Play::from(with_secret(&context, "OOPP")).after(&[Action::Why, Action::Grid, Action::Hint]);
    assert!(board.said(Topic::Reply).contains("Nothing can be said yet"));
    drop(board.after_codes("OOPP"));
    assert_eq!(records(&context)[0].hints, 0);
}

#[test]
fn a_free_hint_does_not_give_the_count_away() {
    let context = context();
    let variant = context.variant(Some("bulls-and-cows")).unwrap();
    let secret = Source::Given(variant.read_code("1325").unwrap());
    let game = Play::from(start(&context, Setup::new(variant).source(secret)));
    let said = game
        .after_codes("1234")
        .after(&[Action::Hint])
        .said(Topic::Reply);
    assert!(!said.is_empty() && !said.contains("codes"));
    assert_eq!(records(&context)[0].hints, 0);
}

#[test]
fn a_hint_that_runs_out_of_time_costs_nothing() {
    let context = slow();
    let game = guess(&with_secret(&context, "YRBY"), "BBGG");
    assert_eq!(game.act(Action::Hint).err(), Some(OutOfTime.into()));
    assert_eq!(records(&context)[0].hints, 0);
}

#[test]
fn with_a_full_row_a_hint_checks_it_first_and_all_that_is_one_hint() {
    let context = context();
    let mut player = Player::after_three_rows(&context);
    player.sets_out("ORGB").gives(Command::Hint);
    assert!(
        player
            .hears()
            .starts_with("ORGB cannot be the secret. It breaks row 1")
    );
    assert_eq!(
        player.sees().trial.unwrap().would_earn(row(1)),
        Some(Feedback::new(1, 1))
    );
    assert!(
        player
            .gives(Command::Hint)
            .hears()
            .starts_with("Hint: There is no Green.")
    );
    player
        .gives(Command::Check)
        .gives(Command::Why)
        .gives(Command::Grid);
    assert_eq!(
        (records(&context)[0].hints, player.sees().rows.len()),
        (1, 3)
    );
}

#[test]
fn a_check_needs_a_whole_row_and_says_when_that_fits() {
    let context = context();
    let mut player = Player::after_three_rows(&context);
    player.sets_out("BO").gives(Command::Check);
    assert_eq!(
        player.0.notice().unwrap().to_string(),
        "Fill every hole first."
    );
    assert_eq!(records(&context)[0].hints, 0);
    assert!(
        player
            .sets_out("RP")
            .gives(Command::Check)
            .hears()
            .starts_with("BORP could be the secret")
    );
}

#[test]
fn a_hint_lights_the_marks_that_it_counts_and_crosses_off_what_it_rules_out() {
    let mut player = Player::after_three_rows(&context());
    let board = player.gives(Command::Hint).sees();
    assert_eq!(
        [1, 2, 3].map(|number| board.counts(row(number), Count::Black)),
        [false, true, true]
    );
    assert_eq!(
        [1, 2].map(|place| board.light(row(1), place)),
        [None, Some(Light::Out)]
    );
}

#[test]
fn a_hint_skips_the_players_own_notes_and_earlier_turns() {
    let context = context();
    let green = classic().palette().peg('G').unwrap();
    let mut noted = Player::after_three_rows(&context);
    noted
        .gives(Edit::Draft(DraftEdit::CrossOff(green)))
        .gives(Command::Hint);
    assert!(!noted.hears().contains("no Green"));
    let mut told = Player::after_three_rows(&context);
    told.gives(Command::Hint)
        .sets_out("GGGG")
        .gives(Command::Submit);
    let later = Player::at(resumed(&context)).gives(Command::Hint).hears();
    assert!(told.sees().findings.is_out(green) && !later.contains("There is no Green"));
}

#[test]
fn why_adds_a_line_at_a_time_and_a_resumed_game_has_them_all() {
    let context = context();
    let game = start(&context, usual().source(Source::Seeded(Seed(4))));
    let mut player = Player::at(guess(&game, "BGOP RYBG OORY"));
    for presses in 1..=8 {
        let replies = &player.gives(Command::Why).sees().replies;
        assert_eq!(
            replies.iter().map(|reply| reply.lines.len()).sum::<usize>(),
            presses
        );
    }
    assert_eq!(
        Player::at(resumed(&context)).sees().replies,
        player.sees().replies
    );
}

#[test]
fn why_after_a_suggestion_draws_its_split_beside_the_players_own() {
    let mut player = Player::after_three_rows(&context());
    player
        .gives(Command::Hint)
        .gives(Command::Hint)
        .sets_out("BBBB")
        .gives(Command::Why);
    let splits = &player.sees().replies.last().unwrap().splits;
    assert_eq!(
        splits.iter().map(|split| split.worst()).collect::<Vec<_>>(),
        [1, 4]
    );
    assert_eq!(
        player.hears(),
        "BOPY is better: it could win, and whatever it scores, you know the code."
    );
}

#[test]
fn a_grid_that_would_be_the_secret_has_to_be_asked_for_twice() {
    let mut player = Player::at(guess(&with_secret(&context(), "GGBB"), "BBGG"));
    let mut grid = || {
        player
            .gives(Command::Grid)
            .sees()
            .replies
            .last()
            .unwrap()
            .grid
            .clone()
    };
    assert!(grid().is_empty());
    assert_eq!(grid().concat().len(), 4);
}
