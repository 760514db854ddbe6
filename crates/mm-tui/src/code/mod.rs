//! The code-breaking board: its state, and what each input does to it.

mod board;
mod draft;
mod keys;
mod marking;
mod panel;

use std::collections::HashSet;

use mm_coach::{OutOfTime, Review};
use mm_core::{Peg, RowNumber};
use mm_play::{Action, CodeGame, Refusal, Turn};
use mm_records::Seat;
use ratatui::layout::{Rect, Size};

use self::board::Scale;
use self::draft::Draft;
use self::marking::Marking;
use crate::canvas::{Canvas, centred};
use crate::input::{Input, Key, Target};
use crate::pages::Pages;
use crate::screen::{Next, Screen, Scroll, Shortcut};
use crate::sitting::{Phase, Played, Settled, Sitting};
use crate::task::Task;

const NARROWEST_PANEL: u16 = 19;
const WIDEST_PANEL: u16 = 52;

impl Played for CodeGame {
    type Action = Action;
    const THINK: Action = Action::Think;
    const GIVE_UP: Action = Action::GiveUp;

    /// A row typed ahead is a secret or a guess according to the turn that it meets.
    fn perform(&self, action: Action) -> Result<Self, Refusal> {
        self.act(match (self.turn(), action) {
            (Turn::Hide, Action::Guess(code)) => Action::Hide(code),
            _ => action,
        })
    }

    fn phase(&self) -> Phase {
        match self.turn() {
            Turn::Over(_) => Phase::Over,
            Turn::Think if self.seat().is_none() => Phase::ComputerWatched,
            Turn::Think => Phase::ComputerToReply,
            _ => Phase::PersonToAct,
        }
    }
}

pub(crate) struct CodeScreen {
    sitting: Sitting<CodeGame>,
    draft: Draft,
    marking: Marking,
    /// The player's own notes; they bar nothing.
    crossed: HashSet<Peg>,
    /// Whether the next colour is to be crossed off rather than placed.
    crossing: bool,
    scroll: Scroll,
    reviewing: Task<(Result<Review, OutOfTime>, Option<String>)>,
    daily_standing: Option<String>,
    review: Option<Result<Review, OutOfTime>>,
}

impl CodeScreen {
    pub(crate) fn new(game: CodeGame) -> Self {
        let mut screen = Self {
            daily_standing: None,
            draft: Draft::new(game.round().rules()),
            marking: Marking::for_turn(&game),
            sitting: Sitting::new(game),
            crossed: HashSet::new(),
            crossing: false,
            scroll: Scroll::default(),
            reviewing: Task::idle(),
            review: None,
        };
        screen.review_if_over();
        screen
    }

    fn review_if_over(&mut self) {
        if self.game().phase() == Phase::Over {
            let game = self.game().clone();
            self.reviewing = Task::start(move || {
                let ending = (game.review(), game.daily_standing());
                game.lobby().judge_in_background();
                ending
            });
        }
    }

    fn game(&self) -> &CodeGame {
        &self.sitting.game
    }

    /// Whether the player gives feedback rather than guesses.
    fn is_marking(&self) -> bool {
        self.game().seat() == Some(Seat::Maker) || matches!(self.game().turn(), Turn::Answer(_))
    }

    fn after_game(&mut self, input: Input) -> Next {
        let game = self.game();
        match (input, &self.review) {
            (Input::Key(Key::Enter), _) => game
                .again()
                .map_or(Next::Stay, |game| Next::Replace(Box::new(Self::new(game)))),
            (Input::Key(Key::Tab | Key::Char('r' | 'R')), Some(Ok(review)))
                if !review.moves.is_empty() =>
            {
                Next::Open(Box::new(Pages::single(
                    "Review",
                    mm_view::review(game.variant(), review, game.seat()),
                )))
            }
            _ => Next::Stay,
        }
    }

