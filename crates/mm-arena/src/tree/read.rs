//! Parses JSON straight into nodes, which take far less memory than `serde_json::Value` would.

use std::fmt;
use std::io::Read;

use mm_core::Feedback;
use mm_notation::Variant;
use mm_notation::text::quoted;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use super::{Node, WrittenTree};
use crate::EntrantError;

struct Parser<'a> {
    variant: &'a Variant,
    /// The keys that lead to the node being read.
    path: Vec<String>,
    illegal: Option<EntrantError>,
}

struct OneNode<'a, 'b>(&'a mut Parser<'b>);

struct Branches<'a, 'b>(&'a mut Parser<'b>);

pub(super) fn tree(variant: &Variant, text: impl Read) -> serde_json::Result<WrittenTree> {
    let mut parser = Parser {
        variant,
        path: Vec::new(),
        illegal: None,
    };
    let mut json = serde_json::Deserializer::from_reader(text);
    let root = OneNode(&mut parser).deserialize(&mut json)?;
    json.end()?;
    let illegal = parser.illegal;
    Ok(WrittenTree { root, illegal })
}

impl<'de> DeserializeSeed<'de> for OneNode<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Node, D::Error> {
        let most = WrittenTree::MOST_DEPTH;
        if self.0.path.len() == most {
            let reason = format!("it is deeper than the limit of {most} guesses");
            return Err(D::Error::custom(reason));
        }
        json.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for OneNode<'_, '_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a guess")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node, A::Error> {
        let (parser, mut text, mut next) = (self.0, None::<String>, None);
        while let Some(key) = fields.next_key::<String>()? {
            let is_twice = match key.as_str() {
                "guess" => text.replace(fields.next_value()?).is_some(),
                "next" => next
                    .replace(fields.next_value_seed(Branches(parser))?)
                    .is_some(),
                _ => fields.next_value::<IgnoredAny>().map(|_| false)?,
            };
            if is_twice {
                return Err(A::Error::custom(format!("{} is there twice", quoted(&key))));
            }
        }
        let text = text.ok_or_else(|| A::Error::custom(r#"a "guess" is missing"#))?;
        let guess = (parser.variant.read_code(&text))
            .map_err(|error| format!("The tree's guess {} is not legal. {error}", quoted(&text)));
        if let (Err(reason), None) = (&guess, &parser.illegal) {
            let (number, path) = (parser.path.len() + 1, parser.path.join(" then "));
            parser.illegal = Some(EntrantError(format!(
                "At move {number}, after {path}, where no game came: {reason}"
            )));
        }
        Ok(Node {
            guess: guess.map_err(String::into_boxed_str),
            next: next.unwrap_or_default(),
        })
    }
}

impl<'de> DeserializeSeed<'de> for Branches<'_, '_> {
    type Value = Vec<(Feedback, Node)>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Branches<'_, '_> {
    type Value = Vec<(Feedback, Node)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a node for each feedback")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut branches: Self::Value = Vec::new();
        while let Some(key) = entries.next_key::<String>()? {
            let refusal = |reason: &str| A::Error::custom(format!("{} {reason}", quoted(&key)));
            let example = self.0.variant.example_feedback();
            let after = key.parse::<Feedback>().ok();
            let Some(after) = after.filter(|after| after.scoring() == example.scoring()) else {
                let reason = format!("is not a feedback of these rules, such as \"{example}\"");
                return Err(refusal(&reason));
            };
            if branches.iter().any(|(known, _)| *known == after) {
                return Err(refusal("is there twice"));
            }
            self.0.path.push(key);
            branches.push((after, entries.next_value_seed(OneNode(self.0))?));
            self.0.path.pop();
        }
        branches.shrink_to_fit();
        Ok(branches)
    }
}
