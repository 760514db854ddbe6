//! One language's messages, and the rendering of a text into spans.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::text::Content;
use crate::{Entry, Span, Text, particle};

/// Fluent returns only a string, so it is given placeholders: an argument's index, or a choice of
/// particles, between two of this character. A person's own text never passes through Fluent.
const FENCE: char = '\u{e000}';

type Bundle = FluentBundle<FluentResource>;

/// Its source is in pieces, each of which is parsed when it is first needed. So a start parses only what it shows.
pub(crate) struct Catalogue {
    pub(crate) tag: &'static str,
    source: &'static str,
    /// Where the piece for each [`Entry`] starts. A catalogue that is given at run time is one piece for them all.
    starts: &'static [u32],
    bundles: OnceLock<Vec<OnceLock<Box<Bundle>>>>,
}

fn grouped(number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", grouped(thousands)),
    }
}

fn add_words(spans: &mut Vec<Span>, words: &str) {
    match spans.last_mut() {
        _ if words.is_empty() => {}
        Some(last) if last.subject.is_none() => last.words.push_str(words),
        _ => spans.push(Span {
            words: words.to_owned(),
            subject: None,
        }),
    }
}

impl Catalogue {
    pub(crate) const fn new(
        tag: &'static str,
        source: &'static str,
        starts: &'static [u32],
    ) -> Self {
        Self {
            tag,
            source,
            starts,
            bundles: OnceLock::new(),
        }
    }

    fn piece(&self, place: usize) -> &'static str {
        let end = self
            .starts
            .get(place + 1)
            .map_or(self.source.len(), |&end| end as usize);
        &self.source[self.starts[place] as usize..end]
    }

    fn bundle(&self, entry: Entry) -> &Bundle {
        let bundles =
            (self.bundles).get_or_init(|| self.starts.iter().map(|_| OnceLock::new()).collect());
        let place = usize::from(entry.0).min(bundles.len() - 1);
        bundles[place].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(Vec::from_iter(self.tag.parse()));
            let resource = FluentResource::try_new(self.piece(place).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(count) => Some(grouped(count.value as u64)),
                _ => None,
            }));
            // It could only fail if the name were taken.
            let _ = bundle.add_function("PARTICLE", |forms, _| match forms {
                [FluentValue::String(forms)] => format!("{FENCE}{forms}{FENCE}").into(),
                _ => FluentValue::Error,
            });
            Box::new(bundle)
        })
    }

    pub(crate) fn add(&self, text: &Text, spans: &mut Vec<Span>) {
        match &text.0 {
            Content::Nothing => {}
            Content::Fixed(entry) => self.add_message(*entry, &[], spans),
            Content::Message(entry, arguments) => self.add_message(*entry, arguments, spans),
            Content::Count(count) => add_words(spans, &grouped(*count)),
            Content::Key(words) | Content::Verbatim(words) => add_words(spans, words),
            Content::About(about) => spans.push(Span {
                words: self.write(&about.1),
                subject: Some(about.0.clone()),
            }),
            Content::Capitalised(text) => {
                let mut own = Vec::new();
                self.add(text, &mut own);
                if let Some(span) = own.first_mut().filter(|span| span.subject.is_none())
                    && let Some(first) = span.words.chars().next()
                {
                    let capital = first.to_uppercase().to_string();
                    span.words.replace_range(..first.len_utf8(), &capital);
                }
                spans.extend(own);
            }
            Content::Joined(parts, separator) => {
                for (place, part) in parts.iter().enumerate() {
                    add_words(spans, if place == 0 { "" } else { separator });
                    self.add(part, spans);
                }
            }
        }
    }

    pub(crate) fn write(&self, text: &Text) -> String {
        let mut spans = Vec::new();
        self.add(text, &mut spans);
        spans.into_iter().map(|span| span.words).collect()
    }

    fn add_message(&self, entry: Entry, arguments: &[(&str, Text)], spans: &mut Vec<Span>) {
        let (bundle, name) = (self.bundle(entry), entry.name());
        let Some(pattern) = bundle.get_message(name).and_then(|message| message.value()) else {
            return add_words(spans, name);
        };
        let values: FluentArgs<'_> = (arguments.iter().enumerate())
            .map(|(place, (name, value))| match &value.0 {
                Content::Count(count) => (*name, FluentValue::from(*count)),
                Content::Key(key) => (*name, key.replace(FENCE, "").into()),
                _ => (*name, format!("{FENCE}{place}{FENCE}").into()),
            })
            .collect();
        let formatted = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        // Splitting at the fences gives plain words and placeholders in turn.
        for (index, part) in formatted.split(FENCE).enumerate() {
            if index % 2 == 0 {
                add_words(spans, part);
            } else if let Some((_, value)) =
                part.parse().ok().and_then(|at: usize| arguments.get(at))
            {
                self.add(value, spans);
            } else {
                let before: String = spans.iter().map(|span| span.words.as_str()).collect();
                add_words(spans, particle::after(&before, part));
            }
        }
    }
}
