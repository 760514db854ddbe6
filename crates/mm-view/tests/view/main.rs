//! Each view, as it reads without colour.

use std::sync::Arc;

use mm_coach::Coach;
use mm_config::{BuiltIn, Changes, Settings, Variant};
use mm_io::{Line, Look};
use mm_progress::{leaderboards_report, players_report, statistics_report};
use mm_records::{
    Contest, GuessesLost, History, Leaderboard, Outcome, PlayerTotal, Ranking, SqliteStore,
    Statistics, Summary,
};
use mm_screen::{Diagram, GameReview, Report};
use mm_session::Context;
use mm_words::Language;

fn plain(lines: &[Line]) -> String {
    lines
        .iter()
        .map(|line| Look::default().render(line) + "\n")
        .collect()
}

fn drawn(report: &Report) -> String {
    plain(&mm_view::Renderer::new(Language::english()).blocks(&report.content))
}

fn classic() -> Variant {
    Settings::default().variant(None, &BuiltIn).unwrap()
}

fn histories() -> Vec<History> {
    let game = |(&moves, skill): (&usize, u8)| {
        let mut game = Summary::new(Outcome::Won, moves);
        (game.ranking, game.skill) = (Ranking::Ranked, Some(skill));
        game.lost = Some(GuessesLost::proven(moves as f64 / 4.0 - 1.0));
        game
    };
    let history = |(player, lengths): (&str, &[usize])| {
        History::new(
            player.parse().unwrap(),
            Contest::Breaking(classic()),
            lengths.iter().zip(70..).map(game).collect(),
        )
    };
    [
        ("Ada", &[8, 7, 7, 6, 5, 6, 5, 5, 4, 5, 5, 4][..]),
        ("민준", &[5, 5]),
        ("🎉", &[1]),
    ]
    .map(history)
    .into()
}

#[test]
fn a_review_is_a_chart() {
    let rows = ["BBGG=1,0", "BOPP=0,1", "BBBB=0,0", "OYOG=4,0"]
        .map(|row| classic().read_row(row).unwrap());
    let review = Coach::default().review(classic().rules(), &rows).unwrap();
    let game = GameReview::new(classic(), review, Some(mm_records::Seat::Breaker));
    insta::assert_snapshot!(drawn(&game.report()));
}

#[test]
fn statistics_have_a_histogram_and_trends() {
    insta::assert_snapshot!(drawn(&statistics_report(&[Statistics::of(
        &histories()[0],
        jiff::civil::date(2026, 1, 1)
    )])));
}

#[test]
fn tables_stay_aligned_in_any_script() {
    assert_eq!(
        drawn(&players_report(&PlayerTotal::all(&histories()))),
        "Player  Games  Won\nAda        12   12\n민준        2    2\n🎉          1    1\n"
    );
    insta::assert_snapshot!(drawn(&leaderboards_report(
        &Context::new(Arc::new(SqliteStore::in_memory())),
        &Leaderboard::all(&histories())
    )));
}

#[test]
fn pegs_are_equally_wide_in_any_script() {
    let mixed = Changes::new()
        .add_colour("빨강")
        .apply(&classic(), &BuiltIn)
        .unwrap();
    assert_eq!(
        ["BBBB", "빨빨빨빨"]
            .map(|code| mm_view::code(&mixed, mixed.read_code(code).unwrap()).width()),
        [16, 16]
    );
}

#[test]
fn a_grid_shows_free_squares_the_last_move_and_the_winning_line() {
    let [last, winning] = ["7", "9"].map(|square| square.parse().unwrap());
    let board: mm_tictactoe::Board = "XXO/OX./O..".parse().unwrap();
    assert!(plain(&mm_view::diagram(&Diagram::new(board, Some(last)))).ends_with("(O)│ 8 │ 9\n"));
    assert_eq!(
        plain(&mm_view::diagram(&Diagram::new(
            board.play(winning).unwrap(),
            Some(winning)
        )))
        .matches("[X]")
        .count(),
        3
    );
}
