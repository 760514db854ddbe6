//! A game that comes or goes whole: as a link, as a file, or to be reviewed.

use mm_link::{BadLink, Link};
use mm_records::{Moves, Opponent, Record, Seat};
use mm_screen::{Block, Diagram, Report};
use mm_session::{Context, Destination, Play};
use mm_tictactoe::Review;
use mm_words::{Text, say};

use crate::game::GridGame;
use crate::notation::write_sgf;
use crate::review::mistakes;
use crate::setup::GridSetup;

const PURPOSE: &str = "to";

/// What a link does with the game that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Purpose {
    Play,
    Review,
    Share,
}

impl Purpose {
    pub(crate) fn of(link: &Link) -> Result<Self, BadLink> {
        Ok(link.optional(PURPOSE)?.unwrap_or(Self::Play))
    }

    pub(crate) fn link(self, setup: &GridSetup) -> Link {
        setup.link().with_unless(PURPOSE, self, Self::Play)
    }
}

/// The review of the opening of `setup`: on its board or, in the line game, as a page.
pub(crate) fn review(context: &Context, setup: GridSetup) -> Destination {
    match context.is_on_a_screen() {
        true => Play::from(GridGame::under_review(context, setup)).into(),
        false => Report::new(
            say!("review"),
            mistakes(context, &setup, &Review::of(setup.start, &setup.opening)),
        )
        .into(),
    }
}

/// The opening of `setup` as a file, with the names of Black and White if they are known.
pub fn sgf_file(setup: &GridSetup, names: Option<[String; 2]>) -> Option<Block> {
    let sgf = |_| write_sgf(setup.shape(), &setup.opening, names);
    Some(Block::File("gomoku.sgf", setup.shape().rule().map(sgf)?))
}

/// The opening of `setup`, in each form that it can be sent in.
pub(crate) fn share_page(context: &Context, setup: &GridSetup) -> Report {
    let moves = Text::join(setup.opening.iter().map(|&it| setup.shape().name(it)), " ");
    let note = say!(
        "shared-game",
        shape = setup.shape(),
        moves = setup.opening.len()
    );
    let mut blocks = vec![
        Block::plain(say!("share-game-about")),
        Block::Share(context.share_link(note, &setup.link())),
        Block::Gap,
        Block::from(Diagram::of_moves(setup.position(), &setup.opening)),
        Block::plain(moves),
    ];
    blocks.extend(sgf_file(setup, None));
    Report::new(say!("share-game"), blocks).at(Purpose::Share.link(setup))
}

/// The game of `record` as SGF, if it is Gomoku.
pub fn sgf_of_record(record: &Record) -> Option<String> {
    let Moves::TicTacToe { start, squares } = &record.moves else {
        return None;
    };
    let other = match (&record.against, record.opponent.name()) {
        (Some(rival), _) => rival.name.as_str(),
        (None, Opponent::PERSON) => "?",
        (None, computer) => computer,
    };
    let mut names = [record.player.as_str(), other].map(str::to_owned);
    names.rotate_left(usize::from(record.seat == Seat::O));
    start
        .shape()
        .rule()
        .map(|_| write_sgf(start.shape(), squares, Some(names)))
}
