//! A game as a [`Flow`]: what is said, and what is on offer.

use mm_link::Link;
use mm_screen::{
    Action, Command, CommandEntry, Diagram, Effect, GridView, Icon, Recap, Report, Scene, Topic,
};
use mm_session::{Flow, Play, Refusal, Slot};
use mm_tictactoe::{Mark, Shape, outcome_text, side_text, square_text};
use mm_words::{Text, ToText, say};

use super::{GridGame, Sides};
use crate::board::{caption, grid_scene};
use crate::contender::Contender;
use crate::review::{fault, mistakes, shown_at};
use crate::setup::{GOMOKU_FORM, TICTACTOE_FORM};
use crate::sharing::Purpose;

const SWAP_SIDES: char = 's';
const SHARE: char = '@';

impl GridGame {
    /// `X (you)`, `O (greedy)`, or just `X` between two people.
    fn label(&self, mark: Mark) -> Text {
        let seats = [mark, mark.other()].map(|it| self.setup.contender(it));
        let mark = side_text(self.setup.shape(), mark);
        let computer = match seats {
            _ if self.is_brought_in() => return mark,
            [Contender::Human, Contender::Human] => return mark,
            [Contender::Human, _] => return say!("mark-of-you", mark),
            [seat, _] if self.log.slot.context().is_on_a_screen() => {
                seat.level_or_name(self.setup.shape())
            }
            [seat, _] => seat.to_text(),
        };
        say!("mark-of-computer", mark, computer)
    }

    /// Whether it is over with no move made here, so that it is other people's game.
    fn is_brought_in(&self) -> bool {
        self.is_untouched() && self.turn().is_over() && !self.squares.is_empty()
    }

    /// Says so if the computer's last move was made by another strategy than its own.
    pub fn stand_in_remark(&self) -> Option<Text> {
        let computer = self.setup.contender(self.board.turn().other());
        let other = Contender::Computer(self.stand_in?);
        Some(say!("stands-in", computer, other))
    }

    /// How it ended and, if a person lost, the move that lost it. Empty until it is over.
    pub fn conclusion(&self) -> Vec<Text> {
        let Some(outcome) = self.board.outcome() else {
            let ending = if self.is_brought_in() {
                say!("game-stops-here")
            } else {
                say!("gave-up")
            };
            return Vec::from_iter(self.is_given_up.then_some(ending));
        };
        let reason = match self.losing_move() {
            Some(index) => fault(&self.review().moves[index], index),
            // Only on 3 × 3 is it certain that a review would have found the move.
            None => (self.beaten_person().is_some() && self.setup.shape() == Shape::CLASSIC)
                .then_some(say!("lost-from-the-start")),
        };
        let against_the_computer = self.setup.player().is_some()
            && self.setup.opponent() != Contender::Human
            && !self.is_brought_in();
        let result = match self.board.winning_line().is_empty() {
            false if against_the_computer && self.log.slot.context().is_on_a_screen() => say!(
                "grid-won-by",
                is_the_player = self.beaten_person().is_none()
            ),
            _ => say!("sentence", text = outcome_text(self.setup.shape(), outcome)),
        };
        [result].into_iter().chain(reason).collect()
    }

    /// The position and, if a person has lost, the move that lost it.
    pub fn view(&self) -> GridView {
        let mut diagram = Diagram::new(self.board, self.squares.last().copied());
        diagram.mistake = self.losing_move().map(|index| self.squares[index]);
        let tally = [
            (self.label(Mark::X), self.tally.x_wins),
            (self.label(Mark::O), self.tally.o_wins),
            (say!("drawn"), self.tally.draws),
        ];
        GridView {
            turn: self.turn(),
            diagram,
            moves: self.squares.len(),
            tally,
        }
    }

