//! What can be typed at a board.

use mm_config::{PaletteKind, Variant};
use mm_io::Line;
use mm_play::{CodeBoard, Need, Role, Scene};

use super::prompter::commands;

pub(super) const POINTER: &str = "Type help for the rules and commands, or quit to give up.";

const USEFUL: &str = "the most useful thing that the rows show, and why";

fn feedback_help(variant: &Variant) -> Line {
    variant.feedback_help().into()
}

fn code_help(variant: &Variant) -> Line {
    let others = match variant.palette().kind() {
        PaletteKind::Digits => "",
        _ => " Lower case, whole names and the numbers 1 to 9 work too.",
    };
    let example = variant.write_code(variant.example());
    format!("Type a code such as {example}, with or without spaces.{others}").into()
}

/// What a player is told at the start.
pub(super) fn pointers(scene: &Scene) -> Vec<Line> {
    match (scene.role, scene.need) {
        (Role::Watching, _) | (_, Need::Nothing(_)) => Vec::new(),
        (Role::Assisted, _) => vec![
            feedback_help(&scene.variant),
            Line::new().faint("Type help for more, such as how to enter a guess of your own."),
        ],
        (Role::Scoring, _) => vec![feedback_help(&scene.variant), Line::new().faint(POINTER)],
        (Role::Solving, _) => {
            vec![
                Line::new()
                    .faint("Type hint for a nudge, help for more, or quit to see the solution."),
            ]
        }
        (Role::Practising, _) => vec![Line::new().faint("Type help for more, or quit to leave.")],
        _ => vec![Line::new().faint(POINTER)],
    }
}

pub(super) fn help(board: &CodeBoard) -> Vec<Line> {
    let (role, variant) = (board.scene().role, &board.scene().variant);
    let own_row = format!("{}=1,0", variant.write_code(variant.example()));
    let scoring = [
        ("fix 2 1,0", "change the feedback of row 2"),
        ("undo", "take back the last row"),
        ("list", "the codes that are left"),
        ("hint", USEFUL),
    ];
    let (typing, mut words) = match role {
        Role::Scoring => (feedback_help(variant), scoring.to_vec()),
        Role::Assisted => {
            let own = [(own_row.as_str(), "the feedback for a guess of your own")];
            (feedback_help(variant), [&own[..], &scoring].concat())
        }
        Role::Solving => (
            code_help(variant),
            vec![("hint", "which rows to look at; twice, what they show")],
        ),
        Role::Practising => (code_help(variant), vec![("hint", USEFUL)]),
        _ => {
            let hint = "what the rows show, and why; twice, a guess to play. Hints count against you on the leaderboard, as why and grid do";
            (code_help(variant), vec![("hint", hint)])
        }
    };
    let quit = match role {
        Role::Assisted => "leave the assistant",
        Role::Solving => "give up, and see the solution",
        Role::Practising => "leave the practice",
        _ => "give up; Ctrl-D leaves a saved game to resume",
    };
    words.extend([
        ("why", "the next step of the reasoning"),
        ("grid", "what each place can still hold"),
        ("board", "show the rows again"),
        ("help", "show this"),
        ("quit", quit),
    ]);
    (board.help().into_iter().map(Line::from))
        .chain([Line::new(), mm_view::palette(variant), typing])
        .chain(commands(&words))
        .collect()
}
