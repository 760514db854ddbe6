//! A challenge as the body of a [sealed](Link::sealed) link. People keep links, so what is written
//! here must go on being read.
//!
//! The body is lines of text: the version, the kind, the id, the rules, a line that is `n` if hints
//! are off, and for each side its player's id, its name, its secret and its attempt. Version 1 has
//! no line for hints and none for a player's id. It is still written wherever that loses nothing,
//! so that an old invitation and its answers keep their keys in the records.

use mm_config::Variant;
use mm_core::Code;
use mm_link::{Link, LinkKind, read_code, stable_hash};
use mm_session::OpenError;
use mm_words::say;

use super::challenge::{Challenge, ChallengeKind};
use super::side::{GameResult, Side};

/// The kind of a link that is sent to a friend, and of the bookmark of a game with one.
pub(super) const FRIEND_LINK: LinkKind = LinkKind("friend");
/// The kind of a link to a table of results, and of each result's bookmark.
pub(super) const TABLE_LINK: LinkKind = LinkKind("table");
const NO_HELP: &str = "n";
const KINDS: [(ChallengeKind, &str); 4] = [
    (ChallengeKind::Hidden, "h"),
    (ChallengeKind::Drawn, "d"),
    (ChallengeKind::Duel, "n"),
    (ChallengeKind::FarDuel, "f"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One = 1,
    Two = 2,
}

/// A letter. That of a race is `r`, and the number of its round and its start follow.
fn write_kind(kind: ChallengeKind) -> String {
    match kind {
        ChallengeKind::Race { number, started } => format!("r {number} {started}"),
        _ => String::from_iter(KINDS.iter().filter(|it| it.0 == kind).map(|it| it.1)),
    }
}

fn read_kind(text: &str) -> Option<ChallengeKind> {
    match text.split(' ').collect::<Vec<_>>()[..] {
        ["r", number, started] => Some(ChallengeKind::Race {
            number: number.parse().ok()?,
            started: started.parse().ok()?,
        }),
        _ => Some(KINDS.iter().find(|it| it.1 == text)?.0),
    }
}

/// The time, the hints and the guesses, as in `6b2f9a10 0 BBGGOYOG`. The marks are worked out again.
pub(super) fn write_attempt(variant: &Variant, attempt: &GameResult) -> String {
    let guesses: String = attempt
        .rows
        .iter()
        .map(|row| variant.write_code(row.guess))
        .collect();
    format!("{:x} {} {guesses}", attempt.started.max(0), attempt.hints)
}

pub(super) fn read_attempt(
    variant: &Variant,
    secret: Option<Code>,
    text: &str,
) -> Option<GameResult> {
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
        time: None,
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
    /// Whether an earlier release could have made it, as it has no player's id.
    pub(super) fn is_of_version_1(&self) -> bool {
        self.allows_help && self.sides.iter().all(|side| side.id.is_none())
    }

    /// A hash that is the same for an invitation and for every answer to it.
    pub(super) fn invitation_hash(&self) -> u64 {
        stable_hash(&self.invitation().word())
    }

    /// The word of its link.
    pub(super) fn word(&self) -> String {
        self.link().word().unwrap_or_default().to_owned()
    }

    fn body(&self) -> String {
        let (variant, version) = (
            &self.variant,
            if self.is_of_version_1() {
                Version::One
            } else {
                Version::Two
            },
        );
        let kind = write_kind(self.kind);
        let rules = Link::default().with_position(variant, &[]);
        let mut lines = vec![Some(format!(
            "{}\n{kind}\n{:x}\n{rules}",
            version as u8, self.id
        ))];
        lines.extend(
            (version == Version::Two).then(|| (!self.allows_help).then(|| NO_HELP.to_owned())),
        );
        for side in &self.sides {
            lines.extend((version == Version::Two).then(|| side.id.map(|id| id.to_string())));
            lines.extend([
                side.name.as_ref().map(ToString::to_string),
                side.secret.map(|secret| variant.write_code(secret)),
                side.attempt
                    .as_ref()
                    .map(|attempt| write_attempt(variant, attempt)),
            ]);
        }
        let body = Vec::from_iter(lines.into_iter().map(Option::unwrap_or_default)).join("\n");
        body.trim_end_matches('\n').to_owned()
    }

    /// `None` if it has something that this version does not know.
    fn read<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Result<Self, OpenError>> {
        let version = match lines.next()? {
            "1" => Version::One,
            "2" => Version::Two,
            _ => return None,
        };
        let mut line = |since: Version| match since as u8 <= version as u8 {
            true => lines.next().unwrap_or_default(),
            false => "",
        };
        let (kind, id) = (
            line(Version::One),
            u32::from_str_radix(line(Version::One), 16).ok()?,
        );
        let kind = read_kind(kind)?;
        let variant = Link::from(line(Version::One)).variant().ok()?;
        let allows_help = line(Version::Two) != NO_HELP;
        let mut read_side = || {
            let side = Side {
                id: if_any(line(Version::Two), |id| id.parse().ok())?,
                name: if_any(line(Version::One), |name| name.parse().ok())?,
                secret: if_any(line(Version::One), |code| read_code(&variant, code))?,
                attempt: None,
            };
            Some((side, line(Version::One)))
        };
        let [(first, first_try), (second, second_try)] = [read_side()?, read_side()?];
        let mut challenge = Self {
            id,
            kind,
            variant,
            allows_help,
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
        let body = link.unsealed().ok_or(altered())?;
        Self::read(body.split('\n'))
            .unwrap_or(Err(OpenError::Refused(say!("link-of-later-version"))))
    }

    /// The challenge that `link` holds, if it is one that could have been sent.
    pub(crate) fn sent_in(link: &Link) -> Result<Self, OpenError> {
        let challenge = Self::within(link)?;
        let [first, second] = &challenge.sides;
        let is_answered = second.attempt.is_some();
        let is_whole = first.is_taken()
            && first.secret.is_some()
            && second.is_taken() == is_answered
            && second.secret.is_some() == (is_answered && challenge.kind.is_a_duel());
        is_whole.then_some(challenge).ok_or(altered())
    }

    /// The link that sends it.
    pub(crate) fn link(&self) -> Link {
        self.link_to(FRIEND_LINK)
    }

    pub(crate) fn link_to(&self, kind: LinkKind) -> Link {
        Link::sealed(kind, &self.body())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn opened(body: &str) -> Result<Challenge, OpenError> {
        Challenge::sent_in(&Link::sealed(FRIEND_LINK, body))
    }

    #[rstest]
    #[case("1\nh\n7\nrules=classic\nAnn\nOYOG\n\n민수\n\n5 1 BBGGOYOG")]
    #[case("2\nh\n7\nrules=classic\n\n\nAnn\nOYOG\n\nb0b\n\n\n5 1 BBGGOYOG")]
    #[case("2\nf\n7\nrules=classic\nn\na11\n\nOYOG")]
    fn a_challenge_is_written_as_it_was_read(#[case] body: &str) {
        assert_eq!(opened(body).unwrap().body(), body);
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
    #[case("3\nanything")]
    #[case("1\nh\n7\nrules=of-next-year\nAnn\nOYOG")]
    fn a_challenge_of_a_later_version_says_so(#[case] body: &str) {
        assert_eq!(
            opened(body),
            Err(OpenError::Refused(say!("link-of-later-version")))
        );
    }
}
