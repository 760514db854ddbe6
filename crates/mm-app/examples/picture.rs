//! Plays part of a game on the real full screen, and prints that screen as SVG.

#[path = "../tests/support/terminal.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod terminal;

use std::process::ExitCode;

use portable_pty::CommandBuilder;
use terminal::Terminal;
use vt100::{Cell, Color};

const COLUMNS: u16 = 92;
const ROWS: u16 = 28;
const CELL: (u32, u32) = (10, 20);
const PAPER: &str = "#16181d";

fn colour(colour: Color) -> Option<String> {
    match colour {
        Color::Default => None,
        Color::Rgb(red, green, blue) => Some(format!("#{red:02x}{green:02x}{blue:02x}")),
        Color::Idx(index) => [
            "#000", "#e55", "#5c6", "#dc5", "#59e", "#c7d", "#5cd", "#ddd",
        ]
        .get(usize::from(index % 8))
        .map(|&hex| hex.to_owned()),
    }
}

/// Blocks and frames are drawn as shapes, so that they join up in any font.
fn draw(cell: &Cell, x: u32, y: u32) -> String {
    let ((width, height), ink) = (
        CELL,
        colour(cell.fgcolor())
            .unwrap_or_else(|| if cell.dim() { "#7b818c" } else { "#e4e6ea" }.to_owned()),
    );
    let block = |top: u32, height: u32, fill: &str| {
        format!(r#"<rect x="{x}" y="{top}" width="{width}" height="{height}" fill="{fill}"/>"#)
    };
    let (centre, middle, right, bottom) = (x + width / 2, y + height / 2, x + width, y + height);
    let path = |path: String| format!(r#"<path d="{path}" stroke="{ink}" fill="none"/>"#);
    let corner =
        |from: u32, to: u32| path(format!("M{centre} {from}Q{centre} {middle} {to} {middle}"));
    let figure = match cell.contents() {
        "" | " " => String::new(),
        "▀" => block(y, height / 2, &ink),
        "▄" => block(middle, height / 2, &ink),
        "█" => block(y, height, &ink),
        "─" => path(format!("M{x} {middle}H{right}")),
        "│" => path(format!("M{centre} {y}V{bottom}")),
        "╭" => corner(bottom, right),
        "╮" => corner(bottom, x),
        "╰" => corner(y, right),
        "╯" => corner(y, x),
        text => {
            let (text, weight) = (
                text.replace('&', "&amp;").replace('<', "&lt;"),
                if cell.bold() {
                    r#" font-weight="bold""#
                } else {
                    ""
                },
            );
            format!(
                r#"<text x="{centre}" y="{}" fill="{ink}"{weight}>{text}</text>"#,
                y + 15
            )
        }
    };
    colour(cell.bgcolor()).map_or_else(String::new, |ground| block(y, height, &ground)) + &figure
}

fn main() -> ExitCode {
    // With arguments, this program is the game that it takes the picture of.
    if std::env::args().len() > 1 {
        return mm_app::run(std::env::args_os());
    }
    let home = tempfile::tempdir().expect("a temporary folder");
    let mut command =
        CommandBuilder::new(std::env::current_exe().expect("this program has a path"));
    command.args([
        "tui",
        "--secret",
        "YRBY",
        "--guesses",
        "10",
        "--player",
        "Ada",
    ]);
    command.env("MASTERMIND_HOME", home.path());
    command.env("COLORTERM", "truecolor");
    let mut terminal = Terminal::open(command, COLUMNS, ROWS);
    terminal
        .sees("guesses left")
        .press("bbgo\rgppr\rrybo\r-g-p!")
        .sees("Hint:")
        .press("yr");
    terminal.wait_until("the row being built", |screen| {
        screen.contents().contains("R  [") && !screen.contents().contains("thinking")
    });

    let (width, height) = (
        (u32::from(COLUMNS) + 2) * CELL.0,
        (u32::from(ROWS) + 1) * CELL.1,
    );
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle" shape-rendering="crispEdges">"#
    );
    println!(r#"<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>"#);
    for row in 0..ROWS {
        let cells = (0..COLUMNS).filter_map(|column| {
            Some((
                terminal.parser.screen().cell(row, column)?,
                u32::from(column),
            ))
        });
        println!(
            "{}",
            cells
                .map(|(cell, column)| draw(
                    cell,
                    (column + 1) * CELL.0,
                    u32::from(row) * CELL.1 + CELL.1 / 2
                ))
                .collect::<String>()
        );
    }
    println!("</svg>");
    ExitCode::SUCCESS
}
