//! Finds the links in a chat or a mail, and mends what the journey has done to them.

use std::collections::HashSet;

use crate::Link;

/// What every link has, and no other word of a chat.
const OPENING: &str = "open=";
/// A redirect may be inside a redirect, but no deeper than this.
const DEEPEST: usize = 3;
/// A link that was wrapped is put together again up to this many bytes.
const LONGEST_LINK: usize = 2000;

const ESCAPES: [(&str, &str); 7] = [
    ("&amp;", "&"),
    ("&#38;", "&"),
    ("&#61;", "="),
    ("&#x3D;", "="),
    ("<wbr>", ""),
    ("\n>", "\n"),
    ("\n ", "\n"),
];
/// Mail wraps no line that is shorter.
const SHORTEST_WRAPPED: usize = 60;

/// Joins each long line that is one word of an encoded address to the word on the next.
fn with_redirects_unwrapped(text: &str) -> String {
    let (mut joined, mut is_encoded, mut is_cut) = (String::new(), false, false);
    for line in text.lines() {
        let is_its_rest = is_cut && !line.contains(' ') && !line.contains("://");
        is_encoded = line.contains('%') || (is_encoded && is_its_rest);
        is_cut = is_encoded && line.len() >= SHORTEST_WRAPPED;
        joined.extend([if is_its_rest { "" } else { "\n" }, line]);
    }
    joined
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\r'
    )
}

fn is_a_border(c: char) -> bool {
    !c.is_ascii_graphic() || "?#<>()[]{}\"'`|\\".contains(c)
}

/// `text` without hidden characters, the escapes of HTML, and capitals or line breaks in an opening.
fn restored(text: &str) -> String {
    let mut text = text.replace(is_invisible, "");
    // Mail that is saved as it was sent writes `=` in this way, and ends each wrapped line with one.
    if text.contains("open=3D") {
        text = text.replace("=\n", "").replace("=3D", "=");
    }
    for _ in 0..DEEPEST {
        text = (ESCAPES.iter()).fold(text, |text, (escape, plain)| text.replace(escape, plain));
    }
    text = with_redirects_unwrapped(&text);
    for cut in 1..OPENING.len() {
        text = text.replace(
            &format!("{}\n{}", &OPENING[..cut], &OPENING[cut..]),
            OPENING,
        );
    }
    text.replace("Open=", OPENING).replace("OPEN=", OPENING)
}

fn link_in(piece: &str) -> Option<Link> {
    let (before, _) = piece.split_once(OPENING)?;
    // Anything before the first key is a label, such as `link:`.
    let start = if before.contains('=') {
        0
    } else {
        before.len()
    };
    let query = piece[start..].trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '=');
    let link = Link::from(query);
    link.kind()
        .is_some_and(|kind| !kind.contains('&'))
        .then_some(link)
}

/// Whether `next` can only be the rest of the link that `start` begins.
fn goes_on(start: &str, next: &str) -> bool {
    let has_a_row = |text: &str| matches!(text.split('.').collect::<Vec<_>>()[..], [_, count, _, ..] if count.parse::<u8>().is_ok());
    start.ends_with(['&', '='])
        || (next.contains('&') && next.contains('='))
        || (start.contains("rows=") && (start.ends_with('-') || has_a_row(next)))
}

/// The link that starts at the first of `pieces`, with any later ones that belong to it.
fn unwrapped(pieces: &[&str]) -> Option<Link> {
    let (first, rest) = pieces
        .split_first()
        .filter(|(first, _)| first.contains(OPENING))?;
    let rest = rest
        .iter()
        .take_while(|it| !it.contains(OPENING) && !it.contains("://"));
    let (mut joined, mut link, mut is_one) = (first.to_string(), link_in(first)?, true);
    for next in rest {
        if link.unsealed().is_some() || joined.len() + next.len() > LONGEST_LINK {
            break;
        }
        is_one &= goes_on(&joined, next);
        // Mail may end a wrapped line with `=`. A checksum shows where a sealed link ends.
        let has_a_word = link.word().is_some_and(|word| !word.is_empty());
        joined.truncate(joined.trim_end_matches(|c| c == '=' && has_a_word).len());
        joined.push_str(next);
        link = link_in(&joined)
            .filter(|it| is_one || it.unsealed().is_some())
            .unwrap_or(link);
    }
    Some(link)
}

