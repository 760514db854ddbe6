//! What can be typed at a board.

use mm_config::PaletteKind;
use mm_io::{Line, Tone};
use mm_screen::{Command, CommandEntry, PlayerEnters, RowsView, Scene};
use mm_view::Renderer;
use mm_words::{Text, say};

/// `Mastermind: 4 pegs of BGOPRY, 12 guesses`.
pub(crate) fn heading(view: Renderer, scene: &Scene) -> Line {
    let colon = if scene.subtitle.is_empty() { "" } else { ": " };
    (view.strong(&scene.title).plain(colon)).then(view.plain(&scene.subtitle))
}

fn word(view: Renderer, word: &str, about: Text) -> Line {
    let start = Line::new().toned(Tone::Accent, format!("  {word}"));
    (start.plain("  ").padded(14).hanging()).then(view.plain(about))
}

/// How a move is typed at a board of rows.
pub(crate) fn rows_help(view: Renderer, scene: &Scene, board: &RowsView) -> Vec<Line> {
    let variant = &board.variant;
    let (row, feedback, fix) = (
        variant.example_row(),
        variant.example_feedback(),
        view.words(say!("word-fix")),
    );
    let mut lines = vec![view.palette(variant)];
    if board.enters == PlayerEnters::Guesses {
        let names = (variant.kind() != PaletteKind::Digits).then_some(say!("code-help-colours"));
        let example = variant.code_text(variant.example());
        lines.push(view.plain(say!("code-help", example).then(names)));
    } else {
        let takes_rows = board.enters == PlayerEnters::GuessesAndMarks;
        lines.push(view.plain(variant.feedback_help()));
        lines.extend(takes_rows.then(|| word(view, &row, say!("own-row-about"))));
        lines.extend(
            (scene.entry(Command::Undo))
                .map(|_| word(view, &format!("{fix} 2 {feedback}"), say!("fix-about"))),
        );
        lines.extend(
            takes_rows.then(|| word(view, &format!("{fix} 2 {row}"), say!("fix-pegs-about"))),
        );
    }
    if let Some(check) = scene.entry(Command::Check) {
        let (name, code) = (
            view.words(&check.name).to_lowercase(),
            variant.write_code(variant.example()),
        );
        lines.push(word(
            view,
            &format!("{name} {code}"),
            check.about_with_cost(),
        ));
    }
    lines
}

/// A line for each of `commands` that has a word, and for the words that always work.
pub(crate) fn command_words(view: Renderer, commands: &[CommandEntry]) -> Vec<Line> {
    use Command::{GiveUp, Grid, Hint, List, Own, Undo, Why};
    let (mut lines, mut quit) = (Vec::new(), say!("quit-leaves"));
    for entry in commands {
        match entry.command {
            Undo | Hint | Why | Grid | List | Own(_) => {
                let name = view.words(&entry.name).to_lowercase();
                lines.push(word(view, &name, entry.about_with_cost()));
            }
            GiveUp => quit = entry.about_with_cost(),
            _ => {}
        }
    }
    let always = [
        (say!("word-board"), say!("board-about")),
        (say!("word-help"), say!("help-about")),
        (say!("word-quit"), quit),
        (Text::verbatim("Ctrl-D"), say!("ctrl-d-about")),
    ];
    lines.extend(always.map(|(typed, about)| word(view, &view.words(typed), about)));
    lines
}
