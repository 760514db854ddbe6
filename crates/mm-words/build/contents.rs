//! The messages of a catalogue, with the arguments that each takes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::serializer::serialize;

/// A message with this prefix is only a part of others, so each catalogue has its own.
const PART: &str = "part-";

pub(crate) struct Contents {
    /// The arguments of each message.
    pub(crate) messages: BTreeMap<String, BTreeSet<String>>,
    /// The arguments that each message shows, and does not only choose its words by.
    shown: BTreeMap<String, BTreeSet<String>>,
    /// For each message in order of name, its Fluent source with that of all that it refers to.
    pub(crate) pieces: Vec<String>,
}

/// Every message and term by its name, of which a term's starts with a hyphen.
type Patterns<'a> = BTreeMap<String, Pattern<&'a str>>;

#[derive(Default)]
struct Uses {
    shown: BTreeSet<String>,
    chosen_by: BTreeSet<String>,
    /// The message itself, and every message and term that it leads to.
    names: BTreeSet<String>,
}

impl Uses {
    fn add(&mut self, name: &str, all: &Patterns<'_>) -> Result<(), String> {
        let pattern = all
            .get(name)
            .ok_or(format!("{name} is used, but missing"))?;
        self.names.insert(name.to_owned());
        self.add_pattern(pattern, all)
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>, all: &Patterns<'_>) -> Result<(), String> {
        use InlineExpression::{MessageReference, TermReference, VariableReference};
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Inline(VariableReference { id }) => {
                    self.shown.insert(id.name.to_owned());
                }
                Expression::Inline(MessageReference { id, .. }) => self.add(id.name, all)?,
                Expression::Inline(TermReference { id, .. }) => {
                    self.add(&format!("-{}", id.name), all)?
                }
                Expression::Inline(_) => {}
                Expression::Select { selector, variants } => {
                    if let VariableReference { id } = selector {
                        self.chosen_by.insert(id.name.to_owned());
                    }
                    (variants.iter())
                        .try_for_each(|variant| self.add_pattern(&variant.value, all))?;
                }
            }
        }
        Ok(())
    }
}

impl Contents {
    pub(crate) fn read(source: &str) -> Result<Self, String> {
        let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("line {line}: {}", errors[0])
        })?;
        let (mut all, mut sources) = (Patterns::new(), BTreeMap::new());
        for mut entry in resource.body {
            let (name, pattern, comment) = match &mut entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value.clone(), &mut it.comment),
                Entry::Term(it) => (
                    format!("-{}", it.id.name),
                    Some(it.value.clone()),
                    &mut it.comment,
                ),
                _ => continue,
            };
            *comment = None;
            sources.insert(name.clone(), serialize(&Resource { body: vec![entry] }));
            if all
                .insert(name.clone(), pattern.ok_or(format!("{name} is empty"))?)
                .is_some()
            {
                return Err(format!("{name} is there twice"));
            }
        }
        let (mut messages, mut shown, mut pieces) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
        for name in all
            .keys()
            .filter(|name| !name.starts_with('-') && !name.starts_with(PART))
        {
            let mut uses = Uses::default();
            uses.add(name, &all)?;
            pieces.push(uses.names.iter().map(|name| &*sources[name]).collect());
            messages.insert(name.clone(), &uses.shown | &uses.chosen_by);
            shown.insert(name.clone(), uses.shown);
        }
        Ok(Self {
            messages,
            shown,
            pieces,
        })
    }

    /// Takes in a translation, which must have the same messages and use all that they show.
    pub(crate) fn merge(&mut self, mut other: Self) -> Result<(), String> {
        for (name, arguments) in &mut self.messages {
            let theirs = other
                .messages
                .remove(name)
                .ok_or(format!("{name} is missing"))?;
            if let Some(argument) = self.shown[name].difference(&theirs).next() {
                return Err(format!("{name} leaves out ${argument}"));
            }
            if let Some(argument) = other.shown[name].difference(arguments).next() {
                return Err(format!("{name} has no ${argument}"));
            }
            arguments.extend(theirs);
        }
        (other.messages.keys().next())
            .map_or(Ok(()), |name| Err(format!("{name} is not in en.ftl")))
    }
}
