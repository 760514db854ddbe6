//! The buttons of a board of rows: the palette, the two counts, or what can follow.

use maud::{Markup, html};
use mm_core::{Peg, Scoring};
use mm_screen::{Command, Count, Effect, Icon};
use mm_session::Tool;
use mm_words::{Text, say};

use super::RowsPage;
use super::board::describe;
use crate::open_board::{INPUT, Input};
use crate::route::{self, href};
use crate::view::controls::{Look, button, docked, key_only, link_button};
use crate::view::icon::icon;
use crate::view::{pegs, share};

pub(super) fn dock(page: &RowsPage<'_>) -> Markup {
    match page.tool {
        Some(Tool::Draft) => drafting(page),
        Some(Tool::Marking) => marking(page),
        None if page.board.turn.is_over() => follow_ups(page),
        None => html! {},
    }
}

/// The commands that stand above the palette or the counts. The tools among them show only once they are asked for.
fn other_commands(page: &RowsPage<'_>) -> Markup {
    let look = |command: Command| match command {
        Command::CrossOff if page.editor.draft().is_crossing() => Look::Pressed,
        _ => Look::Plain,
    };
    let others = docked(page.controller)
        .into_iter()
        .skip(2)
        .filter(|it| !matches!(it.command, Command::Hint | Command::Why));
    html! { #tools.tools { @for entry in others { (button(page.language, &entry, look(entry.command))) } } }
}

/// The main button, with the one that takes something back, Help, and the way to the tools.
fn main_commands(page: &RowsPage<'_>, is_ready: bool) -> Markup {
    let (entries, language) = (docked(page.controller), page.language);
    let [submit, take_back, others @ ..] = &entries[..] else {
        return html! {};
    };
    let find = |command: Command| others.iter().find(|it| it.command == command);
    html! {
        .buttons.main {
            @if others.iter().any(|it| it.command.is_a_tool()) {
                button #show-tools type="button" aria-controls="tools" aria-expanded="false" data-edit { (icon(Icon::Dots)) span { (say!(language => "tools")) } }
            }
            @if let Some(help) = find(Command::Hint) { (button(language, help, Look::Plain)) }
            (button(language, take_back, Look::Plain))
            (button(language, submit, if is_ready { Look::Primary } else { Look::Waiting }))
        }
        @if find(Command::Why).is_some() { (key_only(">", Input::Command(Command::Why))) }
    }
}

fn drafting(page: &RowsPage<'_>) -> Markup {
    let (board, draft) = (page.board, page.editor.draft());
    let rules = board.variant.rules();
    let is_full = draft.holes().iter().all(|hole| hole.peg.is_some());
    let holes = Text::join(
        draft.holes().iter().map(|&hole| describe(board, hole)),
        ", ",
    );
    let size = match rules.colours() {
        ..=8 => "one-line",
        9..=12 => "two-lines",
        _ => "many-lines",
    };
    html! {
        #drafting {
            (other_commands(page))
            div class={ "palette " (size) } role="group" aria-label=(say!(page.language => "palette", kind = board.variant.kind())) {
                @for peg in rules.palette() { (swatch(page, peg)) }
            }
            (main_commands(page, is_full))
            p.unseen aria-live="polite" aria-atomic="true" { (say!(page.language => "your-row-is", holes, place = draft.cursor() + 1)) }
            (key_only("ArrowLeft", Input::Left))
            (key_only("ArrowRight", Input::Right))
            (key_only("ArrowUp", Input::Up))
            (key_only("ArrowDown", Input::Down))
            (key_only("Delete", Input::Clear))
            @if let Some(last) = board.rows.len().checked_sub(1) { (key_only("=", Input::CopyRow(last))) }
        }
    }
}

fn swatch(page: &RowsPage<'_>, peg: Peg) -> Markup {
    let variant = &page.board.variant;
    let (colour, is_crossed) = (
        variant.palette().colour(peg),
        page.editor.draft().is_crossed(peg) || page.board.findings.is_out(peg),
    );
    let (name, least) = (page.language.write(colour), page.board.findings.least(peg));
    html! {
        button.swatch.crossed[is_crossed] data-ticks=[(least > 0).then(|| "✓".repeat(least.into()))] name=(INPUT) value=(Input::Choose(peg.index()).write())
            aria-label=(name) aria-description=[is_crossed.then(|| say!(page.language => "crossed-off"))] title=(name)
            data-edit data-key=(colour.symbol()) data-context=(Input::Cross(peg.index()).write()) {
            (pegs::peg(variant, peg))
        }
    }
}

