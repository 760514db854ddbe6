use std::fmt;

use unicode_width::UnicodeWidthStr;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The emphasis of a span. A [`Look`](crate::Look) maps it to a terminal style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Like the text around it.
    #[default]
    Plain,
    /// As a heading.
    Strong,
    /// As an aside.
    Faint,
    /// As a key to press, or a bar of a chart.
    Accent,
    /// As good news.
    Good,
    /// As bad news.
    Bad,
    /// On this colour, in black or white, whichever reads better.
    Swatch(Rgb),
    /// In this colour. It is for shapes, as text in it may not read on every theme.
    Tinted(Rgb),
    /// In the first colour, on the second.
    Inked(Rgb, Rgb),
    /// The same, with each ring filled in. So a white stone is a ring only where there is no colour.
    Filled(Rgb, Rgb),
}

/// Text in one tone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The text.
    pub text: String,
    /// The tone.
    pub tone: Tone,
}

/// One line of output. It displays as its bare text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Line {
    spans: Vec<Span>,
    /// The indent of continuation lines when it is wrapped.
    indent: usize,
}

impl Line {
    /// An empty line.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `text` in `tone`.
    pub fn toned(mut self, tone: Tone, text: impl Into<String>) -> Self {
        let text = text.into();
        self.spans.push(Span { text, tone });
        self
    }

    /// Adds plain text.
    pub fn plain(self, text: impl Into<String>) -> Self {
        self.toned(Tone::Plain, text)
    }

    /// Adds strong text.
    pub fn strong(self, text: impl Into<String>) -> Self {
        self.toned(Tone::Strong, text)
    }

    /// Adds faint text.
    pub fn faint(self, text: impl Into<String>) -> Self {
        self.toned(Tone::Faint, text)
    }

    /// Adds all of `other`.
    pub fn then(mut self, other: Self) -> Self {
        self.spans.extend(other.spans);
        self
    }

    /// Sets a hanging indent at the current width, so that what follows wraps under itself.
    pub fn hanging(self) -> Self {
        Self {
            indent: self.width(),
            ..self
        }
    }

    /// Adds spaces up to `width` columns.
    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.plain(" ".repeat(missing))
    }

    /// The width in terminal columns.
    pub fn width(&self) -> usize {
        self.spans.iter().map(|span| span.text.width()).sum()
    }

    /// The line broken at spaces into lines of at most `width` columns. A longer word is left whole.
    pub fn wrapped(&self, width: usize) -> Vec<Self> {
        // With too little room to hang in, a small indent still marks the line as going on.
        let indent = if self.indent + 12 <= width {
            self.indent
        } else {
            self.indent.min(6)
        };
        let (mut lines, mut line) = (Vec::new(), Self::new());
        for (word, needed) in self.words() {
            if needed > 0 && line.width() > indent && line.width() + needed > width {
                lines.push(std::mem::replace(&mut line, Self::new().padded(indent)));
            }
            for span in word.spans {
                match line.spans.last_mut() {
                    Some(last) if last.tone == span.tone => last.text.push_str(&span.text),
                    _ => line.spans.push(span),
                }
            }
        }
        lines.push(line);
        lines
    }

    /// Splits the line after each space, and gives each word with its width. One may have several
    /// tones, as a code in a sentence has.
    fn words(&self) -> Vec<(Self, usize)> {
        let (mut words, mut word) = (Vec::new(), Self::new());
        for Span { text, tone } in &self.spans {
            // The spaces of a swatch are part of the picture.
            let is_picture = matches!(tone, Tone::Swatch(_) | Tone::Inked(..) | Tone::Filled(..));
            for part in text.split_inclusive(|c| c == ' ' && !is_picture) {
                word = word.toned(*tone, part);
                if part.ends_with(' ') {
                    let needed = word.width() - usize::from(!is_picture);
                    words.push((std::mem::take(&mut word), needed));
                }
            }
        }
        let needed = word.width();
        words.push((word, needed));
        words
    }

    /// The spans, left to right.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        Self::new().plain(text)
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self::new().plain(text)
    }
}

impl FromIterator<Line> for Line {
    fn from_iter<I: IntoIterator<Item = Self>>(lines: I) -> Self {
        lines.into_iter().fold(Self::new(), Self::then)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|it| f.write_str(&it.text))
    }
}
