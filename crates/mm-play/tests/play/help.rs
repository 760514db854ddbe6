//! Check, Hint, Why and Grid, as a player at a screen meets them.

use mm_core::{RowNumber, Seed};
use mm_play::{
    Action, CodeBoard, Command, Controller, Count, DraftEdit, Edit, Lobby, Play, Scene, Source,
    marks_by_place,
};
use mm_tutor::Light;
use rstest::rstest;

use crate::{classic, guess, lobby, records, resumed, with_secret};

struct Player(Controller);

impl Player {
    /// BBGG=1,0 OOPP=2,0 BBRY=2,0.
    fn after_three_rows(lobby: &Lobby) -> Self {
        let game = ["BBGG", "OOPP", "BBRY"]
            .into_iter()
            .fold(with_secret(lobby, "BOPY"), |game, code| guess(&game, code));
        Self(Controller::new(CodeBoard::from(game)))
    }

    fn gives(&mut self, input: impl Into<mm_play::Input>) -> &mut Self {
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

    fn scene(&self) -> &Scene {
        let Play::Rows(board, _) = self.0.play() else {
            unreachable!()
        };
        board.scene()
    }

    fn hears(&self) -> String {
        self.scene().replies.last().unwrap().text.to_string()
    }
}

fn row(number: usize) -> RowNumber {
    RowNumber::from_index(number - 1)
}

#[test]
fn with_a_full_row_a_hint_checks_it_first_and_all_that_is_one_hint() {
    let lobby = lobby();
    let mut player = Player::after_three_rows(&lobby);
    player.sets_out("ORGB").gives(Command::Hint);
    assert!(
        player
            .hears()
            .starts_with("ORGB cannot be the secret. It breaks row 1")
    );
    assert_eq!(
        player.scene().trial.unwrap().would_earn(row(1)),
        Some(mm_core::Feedback::new(1, 1))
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
        (records(&lobby)[0].hints, player.scene().rows.len()),
        (1, 3)
    );
}

#[test]
fn a_check_needs_a_whole_row_and_says_when_that_fits() {
    let lobby = lobby();
    let mut player = Player::after_three_rows(&lobby);
    player.sets_out("BO").gives(Command::Check);
    assert_eq!(
        player.0.notice().unwrap().to_string(),
        "Fill every hole first."
    );
    assert_eq!(records(&lobby)[0].hints, 0);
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
    let mut player = Player::after_three_rows(&lobby());
    let scene = player.gives(Command::Hint).scene();
    assert_eq!(
        [1, 2, 3].map(|number| scene.counts(row(number), Count::Black)),
        [false, true, true]
    );
    assert_eq!(
        [1, 2].map(|place| scene.light(row(1), place)),
        [None, Some(Light::Out)]
    );
}

#[test]
fn a_hint_skips_the_players_own_notes_and_earlier_turns() {
    let lobby = lobby();
    let green = classic().variant.palette().peg('G').unwrap();
    let mut noted = Player::after_three_rows(&lobby);
    noted
        .gives(Edit::Draft(DraftEdit::CrossOff(green)))
        .gives(Command::Hint);
    assert!(!noted.hears().contains("no Green"));

    let mut told = Player::after_three_rows(&lobby);
    told.gives(Command::Hint)
        .sets_out("GGGG")
        .gives(Command::Submit);
    let later = resumed(&lobby).act(Action::Hint).unwrap();
    assert!(
        told.scene().findings.is_out(green) && !later.hints()[0].starts_with("There is no Green")
    );
}

#[test]
fn why_adds_a_line_at_a_time_and_a_resumed_game_has_them_all() {
    let lobby = lobby();
    let game = lobby
        .start(classic().source(Source::Seeded(Seed(4))))
        .unwrap();
    let game = ["BGOP", "RYBG", "OORY"]
        .into_iter()
        .fold(game, |game, code| guess(&game, code));
    let mut player = Player(Controller::new(CodeBoard::from(game)));
    for presses in 1..=8 {
        let replies = &player.gives(Command::Why).scene().replies;
        assert_eq!(
            replies.iter().map(|reply| reply.lines.len()).sum::<usize>(),
            presses
        );
    }
    assert_eq!(
        CodeBoard::from(resumed(&lobby)).scene().replies,
        player.scene().replies
    );
}

#[test]
fn what_is_supposed_is_kept_apart_from_what_is_proven() {
    let (lobby, variant) = (lobby(), classic().variant);
    let puzzle = lobby
        .puzzles(variant)
        .level(mm_tutor::Level::new(5))
        .seed(Seed(1));
    let answer = puzzle.clone().make(1).unwrap()[0].answer();
    let (mut player, mut supposed) = (Player(Controller::new(puzzle.board().unwrap())), 0);
    for _ in 0..100 {
        let scene = player.gives(Command::Why).scene();
        supposed += usize::from(scene.findings_supposed() != scene.findings);
        assert!(
            scene
                .findings
                .grid()
                .iter()
                .zip(answer.pegs())
                .all(|(colours, peg)| colours.contains(peg))
        );
    }
    assert!(supposed > 0 && player.scene().findings.code() == Some(answer));
}

#[test]
fn why_after_a_suggestion_draws_its_split_beside_the_players_own() {
    let mut player = Player::after_three_rows(&lobby());
    player
        .gives(Command::Hint)
        .gives(Command::Hint)
        .sets_out("BBBB")
        .gives(Command::Why);
    let splits = &player.scene().replies.last().unwrap().splits;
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
    let game = guess(&with_secret(&lobby(), "GGBB"), "BBGG");
    let mut player = Player(Controller::new(CodeBoard::from(game)));
    assert_eq!(player.gives(Command::Grid).scene().grid, None);
    assert_eq!(
        player
            .gives(Command::Grid)
            .scene()
            .grid
            .as_ref()
            .unwrap()
            .concat()
            .len(),
        4
    );
}

#[rstest]
#[case("OGBB", "BGBO", "○●●○")]
#[case("BOPY", "GBBB", "·○··")]
#[case("BOPY", "OOOO", "·●··")]
fn each_mark_is_put_down_to_one_peg(
    #[case] secret: &str,
    #[case] guess: &str,
    #[case] marks: &str,
) {
    let [secret, guess] = [secret, guess].map(|code| classic().variant.read_code(code).unwrap());
    let glyphs = marks_by_place(Some(secret), mm_core::Row::scored(secret, guess))
        .into_iter()
        .map(|mark| mark.map_or('·', Count::glyph));
    assert_eq!(glyphs.collect::<String>(), marks);
}
