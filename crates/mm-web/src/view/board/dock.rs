//! The buttons of a board of rows: the palette, the two counts, or what can follow.

use maud::{Markup, html};
use mm_core::Peg;
use mm_play::{Action, Count, Need, Phase, Playable, Role, Scene, Sequel, Tool};

use super::{rows, tool};
use crate::route::{self, href};
use crate::table::{CodePlay, INPUT, Input};
use crate::view::icon::Icon;
use crate::view::pegs;
use crate::view::table::{Button, key_only};

pub(super) fn dock(play: &CodePlay) -> Markup {
    match tool(play) {
        Some(Tool::Draft) => drafting(play),
        Some(Tool::Marking) => marking(play),
        None if play.board.phase() == Phase::Over => sequels(play),
        None => html! {},
    }
}

fn drafting(play: &CodePlay) -> Markup {
    let (scene, draft) = (play.scene(), play.editor.draft());
    let rules = scene.variant.rules();
    let is_full = draft.holes().iter().all(|hole| hole.peg.is_some());
    let holes: Vec<String> = draft
        .holes()
        .iter()
        .map(|&hole| rows::describe(scene, hole))
        .collect();
    let size = match rules.colours() {
        ..=8 => "one-line",
        9..=12 => "two-lines",
        _ => "many-lines",
    };
    let verb = if scene.need == Need::Secret {
        "Hide"
    } else {
        "Guess"
    };
    html! {
        #drafting {
            div class={ "palette " (size) } role="group" aria-label={ "The " (scene.variant.colour_word()) "s" } {
                @for peg in rules.palette() { (swatch(play, peg)) }
            }
            .buttons {
                (Button::new(Input::Erase, "Erase").icon(Icon::Erase).key("Backspace"))
                (Button::new(Input::Submit, verb).key("Enter").class(if is_full { "primary" } else { "primary waiting" }))
            }
            @if scene.need != Need::Secret {
                .tools {
                    (questions(scene))
                    @if scene.role == Role::Assisted {
                        (Button::new(Input::OwnGuess, "Cancel").icon(Icon::Undo).key("+"))
                    } @else {
                        (Button::new(Input::Hold, "Hold").icon(Icon::Lock).key(" "))
                        (Button::new(Input::CrossOffNext, "Cross off").icon(Icon::Cross).key("-").pressed(draft.is_crossing()))
                    }
                }
            }
            p.unseen aria-live="polite" aria-atomic="true" { "Your row: " (holes.join(", ")) ". At hole " (draft.cursor() + 1) "." }
            (key_only("ArrowLeft", Input::Left))
            (key_only("ArrowRight", Input::Right))
            (key_only("ArrowUp", Input::Up))
            (key_only("ArrowDown", Input::Down))
            (key_only("Delete", Input::Clear))
            @if let Some(last) = scene.rows.len().checked_sub(1) { (key_only("=", Input::CopyRow(last))) }
        }
    }
}

fn swatch(play: &CodePlay, peg: Peg) -> Markup {
    let variant = &play.scene().variant;
    let (colour, is_crossed) = (
        variant.palette().colour(peg),
        play.editor.draft().is_crossed(peg),
    );
    html! {
        button.swatch.crossed[is_crossed] name=(INPUT) value=(Input::Choose(peg.index()).write())
            aria-label=(colour.name()) aria-description=[is_crossed.then_some("crossed off")] title=(colour.name())
            data-edit data-key=(colour.symbol()) data-context=(Input::CrossOff(peg.index()).write()) {
            (pegs::peg(variant, peg))
        }
    }
}

fn questions(scene: &Scene) -> Markup {
    let button = |question: &Action| {
        let (input, label, icon, key) = match question {
            Action::Hint => (Input::Hint, "Hint", Icon::Bulb, "!"),
            Action::Why => (Input::Why, "Why", Icon::Steps, ">"),
            Action::Grid => (Input::Grid, "Grid", Icon::Grid, "#"),
            Action::List => (Input::List, "List", Icon::List, "L"),
            _ => return None,
        };
        Some(
            Button::new(input, label)
                .icon(icon)
                .key(key)
                .class("question"),
        )
    };
    html! { @for button in scene.questions().iter().filter_map(button) { (button) } }
}

fn marking(play: &CodePlay) -> Markup {
    let (scene, marking) = (play.scene(), play.editor.marking());
    let (variant, row) = (&scene.variant, play.editor.focus(scene));
    let numbers = 0..=variant.rules().pegs() as u8;
    let inputs: [fn(u8) -> Input; 2] = [Input::Black, Input::White];
    let lines = (Count::BOTH.into_iter().zip(inputs))
        .zip(variant.terms().marks().into_iter().zip(['●', '○']));
    let verb = if row == scene.next_row() {
        "Answer".to_owned()
    } else {
        format!("Change row {row}")
    };
    html! {
        #marking {
            @for ((count, input), (word, glyph)) in lines {
                .count.focused[count == marking.focus()] role="group" aria-label=(word) {
                    span.word aria-hidden="true" { span.inline-mark { (pegs::mark(glyph)) } (word) }
                    .numbers { @for number in numbers.clone() {
                        button name=(INPUT) value=(input(number).write()) aria-label={ (number) " " (word) }
                            aria-pressed=(number == count.of(marking.feedback())) data-edit { (number) }
                    } }
                }
            }
            .buttons {
                (Button::new(Input::Undo, "Undo").icon(Icon::Undo))
                (Button::new(Input::Submit, &verb).class("primary"))
            }
            .tools {
                (questions(scene))
                @if scene.role == Role::Assisted { (Button::new(Input::OwnGuess, "Own guess").icon(Icon::Pen).key("+")) }
            }
            p.unseen aria-live="polite" aria-atomic="true" { "Your answer for row " (row) ": " (variant.terms().describe(marking.feedback())) "." }
            @for number in numbers { (key_only(&number.to_string(), Input::Number(number))) }
            (key_only("=", Input::AllRight))
            (key_only("Backspace", Input::ClearCounts))
            (key_only("Enter", Input::Confirm))
        }
    }
}

fn sequels(play: &CodePlay) -> Markup {
    let (scene, aftermath) = (play.scene(), play.aftermath.as_ref());
    let review = aftermath.and_then(|it| it.review.as_ref()?.as_ref().ok());
    html! {
        #sequels.buttons.wrapping {
            @if scene.sequels.contains(&Sequel::NextGame) { (Button::new(Input::NextGame, "Next game").class("primary")) }
            @else if scene.sequels.contains(&Sequel::Again) { (Button::new(Input::Again, scene.again()).class("primary")) }
            @else { a.button.primary href=(href(&route::home())) { "More to play" } }
            @if let Some(review) = review { a.button href=(href(&review.link())) { (Icon::Chart) "Review" } }
            @if aftermath.is_some_and(|it| it.practice.is_some()) { (Button::new(Input::Practise, "Practise").icon(Icon::Target)) }
        }
    }
}
