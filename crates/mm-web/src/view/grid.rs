//! A board of squares.

use maud::{Markup, html};
use mm_screen::{Diagram, GridView, Heading, Topic};
use mm_session::Controller;
use mm_tictactoe::{Mark, Shape, Square, side_text, square_text};
use mm_words::{Language, Text, say};

use super::controls::{Look, Parts, button, docked, key_only, message};
use super::prose::prose;
use super::{help, stones};
use crate::open_board::{INPUT, Input};

/// Past so many squares a side, a square is narrower than a thumb. A tap then only aims.
const MOST_TAPPED: usize = 7;

/// Each way to move the aim, with its name, its key and its arrow.
const NUDGES: [(Heading, &str, &str, char); 4] = [
    (Heading::Left, "left", "ArrowLeft", '←'),
    (Heading::Up, "up", "ArrowUp", '↑'),
    (Heading::Down, "down", "ArrowDown", '↓'),
    (Heading::Right, "right", "ArrowRight", '→'),
];

fn is_fine(shape: Shape) -> bool {
    shape.columns().max(shape.rows()) > MOST_TAPPED
}

struct Grid<'a> {
    language: Language,
    controller: &'a Controller,
    diagram: Diagram,
    shape: Shape,
    is_in_play: bool,
}

pub(super) fn parts(language: Language, controller: &Controller, view: &GridView) -> Parts {
    let scene = controller.scene();
    let (is_over, is_in_play) = (view.turn.is_over(), scene.is_in_play());
    let grid = Grid {
        language,
        controller,
        diagram: controller.with_aim(&view.diagram),
        shape: view.shape(),
        is_in_play,
    };
    let on = |topic: Topic| html! { @for each in scene.on(&[topic]) { (message(language, each)) } };
    let talk = html! {
        @if is_over {
            #ending tabindex="-1" { (on(Topic::Win)) (on(Topic::Ending)) (on(Topic::Reply)) }
        } @else {
            (on(Topic::Reply))
            @if let Some(instruction) = controller.instruction() { p.lead { (prose(language, instruction)) } }
            (on(Topic::Turn)) (on(Topic::Briefing))
            @if grid.is_aimed() && view.moves < 2 { p { (say!(language => "aim-then-place", is_a_point = grid.shape.rule().is_some())) } }
        }
        @if view.tally.iter().any(|(_, games)| *games > 0) { p.aside { (language.write(&view.tally_line())) } }
    };
    // The arrows and Place take the row of buttons, so the commands are smaller.
    let has_arrows = !is_over && grid.is_aimed();
    let dock = html! {
        @if is_in_play && grid.shape != Shape::CLASSIC { (grid.aiming()) }
        .buttons[!has_arrows].tools[has_arrows].wrapping[is_over] id=(if is_over { "follow-ups" } else { "hinting" }) {
            @for (place, entry) in docked(controller).iter().enumerate() {
                (button(language, entry, if is_over && place == 0 { Look::Primary } else { Look::Plain }))
            }
        }
    };
    let how = if grid.shape == Shape::CLASSIC {
        say!("tap-or-digit")
    } else {
        Text::verbatim("← ↑ ↓ → Enter")
    };
    Parts {
        stage: html! {
            div class=(classes(grid.shape)) role="group" aria-label=(say!(language => "board")) {
                (stones::board(grid.shape))
                @for each in grid.shape.squares() { (grid.square(each)) }
            }
        },
        talk,
        dock,
        rules: help::paragraphs(language, &scene.rules),
        keys: vec![
            (how, say!("take-a-square")),
            (Text::verbatim("!"), say!("take-a-hint")),
        ],
    }
}