fn links_in(text: &str, depth: usize) -> Vec<Link> {
    let text = restored(text);
    let pieces = Vec::from_iter(text.split(is_a_border).filter(|it| !it.is_empty()));
    let mut links = Vec::new();
    for (place, piece) in pieces.iter().enumerate() {
        match unwrapped(&pieces[place..]) {
            Some(link) => links.push(link),
            None if depth < DEEPEST && piece.contains('%') && piece.contains("pen") => {
                // Each value of a redirect's address is decoded by itself.
                for (key, value) in form_urlencoded::parse(piece.as_bytes()) {
                    let decoded = if value.is_empty() {
                        key
                    } else if key == "open" {
                        format!("{OPENING}{value}").into()
                    } else {
                        value
                    };
                    links.extend(links_in(&decoded, depth + 1));
                }
            }
            None => {}
        }
    }
    links
}

impl Link {
    /// The links in `text`, each once, however a chat or a mail has wrapped or escaped them.
    pub fn all_in(text: &str) -> Vec<Self> {
        let (mut links, mut seen) = (links_in(text, 0), HashSet::new());
        links.retain(|link| seen.insert(link.to_string()));
        links
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::LinkKind;

    fn sealed() -> Link {
        Link::sealed(
            LinkKind("friend"),
            "a body that is long enough to be wrapped over lines",
        )
    }

    fn encoded(text: &str) -> String {
        form_urlencoded::byte_serialize(text.as_bytes()).collect()
    }

    #[rstest]
    #[case::escaped(|it: &str| it.replace('&', "&amp;"))]
    #[case::capital(|it: &str| it.replace("open", "Open"))]
    #[case::hidden_space(|it: &str| format!("{}\u{200b}{}", &it[..45], &it[45..]))]
    #[case::redirect(|it: &str| format!("https://mail.example/url?q={}&sa=D", encoded(it)))]
    #[case::two_redirects(|it: &str| format!("x?to={}", encoded(&format!("y?q={}&z=1", encoded(it)))))]
    #[case::as_sent(|it: &str| it.replace('=', "=3D").replace("rg/", "r=\ng/"))]
    #[case::wrapped_redirect(|it: &str| {
    let mut address = format!("https://mail.example/?url={}&data=05", encoded(it));
    address.insert(76, '\n');
    address
})]
    #[case::quoted(|it: &str| format!("> {}\r\n> {}", &it[..60], &it[60..]))]
    fn a_link_survives_its_journey(#[case] journey: fn(&str) -> String) {
        let puzzle = Link::from("open=puzzle&rules=classic&rows=BBGG.1.0-BOPP.0.1-ORGY.1.2");
        let site = Some("https://example.org/");
        let released = format!("https://example.org/?{}", sealed());
        for (link, address) in [
            (sealed(), sealed().address(site)),
            (sealed(), released),
            (puzzle.clone(), puzzle.address(site)),
        ] {
            let chat = format!("Ann: {}\nBen: thanks", journey(&address));
            assert_eq!(Link::all_in(&chat), [link], "{chat}");
        }
    }

    #[test]
    fn a_sealed_link_may_be_wrapped_at_any_width() {
        let address = sealed().address(Some("https://example.org/"));
        for width in 10..100 {
            let lines = address
                .as_bytes()
                .chunks(width)
                .map(String::from_utf8_lossy);
            let chat = Vec::from_iter(lines).join("\n") + "\nbye";
            assert_eq!(Link::all_in(&chat), [sealed()], "{chat}");
        }
    }
}
