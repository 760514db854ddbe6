//! The page of a challenge or a duel: what to send, who did best, and the games side by side.

use std::time::Duration;

use mm_core::Row;
use mm_link::SPOIL;
use mm_records::{Format, Identity, ranked};
use mm_screen::ColumnKind::{Numbers, Words};
use mm_screen::Emphasis::{Faint, Strong};
use mm_screen::{Block, GameReview, Report, ShownGame, Table, TableRow, plain};
use mm_session::Context;
use mm_words::{Text, ToText, say};
use web_time::Instant;

use super::challenge::{Challenge, ChallengeKind};
use super::seal::TABLE_LINK;
use super::standings::{Placing, Standings};
use super::tables::Tables;

/// Games that have not been reviewed in this time are shown with their rows alone.
const PATIENCE: Duration = Duration::from_secs(2);

/// So many games of a challenge are shown at a time. The ranking is always whole.
const GAMES_ON_A_PAGE: usize = 16;
/// The key under which a link says how many of the best games its page leaves out.
pub(super) const SKIP: &str = "skip";

/// Whether the rows of a challenge are shown to a player who could still play it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spoilers {
    /// Only the ranking is shown.
    #[default]
    Hidden,
    /// Every game's rows are shown.
    Shown,
}

/// The making of one page, whose reviews share a deadline.
struct PageMaker<'a> {
    context: &'a Context,
    reader: &'a Identity,
    deadline: Instant,
    skipped: usize,
}

impl Standings {
    /// Its page, for the player of `context`.
    pub fn page(&self, context: &Context, spoilers: Spoilers) -> Report {
        self.page_after(0, context, spoilers)
    }

    /// The page whose games follow the `skipped` best ones.
    pub(super) fn page_after(
        &self,
        skipped: usize,
        context: &Context,
        spoilers: Spoilers,
    ) -> Report {
        let (invitation, player) = (&self.invitation, context.people().own_identity());
        let deadline = Instant::now() + PATIENCE;
        let maker = PageMaker {
            context,
            reader: &player,
            skipped,
            deadline,
        };
        let mut sections = match self.is_a_duel() {
            true => self.answers.iter().map(|duel| maker.duel(duel)).collect(),
            false => maker.results(self, spoilers),
        };
        let own_answer = self.answers.iter().find(|it| it.sides[1].is(&player));
        let to_send = match invitation.kind {
            ChallengeKind::Duel | ChallengeKind::Race { .. } => None,
            _ if !invitation.sides[0].is(&player) => {
                own_answer.filter(|it| it.awaited().is_some() || !self.is_a_duel())
            }
            ChallengeKind::FarDuel => Some(self.titular()).filter(|it| it.awaited() != Some(0)),
            _ => Some(invitation),
        };
        sections.extend(to_send.map(|it| vec![Block::Share(Tables(context).share_link(it))]));
        if self.answers.is_empty() {
            sections.reverse();
        }
        let spoil = (spoilers == Spoilers::Shown).then_some("yes");
        Report::of_sections(self.titular().title(context), sections, Text::NOTHING)
            .headed_by([Block::faint(invitation.variant.caption())])
            .at(self
                .titular()
                .link_to(TABLE_LINK)
                .with_any(SPOIL, spoil)
                .with_unless(SKIP, skipped, 0))
    }
}

fn ranking(placings: &[Placing]) -> Block {
    let row = |(rank, placing): (usize, &Placing)| {
        let guesses = match placing.won {
            true => placing.guesses.to_text(),
            false => say!("not-broken"),
        };
        let mut row = TableRow::from([
            Faint.text(rank),
            plain(&placing.player),
            plain(guesses),
            plain(placing.hints),
        ]);
        row.cells.extend(
            placing
                .seconds()
                .map(|seconds| plain(format!("{seconds:.1}"))),
        );
        row
    };
    let mut columns = vec![
        (Text::verbatim("#"), Numbers),
        (say!("player"), Words),
        (say!("guesses"), Numbers),
        (say!("column-hints"), Numbers),
    ];
    let is_timed = placings.iter().any(|it| it.seconds().is_some());
    columns.extend(is_timed.then_some((say!("column-seconds"), Numbers)));
    let ranks = ranked(placings.iter().collect(), |it| it.rank_key());
    Block::Table(Table::new(&columns, ranks.into_iter().map(row)))
}

