use mm_link::{Link, LinkKind};
use mm_records::{GameKind, Moves, Outcome, PlayKind, Record};
use mm_screen::{Item, MenuEntry, Picture, Prominence, Surface};
use mm_session::{Activity, Context, Destination, Entry, Form, OpenError, Play, Slot, Start};
use mm_tictactoe::{Board, Rule, Shape};
use mm_words::{Text, ToText, say};

use crate::form::{gomoku_form, tictactoe_form};
use crate::game::GridGame;
use crate::setup::{GOMOKU_FORM, GOMOKU_LINK, GridSetup, TICTACTOE_FORM, TICTACTOE_LINK};
use crate::sharing::{Purpose, review, share_page};

/// The activity of Tic-Tac-Toe and Gomoku.
#[derive(Clone, Copy, Debug)]
pub struct GridGames;

/// On a screen, `entry` says how its `game` was last played. On a page it goes on with one that is begun.
fn describe(game: GameKind, context: &Context, mut entry: MenuEntry) -> Option<MenuEntry> {
    if !context.is_on_a_screen() {
        return Some(entry);
    }
    let (shape, moves) = match game {
        GameKind::Gomoku => (
            Shape::gomoku_on(7, Rule::Freestyle).ok()?,
            "d4 d5 e5 c3 e3 e4 f6 c5 c4",
        ),
        _ => (Shape::CLASSIC, "5 2 1 6 9"),
    };
    let squares = Vec::from_iter(moves.split(' ').flat_map(|it| shape.read_square(it)));
    entry.picture = Picture::Grid(Board::new(shape).play_all(&squares)?);
    let setup = GridSetup::last_played(context, game);
    (entry.about, entry.link) = (setup.to_text(), setup.link());
    // The full screen has Resume for a game that is begun.
    if context.surface() != Surface::Pages {
        return Some(entry);
    }
    Some(match context.archive().last_set_up(game) {
        Some(last) if last.record.outcome == Outcome::Unfinished => entry.begun(&last),
        _ => entry,
    })
}

impl Activity for GridGames {
    fn entries(&self) -> Vec<Entry> {
        let play = |keyword, game: GameKind, about: Text| {
            let start =
                move |context: &Context| GridSetup::last_played(context, game).start(context);
            Entry::new(keyword, game.title(), about, start).shown_as(Prominence::Game)
        };
        let change = |item: Item, game: GameKind, form: fn(&Context) -> Form| {
            let name = say!("change-game", game = game.title());
            Entry::new(item.0, name, Text::NOTHING, move |context| {
                Ok(form(context))
            })
            .unlisted()
        };
        vec![
            play(
                "play-tic-tac-toe",
                GameKind::TicTacToe,
                say!("tictactoe-about"),
            )
            .with_setup_form(TICTACTOE_FORM)
            .described_by(|context, entry| describe(GameKind::TicTacToe, context, entry)),
            play("play-gomoku", GameKind::Gomoku, say!("gomoku-about"))
                .with_setup_form(GOMOKU_FORM)
                .described_by(|context, entry| describe(GameKind::Gomoku, context, entry)),
            change(TICTACTOE_FORM, GameKind::TicTacToe, tictactoe_form),
            change(GOMOKU_FORM, GameKind::Gomoku, gomoku_form),
        ]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[TICTACTOE_LINK, GOMOKU_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        let setup = GridSetup::read(link)?;
        Ok(match Purpose::of(link)? {
            Purpose::Review => review(context, setup),
            Purpose::Share if setup.shape().rule().is_some() => share_page(context, &setup).into(),
            Purpose::Play | Purpose::Share => setup.start(context)?.into(),
        })
    }

    fn owns(&self, record: &Record) -> bool {
        matches!(record.moves, Moves::TicTacToe { .. })
            && matches!(record.kind, PlayKind::Solo | PlayKind::Practice)
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        Ok(GridGame::restore(slot)?.into())
    }
}
