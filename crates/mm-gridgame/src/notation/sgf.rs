//! The Smart Game Format, in which Gomoku is game 4: <https://www.red-bean.com/sgf/>.

use mm_tictactoe::{Board, Mark, Outcome, Rule, Shape, Square};
use mm_words::{Text, ToText, say};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode, SgfProp, SimpleText};

use super::{Move, Point, Transcript};

/// The parser's tree is as deep as the game is long, and is dropped by recursion.
const MOST_NODES: usize = 2000;

pub(super) fn starts(text: &str) -> bool {
    text.strip_prefix('(')
        .is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// Each property of the main line as it is written, such as `B[hh]`.
fn properties<P: SgfProp>(root: &SgfNode<P>) -> Vec<String> {
    root.main_variation()
        .flat_map(SgfNode::properties)
        .map(P::to_string)
        .collect()
}

fn stone(mark: Mark, value: &str) -> Move {
    let point = match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Point::At((column - b'a').into(), (row - b'a').into())
        }
        _ => Point::Unreadable,
    };
    Move {
        text: format!("{}[{value}]", letter(mark)),
        point,
        mark: Some(mark),
    }
}

/// The points of `value`, which may be a rectangle, as in `aa:ab`.
fn points(value: &str) -> Vec<String> {
    let &[left, top, b':', right, bottom] = value.as_bytes() else {
        return vec![value.to_owned()];
    };
    let column = |x: u8| (top..=bottom).map(move |y| format!("{}{}", x as char, y as char));
    (left..=right).flat_map(column).collect()
}

fn letter(mark: Mark) -> char {
    if mark == Mark::X { 'B' } else { 'W' }
}

fn rule(name: &str) -> Option<Rule> {
    // The word "gomoku" has "omok" in it, and names no rule. RIF is the Renju International Federation.
    let name = name
        .to_ascii_lowercase()
        .replace("gomoku", "")
        .replace("rif", "renju")
        .replace(['-', ' '], "");
    // In "Standard Renju", the stricter rule is the one that is meant.
    Rule::ALL
        .into_iter()
        .rfind(|rule| name.contains(rule.name()))
}

/// The main line of the first game. Stones that are set out come first, a colour at a time in turn.
pub(super) fn read(text: &str) -> Result<Transcript, Text> {
    if text.matches(';').count() > MOST_NODES {
        return Err(say!("sgf-too-many-moves", most = MOST_NODES));
    }
    // Many programs save Gomoku as Go, which is game 1.
    let properties = match sgf_parse::parse(text).as_deref() {
        Ok([GameTree::GoGame(root), ..]) => properties(root),
        Ok([GameTree::Unknown(root), ..]) => properties(root),
        _ => {
            return Err(say!(
                "sgf-is-damaged",
                number = 1 + text.matches(";B[").chain(text.matches(";W[")).count()
            ));
        }
    };
    let (mut game, mut set_out) = (Transcript::default(), [Vec::new(), Vec::new()]);
    for (name, value) in properties
        .iter()
        .filter_map(|it| it.strip_suffix(']')?.split_once('['))
    {
        let stones = |mark: Mark| {
            Vec::from_iter(
                value
                    .split("][")
                    .flat_map(points)
                    .map(|it| stone(mark, &it)),
            )
        };
        match name {
            "GM" if !["1", "4"].contains(&value.trim()) => return Err(say!("sgf-of-another-game")),
            "SZ" => game.side = Some(Transcript::read_side(value)),
            "RU" => game.rule = rule(value),
            "B" => game.moves.push(stone(Mark::X, value)),
            "W" => game.moves.push(stone(Mark::O, value)),
            "AE" => return Err(say!("sgf-edits-the-board")),
            "AB" | "AW" if !game.moves.is_empty() => return Err(say!("sgf-edits-the-board")),
            "AB" => set_out[0].extend(stones(Mark::X)),
            "AW" => set_out[1].extend(stones(Mark::O)),
            _ => {}
        }
    }
    let mut set_out = Vec::from_iter(set_out.into_iter().flat_map(|mut stones: Vec<Move>| {
        // The parser keeps them in no order.
        stones.sort_by(|one, other| one.text.cmp(&other.text));
        stones.into_iter().enumerate()
    }));
    set_out.sort_by_key(|&(place, _)| place);
    game.moves
        .splice(..0, set_out.into_iter().map(|(_, stone)| stone));
    Ok(game)
}

/// The game that `squares` make on a board of `shape`, with the names of Black and White if they are known.
pub(crate) fn write_sgf(shape: Shape, squares: &[Square], names: Option<[String; 2]>) -> String {
    let words = |text: &str| SimpleText {
        text: text.to_owned(),
    };
    // `Prop::SZ` would write `15:15`, which the format does not allow of a square board.
    let size = Prop::Unknown("SZ".to_owned(), vec![shape.columns().to_string()]);
    let mut root = vec![Prop::FF(4), Prop::GM(4), Prop::CA(words("UTF-8")), size];
    root.extend(
        shape
            .rule()
            .map(|rule| Prop::RU(words(&rule.to_text().to_string()))),
    );
    root.extend(
        names
            .iter()
            .flat_map(|[black, white]| [Prop::PB(words(black)), Prop::PW(words(white))]),
    );
    root.extend(
        Board::new(shape)
            .play_all(squares)
            .and_then(Board::outcome)
            .map(|outcome| match outcome {
                Outcome::Win(mark) => Prop::RE(words(&format!("{}+", letter(mark)))),
                Outcome::Draw => Prop::RE(words("0")),
            }),
    );
    let played = |(&square, mark): (&Square, Mark)| {
        let (column, row) = shape.place(square);
        format!(
            ";{}[{}{}]",
            letter(mark),
            Shape::letter(column),
            Shape::letter(row)
        )
    };
    let moves = String::from_iter(
        squares
            .iter()
            .zip([Mark::X, Mark::O].into_iter().cycle())
            .map(played),
    );
    format!(
        "(;{}\n{moves})\n",
        String::from_iter(root.iter().map(Prop::to_string))
    )
}