    fn build(&mut self, input: Input) {
        let crossing = std::mem::take(&mut self.crossing);
        let (variant, rows) = (
            self.sitting.game.variant(),
            self.sitting.game.round().rows(),
        );
        let colour = match input {
            Input::Key(Key::Char(typed)) if typed.is_alphanumeric() => {
                match variant.palette().peg(typed) {
                    None if self.game().turn() == Turn::Hide => {
                        return self.sitting.notice = Some(self.game().secret_refusal());
                    }
                    None => {
                        return self.sitting.notice = variant
                            .read_code(&typed.to_string())
                            .err()
                            .map(|error| error.to_string());
                    }
                    peg => peg,
                }
            }
            Input::Click(Target::Colour(peg)) | Input::RightClick(Target::Colour(peg)) => Some(peg),
            _ => None,
        };
        match (input, colour) {
            (_, Some(peg)) if crossing || matches!(input, Input::RightClick(_)) => {
                self.crossed = &self.crossed ^ &HashSet::from([peg]);
            }
            (_, Some(peg)) => self.draft.place(peg),
            (Input::Key(Key::Char('-')), _) => self.crossing = !crossing,
            (Input::Key(Key::Char('!') | Key::Tab), _) => self.sitting.request(Action::Hint),
            (Input::Key(Key::Char('=')), _) => rows
                .last()
                .into_iter()
                .for_each(|row| self.draft.copy(row.guess)),
            (Input::Click(Target::Row(number)), _) => rows
                .get(number.index())
                .into_iter()
                .for_each(|row| self.draft.copy(row.guess)),
            (Input::Key(Key::Enter), _) => match self.draft.submit(variant) {
                Ok(code) => self.sitting.request(Action::Guess(code)),
                Err(_) if self.game().turn() == Turn::Hide => {
                    self.sitting.notice = Some(self.game().secret_refusal())
                }
                Err(reason) => self.sitting.notice = Some(reason),
            },
            _ => self.draft.edit(input),
        }
    }

    /// The row that the player is at.
    fn focus(&self) -> RowNumber {
        self.marking
            .row()
            .filter(|_| self.is_marking())
            .unwrap_or(RowNumber::from_index(self.game().round().rows().len()))
    }
}

impl Screen for CodeScreen {
    fn title(&self) -> String {
        format!("{} · {}", self.game().title(), self.game().variant())
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        self.sitting.shortcuts().unwrap_or_else(|| self.keys())
    }

    fn help(&self) -> (Vec<Shortcut>, Vec<String>) {
        // A narrow panel cuts its messages short, so they are here in full.
        let messages = self.messages().into_iter().map(|line| line.to_string());
        (
            self.more_keys(),
            messages
                .chain([String::new()])
                .chain(mm_play::rules_of(self.game().variant()))
                .collect(),
        )
    }

    fn needs(&self) -> Size {
        Size::new(
            Scale::Small.width(self.game().variant()) + NARROWEST_PANEL,
            13,
        )
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let variant = self.game().variant();
        let scale = Scale::largest_within(variant, area);
        let width = scale.width(variant);
        let area = centred(
            area,
            width + 1 + WIDEST_PANEL,
            scale.height(variant).max(21),
        );
        self.draw_board(canvas, Rect { width, ..area }, scale);
        let gap = u16::from(area.width > width + NARROWEST_PANEL);
        self.draw_panel(
            canvas,
            Rect {
                x: area.x + width + gap,
                width: area.width - width - gap,
                ..area
            },
        );
    }

    fn handle(&mut self, input: Input) -> Next {
        if let Some(next) = self.sitting.intercept(input) {
            return next;
        }
        match (self.game().phase(), input) {
            (_, Input::Key(Key::PageUp)) => self.scroll.by(-3),
            (_, Input::Key(Key::PageDown)) => self.scroll.by(3),
            (Phase::Over, _) => return self.after_game(input),
            (Phase::ComputerWatched, _) => {}
            _ => {
                self.scroll.follow();
                if !self.is_marking() {
                    self.build(input);
                } else if let Some(action) = self.marking.edit(&self.sitting.game, input) {
                    self.sitting.request(action);
                }
            }
        }
        Next::Stay
    }

    fn advance(&mut self) -> Option<Next> {
        if let Some((review, standing)) = self.reviewing.take() {
            (self.review, self.daily_standing) = (Some(review), standing);
            return Some(Next::Stay);
        }
        let was_hiding = self.game().turn() == Turn::Hide;
        let settled = self.sitting.advance();
        if self.sitting.has_left() {
            return Some(Next::Close);
        }
        match settled? {
            Settled::Refused(Action::Guess(code)) => self.draft.copy(code),
            Settled::Taken(_) if was_hiding => self.draft.drop_held(),
            Settled::Taken(_) if matches!(self.game().turn(), Turn::Mend(_)) => {
                self.marking = Marking::for_turn(self.game())
            }
            Settled::Taken(_) | Settled::Refused(_) => {}
        }
        self.review_if_over();
        Some(Next::Stay)
    }

    fn is_busy(&self) -> bool {
        self.sitting.is_busy() || self.reviewing.is_busy()
    }
}
