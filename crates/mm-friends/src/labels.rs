use std::collections::{HashMap, HashSet};

use mm_config::text::fold;
use mm_words::{Text, say};

/// Gives each person of a list a label that no other has. The second Sam is `Sam (2)`.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    taken: HashSet<String>,
    namesakes: HashMap<String, usize>,
}

impl Labels {
    /// The label of the next person, who is called `name`.
    pub fn add(&mut self, name: Text) -> Text {
        let count = self.namesakes.entry(fold(&name.to_string())).or_default();
        let mut label = name.clone();
        *count = (*count).max(1);
        while !self.taken.insert(fold(&label.to_string())) {
            *count += 1;
            label = say!("namesake", name, number = *count);
        }
        label
    }
}
