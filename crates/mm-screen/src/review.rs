//! The review of a game of rows.

use jiff::civil::Date;
use mm_coach::{Answers, Partition, Precision, Review, Reviewed, ReviewedMove};
use mm_config::{PlayerName, Variant};
use mm_core::{Code, Row, RowNumber};
use mm_link::{Link, LinkKind};
use mm_records::Seat;
use mm_words::{Text, ToText, say};

use crate::command::{CommandEntry, Effect};
use crate::marks::{Count, marks_by_place};
use crate::picture::Icon;
use crate::report::ColumnKind::{Numbers, SmallBars, Words};
use crate::report::Emphasis::{Bad, Faint, Plain, Strong};
use crate::report::{Block, Piece, Report, Table, TableRow, after_a_colon, plain};

/// A guess that wastes less than this rounds to 0.00, and so has no bar.
const UNSEEN_WASTE: f64 = 0.005;

/// The review of one game, with all that is needed to tell it.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    /// The rules.
    pub variant: Variant,
    /// The secret, if it is known.
    pub secret: Option<Code>,
    /// The reader's side; `None` if they only watched.
    pub seat: Option<Seat>,
    /// The figures.
    pub review: Review,
    /// Whether it may be of someone else's game, as one that has come by a link may.
    pub is_shared: bool,
    /// Who made the guesses, if that is known and it was not the reader.
    pub player: Option<PlayerName>,
    /// The date whose daily code it was.
    pub daily: Option<Date>,
}

impl GameReview {
    /// The secret, if it shows which pegs earned the marks, and the rows do not show that already.
    fn secret_that_places_marks(&self) -> Option<Code> {
        self.secret
            .filter(|_| self.variant.rules().winning_feedback().places().is_none())
    }

    /// `review`, for a reader in `seat`.
    pub fn new(variant: Variant, review: Review, seat: Option<Seat>) -> Self {
        Self {
            variant,
            secret: None,
            seat,
            review,
            is_shared: false,
            player: None,
            daily: None,
        }
    }

    /// The rows of the game.
    pub fn rows(&self) -> Vec<Row> {
        self.review.moves.iter().map(|played| played.row).collect()
    }

    /// A link that opens it for anyone. That of a daily code is masked, so that a chat does not show the secret.
    pub fn link(&self) -> Link {
        match self.daily {
            Some(date) => Link::sealed(
                LinkKind::REVIEW,
                &self.plain_link().with("daily", date).to_string(),
            ),
            None => self.plain_link(),
        }
    }

    fn plain_link(&self) -> Link {
        let is_own = self.seat == Some(Seat::Breaker);
        (Link::to(LinkKind::REVIEW).with_position(&self.variant, &self.rows()))
            .with_code("secret", &self.variant, self.secret)
            .with_unless("partial", self.secret.is_none() && is_own, false)
            .with_unless("computer", !is_own, false)
            .with_unless("devious", self.review.answers() == Answers::Dodging, false)
    }

    /// A link that opens its mistakes for another try, if it has any.
    pub fn link_to_practise(&self) -> Option<Link> {
        let has_mistake = self.review.moves.iter().any(ReviewedMove::is_mistake);
        has_mistake.then(|| self.plain_link().with_kind(LinkKind::PRACTICE))
    }

    /// The command that opens that link.
    pub fn command_to_practise(&self) -> Option<CommandEntry> {
        let open = Effect::Open(self.link_to_practise()?);
        Some(CommandEntry::own('p', say!("practise"), Icon::Target, open))
    }

    /// A line that says which game it is of.
    pub fn heading(&self) -> Block {
        let secret = (self.secret)
            .map(|secret| say!("review-secret", secret = self.variant.code_text(secret)));
        let game = Text::join([Some(self.variant.to_text()), secret], "; ");
        Block::Heading(vec![
            Strong.text(say!("review")),
            plain(after_a_colon(game)),
        ])
    }

    /// The verdict, the costliest guess, and then a chart of each guess with the arithmetic.
    pub fn report(&self) -> Report {
        let review = &self.review;
        let mut columns = vec![
            (Text::verbatim("#"), Numbers),
            (say!("guess"), Words),
            (say!("column-codes"), Numbers),
            (say!("column-lost"), Numbers),
            (Text::NOTHING, SmallBars),
            (say!("column-luck"), Numbers),
            (say!("column-better"), Words),
        ];
        columns.extend(
            self.secret_that_places_marks()
                .map(|_| (say!("column-by-place"), Words)),
        );
        let rows = (review.moves.iter().enumerate())
            .map(|(index, played)| self.row(RowNumber::from_index(index), played));
        let chart = vec![Block::Table(Table::new(&columns, rows))];
        let by_place = Vec::from_iter(
            self.secret_that_places_marks()
                .map(|_| Block::faint(say!("legend-by-place"))),
        );
        let sections = [
            self.headline(),
            self.lesson(),
            [chart, self.card(), self.legend(), by_place].concat(),
        ];
        Report::of_sections(say!("review"), sections, Text::NOTHING)
    }

