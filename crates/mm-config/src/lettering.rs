//! Giving each colour a letter of its own.

use std::collections::HashSet;

use crate::Colour;
use crate::colour::capital;
use crate::text::fold;

fn key(letter: char) -> String {
    fold(&letter.to_string())
}

/// Each colour keeps a letter that it was given, or else takes its initial if that is free. One
/// whose initial is taken gets the first letter of its name that is free and is no initial.
pub(crate) fn assign(mut colours: Vec<Colour>) -> Vec<Colour> {
    let is_open = |colour: &Colour, name: &str| !colour.is_lettered && fold(colour.name()) == name;
    let has_blue = colours.iter().any(|colour| is_open(colour, "blue"));
    // As in print, where K stands for black.
    let black = (colours.iter().position(|colour| is_open(colour, "black"))).filter(|_| has_blue);

    let given = colours.iter().filter(|colour| colour.is_lettered);
    let mut taken: HashSet<String> = given.map(|colour| key(colour.symbol())).collect();
    let open =
        (0..colours.len()).filter(|&place| !colours[place].is_lettered && Some(place) != black);
    let displaced: Vec<usize> = (black.into_iter())
        .chain(open.filter(|&place| !taken.insert(key(colours[place].symbol()))))
        .collect();

    let initials = colours
        .iter()
        .filter_map(|colour| colour.name().chars().next());
    let initials: HashSet<String> = initials.map(key).collect();
    for place in displaced {
        let colour = colours[place].clone();
        let own = colour
            .name()
            .chars()
            .filter(|c| c.is_alphabetic())
            .map(capital);
        let mut wanted = (Some('K').filter(|_| Some(place) == black).into_iter()).chain(own);
        let is_free = |&letter: &char| !taken.contains(&key(letter));
        let letter = (wanted.find(|letter| is_free(letter) && !initials.contains(&key(*letter))))
            .or_else(|| ('A'..='Z').find(is_free));
        if let Some(letter) = letter {
            taken.insert(key(letter));
            colours[place] = colour.with_symbol(letter);
        }
    }
    colours
}