fn choices_and_luck(GameReview { review, .. }: &GameReview) -> Vec<Text> {
    let luck: f64 = review.moves.iter().map(|it| it.fortune.guesses).sum();
    let figure = |guesses: f64| format!("{:.1}", guesses.abs());
    let (lost, is_lucky) = (review.lost().guesses, luck >= 0.0);
    let is_seen = |guesses: f64| figure(guesses) != figure(0.0);
    let lost = if is_seen(lost) {
        say!("guesses-lost", guesses = figure(lost))
    } else {
        say!("no-guess-lost")
    };
    [lost]
        .into_iter()
        .chain(is_seen(luck).then(|| say!("guesses-by-luck", guesses = figure(luck), is_lucky)))
        .collect()
}

impl PageMaker<'_> {
    fn results(&self, standings: &Standings, spoilers: Spoilers) -> Vec<Vec<Block>> {
        let (placings, invitation) = (standings.placings(), &standings.invitation);
        let play = (standings.would_spoil(self.reader))
            .then(|| Block::Step(say!("play-it-yourself"), invitation.link()));
        if placings.is_empty() {
            let nothing = Block::plain(say!("no-results-yet"));
            return vec![[nothing].into_iter().chain(play).collect()];
        }
        let csv = Standings::csv(std::slice::from_ref(standings), Format::Spreadsheet);
        let spoil = invitation.link_to(TABLE_LINK).with(SPOIL, "yes");
        let show = |it: &Placing| self.game(it.player.to_text(), invitation, 1, &it.attempt.rows);
        let games = match play.filter(|_| spoilers == Spoilers::Hidden) {
            Some(play) => vec![play, Block::Step(say!("show-the-rows"), spoil)],
            None => {
                let shown = placings.iter().skip(self.skipped).take(GAMES_ON_A_PAGE);
                let next = self.skipped.saturating_add(GAMES_ON_A_PAGE);
                let more = (next < placings.len()).then(|| {
                    self.context.step(
                        say!("next-games", count = placings.len() - next),
                        spoil.with(SKIP, next),
                    )
                });
                [Block::Games(shown.map(show).collect())]
                    .into_iter()
                    .chain(more)
                    .collect()
            }
        };
        let file = Block::File("challenge.csv", csv);
        match self.skipped {
            0 => vec![vec![ranking(&placings), file], games],
            _ => vec![games],
        }
    }

    fn duel(&self, duel: &Challenge) -> Vec<Block> {
        if duel.awaited().is_some() && duel.sides[0].is(self.reader) {
            let words = say!("play-your-side", title = duel.title(self.context));
            return vec![self.context.step(words, duel.link())];
        }
        if duel.awaited().is_some() {
            let player = duel.side(0, self.context);
            return vec![Block::plain(say!("duel-waits", player))];
        }
        let show = |place: usize| {
            let attempt = duel.sides[place].attempt.as_ref()?;
            let mut shown = self.game(duel.name(place, self.context), duel, place, &attempt.rows);
            shown
                .remarks
                .extend((attempt.hints > 0).then(|| say!("hints-taken", hints = attempt.hints)));
            Some(shown)
        };
        let mut blocks = vec![Block::text(Strong, duel.verdict(self.context))];
        blocks.extend((Tables(self.context).tally_of(duel)).map(Block::plain));
        blocks.push(Block::Games((0..2).filter_map(show).collect()));
        blocks
    }

    /// The `rows` of the side at `place`, with their review if there is time for it.
    fn game(&self, name: Text, challenge: &Challenge, place: usize, rows: &[Row]) -> ShownGame {
        let (variant, reviewer) = (&challenge.variant, self.context.reviewer());
        let mut shown = ShownGame::new(name, variant, rows);
        if !rows.is_empty()
            && Instant::now() < self.deadline
            && let Ok(game) = reviewer.game(variant, challenge.target(place), rows)
        {
            (shown.remarks, shown.review) = (choices_and_luck(&game), Some(game.link()));
        }
        shown
    }
}