    /// The computer's last move, and how it ended.
    fn describe(&self, scene: &mut Scene<GridView>) {
        let last = self.board.turn().other();
        if let (Some(&square), Contender::Computer(_)) = (
            self.squares[self.setup.opening.len()..].last(),
            self.setup.contender(last),
        ) {
            let square = square_text(self.setup.shape(), square);
            let played = say!("computer-plays", square, mark = self.label(last));
            let played = Topic::Turn.messages([played.then(self.stand_in_remark())]);
            scene.messages.splice(..0, played);
        }
        scene.say(Topic::Ending, self.conclusion());
    }

    fn commands(&self) -> Vec<CommandEntry> {
        let undo = (CommandEntry::from(Command::Undo).named(say!("undo-move")))
            .described(say!("undo-about-tictactoe"))
            .costing(Some(say!("cost-undo")));
        if let Some(step) = self.reviewed {
            return self.review_commands(step);
        }
        if self.turn().is_over() {
            let swap = CommandEntry::own(SWAP_SIDES, say!("swap-sides"), Icon::Pair, Effect::Start);
            let mut review = CommandEntry::from(Command::Review);
            // A screen steps through the review on the board, where the line game prints it.
            if self.log.slot.context().is_on_a_screen() {
                review.effect = Effect::Act;
            }
            let mut commands = vec![Command::Again.into(), swap.typed_as(say!("to-swap-sides"))];
            commands.extend(self.squares.first().map(|_| review));
            commands.extend(self.moves_before_undo().map(|_| undo));
            commands.extend(self.share());
            return commands;
        }
        let hint = (CommandEntry::from(Command::Hint).described(say!("hint-about-tictactoe")))
            .costing(self.hint.is_none().then_some(say!("cost-hint")));
        let loss = (self.log.id()).map_or(say!("cost-unplayed-game"), |_| say!("cost-game"));
        let give_up = CommandEntry::from(Command::GiveUp).costing(Some(loss));
        let commands = [hint, undo]
            .into_iter()
            .chain(self.share())
            .chain([give_up]);
        commands.filter(|_| self.setup.player().is_some()).collect()
    }

    /// The way to send a game of Gomoku as it stands.
    fn share(&self) -> Option<CommandEntry> {
        self.setup.shape().rule()?;
        let link = Purpose::Share.link(&self.setup.clone().after(&self.squares));
        let entry = CommandEntry::own(SHARE, say!("share"), Icon::Share, Effect::Open(link));
        Some(
            entry
                .described(say!("share-game-briefly"))
                .typed_as(say!("to-share")),
        )
    }
}

impl Flow for GridGame {
    fn scene(&self) -> Scene {
        let (shape, mark) = (self.setup.shape(), self.board.turn());
        let mut scene = grid_scene(self.view(), self.hint);
        let seats = say!("seats", x = self.label(Mark::X), o = self.label(Mark::O));
        scene.subtitle = Text::join([caption(shape), seats], ", ");
        scene.caption = scene.subtitle.clone();
        scene.instruction = Some(say!("to-move", mark = self.label(mark)));
        (scene.commands, scene.record) = (self.commands(), self.final_record());
        scene.is_watched = self.setup.player().is_none();
        scene.change = Some(shape.rule().map_or(TICTACTOE_FORM, |_| GOMOKU_FORM).link());
        match self.reviewed.and_then(|it| shown_at(self.review(), it)) {
            Some(shown) => (scene.view.diagram, scene.messages) = shown,
            None => self.describe(&mut scene),
        }
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        Ok(self.step(action)?.save()?.into())
    }

    fn slot(&self) -> &Slot {
        &self.log.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        self.save_bookmark()
    }

    fn link(&self) -> Link {
        self.log.link(self.setup.link())
    }

    fn next(&self, command: Command) -> Option<Play> {
        let sides = match command {
            Command::Own(SWAP_SIDES) => Sides::Swapped,
            _ => Sides::Kept,
        };
        Some(self.again(sides).into())
    }

    fn recap(&self) -> Recap {
        let is_printed = !self.log.slot.context().is_on_a_screen();
        Recap {
            page: is_printed.then(|| {
                Report::new(
                    say!("review"),
                    mistakes(self.log.slot.context(), &self.setup, self.review()),
                )
            }),
            ..Recap::default()
        }
    }
}
