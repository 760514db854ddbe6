//! The buttons of a board of rows: the palette, the two counts, or what can follow.

use maud::{Markup, html};
use mm_core::{Peg, Scoring};
use mm_play::{Command, Count, Phase, Playable, Tool, Topic};
use mm_words::{Text, say};

use super::{Board, rows};
use crate::route::{self, href};
use crate::table::{INPUT, Input};
use crate::view::controls::{Look, button, docked, key_only};
use crate::view::icon::Icon;
use crate::view::{pegs, share};

pub(super) fn dock(play: &Board<'_>) -> Markup {
    match play.tool {
        Some(Tool::Draft) => drafting(play),
        Some(Tool::Marking) => marking(play),
        None if play.board.phase() == Phase::Over => follow_ups(play),
        None => html! {},
    }
}

/// The main button and the one that takes something back, with the other commands under them.
fn commands(play: &Board<'_>, is_ready: bool) -> Markup {
    let entries = docked(play.controller);
    let [submit, take_back, tools @ ..] = &entries[..] else {
        return html! {};
    };
    let look = |command: Command| match command {
        Command::CrossOff if play.editor.draft().is_crossing() => Look::Pressed,
        _ => Look::Plain,
    };
    html! {
        .buttons { (button(play.language, take_back, Look::Plain)) (button(play.language, submit, if is_ready { Look::Primary } else { Look::Waiting })) }
        @if !tools.is_empty() { .tools { @for tool in tools { (button(play.language, tool, look(tool.command))) } } }
    }
}

fn drafting(play: &Board<'_>) -> Markup {
    let (scene, draft) = (play.scene, play.editor.draft());
    let rules = scene.variant.rules();
    let is_full = draft.holes().iter().all(|hole| hole.peg.is_some());
    let holes = Text::join(
        draft
            .holes()
            .iter()
            .map(|&hole| rows::describe(scene, hole)),
        ", ",
    );
    let size = match rules.colours() {
        ..=8 => "one-line",
        9..=12 => "two-lines",
        _ => "many-lines",
    };
    html! {
        #drafting {
            div class={ "palette " (size) } role="group" aria-label=(say!(play.language => "palette", kind = scene.variant.kind())) {
                @for peg in rules.palette() { (swatch(play, peg)) }
            }
            (commands(play, is_full))
            p.unseen aria-live="polite" aria-atomic="true" { (say!(play.language => "your-row-is", holes, place = draft.cursor() + 1)) }
            (key_only("ArrowLeft", Input::Left))
            (key_only("ArrowRight", Input::Right))
            (key_only("ArrowUp", Input::Up))
            (key_only("ArrowDown", Input::Down))
            (key_only("Delete", Input::Clear))
            @if let Some(last) = scene.rows.len().checked_sub(1) { (key_only("=", Input::CopyRow(last))) }
        }
    }
}

fn swatch(play: &Board<'_>, peg: Peg) -> Markup {
    let variant = &play.scene.variant;
    let (colour, is_crossed) = (
        variant.palette().colour(peg),
        play.editor.draft().is_crossed(peg) || play.scene.findings.is_out(peg),
    );
    let (name, least) = (play.language.write(colour), play.scene.findings.least(peg));
    html! {
        button.swatch.crossed[is_crossed] data-ticks=[(least > 0).then(|| "✓".repeat(least.into()))] name=(INPUT) value=(Input::Choose(peg.index()).write())
            aria-label=(name) aria-description=[is_crossed.then(|| say!(play.language => "crossed-off"))] title=(name)
            data-edit data-key=(colour.symbol()) data-context=(Input::Cross(peg.index()).write()) {
            (pegs::peg(variant, peg))
        }
    }
}

