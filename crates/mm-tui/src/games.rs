//! The list of past games, each of which opens with its review.

use mm_io::{Line, Tone};
use mm_link::{Link, LinkKind};
use mm_session::{Destination, GameList, Session};
use mm_words::{Text, ToText, say};
use ratatui::layout::Rect;

use crate::canvas::Canvas;
use crate::input::{Input, Key, Target};
use crate::screen::{Next, Screen, Scroll, Shortcut};
use crate::task::Task;

pub(crate) struct GamesScreen {
    session: Session,
    games: GameList,
    at: usize,
    scroll: Scroll,
    notice: Option<Text>,
    opening: Task<Result<Destination, Text>>,
}

impl GamesScreen {
    pub(crate) fn new(session: Session, games: GameList) -> Self {
        Self {
            session,
            games,
            at: 0,
            scroll: Scroll::default(),
            notice: None,
            opening: Task::idle(),
        }
    }

    fn open(&mut self, index: usize) {
        let (session, Some(&id)) = (self.session.clone(), self.games.ids().get(index)) else {
            return;
        };
        let link = Link::to_game(LinkKind::RECORD, id);
        let open = move || session.follow(&link).map_err(|error| error.to_text());
        (self.at, self.opening) = (index, Task::start(open));
    }
}

impl Screen for GamesScreen {
    fn title(&self) -> Text {
        say!("records")
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let older =
            self.games
                .has_more()
                .then_some(Shortcut::button("→", say!("older-games"), Key::Right));
        [
            Shortcut::choose(),
            Shortcut::button("Enter", say!("key-open-and-review"), Key::Enter),
        ]
        .into_iter()
        .chain(older)
        .chain([Shortcut::back()])
        .collect()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (inside, view) = (
            canvas.frame(area, self.is_busy().then_some(say!("opening"))),
            canvas.view,
        );
        let notice = self
            .notice
            .as_ref()
            .map(|notice| view.toned(Tone::Bad, notice));
        let inside = canvas.text(inside, notice.as_slice());
        let lines = match self.games.table() {
            Ok(table) => view.table(&table),
            Err(instead) => vec![view.plain(instead)],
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
                let older = move || games.older().map_err(|error| error.to_text());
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
