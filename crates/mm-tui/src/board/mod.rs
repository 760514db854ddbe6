//! A board of rows, whatever is played on it.

mod keys;
mod painter;
mod panel;

use mm_io::Line;
use mm_play::{CodeBoard, Destination, Phase, Playable, Report, RowEditor, Scene, Sequel};
use ratatui::layout::{Rect, Size};

use self::keys::Meaning;
use self::painter::Scale;
use crate::canvas::{Canvas, centred};
use crate::input::{Input, Key};
use crate::runner::Runner;
use crate::screen::{Next, Screen, Scroll, Shortcut};
use crate::task::Task;

const NARROWEST_PANEL: u16 = 19;
const WIDEST_PANEL: u16 = 52;

/// The aftermath of a board, ready to be drawn.
#[derive(Default)]
struct Aftermath {
    paragraphs: Vec<Vec<Line>>,
    review: Option<Report>,
    practice: Option<CodeBoard>,
}

impl Aftermath {
    fn of(board: &CodeBoard) -> Self {
        let aftermath = board.aftermath();
        let (verdict, review) = match aftermath.review {
            Some(Ok(review)) => (mm_view::render(&review.verdict()), Some(review.report())),
            Some(Err(error)) => (vec![error.to_string().into()], None),
            None => (Vec::new(), None),
        };
        let afterword = aftermath.afterword.iter().map(mm_view::message).collect();
        Self {
            paragraphs: vec![afterword, verdict],
            review,
            practice: aftermath.practice,
        }
    }
}

pub(crate) struct BoardScreen {
    runner: Runner<CodeBoard>,
    editor: RowEditor,
    scroll: Scroll,
    working_out: Task<Aftermath>,
    aftermath: Aftermath,
}

impl BoardScreen {
    pub(crate) fn new(board: CodeBoard) -> Self {
        let mut screen = Self {
            editor: RowEditor::new(board.scene()),
            runner: Runner::new(board),
            scroll: Scroll::default(),
            working_out: Task::idle(),
            aftermath: Aftermath::default(),
        };
        screen.work_out_aftermath();
        screen
    }

    fn board(&self) -> &CodeBoard {
        self.runner.session.game()
    }

    fn scene(&self) -> &Scene {
        self.board().scene()
    }

    fn work_out_aftermath(&mut self) {
        if self.board().phase() == Phase::Over {
            let board = self.board().clone();
            self.working_out = Task::start(move || Aftermath::of(&board));
        }
    }

    fn follow(&self, sequel: Sequel) -> Option<Next> {
        Some(match sequel {
            Sequel::Review => Next::Go(Destination::Report(self.aftermath.review.clone()?)),
            _ => Next::GoInstead(Destination::Board(self.board().follow(sequel)?)),
        })
    }
}

impl Screen for BoardScreen {
    fn title(&self) -> String {
        format!("{} · {}", self.scene().title, self.scene().subtitle)
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        self.runner.shortcuts().unwrap_or_else(|| self.keys())
    }

    fn help(&self) -> (Vec<Shortcut>, Vec<String>) {
        // A narrow panel cuts its messages short, so they are here in full.
        let messages = self.messages().into_iter().map(|line| line.to_string());
        (
            self.more_keys(),
            messages
                .chain([String::new()])
                .chain(self.board().help())
                .collect(),
        )
    }

    fn needs(&self) -> Size {
        Size::new(
            Scale::Small.width(&self.scene().variant) + NARROWEST_PANEL,
            13,
        )
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let scale = Scale::largest_within(self.scene(), area);
        let width = scale.width(&self.scene().variant);
        let area = centred(
            area,
            width + 1 + WIDEST_PANEL,
            scale.height(self.scene()).max(21),
        );
        self.draw_board(canvas, Rect { width, ..area }, scale);
        let gap = u16::from(area.width > width + NARROWEST_PANEL);
        let panel = Rect {
            x: area.x + width + gap,
            width: area.width - width - gap,
            ..area
        };
        self.draw_panel(canvas, panel);
    }

    fn handle(&mut self, input: Input) -> Next {
        match input {
            _ if self.runner.intercepts(input) => {}
            Input::Key(Key::PageUp) => self.scroll.by(-3),
            Input::Key(Key::PageDown) => self.scroll.by(3),
            _ => {
                self.scroll.follow();
                match self.meaning(input) {
                    Some(Meaning::Edit(edit)) => {
                        let (editor, request) = self.editor.edited(self.scene(), edit);
                        self.editor = editor;
                        self.runner.session.request(request);
                    }
                    Some(Meaning::Act(action)) => self.runner.session.request(Ok(Some(action))),
                    Some(Meaning::Follow(sequel)) => {
                        return self.follow(sequel).unwrap_or(Next::Stay);
                    }
                    Some(Meaning::Practise) => {
                        let practice = self.aftermath.practice.clone();
                        return (practice.map(Destination::Board))
                            .map_or(Next::Stay, Next::GoInstead);
                    }
                    None => {}
                }
            }
        }
        Next::Stay
    }

    fn advance(&mut self) -> Option<Next> {
        if let Some(aftermath) = self.working_out.take() {
            self.aftermath = aftermath;
            return Some(Next::Stay);
        }
        let before = self.board().clone();
        let settled = self.runner.advance();
        if self.runner.session.has_left() {
            return Some(Next::Close);
        }
        self.editor = self.editor.after(&settled?, before.scene(), self.scene());
        self.work_out_aftermath();
        Some(Next::Stay)
    }

    fn is_busy(&self) -> bool {
        self.runner.is_busy() || self.working_out.is_busy()
    }
}
