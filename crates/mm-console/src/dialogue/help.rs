//! What can be typed at a board.

use mm_config::{PaletteKind, Variant};
use mm_io::{Line, Tone};
use mm_play::{CodeBoard, Command, CommandEntry, Need, Role, Scene};
use mm_view::Renderer;
use mm_words::{Text, say};

pub(super) const POINTER: Text = say!("pointer");

fn code_help(variant: &Variant) -> Text {
    let others = (variant.kind() != PaletteKind::Digits).then_some(say!("code-help-colours"));
    say!("code-help", example = variant.code_text(variant.example())).then(others)
}

/// What a player is told at the start.
pub(super) fn pointers(view: Renderer, scene: &Scene) -> Vec<Line> {
    let feedback_help = || view.plain(scene.variant.feedback_help_text());
    match (scene.role, scene.need) {
        (Role::Watching, _) | (_, Need::Nothing(_)) => Vec::new(),
        (Role::Assisted, _) => vec![feedback_help(), view.faint(say!("pointer-assistant"))],
        (Role::Scoring, _) => vec![feedback_help(), view.faint(POINTER)],
        (Role::Learning, Need::Feedback(_)) => {
            vec![feedback_help(), view.faint(say!("pointer-lesson"))]
        }
        (Role::Learning, _) => vec![view.faint(say!("pointer-lesson"))],
        (Role::Solving, _) => vec![view.faint(say!("pointer-puzzle"))],
        (Role::Practising, _) => vec![view.faint(say!("pointer-practice"))],
        _ => vec![view.faint(POINTER)],
    }
}

pub(super) fn board_help(
    view: Renderer,
    board: &CodeBoard,
    commands: &[CommandEntry],
) -> Vec<Line> {
    let (role, variant) = (board.scene().role, &board.scene().variant);
    let (row, feedback, fix) = (
        variant.example_row(),
        variant.example_feedback(),
        view.words(say!("word-fix")),
    );
    let (feedback_help, fix_feedback) = (
        view.plain(variant.feedback_help_text()),
        word(view, &format!("{fix} 2 {feedback}"), say!("fix-about")),
    );
    let typing = match role {
        Role::Scoring => vec![feedback_help, fix_feedback],
        Role::Learning if board.scene().secret.is_some() => vec![feedback_help],
        Role::Assisted => vec![
            feedback_help,
            word(view, &row, say!("own-row-about")),
            fix_feedback,
            word(view, &format!("{fix} 2 {row}"), say!("fix-pegs-about")),
        ],
        _ => vec![view.plain(code_help(variant))],
    };
    let check = commands
        .iter()
        .find(|entry| entry.command == Command::Check);
    let check = check.map(|entry| {
        word(
            view,
            &format!(
                "{} {}",
                view.words(&entry.name).to_lowercase(),
                variant.write_code(variant.example())
            ),
            entry.about_with_cost(),
        )
    });
    (board.help_text().into_iter().map(|line| view.plain(line)))
        .chain([Line::new(), view.palette(variant)])
        .chain(typing)
        .chain(check)
        .chain(words(view, commands))
        .collect()
}

fn word(view: Renderer, word: &str, about: Text) -> Line {
    let start = Line::new()
        .toned(Tone::Accent, format!("  {word}"))
        .plain("  ");
    start.padded(14).hanging().then(view.plain(about))
}

/// A line for each of `commands` that has a word, and for the words that always work.
pub(super) fn words(view: Renderer, commands: &[CommandEntry]) -> Vec<Line> {
    let (mut lines, mut quit) = (Vec::new(), say!("quit-leaves"));
    for entry in commands {
        match entry.command {
            Command::Undo | Command::Hint | Command::Why | Command::Grid | Command::List => {
                lines.push(word(
                    view,
                    &view.words(&entry.name).to_lowercase(),
                    entry.about_with_cost(),
                ));
            }
            Command::GiveUp => quit = entry.about_with_cost(),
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