    /// What the figures of its chart mean.
    pub fn legend(&self) -> Vec<Block> {
        let review = &self.review;
        let mut blocks = vec![
            Block::faint(say!("legend-codes")),
            Block::faint(say!("legend-par")),
        ];
        if !review.par.proven || !review.moves.iter().all(ReviewedMove::is_proven) {
            blocks.push(Block::faint(say!("legend-estimate")));
        }

        blocks
    }

    fn reviewed(&self) -> Reviewed {
        match self.seat {
            Some(Seat::Breaker) if self.is_shared => Reviewed::Other,
            Some(Seat::Breaker) => Reviewed::Player,
            _ => Reviewed::Computer,
        }
    }

    /// How the play compares with the best and, if the reader made the guesses, one thing to do better.
    pub fn summary(&self) -> Vec<Block> {
        let tip = self
            .review
            .tip(&self.variant)
            .filter(|_| self.reviewed() == Reviewed::Player);
        let headline = self
            .review
            .moves
            .first()
            .map(|_| self.review.headline(self.reviewed()));
        (headline.into_iter().chain(tip))
            .map(Block::plain)
            .collect()
    }

    /// How the game went, and its [summary](GameReview::summary).
    pub fn headline(&self) -> Vec<Block> {
        let result = self
            .review
            .result(self.reviewed())
            .map(|result| Block::text(Strong, result));
        let whose = (self.player.as_ref()).map(|player| Block::faint(say!("whose-game", player)));
        whose
            .into_iter()
            .chain(result)
            .chain(self.summary())
            .collect()
    }

    /// Whose game it was, how it went, and how the play compares with the best.
    pub fn verdict(&self) -> Text {
        let whose = self
            .player
            .as_ref()
            .map(|player| say!("whose-game", player));
        let headline = self
            .review
            .moves
            .first()
            .map(|_| self.review.headline(self.reviewed()));
        Text::join([whose, self.review.result(self.reviewed()), headline], " ")
    }

    /// How the guess `number` compares with the best, and how each of the two splits the codes.
    pub fn critique(&self, number: RowNumber) -> (Vec<Text>, Vec<Partition>) {
        let mut so_far = self.review.clone();
        so_far.moves.truncate(number.get());
        (so_far.critique(&self.variant), so_far.partitions(number))
    }

    /// If the reader made the guesses: the costliest, and a chart of it beside a better one.
    pub fn lesson(&self) -> Vec<Block> {
        let Some(costliest) = self
            .review
            .costliest()
            .filter(|_| self.reviewed() != Reviewed::Computer)
        else {
            return Vec::new();
        };
        let advice = self
            .review
            .advice(&self.variant)
            .into_iter()
            .map(Block::plain);
        let splits = Some(self.review.partitions(costliest))
            .filter(|_| self.review.moves[costliest.index()].before > 1);
        advice
            .chain(Block::splits(
                &self.variant,
                &splits.unwrap_or_default(),
                &[],
            ))
            .collect()
    }

    /// Par, what the choices cost and what luck gave, in one sentence.
    pub fn card(&self) -> Vec<Block> {
        Vec::from_iter(
            self.review
                .card(self.reviewed())
                .map(|card| Block::text(Strong, card)),
        )
    }

    fn row(&self, number: RowNumber, played: &ReviewedMove) -> TableRow {
        let stands_out = self.review.costliest() == Some(number);
        let (figure, bar) = if stands_out {
            (Strong, Bad)
        } else {
            (Plain, Plain)
        };
        let waste = Some(played.waste()).filter(|&waste| waste >= UNSEEN_WASTE);
        let better = played.better().map(|best| self.variant.code_text(best));
        let by_place = self.secret_that_places_marks().map(|secret| {
            let marks = marks_by_place(Some(secret), played.row).into_iter();
            plain(
                marks
                    .map(|mark| mark.map_or('·', Count::glyph))
                    .collect::<String>(),
            )
        });
        TableRow {
            cells: [
                Faint.text(number.get()),
                Piece::Row(self.variant.clone(), played.row),
                plain(Text::join(
                    [
                        (played.precision == Precision::Estimate).then(|| "~".to_text()),
                        Some(played.precision.rounded(played.before).to_text()),
                    ],
                    "",
                )),
                figure.text(played.lost.to_string()),
                Piece::Bar(bar, waste.unwrap_or(0.0)),
                plain(format!("{:+}", played.fortune)),
                plain(better),
            ]
            .into_iter()
            .chain(by_place)
            .collect(),

            remark: played.remark(),
            stands_out,
        }
    }
}

/// What one guess did to the codes that fitted before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sifting {
    /// How the guess compares with the best.
    pub critique: Vec<Text>,
    /// How it split the codes, and how a better guess would have.
    pub splits: Vec<Partition>,
    /// The codes that it left, and then any that it ruled out.
    pub groups: Vec<SiftedCodes>,
}

/// Some codes that a guess left, or some that it ruled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiftedCodes {
    /// Which they are, and how many.
    pub heading: Text,
    /// The first few of them.
    pub codes: Vec<Code>,
}
