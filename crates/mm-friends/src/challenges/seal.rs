//! A challenge as one word of a link. People keep links, so what is written here must go on being read.
//!
//! The word is base 32 of a four-byte checksum and then the body, which is masked by dice that the
//! checksum seeds. That much stays the same in every version. The body is lines of text: the version,
//! the kind, the id, the rules, and for each side its name, its secret and its attempt.

use data_encoding::BASE32_DNSSEC;
use mm_config::Variant;
use mm_core::{Code, Dice, Seed};
use mm_link::{Link, LinkKind, read_code};
use mm_session::{OpenError, stable_hash};
use mm_words::say;

use super::challenge::{Challenge, ChallengeKind, GameResult, Side};

/// The kind of a link that is sent to a friend, and of the bookmark of a game with one.
pub(super) const FRIEND_LINK: LinkKind = LinkKind("friend");
/// The kind of a link to a table of results, and of each result's bookmark.
pub(super) const TABLE_LINK: LinkKind = LinkKind("table");
const KEY: &str = "c";
const VERSION: &str = "1";
const KINDS: [(ChallengeKind, &str); 4] = [
    (ChallengeKind::Hidden, "h"),
    (ChallengeKind::Drawn, "d"),
    (ChallengeKind::Duel, "n"),
    (ChallengeKind::FarDuel, "f"),
];

fn checksum(body: &str) -> [u8; 4] {
    let hash = stable_hash(body);
    ((hash ^ (hash >> 32)) as u32).to_le_bytes()
}

fn masked(checksum: [u8; 4], bytes: &[u8]) -> Vec<u8> {
    let mut dice = Dice::seeded(Seed(u32::from_le_bytes(checksum).into()));
    bytes
        .iter()
        .map(|byte| byte ^ dice.below(256) as u8)
        .collect()
}

fn seal(body: &str) -> String {
    let checksum = checksum(body);
    BASE32_DNSSEC.encode(&[&checksum[..], &masked(checksum, body.as_bytes())].concat())
}

fn unseal(word: &str) -> Option<String> {
    let bytes = BASE32_DNSSEC.decode(word.as_bytes()).ok()?;
    let (&given, rest) = bytes.split_first_chunk()?;
    String::from_utf8(masked(given, rest))
        .ok()
        .filter(|body| checksum(body) == given)
}

/// The time, the hints and the guesses, as in `6b2f9a10 0 BBGGOYOG`. The marks are worked out again.
fn write_attempt(variant: &Variant, attempt: &GameResult) -> String {
    let guesses: String = attempt
        .rows
        .iter()
        .map(|row| variant.write_code(row.guess))
        .collect();
    format!("{:x} {} {guesses}", attempt.started.max(0), attempt.hints)
}

fn read_attempt(variant: &Variant, secret: Option<Code>, text: &str) -> Option<GameResult> {
    let [started, hints, guesses] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let symbols: Vec<char> = guesses.chars().collect();
    let guesses = (symbols.chunks(variant.rules().pegs()))
        .map(|code| read_code(variant, &String::from_iter(code)));
    Some(GameResult {
        rows: GameResult::replay(variant, secret?, &guesses.collect::<Option<Vec<_>>>()?)?,
        hints: hints.parse().ok()?,
        started: i64::from_str_radix(started, 16).ok()?,
    })
}

/// `Some(None)` for a line that is empty, and `None` for one that cannot be read.
fn if_any<T>(line: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    if line.is_empty() {
        Some(None)
    } else {
        read(line).map(Some)
    }
}

fn altered() -> OpenError {
    OpenError::Refused(say!("link-altered"))
}

impl Challenge {
    /// A hash that is the same for an invitation and for every answer to it.
    pub(super) fn invitation_hash(&self) -> u64 {
        stable_hash(&self.invitation().sealed())
    }

    pub(super) fn sealed(&self) -> String {
        let variant = &self.variant;
        let kind = KINDS
            .iter()
            .find(|it| it.0 == self.kind)
            .map_or("", |it| it.1);
        let rules = Link::default().with_position(variant, &[]);
        let mut body = format!("{VERSION}\n{kind}\n{:x}\n{rules}", self.id);
        for side in &self.sides {
            let lines = [
                side.name.as_ref().map(ToString::to_string),
                side.secret.map(|secret| variant.write_code(secret)),
                side.attempt
                    .as_ref()
                    .map(|attempt| write_attempt(variant, attempt)),
            ];
            body.extend(lines.map(|line| format!("\n{}", line.unwrap_or_default())));
        }
        seal(body.trim_end_matches('\n'))
    }