impl Grid<'_> {
    fn is_aimed(&self) -> bool {
        is_fine(self.shape)
    }

    /// The free square that is aimed at.
    fn aim(&self) -> Option<Square> {
        let is_shown = self.is_in_play && self.shape != Shape::CLASSIC;
        self.controller
            .aim()
            .filter(|&aim| is_shown && self.diagram.board.mark(aim).is_none())
    }

    /// The arrows that move the aim, and the button that plays it. Where a tap is sure enough, they are only keys.
    fn aiming(&self) -> Markup {
        html! {
            @if self.is_aimed() {
                #nudges.buttons {
                    @for (heading, way, key, arrow) in NUDGES {
                        button name=(INPUT) value=(Input::Nudge(heading).write()) data-key=(key) data-edit
                            aria-label=(say!(self.language => "nudge", way = Text::key(way))) { (arrow) }
                    }
                    output { (self.controller.aim().map(|aim| self.shape.name(aim)).unwrap_or_default()) }
                    button.primary.waiting[self.aim().is_none()] name=(INPUT) value=[self.aim().map(|it| Input::Square(it.number()).write())] data-key="Enter" {
                        (say!(self.language => "place-mark"))
                    }
                }
            } @else {
                @for (heading, _, key, _) in NUDGES { (key_only(key, Input::Nudge(heading))) }
                @if let Some(aim) = self.aim() { (key_only("Enter", Input::Square(aim.number()))) }
            }
        }
    }

    fn square(&self, square: Square) -> Markup {
        let (shape, mark) = (self.shape, self.diagram.board.mark(square));
        let is_the_aim =
            self.is_in_play && shape != Shape::CLASSIC && self.controller.aim() == Some(square);
        let input = match self.is_aimed() && !is_the_aim {
            true => Input::Aim(square.number()),
            false => Input::Square(square.number()),
        };
        let content = match mark {
            Some(mark) => side_text(shape, mark),
            None if self.diagram.forbidden.contains(square) => say!("forbidden"),
            None => say!("empty"),
        };
        let name = square_text(shape, square);
        let number = self
            .diagram
            .number(square)
            .map(|number| say!("stone-number", number));
        let said = shape.rule().map_or_else(
            || say!("square-holds", square = name, content),
            |_| Text::join([Some(&name), Some(&content), number.as_ref()], ", "),
        );
        html! {
            button class={ (look(&self.diagram, square)) @if is_the_aim && mark.is_none() { " aimed" } @else if is_the_aim { " passed" } }
                name=(INPUT) value=(input.write()) data-key=[(shape == Shape::CLASSIC).then_some(square)] data-edit[self.is_aimed()]
                tabindex=[self.is_aimed().then_some("-1")] aria-disabled=[(mark.is_some() || !self.is_in_play).then_some("true")]
                aria-label=(self.language.write(&said)) {
                @match mark {
                    Some(mark) => (drawing(&self.diagram, square, mark)),
                    None if self.diagram.forbidden.contains(square) => (stones::cross()),
                    None if self.aim() == Some(square) => (drawing(&self.diagram, square, self.diagram.board.turn())),
                    None if shape.rule().is_some() => {},
                    None if self.is_aimed() => span data-edge=(label(shape, square)) {},
                    None => span aria-hidden="true" { (label(shape, square)) },
                }
            }
        }
    }
}

/// What a free square shows: its name or, where there is no room, that of its column or row at the edge.
fn label(shape: Shape, square: Square) -> String {
    match shape.place(square) {
        (0, 0) => shape.name(square),
        _ if !is_fine(shape) => shape.name(square),
        (column, 0) => Shape::letter(column).to_string(),
        (0, row) => (row + 1).to_string(),
        _ => String::new(),
    }
}

/// The pages allow no inline style, so classes tell the styles how many columns and rows there are.
fn classes(shape: Shape) -> String {
    let fine = if is_fine(shape) { " fine" } else { "" };
    let kind = shape.rule().map_or("cells", |_| "stones");
    format!(
        "grid {kind} columns-{} rows-{}{fine}",
        shape.columns(),
        shape.rows()
    )
}

fn look(diagram: &Diagram, square: Square) -> String {
    let looks = [
        (true, "square"),
        (
            diagram.board.mark(square).is_some() && diagram.board.winning_line().contains(square),
            "winning",
        ),
        (diagram.lit.contains(square), "lit"),
        (diagram.advised.contains(square), "advised"),
        (diagram.mistake == Some(square), "blunder"),
        (diagram.last == Some(square), "last"),
    ];
    Vec::from_iter(
        looks
            .into_iter()
            .filter_map(|(has, look)| has.then_some(look)),
    )
    .join(" ")
}

fn drawing(diagram: &Diagram, square: Square, mark: Mark) -> Markup {
    if diagram.board.shape().rule().is_some() {
        return stones::stone(mark, diagram.number(square));
    }
    html! {
        svg viewBox="0 0 100 100" aria-hidden="true" {
            @match mark {
                Mark::X => path.x d="M26 26 74 74M74 26 26 74" pathLength="1" {},
                Mark::O => circle.o cx="50" cy="50" r="27" pathLength="1" {},
            }
        }
    }
}

/// A small board that cannot be played.
pub(super) fn picture(language: Language, diagram: &Diagram) -> Markup {
    let (board, shape) = (diagram.board, diagram.board.shape());
    let said = |square: Square| {
        Some(say!(
            "mark-on-square",
            mark = side_text(shape, board.mark(square)?),
            square = square_text(shape, square)
        ))
    };
    let label = say!(language => "labelled", label = say!("the-board"), text = Text::join(shape.squares().filter_map(said), ", "));
    html! {
        div class={ (classes(shape)) " small" } role="img" aria-label=(label) {
            (stones::board(shape))
            @for square in shape.squares() {
                span class=(look(diagram, square)) {
                    @if let Some(mark) = board.mark(square) { (drawing(diagram, square, mark)) }
                    @else if diagram.forbidden.contains(square) { (stones::cross()) }
                }
            }
        }
    }
}