/// A button for each place, which changes its mark.
fn place_buttons(play: &Board<'_>) -> Markup {
    let signs = mm_play::marks(play.scene.variant.rules(), play.editor.marking().feedback());
    html! {
        .count role="group" aria-label=(say!(play.language => "tap-to-mark")) {
            .numbers {
                @for (place, sign) in signs.chars().enumerate() {
                    button name=(INPUT) value=(Input::Mark(place).write()) aria-label=(say!(play.language => "hole", place = place + 1)) data-edit {
                        (place + 1) " " span.inline-mark { (pegs::mark(sign)) }
                    }
                }
                button name=(INPUT) value=(Input::Number(0).write()) hidden[play.scene.variant.rules().pegs() == 10] data-edit { (say!(play.language => "none-marked")) }
            }
        }
        p.aside aria-hidden="true" { (say!(play.language => "tap-to-mark")) }
    }
}

fn marking(play: &Board<'_>) -> Markup {
    let (scene, marking) = (play.scene, play.editor.marking());
    let (variant, row) = (&scene.variant, play.editor.focus(scene));
    let numbers = 0..=variant.rules().pegs() as u8;
    let inputs: [fn(u8) -> Input; 2] = [Input::Black, Input::White];
    let lines = (Count::under(variant.rules()).iter().copied().zip(inputs)).zip(
        variant
            .terms()
            .marks_text()
            .map(|word| play.language.write(&word)),
    );
    let has_places = variant.rules().scoring() == Scoring::Places;
    let has_counts = marking.is_touched() || row != scene.next_row();
    html! {
        #marking {
            @if has_places { (place_buttons(play)) }
            @for ((count, input), word) in lines.filter(|_| !has_places) {
                .count.focused[count == marking.focus()] role="group" aria-label=(word) {
                    span.word aria-hidden="true" { span.inline-mark { (pegs::mark(count.glyph())) } (word) }
                    .numbers { @for number in numbers.clone() {
                        button name=(INPUT) value=(input(number).write()) aria-label={ (number) " " (word) }
                            aria-pressed=(has_counts && number == count.of(marking.feedback())) data-edit { (number) }
                    } }
                }
            }
            (commands(play, marking.is_touched()))
            p.unseen aria-live="polite" aria-atomic="true" {
                @if has_counts { (say!(play.language => "your-answer-is", row, feedback = variant.terms().in_words(marking.feedback()))) }
            }
            @for number in numbers { (key_only(&number.to_string(), Input::Number(number))) }
            (key_only("=", Input::AllRight))
            (key_only("Backspace", Input::ClearCounts))
        }
    }
}

fn follow_ups(play: &Board<'_>) -> Markup {
    let entries = docked(play.controller);
    let leads_on = |command: Command| {
        matches!(
            command,
            Command::Again | Command::NextGame | Command::Rematch
        )
    };
    let result: Vec<String> = play
        .scene
        .said(Topic::Share)
        .map(|line| play.language.write(line))
        .collect();
    // A saved game's own page knows who may see it, as a link to its review cannot.
    let review = (play.controller.recap()).and_then(|recap| recap.review.as_ref()?.as_ref().ok());
    let id = play.scene.record.as_ref().and_then(|ended| ended.id);
    let review = review.map(|review| id.map_or_else(|| review.link(), route::game));
    html! {
        #follow-ups.buttons.wrapping {

            @for entry in entries.iter().filter(|entry| !leads_on(entry.command)) {
                @match entry.command {
                    Command::Review => @if let Some(review) = &review {
                        a.button href=(href(review)) { (Icon::Chart) (play.language.write(&entry.name)) }
                    },
                    Command::Table => @if let Some(table) = play.board.link_to_table() {
                        a.button href=(href(&table)) { (Icon::Pair) (play.language.write(&entry.name)) }
                    },
                    // The review offers that.
                    Command::Practise => {},
                    _ => (button(play.language, entry, Look::Plain)),
                }
            }
            @match entries.iter().find(|entry| leads_on(entry.command)) {
                Some(entry) => (button(play.language, entry, if result.is_empty() { Look::Primary } else { Look::Plain })),
                None => a.button.primary[result.is_empty()] href=(href(&route::home())) { (say!(play.language => "more-to-play")) },
            }
            @if !result.is_empty() { (share::result(play.language, &result.join("\n"))) }
        }
    }
}
