//! A room from outside a board: the way in, the waiting room, the marks as they come, and the results.

use maud::{Markup, html};
use mm_link::Link;
use mm_room::{Button, Hall, Person, Press};
use mm_web::parts::{View, blocks, href, marks, other_languages, prose};
use mm_words::{Language, Text, say};

use super::{NAME, ORDER, question};

/// The id of the form that posts the page's orders.
const ORDERS: &str = "orders";

pub(crate) fn hall(
    language: Language,
    hall: &Hall,
    address: &Link,
    invitation: Option<Markup>,
    typed_name: &str,
) -> View {
    let main = html! {
        .sheet.hall {
            header { h1 tabindex="-1" { (prose(language, &hall.title)) } p.aside { (prose(language, &hall.caption)) } }
            @if let Some(invitation) = invitation { (invitation) }
            p #status role="status" { (prose(language, &hall.status)) }
            form.buttons.wrapping id=(ORDERS) method="post" action=(href(address)) {
                @if let Some(main) = &hall.main_button { (button(language, main, Look::Main)) }
                @for each in &hall.buttons { (button(language, each, Look::Plain)) }
            }
            @if hall.asks_for_a_name {
                (question(address, NAME, typed_name, [say!(language => "room-name"), say!(language => "room-join")]))
                p.foot { (other_languages(language, address)) }
            }
            @if !hall.podium.is_empty() {
                ol #podium aria-label=(say!(language => "podium")) { @for medal in &hall.podium {
                    li data-rank=(medal.rank) {
                        b { (prose(language, &medal.label)) } small { (prose(language, &medal.figures)) } span.step { (medal.rank) }
                    }
                } }
            }
            @for section in &hall.sections { .panel { (blocks(language, section)) } }
            @if !hall.people.is_empty() {
                ul #people aria-label=(say!(language => "players")) { @for each in &hall.people { (person(language, each, hall.pegs)) } }
            }
        }
    };
    View::new(&hall.title, main)
        .with_id(format!("{address} {}", hall.asks_for_a_name))
        .at(address.clone())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Main,
    Plain,
}

fn button(language: Language, Button { name, press }: &Button, look: Look) -> Markup {
    html! {
        @match press {
            Press::Open(link) => a.button.primary[look == Look::Main] href=(href(link)) { (prose(language, name)) },
            Press::Order(order) => button.primary[look == Look::Main] form=(ORDERS) name=(ORDER) value=[serde_json::to_string(order).ok()] {
                span { (prose(language, name)) }
            },
        }
    }
}

fn person(language: Language, person: &Person, pegs: usize) -> Markup {
    html! {
        li.won[person.has_won] {
            b { (prose(language, &person.label)) }
            @if !person.note.is_empty() { " " small { (prose(language, &person.note)) } }
            @if pegs > 0 {
                @let said = Text::join(person.marks.iter().map(|&it| mm_screen::signs(it, pegs)), " ");
                div class={ "wall pegs-" (pegs) } role="img" aria-label=(say!(language => "race-marks", guesses = person.marks.len(), marks = said)) {
                    @for &feedback in &person.marks { (marks(feedback, pegs)) }
                }
            }
            @if !person.buttons.is_empty() {
                .buttons role="group" aria-label=(language.write(&person.label)) {
                    @for each in &person.buttons { (button(language, each, Look::Plain)) }
                }
            }
        }
    }
}
