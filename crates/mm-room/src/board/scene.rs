//! What a player's board says and offers.

use std::time::Duration;

use mm_config::Variant;
use mm_core::Code;
use mm_friends::hints_told;
use mm_gridgame::grid_scene;
use mm_records::Outcome;
use mm_rows::{ask_for_secret, marks_explained, offer_to_guesser, rows_scene};
use mm_screen::{
    Command, CommandEntry, Diagram, Effect, GridView, Icon, Rivals, RowsView, Scene, Topic, Turn,
    View,
};
use mm_tictactoe::{Board, Mark, Square, side_text, square_text};
use mm_words::{Text, say};

use super::SeatBoard;
use crate::hall::seconds;
use crate::room::{Attempt, Boards, Game, Pair, Race, Rushes};
use crate::{Moment, Wanted};

impl SeatBoard {
    pub(super) fn describe(&self) -> Scene {
        let mut scene = match self.game() {
            Game::Race(race) => self.race(race).erased(),
            Game::Rush(rushes) => self.rush_scene(rushes).erased(),
            Game::Pair(pair) => {
                let side = pair.side_of(self.seat).unwrap_or_default();
                match &pair.boards {
                    Boards::Codes {
                        variant,
                        secrets,
                        attempts,
                    } => self.for_two(
                        self.duel(pair, side, variant, *secrets, attempts),
                        pair,
                        side,
                    ),
                    Boards::Grid { board, squares } => {
                        self.for_two(self.grid(pair, side, *board, squares), pair, side)
                    }
                }
            }
        };
        (scene.title, scene.caption) = (self.room.title(), self.room.plan.caption());
        if scene.turn().is_over() {
            self.offer_ways_on(&mut scene);
        } else if scene.entry(Command::GiveUp).is_none() {
            let cost = say!(
                "room-cost-of-giving-up",
                is_a_race = self.room.plan.is_for_everyone()
            );
            scene
                .commands
                .push(CommandEntry::from(Command::GiveUp).costing(Some(cost)));
        }
        scene
    }

    fn offer_ways_on(&self, scene: &mut Scene) {
        let (room, round) = (&self.room, self.round);
        let opening = |wanted: Wanted| Effect::Open(wanted.link(room.code));
        let name = match room.is_in_play() {
            true => say!("race-see-the-others"),
            false => say!("results"),
        };
        let mut results = CommandEntry::own('r', name, Icon::List, opening(Wanted::Results(round)));
        match room.may_rematch(self.visit.visitor.token) {
            true => scene.commands.push(Command::Rematch.into()),
            false => results.command = Command::NextGame,
        }
        scene.commands.push(results);
        if room.game_to_review(round, self.seat).is_some() {
            scene.commands.push(CommandEntry::own(
                'v',
                say!("review"),
                Icon::Chart,
                opening(Wanted::Review(round)),
            ));
        }
    }

    /// The rows of `attempt`, with all that goes with a guess if `turn` is for one.
    fn rows(&self, variant: &Variant, attempt: &Attempt, turn: Turn) -> Scene<RowsView> {
        let rows = attempt.rows();
        let mut scene = rows_scene(Text::NOTHING, variant, rows, turn);
        if turn == Turn::Guess {
            scene.view.guesses_left = Some(variant.rules().guesses() - rows.len());
            scene.instruction = rows
                .is_empty()
                .then(|| say!("pick-for-each-place", kind = variant.kind()));
            scene.say(
                Topic::Turn,
                (rows.len() == 1 && self.round == 0).then(|| marks_explained(variant)),
            );
            if self.room.plan.allows_help {
                self.hints_on(variant, rows).show(&mut scene.view);
                offer_to_guesser(&mut scene, say!("hint-about-game"), |_| {
                    Some(say!("room-cost-of-help"))
                });
            } else {
                scene.offer([Command::Hold, Command::CrossOff]);
            }
        }
        scene
    }

    fn race(&self, race: &Race) -> Scene<RowsView> {
        let attempt = &race.attempts[&self.seat];
        let Some(time) = attempt.time else {
            let mut scene = self.rows(&race.variant, attempt, Turn::Guess);
            scene.rules.insert(0, say!("race-briefing"));
            scene.say(Topic::Briefing, [say!("race-briefing")]);
            return scene;
        };
        let (outcome, verdict) = match attempt.outcome() {
            Outcome::Won => (
                Outcome::Won,
                say!("you-win", guesses = attempt.rows().len()),
            ),
            Outcome::Lost => (Outcome::Lost, say!("you-lose")),
            _ if attempt.is_given_up => (Outcome::Abandoned, say!("gave-up")),
            _ => (Outcome::Abandoned, say!("race-ended-first")),
        };
        let mut scene = self.rows(&race.variant, attempt, Turn::Over(outcome));
        scene.say(Topic::of(outcome), [verdict]);
        scene.say(
            Topic::Afterword,
            attempt
                .won_in()
                .map(|_| say!("race-your-time", seconds = seconds(time))),
        );
        if race.length.is_none() {
            scene.say(
                Topic::Afterword,
                [say!("race-still-playing", count = race.still_playing())],
            );
            return scene;
        }
        scene.view.secret = Some(race.secret);
        let ranking = self.room.ranking(&[(self.round, race)]);
        let own = ranking
            .iter()
            .find(|it| it.seat == self.seat && it.broken > 0);
        let rank = own.map(|it| say!("race-your-rank", rank = it.rank, players = ranking.len()));
        let secret = say!("secret-was", secret = race.variant.code_text(race.secret));
        scene.say(Topic::Afterword, [secret.then(rank)]);
        scene
    }

