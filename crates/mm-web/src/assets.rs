//! The files that every page needs.

/// A file that stands beside the pages.
#[derive(Clone, Copy, Debug)]
pub struct Asset {
    /// Its name, with no folder.
    pub name: &'static str,
    /// Its `Content-Type`.
    pub media_type: &'static str,
    /// What it holds.
    pub text: &'static str,
}

impl Asset {
    /// The script called `name`.
    pub const fn script(name: &'static str, text: &'static str) -> Self {
        Self {
            name,
            media_type: "text/javascript; charset=utf-8",
            text,
        }
    }
}

macro_rules! script {
    ($name:literal) => {
        Asset::script($name, include_str!(concat!("../assets/script/", $name)))
    };
}

macro_rules! styles {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../assets/style/", $name, ".css"))),+)
    };
}

/// The styles of a page that is only printed.
pub(crate) const PAPER_STYLES: &str = styles!("pegs", "exhibits", "paper");

/// All of them but `host.js`, which is the host's own.
pub const ASSETS: &[Asset] = &[
    Asset {
        name: "style.css",
        media_type: "text/css; charset=utf-8",
        text: styles!(
            "theme", "frame", "pegs", "home", "board", "argument", "talk", "dock", "grid",
            "stones", "reading", "charts", "exhibits", "paper", "form", "motion"
        ),
    },
    Asset {
        name: "icon.svg",
        media_type: "image/svg+xml",
        text: include_str!("../assets/icon.svg"),
    },
    script!("clock.js"),
    script!("copy.js"),
    script!("drag.js"),
    script!("echo.js"),
    script!("form.js"),
    script!("keys.js"),
    script!("morph.js"),
    script!("page.js"),
    script!("player.js"),
    script!("references.js"),
    script!("screen.js"),
    script!("tools.js"),
    script!("transfer.js"),
    script!("words.js"),
];

/// The pages have no inline script or style, and load nothing from elsewhere.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'";
