//! A link whose contents are one masked word. People keep links, so this must go on being read.
//!
//! The word is base 32 of a four-byte checksum and then the body, which is masked by dice that the
//! checksum seeds. So a chat shows no secret, and a link that is cut short or altered is noticed.

use crate::{Link, LinkKind};
use data_encoding::BASE32_DNSSEC;
use mm_core::{Dice, Seed};

/// The key under which a link holds its word.
pub(crate) const WORD: &str = "c";

/// FNV-1a. Its results are stored, and the standard library's hash may change between versions.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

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

impl Link {
    /// A link of this kind that holds `body`, masked.
    pub fn sealed(kind: LinkKind, body: &str) -> Self {
        let checksum = checksum(body);
        let bytes = [&checksum[..], &masked(checksum, body.as_bytes())].concat();
        Self::to(kind).with(WORD, BASE32_DNSSEC.encode(&bytes))
    }

    /// Its masked word, if it has one.
    pub fn word(&self) -> Option<&str> {
        // A chat may have run other text on to the word.
        self.get(WORD)?
            .split(|c: char| !c.is_ascii_alphanumeric())
            .next()
    }

    /// The body that was [sealed](Link::sealed) in it, unless its word is missing or altered.
    pub fn unsealed(&self) -> Option<String> {
        let bytes = BASE32_DNSSEC.decode(self.word()?.as_bytes()).ok()?;
        let (&given, rest) = bytes.split_first_chunk()?;
        let body = String::from_utf8(masked(given, rest)).ok()?;
        (checksum(&body) == given).then_some(body)
    }

    /// The link as it is sent to someone, after the address of any `site`. A sealed one is written
    /// as `open=KIND.WORD`, which no shell splits, and follows a `#`, so that it reaches no server.
    pub fn address(&self, site: Option<&str>) -> String {
        let (separator, text) = match (self.kind(), self.word(), self.0.len()) {
            (Some(kind), Some(word), 2) => ('#', format!("open={kind}.{word}")),
            (_, Some(_), _) => ('#', self.to_string()),
            _ => ('?', self.to_string()),
        };
        site.map_or_else(String::new, |site| format!("{site}{separator}")) + &text
    }
}
