//! Giving each colour a letter of its own.

use std::collections::HashSet;

use super::colour::{Colour, capital};
use crate::text::fold;

/// The form in which letters are compared.
fn key(letter: char) -> String {
    fold(&letter.to_string())
}

pub(super) fn key_of(colour: &Colour) -> String {
    key(colour.symbol())
}

/// Each colour keeps a letter that it was given, or else takes its initial if that is free. One
/// whose initial is taken gets the first letter of its name that is free and is no initial.
pub(super) fn assign(mut colours: Vec<Colour>) -> Vec<Colour> {
    let find = |name: &str| {
        colours
            .iter()
            .position(|it| !it.is_lettered && fold(it.name()) == name)
    };
    // Beside Blue, Black is K, as in print.
    let black = find("blue").and(find("black"));

    let given = colours.iter().filter(|colour| colour.is_lettered);
    let mut taken: HashSet<String> = given.map(key_of).collect();
    let mut displaced = Vec::from_iter(black);
    for (index, colour) in colours.iter().enumerate() {
        if !colour.is_lettered && Some(index) != black && !taken.insert(key_of(colour)) {
            displaced.push(index);
        }
    }

    let initials = colours.iter().filter_map(|it| it.name().chars().next());
    let initials: HashSet<String> = initials.map(key).collect();
    for index in displaced {
        let colour = colours[index].clone();
        let preferred = (Some(index) == black).then_some('K');
        let own = colour.name().chars().filter(|c| c.is_alphabetic());
        let wanted = preferred.into_iter().chain(own.map(capital));
        let mut letters = wanted
            .filter(|&letter| !initials.contains(&key(letter)))
            .chain('A'..='Z');
        if let Some(letter) = letters.find(|&letter| taken.insert(key(letter))) {
            colours[index] = colour.with_symbol(letter);
        }
    }
    colours
}