/// A button for each place, which changes its mark.
fn place_buttons(page: &RowsPage<'_>) -> Markup {
    let signs = mm_screen::marks(page.board.variant.rules(), page.editor.marking().feedback());
    html! {
        .count role="group" aria-label=(say!(page.language => "tap-to-mark")) {
            .numbers {
                @for (place, sign) in signs.chars().enumerate() {
                    button name=(INPUT) value=(Input::Mark(place).write()) aria-label=(say!(page.language => "hole", place = place + 1)) data-edit {
                        (place + 1) " " span.inline-mark { (pegs::mark(sign)) }
                    }
                }
                button name=(INPUT) value=(Input::Number(0).write()) hidden[page.board.variant.rules().pegs() == 10] data-edit { (say!(page.language => "none-marked")) }
            }
        }
        p.aside aria-hidden="true" { (say!(page.language => "tap-to-mark")) }
    }
}

fn marking(page: &RowsPage<'_>) -> Markup {
    let (board, marking) = (page.board, page.editor.marking());
    let (variant, row) = (&board.variant, page.editor.focus(board));
    let numbers = 0..=variant.rules().pegs() as u8;
    let inputs: [fn(u8) -> Input; 2] = [Input::Black, Input::White];
    let lines = (Count::under(variant.rules()).iter().copied().zip(inputs)).zip(
        variant
            .terms()
            .marks()
            .map(|word| page.language.write(&word)),
    );
    let has_places = variant.rules().scoring() == Scoring::Places;
    let has_counts = marking.is_touched() || row != board.next_row();
    html! {
        #marking {
            (other_commands(page))
            @if has_places { (place_buttons(page)) }
            @for ((count, input), word) in lines.filter(|_| !has_places) {
                .count.focused[count == marking.focus()] role="group" aria-label=(word) {
                    span.word aria-hidden="true" { span.inline-mark { (pegs::mark(count.glyph())) } (word) }
                    .numbers { @for number in numbers.clone() {
                        button name=(INPUT) value=(input(number).write()) aria-label={ (number) " " (word) }
                            aria-pressed=(has_counts && number == count.of(marking.feedback())) data-edit { (number) }
                    } }
                }
            }
            (main_commands(page, marking.is_touched()))
            p.unseen aria-live="polite" aria-atomic="true" {
                @if has_counts { (say!(page.language => "your-answer-is", row, feedback = variant.terms().in_words(marking.feedback()))) }
            }
            @for number in numbers { (key_only(&number.to_string(), Input::Number(number))) }
            (key_only("=", Input::AllRight))
            (key_only("Backspace", Input::ClearCounts))
        }
    }
}

fn follow_ups(page: &RowsPage<'_>) -> Markup {
    let entries = docked(page.controller);

    let result = Vec::from_iter(
        page.controller
            .result_to_share()
            .iter()
            .map(|line| page.language.write(line)),
    );
    // A saved game's own page knows who may see it, as a link to its review cannot.
    let review = (page.controller.recap()).and_then(|recap| recap.review.as_ref()?.as_ref().ok());
    let id = page.scene.record.as_ref().and_then(|ended| ended.id);
    let review = review.map(|review| id.map_or_else(|| review.link(), route::game));
    html! {
        #follow-ups.buttons.wrapping {
            @for entry in entries.iter().filter(|entry| !entry.command.leads_on()) {
                @match entry.effect {
                    Effect::ShowReview => @if let Some(review) = &review {
                        (link_button(page.language, entry, Some(Icon::Chart), review, Look::Plain))
                    },
                    _ => (button(page.language, entry, Look::Plain)),
                }
            }
            @match entries.iter().find(|entry| entry.command.leads_on()) {
                Some(entry) => (button(page.language, entry, if result.is_empty() { Look::Primary } else { Look::Plain })),
                None => a.button.primary[result.is_empty()] href=(href(&route::home())) { (say!(page.language => "more-to-play")) },
            }
            @if !result.is_empty() { (share::result(page.language, &result.join("\n"))) }
        }
    }
}
