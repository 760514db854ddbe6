//! The list of past games, each of which opens with its review.

use mm_io::{Line, Tone};
use mm_play::{Destination, GameList, Lobby};
use ratatui::layout::Rect;

use crate::canvas::Canvas;
use crate::input::{Input, Key, Target};
use crate::screen::{Next, Screen, Scroll, Shortcut};
use crate::task::Task;

pub(crate) struct GamesScreen {
    lobby: Lobby,
    games: GameList,
    at: usize,
    scroll: Scroll,
    notice: Option<String>,
    opening: Task<Result<Destination, String>>,
}

impl GamesScreen {
    pub(crate) fn new(lobby: Lobby, games: GameList) -> Self {
        Self {
            lobby,
            games,
            at: 0,
            scroll: Scroll::default(),
            notice: None,
            opening: Task::idle(),
        }
    }

    fn open(&mut self, index: usize) {
        let (lobby, Some(&id)) = (self.lobby.clone(), self.games.ids().get(index)) else {
            return;
        };
        let open = move || lobby.archive().open(id).map_err(|error| error.to_string());
        (self.at, self.opening) = (index, Task::start(move || open().map(Destination::Report)));
    }
}

impl Screen for GamesScreen {
    fn title(&self) -> String {
        "Records".to_owned()
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let older =
            self.games
                .has_more()
                .then_some(Shortcut::button("→", "older games", Key::Right));
        [
            Shortcut::note("↑↓", "choose"),
            Shortcut::button("Enter", "open and review", Key::Enter),
        ]
        .into_iter()
        .chain(older)
        .chain([Shortcut::BACK])
        .collect()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inside = canvas.frame(area, if self.is_busy() { "Opening" } else { "" });
        let notice = self
            .notice
            .as_ref()
            .map(|notice| Line::new().toned(Tone::Bad, notice));
        let inside = canvas.text(inside, notice.as_slice());
        let lines = match self.games.table() {
            Ok(table) => mm_view::render_table(&table),
            Err(instead) => vec![instead.into()],
        };
        let (mut rows, games) = (inside.rows(), lines.len() - 1);
        let window =
            self.scroll
                .window(games, usize::from(inside.height).saturating_sub(1), self.at);
        rows.next().map(|top| canvas.put_within(top, &lines[0]));
        for (index, row) in window.zip(rows) {
            canvas.put_within(row, &lines[index + 1]);
            canvas.mark(row, Target::Item(index));
            if index == self.at {
                canvas.put(row.x - 1, row.y, &Line::new().toned(Tone::Accent, "▸"));
            }
        }
    }

    fn handle(&mut self, input: Input) -> Next {
        self.notice = None;
        match input {
            Input::Key(key @ (Key::Up | Key::Down | Key::Tab)) => {
                self.at = key.direction().step(self.at, self.games.ids().len());
            }
            Input::Key(Key::Enter) => self.open(self.at),
            Input::Click(Target::Item(index)) => self.open(index),
            Input::Key(Key::Right | Key::PageDown) if self.games.has_more() => {
                let games = self.games.clone();
                let older = move || games.older().map_err(|error| error.to_string());
                self.opening = Task::start(move || older().map(Destination::Games));
            }
            Input::Key(Key::Escape | Key::Left | Key::Char('q')) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self) -> Option<Next> {
        Some(self.opening.take()?.map_or_else(
            |reason| {
                self.notice = Some(reason);
                Next::Stay
            },
            Next::Go,
        ))
    }

    fn is_busy(&self) -> bool {
        self.opening.is_busy()
    }

    fn is_leading_on(&self) -> bool {
        self.is_busy()
    }
}
