use mm_link::{Link, LinkKind};
use mm_records::{GameKind, Outcome, PlayKind, Record};
use mm_screen::{Group, MenuEntry, Picture, Prominence, Surface};
use mm_session::{Activity, Context, Destination, Entry, OpenError, Play, Slot, Start};
use mm_tictactoe::{Board, Square};
use mm_words::{ToText, say};

use crate::form::{gomoku_form, tictactoe_form};
use crate::game::GridGame;
use crate::setup::{GRID_FORM, GRID_LINK, GridSetup};

/// The activity of Tic-Tac-Toe and Gomoku.
#[derive(Clone, Copy, Debug)]
pub struct GridGames;

/// On a page, `entry` starts the game as it was last played, or goes on with it.
fn describe(context: &Context, mut entry: MenuEntry) -> Option<MenuEntry> {
    if context.surface() != Surface::Pages {
        return Some(entry);
    }
    let mut squares = [5, 2, 1, 6, 9].into_iter().filter_map(Square::new);
    entry.picture = Picture::Grid(squares.try_fold(Board::default(), Board::play).ok()?);
    let setup = GridSetup::last_played(context);
    (entry.about, entry.link) = (setup.to_text(), setup.link());
    Some(match context.archive().last_set_up(GameKind::TicTacToe) {
        Some(last) if last.record.outcome == Outcome::Unfinished => entry.begun(&last),
        _ => entry,
    })
}

impl Activity for GridGames {
    fn entries(&self) -> Vec<Entry> {
        let small = |context: &Context| Ok(tictactoe_form(context));
        let large = |context: &Context| Ok(gomoku_form(context));
        vec![
            Entry::new(
                GRID_FORM.0,
                say!("tictactoe"),
                say!("tictactoe-about"),
                small,
            )
            .shown_as(Prominence::Game)
            .with_setup_form(GRID_FORM.link())
            .described_by(describe),
            Entry::new("gomoku", say!("gomoku"), say!("gomoku-about"), large)
                .in_group(Group::MoreGames),
        ]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[GRID_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        Ok(Start::start(GridSetup::read(link)?, context)?.into())
    }

    fn owns(&self, record: &Record) -> bool {
        record.moves.game() == GameKind::TicTacToe && record.kind == PlayKind::Solo
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        Ok(GridGame::restore(slot)?.into())
    }
}