    fn read<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Result<Self, OpenError>> {
        let mut line = || lines.next().unwrap_or_default();
        let (kind, id) = (line(), u32::from_str_radix(line(), 16).ok()?);
        let kind = KINDS.iter().find(|it| it.1 == kind)?.0;
        let variant = Link::from(line()).variant().ok()?;
        let mut read_side = || {
            let name = if_any(line(), |name| name.parse().ok())?;
            let secret = if_any(line(), |code| read_code(&variant, code))?;
            Some((
                Side {
                    name,
                    secret,
                    attempt: None,
                },
                line(),
            ))
        };
        let [(first, first_try), (second, second_try)] = [read_side()?, read_side()?];
        let mut challenge = Self {
            id,
            kind,
            variant,
            sides: [first, second],
        };
        for (place, text) in [first_try, second_try].iter().enumerate() {
            let read = |text: &str| read_attempt(&challenge.variant, challenge.target(place), text);
            let Some(attempt) = if_any(text, read) else {
                return Some(Err(OpenError::Refused(say!("link-does-not-replay"))));
            };
            challenge.sides[place].attempt = attempt;
        }
        Some(Ok(challenge))
    }

    /// The challenge that `link` holds, however far it has got.
    pub(super) fn within(link: &Link) -> Result<Self, OpenError> {
        // A chat may have run other text on to the word.
        let mut words = link
            .get(KEY)
            .unwrap_or_default()
            .split(|c: char| !c.is_ascii_alphanumeric());
        let body = words.next().and_then(unseal).ok_or(altered())?;
        let mut lines = body.split('\n');
        match lines.next() {
            Some(VERSION) if let Some(read) = Self::read(lines) => read,
            _ => Err(OpenError::Refused(say!("link-of-later-version"))),
        }
    }

    /// The challenge that `link` holds, if it is one that could have been sent.
    pub(crate) fn sent_in(link: &Link) -> Result<Self, OpenError> {
        let challenge = Self::within(link)?;
        let [first, second] = &challenge.sides;
        let is_answered = second.attempt.is_some();
        let is_whole = first.name.is_some()
            && first.secret.is_some()
            && second.name.is_some() == is_answered
            && second.secret.is_some() == (is_answered && challenge.kind.is_a_duel());
        is_whole.then_some(challenge).ok_or(altered())
    }

    /// The link that sends it.
    pub(crate) fn link(&self) -> Link {
        self.link_to(FRIEND_LINK)
    }

    pub(crate) fn link_to(&self, kind: LinkKind) -> Link {
        Link::to(kind).with(KEY, self.sealed())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn opened(body: &str) -> Result<Challenge, OpenError> {
        Challenge::sent_in(&Link::default().with(KEY, seal(body)))
    }

    #[test]
    fn a_challenge_is_written_as_it_was_read() {
        let body = "1\nh\n7\nrules=classic\nAnn\nOYOG\n\n민수\n\n5 1 BBGGOYOG";
        assert_eq!(opened(body).unwrap().sealed(), seal(body));
    }

    #[rstest]
    #[case::after_the_win("rules=classic", "OYOGBBGG")]
    #[case::half_a_guess("rules=classic", "BBGGOY")]
    #[case::too_many("rules=classic&guesses=1", "BBGGOYOG")]
    #[case::against_hard_mode("rules=classic&hard=true", "BBGGRRRROYOG")]
    fn a_result_that_does_not_replay_is_refused(#[case] rules: &str, #[case] guesses: &str) {
        let body = format!("1\nh\n7\n{rules}\nAnn\nOYOG\n\nBen\n\n5 0 {guesses}");
        assert_eq!(
            opened(&body),
            Err(OpenError::Refused(say!("link-does-not-replay")))
        );
    }

    #[rstest]
    #[case("2\nanything")]
    #[case("1\nh\n7\nrules=of-next-year\nAnn\nOYOG")]
    fn a_challenge_of_a_later_version_says_so(#[case] body: &str) {
        assert_eq!(
            opened(body),
            Err(OpenError::Refused(say!("link-of-later-version")))
        );
    }
}
