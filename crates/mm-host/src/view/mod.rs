//! The pages that only rooms have. `maud` escapes all text, and nothing here gets round that.

mod hall;

use maud::{Markup, html};
use mm_link::Link;
use mm_room::{Place, RoomCode, Sight, Visitor, Wanted};
use mm_screen::ShareLink;
use mm_web::parts::{View, clock, copy_button, href, other_languages, prose, qr_code};
use mm_words::{Language, Text, say};

pub(crate) use self::hall::hall;
use crate::Addresses;

/// The keys of what the forms post.
pub(crate) const ADDRESS: &str = "address";
pub(crate) const CODE: &str = "code";
pub(crate) const NAME: &str = "name";
pub(crate) const ORDER: &str = "order";
/// The key of the link to the form that opens a room.
pub(crate) const NEW: &str = "new";

pub(crate) fn new_room() -> Link {
    Link::default().with(NEW, "room")
}

/// A form of one question, whose answer is posted to `address` under `key`.
fn question(address: &Link, key: &str, typed: &str, [label, verb]: [String; 2]) -> Markup {
    html! {
        form.questions method="post" action=(href(address)) {
            .field {
                label for=(key) { (label) }
                input id=(key) name=(key) value=(typed) required autofocus autocomplete="off" spellcheck="false"
                    autocapitalize=(if key == CODE { "characters" } else { "words" }) enterkeyhint="go";
            }
            button.primary { (verb) }
        }
    }
}

/// Where a code is typed, with the visitor's own `rooms` under that.
pub(crate) fn first_page(
    language: Language,
    typed: &str,
    rooms: &[(Text, Link)],
    may_open: bool,
) -> View {
    let body = html! {
        @if may_open { p { a.button.primary href=(href(&new_room())) { (say!(language => "open-a-room")) } } }
        @if !rooms.is_empty() {
            ul.cards { @for (about, link) in rooms { li.card { .label { a href=(href(link)) { (prose(language, about)) } } } } }
        }
        (question(&Link::default(), CODE, typed, [say!(language => "room-code"), say!(language => "room-enter")]))
        p.foot { (other_languages(language, &Link::default())) }
    };
    View::sheet(language, &say!("rooms"), body)
}

/// What has gone wrong. It is there even if nothing has, so that a screen reader speaks what comes.
pub(crate) fn banner(language: Language, problem: Option<Text>) -> Markup {
    html! { div #banner role="alert" { @if let Some(text) = problem { .warning { p { (prose(language, text)) } } } } }
}

/// `192.168.1.5:4646`, to be typed.
fn spoken(base: &str) -> &str {
    base.strip_prefix("http://")
        .unwrap_or(base)
        .trim_end_matches('/')
}

/// The end of the top bar: the room's code, the clock, and what the script needs to follow the room.
pub(crate) fn corner(
    language: Language,
    code: RoomCode,
    sight: &Sight,
    addresses: &Addresses,
) -> Markup {
    let base = (sight.wanted == Wanted::Host).then(|| addresses.base());
    html! {
        #live data-news=(sight.wanted.link(code)) data-stamp=(sight.stamp) {
            @if !matches!(sight.place, Place::Board(_)) {
                span.way-in { @if let Some(base) = &base { (spoken(base)) "/" } @else { (say!(language => "room")) " " } b { (code) } }
            }
            @if let Some(left) = sight.time_left { (clock(language, left)) }
        }
    }
}

/// The three ways into the room `code`, large enough for a projector.
pub(crate) fn invitation(
    language: Language,
    code: RoomCode,
    addresses: &Addresses,
    visitor: Visitor,
) -> Markup {
    let base = addresses.base();
    let link = ShareLink {
        lines: Vec::new(),
        address: format!("{base}{code}"),
        is_on_a_site: true,
    };
    let others = Some(addresses.choices()).filter(|all| all.len() > 1 && visitor.is_owner);
    html! {
        .invitation {
            (qr_code(language, &link))
            div {
                p { (say!(language => "room-scan-or-type")) }
                p.base { (spoken(&base)) }
                p { (say!(language => "room-then-code")) }
                p.room-code { (code) }
                .share { span #invited { (link.address) } (copy_button("invited", &say!(language => "copy-link"))) }
                @if addresses.is_only_for_this_computer() { p.bad { (say!(language => "host-no-network")) } }
                @if let Some(all) = others {
                    form.share method="post" action=(href(&Wanted::Host.link(code))) {
                        span.aside { (say!(language => "room-other-address")) }
                        @for other in &all[1..] { button name=(ADDRESS) value=(other) { (other) } }
                    }
                }
            }
        }
    }
}
