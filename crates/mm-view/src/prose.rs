//! Sentences, with the codes, colours and feedback in them drawn in colour.

use mm_io::{Line, Tone};
use mm_screen::{Message, Topic};
use mm_words::{Language, Span, Subject, Swatch, ToText};

use crate::board::KEYHOLES;

/// Draws whatever has words in it, in one language. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Renderer {
    language: Language,
    /// The columns that a chart must fit in, if they are few.
    pub(crate) width: Option<usize>,
}

impl Renderer {
    /// The one that writes `language`.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            width: None,
        }
    }

    /// The same, with charts that fit in so many `columns`.
    #[must_use]
    pub fn within(self, columns: usize) -> Self {
        Self {
            width: Some(columns),
            ..self
        }
    }

    /// `text` in plain words, for where there are no tones.
    pub fn words(self, text: impl ToText) -> String {
        self.language.write(&text)
    }

    /// `text` in `tone`. Drawing adds no character, so a pipe gets the same words.
    pub fn toned(self, tone: Tone, text: impl ToText) -> Line {
        let shade = |swatch: &Swatch| swatch.shade.map_or(tone, Tone::Swatch);
        let draw = |Span { words, subject, .. }: Span| match subject {
            Some(Subject::Code(pegs)) => pegs
                .iter()
                .map(|peg| Line::new().toned(shade(peg), peg.symbol))
                .collect(),
            Some(Subject::Colour(colour)) => Line::new().toned(shade(&colour), words),
            Some(Subject::Feedback(..)) => {
                Line::new().toned(Tone::Inked([255; 3], KEYHOLES), words)
            }
            Some(Subject::Row(_) | Subject::Place(_)) => Line::new().toned(Tone::Accent, words),
            _ => Line::new().toned(tone, words),
        };
        self.language.spans(&text).into_iter().map(draw).collect()
    }

    /// `text` like the text around it.
    pub fn plain(self, text: impl ToText) -> Line {
        self.toned(Tone::Plain, text)
    }

    /// `text` as a heading.
    pub fn strong(self, text: impl ToText) -> Line {
        self.toned(Tone::Strong, text)
    }

    /// `text` as an aside.
    pub fn faint(self, text: impl ToText) -> Line {
        self.toned(Tone::Faint, text)
    }

    /// `messages`, with a paragraph for each run of them on one topic.
    pub fn paragraphs(self, messages: &[Message]) -> Vec<Vec<Line>> {
        let runs = messages.chunk_by(|one, other| one.topic == other.topic);
        runs.map(|run| run.iter().map(|it| self.message(it)).collect())
            .collect()
    }

    /// A message, in the tone of its topic.
    pub fn message(self, message: &Message) -> Line {
        let tone = match message.topic {
            Topic::Win => Tone::Good,
            Topic::Ending => Tone::Strong,
            _ => Tone::Plain,
        };
        self.toned(tone, &message.text)
    }
}
