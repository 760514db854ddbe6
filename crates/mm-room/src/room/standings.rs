//! Who is ahead, in figures and in words.

use std::time::Duration;

use mm_config::Variant;
use mm_records::ranked;
use mm_screen::ShownGame;
use mm_words::{Text, say};

use super::{Attempt, Boards, Game, Pair, Race, Room, Verdict};
use crate::SeatId;

/// One player's result in a round, or in all the rounds of a race.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) seat: SeatId,
    /// From 1. Players who are level share one.
    pub(crate) rank: usize,
    /// How many codes they have broken.
    pub(crate) broken: usize,
    /// A code that was not broken counts as one guess more than the limit.
    pub(crate) guesses: usize,
    /// Such a code counts as the whole of its round.
    pub(crate) time: Duration,
    pub(crate) hints: u32,
}

impl Room {
    /// Each round of a race that is over, with its index, from the index `first` on.
    pub(crate) fn finished_rounds(&self, first: usize) -> Vec<(usize, &Race)> {
        let all = self.rounds.iter().enumerate();
        all.skip(first)
            .filter_map(|(index, round)| match &round.game {
                Game::Race(race) if round.is_over() => Some((index, race)),
                _ => None,
            })
            .collect()
    }

    /// The results of `rounds` together, the best first.
    pub(crate) fn ranking(&self, rounds: &[(usize, &Race)]) -> Vec<Line> {
        let line = |seat: SeatId| {
            let mut line = Line {
                seat,
                rank: 0,
                broken: 0,
                guesses: 0,
                time: Duration::ZERO,
                hints: 0,
            };
            for (_, race) in rounds {
                let attempt = race.attempts.get(&seat);
                let won = attempt.and_then(|it| it.won_in().zip(it.time));
                let lost = (
                    race.variant.rules().guesses() + 1,
                    race.length.unwrap_or_default(),
                );
                let (guesses, time) = won.unwrap_or(lost);
                line.broken += usize::from(won.is_some());
                (line.guesses, line.time) = (line.guesses + guesses, line.time + time);
                line.hints += attempt.map_or(0, |it| it.hints);
            }
            line
        };
        let has_played = |seat: &SeatId| {
            rounds
                .iter()
                .any(|(_, race)| race.attempts.contains_key(seat))
        };
        let lines = Vec::from_iter(self.seats.present().filter(has_played).map(line));
        let ranks = ranked(lines, |line| (line.guesses, line.time)).into_iter();
        ranks.map(|(rank, line)| Line { rank, ..line }).collect()
    }

    pub(crate) fn label(&self, pair: &Pair, side: usize) -> &Text {
        &self.seats[pair.players[side]].label
    }

    /// Both boards of a duel, each under its player's name.
    pub(crate) fn shown_games(
        &self,
        pair: &Pair,
        variant: &Variant,
        attempts: &[Attempt; 2],
    ) -> [ShownGame; 2] {
        [0, 1].map(|side| {
            ShownGame::new(
                self.label(pair, side).clone(),
                variant,
                attempts[side].rows(),
            )
        })
    }

    /// The wins of each side of `pair` against the other in this room, and then their draws.
    pub(crate) fn tally(&self, pair: &Pair) -> [u64; 3] {
        let mut tally = [0; 3];
        for round in &self.rounds {
            if let Game::Pair(game) = &round.game
                && let [Some(first), Some(_)] = game.players.map(|seat| pair.side_of(seat))
                && let Some(verdict) = game.verdict.filter(|&it| it != Verdict::Stopped)
            {
                tally[verdict.winner().map_or(2, |side| side ^ first)] += 1;
            }
        }
        tally
    }

    /// `Ann 2, Ben 1, drawn 0`.
    pub(crate) fn tally_line(&self, pair: &Pair) -> Text {
        let [x_wins, o_wins, draws] = self.tally(pair);
        say!(
            "tally-line",
            x = self.label(pair, 0),
            x_wins,
            o = self.label(pair, 1),
            o_wins,
            draws
        )
    }

    /// The sentences that give the codes of a duel that is over.
    pub(crate) fn secrets_of(&self, pair: &Pair) -> Text {
        let (
            Boards::Codes {
                variant, secrets, ..
            },
            Some(_),
        ) = (&pair.boards, pair.verdict)
        else {
            return Text::NOTHING;
        };
        let told = |side: usize| {
            Some(say!(
                "code-was",
                player = self.label(pair, side),
                secret = variant.code_text(secrets[side]?)
            ))
        };
        Text::join([0, 1].map(told), " ")
    }

    /// How a player has lost `pair`, if it was not on the board.
    pub(crate) fn forfeit_in(&self, pair: &Pair) -> Option<Text> {
        match pair.verdict? {
            Verdict::GivenUpBy(side) => Some(say!("room-gave-up", player = self.label(pair, side))),
            Verdict::TimedOut(side) => {
                Some(say!("room-timed-out", player = self.label(pair, side)))
            }
            _ => None,
        }
    }

    /// How `pair` has ended, or else whom it waits for.
    pub(crate) fn state_of(&self, pair: &Pair) -> Text {
        match pair.verdict {
            Some(verdict) if let Some(side) = verdict.winner() => Text::join(
                [
                    self.forfeit_in(pair),
                    Some(say!("room-wins", player = self.label(pair, side))),
                ],
                " ",
            ),
            Some(Verdict::Drawn) => say!("room-drawn"),
            Some(_) => say!("room-stopped"),
            None => {
                let awaited = (0..2).filter(|&side| pair.awaits(side));
                say!(
                    "room-waits-for",
                    players = Text::all_of(awaited.map(|side| self.label(pair, side)))
                )
            }
        }
    }
}
