//! What is said and offered once a game is over.

use mm_coach::{OutOfTime, Survey};
use mm_core::Mode;
use mm_link::{Link, LinkKind};
use mm_records::{Contest, Outcome, Ranking, Seat, Statistics};
use mm_screen::{
    Block, Command, CommandEntry, Effect, GameReview, Icon, Recap, RowsView, Scene, Surface, Topic,
    Turn, marks,
};
use mm_words::{Text, ToText, say};

use super::CodeGame;
use crate::daily::until_the_next_daily;
use crate::seats::{Breaker, Maker};

impl CodeGame {
    pub(super) fn describe_ending(&self, outcome: Outcome, scene: &mut Scene<RowsView>) {
        let guesses = self.round.rows().len();
        let verdict = match (self.seat(), outcome) {
            (None, Outcome::Abandoned) => say!("game-stopped"),
            (_, Outcome::Abandoned) => say!("gave-up"),
            (Some(Seat::Maker), Outcome::Won) => say!("code-held-out-win", guesses),
            (Some(Seat::Maker), _) => say!("code-broken-loss", guesses),
            (Some(_), Outcome::Won) => say!("you-win", guesses),
            (Some(_), _) => say!("you-lose"),
            (None, Outcome::Won) => say!("computer-wins", guesses),
            (None, _) => say!("code-held-out", guesses),
        };
        scene.say(Topic::of(outcome), [verdict.then(self.secret_told())]);
        scene.record = self.final_record();

        self.describe_overtime(scene);

        let (earlier_commands, is_daily) = (
            std::mem::take(&mut scene.commands),
            self.setup.source.daily().is_some(),
        );
        scene.offer((!is_daily).then_some(Command::Again));
        scene.offer((guesses > 0).then_some(Command::Review));
        // A daily code is not sent on, as the challenge's table would give it away.
        let can_be_sent =
            self.seat() == Some(Seat::Breaker) && !is_daily && scene.view.secret.is_some();
        if can_be_sent && let Some(id) = scene.record.as_ref().and_then(|it| it.id) {
            let open = Effect::Open(Link::to_game(LinkKind::CHALLENGE, id));
            let entry = CommandEntry::own('c', say!("challenge"), Icon::Pair, open);
            scene.offer([entry.typed_as(say!("to-challenge"))]);
        }
        scene.offer(earlier_commands);
    }

    /// A sentence that gives the secret, if it may be seen.
    pub fn secret_told(&self) -> Option<Text> {
        let secret = self.variant().code_text(self.shown_secret()?);
        Some(say!("secret-was", secret))
    }

    /// For a daily code that is over: lines to share, with the feedback, the skill and the luck, and no colour.
    pub(super) fn daily_result(&self) -> Option<Vec<Text>> {
        let (date, record) = (self.setup.source.daily()?, self.final_record()?.record);
        let (rules, rows) = (self.round.rules(), self.round.rows());
        let used = match record.outcome {
            Outcome::Won => rows.len().to_string(),
            _ => "X".to_owned(),
        };
        let heading = say!(
            "share-heading",
            title = self.variant().terms().title(),
            date = date.to_string(),
            used,
            most = rules.guesses(),
            hints = record.hints,
            is_ranked = record.ranking == Ranking::Ranked
        );
        let hard = (rules.mode() == Mode::Hard).then_some(say!("hard-mode-on"));
        let mut lines = vec![Text::join([Some(heading), hard], " · ")];
        lines.extend(rows.iter().map(|row| marks(rules, row.feedback).to_text()));
        lines.extend(self.skill_and_luck());
        lines.extend(self.context().site().map(Text::verbatim));
        Some(lines)
    }

    /// `Skill 92% · luck +0.4`, unless the board is so large that its review would hold up the ending.
    fn skill_and_luck(&self) -> Option<Text> {
        let is_quick = self.round.rules().codes().count() <= Survey::LISTABLE;
        let review = is_quick.then(|| self.review())??.ok()?.review;
        let tenths = (review.fortune().guesses * 10.0).round() as i32;
        let luck = Text::verbatim(format!("{:+.1}", f64::from(tenths) / 10.0));
        Some(say!("share-skill", skill = review.skill()?.get(), luck))
    }

    /// For a daily code: `Par is 4.34. Your daily streak is 3 days. The next comes in 2 h.`
    pub(super) fn daily_standing(&self) -> Option<Text> {
        let date = self.setup.source.daily().filter(|_| self.turn.is_over())?;
        let today = self.context().now().date();
        let next = match date < today
            && self
                .context()
                .archive()
                .has_yet_to_play(self.variant(), today)
        {
            true => say!("todays-code-is-ready"),
            false => until_the_next_daily(self.context()).into_sentence(),
        };
        // A screen draws the figures.
        if self.context().is_on_a_screen() {
            return Some(next);
        }
        let review = self.context().coach().review(self.round.rules(), &[]);
        let par = review
            .ok()
            .map(|it| say!("par-is", par = it.par.to_string()));
        let streak = self.statistics().map(|figures| {
            let (days, longest) = (figures.daily_streak.current, figures.daily_streak.longest);
            say!(
                "your-daily-streak",
                days,
                is_longest = longest <= days,
                longest
            )
        });
        Some(Text::join([par, streak, Some(next)], " "))
    }

    /// The player's figures in the games that are like this one, if they guess in it.
    fn statistics(&self) -> Option<Statistics> {
        let contest = match (self.setup.breaker, self.setup.maker) {
            (Breaker::Human, Maker::Human) => Contest::BetweenPeople(self.variant().clone()),
            (Breaker::Human, _) => Contest::Breaking(self.variant().clone()),
            _ => return None,
        };
        self.context()
            .archive()
            .statistics_of(&contest, self.variant())
    }

    /// How well the guesses were chosen. It is for the end of a game, as it names better ones.
    pub fn review(&self) -> Option<Result<GameReview, OutOfTime>> {
        let rows =
            Some(self.round.rows()).filter(|rows| self.turn.is_over() && !rows.is_empty())?;
        let game = (self.context().reviewer()).game(self.variant(), self.shown_secret(), rows);
        Some(game.map(|game| GameReview {
            seat: self.seat(),
            daily: self.setup.source.daily(),
            review: game.review.with_answers(self.setup.maker.answers()),
            ..game
        }))
    }

    pub(super) fn build_recap(&self) -> Recap {
        let mut recap = Recap {
            review: self.review(),
            ..Recap::default()
        };
        if let Some(figures) = self.statistics() {
            let won_in = (self.turn == Turn::Over(Outcome::Won)).then_some(self.round.rows().len());
            let streak = match self.setup.source.daily() {
                Some(_) => (figures.daily_streak.current, say!("tile-daily-streak")),
                None => (figures.streak.current, say!("tile-streak")),
            };
            recap.standing = Block::standing(&figures, won_in, streak);
        }
        // A page offers practice in the review itself.
        if let (Some(Ok(game)), Some(Seat::Breaker)) = (&recap.review, self.seat())
            && let Some(mut entry) = game.command_to_practise()
            && self.context().surface() != Surface::Pages
        {
            entry.typed = Some((say!("to-practise"), say!("practise-question")));
            recap.commands.push(entry);
        }
        recap
    }
}