    fn rush_scene(&self, rushes: &Rushes) -> Scene<RowsView> {
        let (rush, now) = (rushes.of(self.seat), self.slot.context().now().timestamp());
        if !rushes.is_over {
            let elapsed = self.room.rounds[self.round].elapsed(Moment(now.as_millisecond()));
            let mut scene = rush.scene(elapsed, now);
            let waiting = scene
                .view
                .turn
                .is_over()
                .then_some(say!("rush-others-play-on"));
            scene.say(Topic::Afterword, waiting);
            return scene;
        }
        let mut scene = rush.stopped().scene(Duration::ZERO, now);
        let ranking = rushes.ranking(&self.room.seats);
        let own = ranking
            .iter()
            .find(|it| it.1 == self.seat && rush.solved() > 0);
        let rank = own.map(|&(rank, ..)| say!("race-your-rank", rank, players = ranking.len()));
        scene.say(Topic::Afterword, rank);
        rush.reveal(&mut scene);
        scene
    }

    fn turn_of(pair: &Pair, side: usize, in_play: Turn) -> Turn {
        pair.verdict
            .map_or(in_play, |verdict| Turn::Over(verdict.outcome_for(side)))
    }

    /// Adds whose turn it is, or how it has ended.
    fn for_two(&self, mut scene: Scene<impl Into<View>>, pair: &Pair, side: usize) -> Scene {
        match pair.verdict.map(|verdict| verdict.outcome_for(side)) {
            Some(outcome) => {
                let own = (outcome == Outcome::Won).then_some(say!("room-you-win"));
                scene.say(
                    Topic::of(outcome),
                    [own.clone().unwrap_or_else(|| self.room.state_of(pair))],
                );
                scene.say(Topic::Reply, own.and(self.room.forfeit_in(pair)));
                let told = |it: usize| hints_told(self.room.label(pair, it), pair.hints[it]);
                scene.say(Topic::Reply, (0..2).filter_map(told));
            }
            None if pair.awaits(side) => {
                let turn = say!("sentence", text = say!("your-turn"));
                scene.instruction = Some(turn.then(scene.instruction.take()));
            }
            None => scene.instruction = Some(self.room.state_of(pair)),
        }
        scene.erased()
    }

    fn duel(
        &self,
        pair: &Pair,
        side: usize,
        variant: &Variant,
        secrets: [Option<Code>; 2],
        attempts: &[Attempt; 2],
    ) -> Scene<RowsView> {
        let turn = Self::turn_of(
            pair,
            side,
            secrets[side].map_or(Turn::Hide, |_| Turn::Guess),
        );
        let mut scene = self.rows(variant, &attempts[side], turn);
        scene.view.rivals = (turn != Turn::Hide).then(|| Rivals {
            games: self.room.shown_games(pair, variant, attempts),
            on_show: side,
        });
        ask_for_secret(&mut scene, self.room.label(pair, side));
        scene.rules.insert(0, say!("duel-briefing"));
        scene.say(Topic::Briefing, [say!("duel-briefing")]);
        if turn.is_over() {
            scene.view.secret = secrets[1 - side];
            scene.say(
                Topic::Afterword,
                [
                    self.room.secrets_of(pair),
                    say!("sentence", text = self.room.tally_line(pair)),
                ],
            );
        } else if attempts[0].won_in().is_some() {
            let player = self.room.label(pair, 1);
            let last_chance = match side {
                0 => say!("room-last-chance", player),
                _ => say!("duel-turn", player, is_last = true),
            };
            scene.say(Topic::Turn, [last_chance]);
            scene.view.guesses_left = None;
        }
        scene
    }

    fn grid(&self, pair: &Pair, side: usize, board: Board, squares: &[Square]) -> Scene<GridView> {
        let label = |it: usize| match side_text(board.shape(), [Mark::X, Mark::O][it]) {
            mark if it == side => say!("mark-of-you", mark),
            mark => say!(
                "mark-of-computer",
                mark,
                computer = self.room.label(pair, it)
            ),
        };
        let [x_wins, o_wins, draws] = self.room.tally(pair);
        let view = GridView {
            turn: Self::turn_of(pair, side, Turn::Place),
            diagram: Diagram::new(board, squares.last().copied()),
            moves: squares.len(),
            tally: [
                (label(0), x_wins),
                (label(1), o_wins),
                (say!("drawn"), draws),
            ],
        };
        let mut scene = grid_scene(view, self.advice_after(squares.len()));
        if pair.awaits(side) {
            let played = |&it: &Square| {
                say!(
                    "computer-plays",
                    mark = label(1 - side),
                    square = square_text(board.shape(), it)
                )
            };
            scene.say(Topic::Turn, squares.last().map(played));
        }
        if self.room.plan.allows_help && pair.verdict.is_none() {
            scene.offer([
                CommandEntry::from(Command::Hint).costing(Some(say!("room-cost-of-help")))
            ]);
        }
        scene
    }
}
