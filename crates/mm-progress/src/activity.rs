use mm_link::{Link, LinkKind};
use mm_records::{Filter, Moves, Opponent, Outcome, PlayKind, Record, StoreError, Stored};
use mm_screen::{Block, Group, Icon, Item, MenuEntry, Prominence, Report, Surface};
use mm_session::{Activity, Context, Destination, Entry, GameList, OpenError};
use mm_tictactoe::Shape;
use mm_words::{Text, ToText, say};

use crate::figures::{judged_statistics, pictured_report, statistics_report};
use crate::past_game::{GridOpponentName, replay_with, review_of, shared_review};
use crate::players::{SWITCH_LINK, player_form, rename_form, switch};
use crate::standings::{leaderboards, leaderboards_report};

/// The activity of looking back: the records, the statistics, the leaderboard and reviews.
///
/// What other activities know is handed in, so that it imports none of them.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The sections that follow the player's statistics.
    pub sections: fn(&Context) -> Result<Vec<Vec<Block>>, StoreError>,
    /// The review of a finished game that is not of rows.
    pub review_of_record: fn(&Context, &Record) -> Vec<Block>,
    /// A few words on games on a grid of this shape, against this opponent.
    pub describe_grid: fn(Shape, &Opponent) -> Text,
    /// That opponent alone.
    pub name_grid_opponent: GridOpponentName,
}

impl Progress {
    fn statistics(self, context: &Context) -> Result<Report, OpenError> {
        let all = judged_statistics(context, &context.own_filter())?;
        let report = match context.is_on_a_screen() {
            true => pictured_report(&all, self.describe_grid),
            false => statistics_report(&all),
        };
        let sections = (self.sections)(context)?.into_iter();
        Ok(sections.fold(report, Report::followed_by))
    }

    /// The game of `stored` move by move and, if it is over, its review.
    fn past_game(self, context: &Context, stored: &Stored) -> Result<Destination, OpenError> {
        let (report, record) = (
            replay_with(context, stored, self.name_grid_opponent)?,
            &stored.record,
        );
        let is_a_page = context.surface() == Surface::Pages;
        let open = |words: Text| {
            is_a_page.then(|| Block::Step(words, Link::to_game(LinkKind::SAVED, stored.receipt.id)))
        };
        let section: Vec<Block> = match (record.outcome, &record.moves) {
            (Outcome::Unfinished, _) if record.kind == PlayKind::Duel => {
                let undecided = Block::plain(say!("duel-is-undecided"));
                [undecided]
                    .into_iter()
                    .chain(open(say!("go-on-with-game")))
                    .collect()
            }
            (Outcome::Unfinished, _) => open(say!("go-on-with-game")).into_iter().collect(),
            (_, Moves::Code { .. }) => match review_of(context, stored) {
                Ok(review) if context.is_on_a_screen() => {
                    return Ok(Destination::Review(Box::new(review)));
                }
                Ok(review) => review.report().content,
                Err(error) => vec![Block::plain(error)],
            },
            _ => {
                let review = (self.review_of_record)(context, record).into_iter();

                let step =
                    open(say!("step-through-game")).filter(|_| record.kind != PlayKind::Duel);
                review.chain(step).collect()
            }
        };
        Ok(match section[..] {
            [] => report.into(),
            _ => report.followed_by(section).into(),
        })
    }
}

impl Activity for Progress {
    fn entries(&self) -> Vec<Entry> {
        let progress = *self;
        let games = |context: &Context| {
            let games = context.archive().games(Filter::all(), GameList::SCREENFUL);
            Ok(Destination::Games(games?))
        };
        let statistics = move |context: &Context| progress.statistics(context);
        let boards = |context: &Context| {
            let mut boards = leaderboards(context, &Filter::all())?;
            // A rating says something only beside another.
            let has_games = !boards.is_empty();
            boards.retain(|board| board.standings.len() > 1);
            Ok(match has_games && boards.is_empty() {
                true => Report::of_text(say!("leaderboard"), [say!("no-second-player")]),
                false => leaderboards_report(context, &boards),
            })
        };
        let who = |context: &Context, entry: MenuEntry| {
            let about = context.player().to_text();
            Some(MenuEntry { about, ..entry })
        };
        let entries = [
            Entry::new(
                Item::RECORDS.0,
                say!("records"),
                say!("records-about"),
                games,
            ),
            Entry::new(
                "statistics",
                say!("statistics"),
                say!("statistics-about"),
                statistics,
            )
            .typed_as(say!("typed-stats")),
            Entry::new(
                "leaderboard",
                say!("leaderboard"),
                say!("leaderboard-about"),
                boards,
            ),
        ];
        let player = Entry::new(Item::PLAYER.0, say!("player"), Text::NOTHING, player_form)
            .shown_as(Prominence::Aside)
            .with_button(Item::RENAME, say!("rename"), Icon::Pen)
            .described_by(who);
        let rename =
            Entry::new(Item::RENAME.0, say!("rename"), Text::NOTHING, rename_form).unlisted();
        entries
            .map(|entry| entry.in_group(Group::Progress))
            .into_iter()
            .chain([player, rename])
            .collect()
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[LinkKind::RECORD, LinkKind::REVIEW, SWITCH_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        if link.is_of(SWITCH_LINK) {
            return switch(context, link);
        }
        if link.is_of(LinkKind::REVIEW) {
            return shared_review(context, link);
        }
        let stored = context.archive().record(link.game()?, &Filter::all())?;
        self.past_game(context, &stored)
    }
}
