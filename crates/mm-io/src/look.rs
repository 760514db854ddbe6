use std::env;
use std::io::{IsTerminal, stdout};

use anstyle::{Ansi256Color, AnsiColor, Color, RgbColor, Style};
use anstyle_lossy::palette::WIN10_CONSOLE;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::{Line, Rgb, Span, Tone};

/// How many colours there are to draw with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourDepth {
    /// No colour.
    #[default]
    None,
    /// The 16 ANSI colours.
    Basic,
    /// The 256 colours of xterm.
    Indexed,
    /// 24-bit colour.
    Full,
}

impl ColourDepth {
    /// The depth that the environment reports, and at least [`ColourDepth::Basic`].
    pub fn of_terminal() -> Self {
        match env::var("TERM") {
            _ if anstyle_query::truecolor() => Self::Full,
            Ok(term) if term.contains("256") => Self::Indexed,
            // A Windows console names no terminal, and has every colour if it has any.
            Err(_) if cfg!(windows) => Self::Full,
            _ => Self::Basic,
        }
    }

    /// The terminal's colours if standard output is one and `NO_COLOR` is not set; else none.
    pub fn detect() -> Self {
        let dumb = env::var("TERM").is_ok_and(|term| term == "dumb");
        if stdout().is_terminal() && enable_escapes() && !anstyle_query::no_color() && !dumb {
            Self::of_terminal()
        } else {
            Self::None
        }
    }
}

/// Whether escape codes will work. A Windows console has to be asked to take them.
pub(crate) fn enable_escapes() -> bool {
    anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// Which characters may be written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// Any character.
    #[default]
    Unicode,
    /// Only ASCII.
    Ascii,
}

/// Turns tones and text into what a terminal can show. The default is plain Unicode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    depth: ColourDepth,
    charset: Charset,
}

impl Look {
    /// Creates a look.
    pub fn new(depth: ColourDepth, charset: Charset) -> Self {
        Self { depth, charset }
    }

    /// The colour depth.
    pub fn depth(self) -> ColourDepth {
        self.depth
    }

    /// The style of `tone`. Only swatches set a background, so it suits dark and light themes.
    pub fn style(self, tone: Tone) -> Style {
        let coloured = |colour: AnsiColor| Style::new().fg_color(Some(colour.into()));
        let inked = |ink: Rgb, ground: Color| {
            Style::new()
                .fg_color(Some(self.nearest(ink)))
                .bg_color(Some(ground))
        };
        match tone {
            _ if self.depth == ColourDepth::None => Style::new(),
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Accent => coloured(AnsiColor::Cyan),
            Tone::Good => coloured(AnsiColor::Green).bold(),
            Tone::Bad => coloured(AnsiColor::Red).bold(),
            Tone::Swatch(ground) => {
                let ground = self.nearest(ground);
                let shown = anstyle_lossy::color_to_rgb(ground, WIN10_CONSOLE);
                inked(if is_light(shown) { [0; 3] } else { [255; 3] }, ground)
            }
            Tone::Tinted(ink) => Style::new().fg_color(Some(self.nearest(ink))),
            Tone::Inked(ink, ground) | Tone::Filled(ink, ground) => {
                inked(ink, self.nearest(ground))
            }
        }
    }

    fn nearest(self, [red, green, blue]: Rgb) -> Color {
        let exact = RgbColor(red, green, blue);
        match self.depth {
            ColourDepth::Full => exact.into(),
            ColourDepth::Indexed => Color::from(Ansi256Color(anstyle_lossy::rgb_to_xterm(exact).0)),
            ColourDepth::Basic | ColourDepth::None => basic([red, green, blue]).into(),
        }
    }

    /// Escapes control characters in `text`, and replaces those outside the charset.
    pub fn text(self, text: &str) -> String {
        let mut shown = String::with_capacity(text.len());
        for c in text.chars() {
            if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
                shown.extend(c.escape_default());
            } else if c.is_ascii() || self.charset == Charset::Unicode {
                shown.push(c);
            } else {
                // As wide as the original, so that columns stay aligned.
                shown.extend(std::iter::repeat_n(ascii(c), c.width().unwrap_or(0)));
            }
        }
        shown
    }

    /// The text of `span`. A swatch that is as dark or as light as a terminal may be gets a rim
    /// of brackets in place of its padding, so that it shows on any background.
    pub fn span_text(self, span: &Span) -> String {
        let text = self.text(&span.text);
        let could_vanish = matches!(span.tone, Tone::Swatch(shade)
            if shade.iter().all(|&channel| channel < 40) || shade.iter().all(|&channel| channel > 230));
        match text
            .strip_prefix(' ')
            .and_then(|rest| rest.strip_suffix(' '))
        {
            Some(face) if could_vanish && self.depth != ColourDepth::None => format!("({face})"),
            _ if self.depth != ColourDepth::None && matches!(span.tone, Tone::Filled(..)) => {
                text.replace('○', "●")
            }
            _ => text,
        }
    }

    /// Replaces characters outside the charset with JSON's `\u` escapes.
    pub(crate) fn data(self, data: &str) -> String {
        if self.charset == Charset::Unicode {
            return data.to_owned();
        }
        let escape = |unit: u16| match unit {
            ..0x80 => char::from(unit as u8).into(),
            _ => format!("\\u{unit:04x}"),
        };
        data.encode_utf16().map(escape).collect()
    }

    /// `line` as it is sent to a terminal, with no spaces after its text.
    pub fn render(self, line: &Line) -> String {
        let styled = line.spans().iter().map(|span| {
            let style = self.style(span.tone);
            format!("{style}{}{style:#}", self.span_text(span))
        });
        styled.collect::<String>().trim_end().to_owned()
    }
}

fn is_light(RgbColor(red, green, blue): RgbColor) -> bool {
    let linear = |channel: u8| (f32::from(channel) / 255.0).powf(2.2);
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.2
}

/// Picks an ANSI colour by hue, since the nearest by distance turns purple blue and orange red.
fn basic(shade: Rgb) -> AnsiColor {
    use AnsiColor::*;
    let mut sorted = shade;
    sorted.sort_unstable();
    let [low, _, high] = sorted;
    if high - low < 48 {
        return [Black, BrightBlack, White, BrightWhite][usize::from(high / 64)];
    }
    let [red, green, blue] = shade.map(|channel| usize::from(channel - low > (high - low) / 2));
    let bright = shade[1] > 200;
    [Black, Red, Green, Yellow, Blue, Magenta, Cyan, White][red + 2 * green + 4 * blue]
        .bright(bright)
}

fn ascii(c: char) -> char {
    match c {
        '●' => '*',
        '○' => 'o',
        '·' | '░' | '▁' | '▂' => '.',
        '█' | '▀' | '▄' | '▐' | '▌' | '▇' => '#',
        '▃' | '─' | '━' | '═' => '-',
        '▅' | '▆' => '=',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '×' => 'x',
        _ => std::iter::once(c)
            .nfkd()
            .next()
            .filter(char::is_ascii_graphic)
            .unwrap_or('?'),
    }
}
