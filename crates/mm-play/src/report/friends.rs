//! The page of a challenge or a duel: what to send, who did best, and the games side by side.

use std::time::Duration;

use mm_core::{Code, Row};
use mm_records::Format;
use mm_words::{Text, ToText, say};
use web_time::Instant;

use super::ColumnKind::{Numbers, Words};
use super::Emphasis::{Faint, Plain, Strong};
use super::{Block, Post, Report, ShownGame, Table, plain};
use crate::friends::{Letter, Occasion, SPOIL};
use crate::link::Kind;
use crate::{GameReview, Lobby, Placing, Standings};

/// Games that have not been reviewed in this time are shown with their rows alone.
const PATIENCE: Duration = Duration::from_secs(2);

/// Whether the rows of a challenge are shown to a player who could still play it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spoilers {
    Hidden,
    Shown,
}

fn ranking(placings: &[Placing]) -> Block {
    let row = |placing: &Placing| {
        let rank = placings
            .iter()
            .filter(|other| other.merit() < placing.merit())
            .count()
            + 1;
        let guesses = if placing.won {
            placing.guesses.to_text()
        } else {
            say!("not-broken")
        };
        [
            Faint.text(rank),
            plain(&placing.player),
            plain(guesses),
            plain(placing.hints),
        ]
    };
    let columns = [
        (Text::verbatim("#"), Numbers),
        (say!("player"), Words),
        (say!("guesses"), Numbers),
        (say!("column-hints"), Numbers),
    ];
    Block::Table(Table::new(&columns, placings.iter().map(row)))
}

fn choices_and_luck(game: &GameReview) -> Vec<Text> {
    let luck: f64 = game
        .review
        .moves
        .iter()
        .map(|played| played.fortune.guesses)
        .sum();
    let figure = |guesses: f64| format!("{:.1}", guesses.abs());
    vec![
        say!(
            "guesses-wasted",
            guesses = figure(game.review.lost().guesses)
        ),
        say!(
            "guesses-by-luck",
            guesses = figure(luck),
            is_lucky = luck >= 0.0
        ),
    ]
}

impl Lobby {
    /// The page of `standings`. It has no rows while they would give away a code that the player could still play.
    pub fn table(&self, standings: &Standings) -> Report {
        self.table_of(standings, Spoilers::Hidden)
    }

    /// The page of `standings`, with every game's rows.
    pub fn table_with_rows(&self, standings: &Standings) -> Report {
        self.table_of(standings, Spoilers::Shown)
    }

    fn table_of(&self, standings: &Standings, spoilers: Spoilers) -> Report {
        let (invitation, deadline) = (&standings.invitation, Instant::now() + PATIENCE);
        let results = match standings.is_a_duel() {
            true => standings
                .answers
                .iter()
                .map(|duel| self.duel(duel, deadline))
                .collect(),
            false => self.results(standings, spoilers, deadline),
        };
        let own_answer = standings
            .answers
            .iter()
            .find(|answer| answer.is_from(1, self.player()));
        let to_send = match invitation.occasion {
            Occasion::Duel => None,
            _ if !invitation.is_from(0, self.player()) => {
                own_answer.filter(|it| it.awaited().is_some() || !standings.is_a_duel())
            }
            Occasion::FarDuel => Some(standings.answers.first().unwrap_or(invitation)),
            _ => Some(invitation),
        };
        let post = Vec::from_iter(to_send.map(|letter| Block::Post(Post::new(self, letter))));
        let mut sections = [results, vec![post]].concat();
        sections.retain(|section| !section.is_empty());
        if standings.answers.is_empty() {
            sections.reverse();
        }
        let subject = standings.subject();
        let link = subject
            .link_to(Kind::Table)
            .with_any(SPOIL, (spoilers == Spoilers::Shown).then_some("yes"));
        let caption = Block::text(Faint, invitation.variant.caption());
        Report::of_sections(subject.title(self), sections.into_iter(), Text::NOTHING)
            .headed_by(vec![caption])
            .at(link)
    }

    fn results(
        &self,
        standings: &Standings,
        spoilers: Spoilers,
        deadline: Instant,
    ) -> Vec<Vec<Block>> {
        let (placings, invitation) = (standings.placings(), &standings.invitation);
        let play = self
            .would_spoil(standings)
            .then(|| Block::Step(say!("play-it-yourself"), invitation.link()));
        if placings.is_empty() {
            return vec![
                [Block::text(Plain, say!("no-results-yet"))]
                    .into_iter()
                    .chain(play)
                    .collect(),
            ];
        }
        let file = Block::File(
            "challenge.csv",
            Standings::csv(std::slice::from_ref(standings), Format::Spreadsheet),
        );
        let games = match play.filter(|_| spoilers == Spoilers::Hidden) {
            Some(play) => vec![
                play,
                Block::Step(
                    say!("show-the-rows"),
                    invitation.link_to(Kind::Table).with(SPOIL, "yes"),
                ),
            ],
            None => {
                let show = |it: &Placing| {
                    self.shown(
                        it.player.to_text(),
                        invitation,
                        invitation.target(1),
                        &it.attempt.rows,
                        deadline,
                    )
                };
                vec![Block::Games(placings.iter().map(show).collect())]
            }
        };
        vec![vec![ranking(&placings), file], games]
    }

    fn duel(&self, duel: &Letter, deadline: Instant) -> Vec<Block> {
        if duel.awaited().is_some() {
            return vec![Block::text(
                Plain,
                say!("duel-waits", player = duel.side(0, self)),
            )];
        }
        let show = |place: usize| {
            let rows = &duel.sides[place].attempt.as_ref()?.rows;
            Some(self.shown(
                duel.name(place, self),
                duel,
                duel.target(place),
                rows,
                deadline,
            ))
        };
        let tally = self.tally_of(duel).map(|tally| Block::text(Plain, tally));
        let games = Block::Games((0..2).filter_map(show).collect());
        [Block::text(Strong, duel.verdict(self))]
            .into_iter()
            .chain(tally)
            .chain([games])
            .collect()
    }

    fn shown(
        &self,
        name: Text,
        letter: &Letter,
        secret: Option<Code>,
        rows: &[Row],
        deadline: Instant,
    ) -> ShownGame {
        let has_time = !rows.is_empty() && Instant::now() < deadline;
        let review = has_time
            .then(|| self.review(&letter.variant, secret, rows).ok())
            .flatten();
        ShownGame {
            remarks: review.as_ref().map_or_else(Vec::new, choices_and_luck),
            review: review.map(|game| game.link()),
            ..ShownGame::new(name, &letter.variant, rows)
        }
    }
}
