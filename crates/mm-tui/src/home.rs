//! The first screen.

use mm_io::{Line, Tone};
use mm_play::{AnyGame, Lobby, Offer};
use ratatui::layout::{Rect, Size};

use crate::canvas::{Canvas, centred};
use crate::code::CodeScreen;
use crate::form::Form;
use crate::grid::GridScreen;
use crate::input::{Input, Key, Target, step};
use crate::pages::Pages;
use crate::screen::{Next, Screen, Shortcut};

type Opening = fn(&Lobby) -> Result<Next, String>;

/// Each entry's name, a few words on it, and what it opens.
const ENTRIES: [(&str, &str, Opening); 8] = [
    ("Mastermind", "break a code of colours", |lobby| {
        start(lobby, Offer::Mastermind)
    }),
    (
        "Number Baseball",
        "three digits, strikes and balls",
        |lobby| start(lobby, Offer::Baseball),
    ),
    ("Tic-Tac-Toe", "three in a row", |lobby| {
        Ok(Next::Open(Box::new(Form::tictactoe(lobby.clone()))))
    }),
    (
        "Custom game",
        "any preset, pegs, colours and seats",
        |lobby| Ok(Next::Open(Box::new(Form::code(lobby.clone())))),
    ),
    (
        "Daily code",
        "one secret a day, the same for everyone",
        |lobby| match lobby.daily_result() {
            Some(game) => Ok(Next::Open(Box::new(CodeScreen::new(game)))),
            None => start(lobby, Offer::Daily),
        },
    ),
    ("Resume", "no unfinished game", resume),
    ("Records", "statistics, leaderboard and history", |lobby| {
        Ok(Next::Open(Box::new(Pages::records(lobby.clone()))))
    }),
    ("Exit", "", |_| Ok(Next::Close)),
];
const DAILY: usize = 4;
const RESUME: usize = 5;

fn start(lobby: &Lobby, offer: Offer) -> Result<Next, String> {
    let setup = offer.setup(lobby).map_err(|error| error.to_string())?;
    Ok(Next::Open(Box::new(CodeScreen::new(
        lobby.start(setup).map_err(|error| error.to_string())?,
    ))))
}

fn resume(lobby: &Lobby) -> Result<Next, String> {
    match lobby.resume().map_err(|error| error.to_string())? {
        Some(AnyGame::Code(game)) => Ok(Next::Open(Box::new(CodeScreen::new(*game)))),
        Some(AnyGame::Grid(game)) => Ok(Next::Open(Box::new(GridScreen::new(*game)))),
        _ => Err("There is no unfinished game.".to_owned()),
    }
}

pub(crate) struct Home {
    lobby: Lobby,
    at: usize,
    unfinished: Option<String>,
    daily: Option<String>,
    notice: Option<String>,
}

impl Home {
    pub(crate) fn new(lobby: Lobby) -> Self {
        Self {
            unfinished: lobby.unfinished(),
            daily: (lobby.daily_result()).map(|game| format!("today's is {}", game.result())),
            lobby,
            at: 0,
            notice: None,
        }
    }

    fn open(&mut self, entry: usize) -> Next {
        let Some((.., open)) = ENTRIES.get(entry) else {
            return Next::Stay;
        };
        self.at = entry;
        open(&self.lobby).unwrap_or_else(|reason| {
            self.notice = Some(reason);
            Next::Stay
        })
    }
}

impl Screen for Home {
    fn title(&self) -> String {
        "Home".to_owned()
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        vec![
            Shortcut::note("↑↓ 1-8", "choose"),
            Shortcut::button("Enter", "open", Key::Enter),
            Shortcut::button("Esc", "exit", Key::Escape),
        ]
    }

    fn needs(&self) -> Size {
        Size::new(40, 12)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let pitch = if area.height >= 21 { 2 } else { 1 };
        let area = centred(area, 64, ENTRIES.len() as u16 * pitch + 5);
        let colours = self.lobby.registry().colours();
        let letter = |(letter, colour)| {
            Line::new()
                .toned(mm_view::tone(colour), format!(" {letter} "))
                .plain(" ")
        };
        canvas.centre(
            area,
            &"MASTERMIND"
                .chars()
                .zip(colours.iter().take(6).cycle())
                .map(letter)
                .collect(),
        );
        for (index, &(name, about, _)) in ENTRIES.iter().enumerate() {
            let about = self
                .unfinished
                .as_deref()
                .filter(|_| index == RESUME)
                .or(self.daily.as_deref().filter(|_| index == DAILY))
                .unwrap_or(about);
            let (pointer, tone) = if index == self.at {
                ("▸", Tone::Strong)
            } else {
                (" ", Tone::Plain)
            };
            let line = Line::new()
                .toned(Tone::Accent, format!("{pointer} {} ", index + 1))
                .toned(tone, name)
                .padded(22)
                .faint(about);
            canvas.button(
                area.x,
                area.y + 2 + index as u16 * pitch,
                &line,
                Target::Item(index),
            );
        }
        let below = area.y + 2 + ENTRIES.len() as u16 * pitch;
        let notice = self
            .notice
            .as_ref()
            .map(|notice| Line::new().toned(Tone::Bad, notice));
        canvas.text(
            Rect {
                y: below,
                height: area.bottom() - below,
                ..area
            },
            notice.as_slice(),
        );
    }

    fn handle(&mut self, input: Input) -> Next {
        self.notice = None;
        match input {
            Input::Key(key @ (Key::Up | Key::Down | Key::Tab)) => {
                self.at = step(self.at, ENTRIES.len(), key)
            }
            Input::Key(Key::Enter) => return self.open(self.at),
            Input::Key(Key::Char(digit @ '1'..='9')) => {
                return self.open(digit as usize - '1' as usize);
            }
            Input::Click(Target::Item(entry)) => return self.open(entry),
            Input::Key(Key::Escape | Key::Char('q' | 'Q')) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn return_to(&mut self) {
        *self = Self {
            at: self.at,
            ..Self::new(self.lobby.clone())
        };
    }
}
