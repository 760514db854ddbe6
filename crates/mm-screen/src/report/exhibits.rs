//! Parts of a report that are more than words: a game to look at, and a link to send.

use mm_config::Variant;
use mm_core::Row;
use mm_link::Link;
use mm_words::Text;
use qrcodegen::{QrCode, QrCodeEcc};

/// The light modules that a reader needs round a QR code.
const QUIET_ZONE: i32 = 4;

/// The rows of one game, to stand beside others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownGame {
    /// Whose it is, or what it is called.
    pub title: Text,
    /// The rules.
    pub variant: Variant,
    /// The rows.
    pub rows: Vec<Row>,
    /// How many empty rows follow them, to write in.
    pub spare_rows: usize,
    /// Short lines to stand under it.
    pub remarks: Vec<Text>,
    /// What opens its review.
    pub review: Option<Link>,
}

impl ShownGame {
    /// `rows` under `title`, with nothing under them.
    pub fn new(title: Text, variant: &Variant, rows: &[Row]) -> Self {
        Self {
            title,
            variant: variant.clone(),
            rows: rows.to_vec(),
            spare_rows: 0,
            remarks: Vec::new(),
            review: None,
        }
    }
}

/// The boards of two players who play at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivals {
    /// Each under its player's name, in the order of their turns.
    pub games: [ShownGame; 2],
    /// The index of the one whose rows the scene has.
    pub on_show: usize,
}

impl Rivals {
    /// The one whose rows the scene has.
    pub fn own(&self) -> &ShownGame {
        &self.games[self.on_show]
    }

    /// The one that stands beside it.
    pub fn other(&self) -> &ShownGame {
        &self.games[1 - self.on_show]
    }
}

/// A link for the player to send to a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareLink {
    /// What to paste into a chat, the link among it.
    pub lines: Vec<Text>,
    /// The link alone.
    pub address: String,
    /// Whether the link is a whole web address, which a camera could open.
    pub is_on_a_site: bool,
}

impl ShareLink {
    /// The address as a QR code with its margin, row by row, where `true` is dark. There is none
    /// for a link that a camera could not open.
    pub fn qr_code(&self) -> Option<Vec<Vec<bool>>> {
        let code = self
            .is_on_a_site
            .then(|| QrCode::encode_text(&self.address, QrCodeEcc::Low))?
            .ok()?;
        let side = -QUIET_ZONE..code.size() + QUIET_ZONE;
        Some(
            side.clone()
                .map(|y| side.clone().map(|x| code.get_module(x, y)).collect())
                .collect(),
        )
    }
}
