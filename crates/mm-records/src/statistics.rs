use std::collections::BTreeMap;

use jiff::civil::Date;
use mm_config::PlayerName;

use crate::{Contest, Evidence, History, Outcome, Ranking, Summary};

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The streak that is still running.
    pub current: usize,
    /// The longest streak so far.
    pub longest: usize,
}

impl Streak {
    fn after(self, game: &Summary) -> Self {
        let won = game.outcome == Outcome::Won;
        let current = if won { self.current + 1 } else { 0 };
        let longest = self.longest.max(current);
        Self { current, longest }
    }
}

/// A figure over all games, and how it has changed lately.
#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    /// The mean over all games.
    pub average: f64,
    /// The mean of the last ten games.
    pub recent: f64,
    /// The mean of up to ten before those.
    pub earlier: Option<f64>,
    /// The last twenty values, oldest first; for guesses lost, in thousandths.
    pub latest: Vec<usize>,
}

impl Trend {
    /// The number of recent games that a trend compares with as many before them.
    pub const GAMES: usize = 10;

    /// The means are divided by `scale`.
    fn of(values: &[usize], scale: f64) -> Option<Self> {
        let mean = |values| Some(mean(values)? / scale);
        let latest = &values[values.len().saturating_sub(2 * Self::GAMES)..];
        let (earlier, recent) = latest.split_at(latest.len().saturating_sub(Self::GAMES));
        Some(Self {
            average: mean(values)?,
            recent: mean(recent)?,
            earlier: mean(earlier),
            latest: latest.to_vec(),
        })
    }
}

pub(crate) fn mean(values: &[usize]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<usize>() as f64 / values.len() as f64)
}

/// One player's figures in one contest. Unfinished games are counted only as such.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// The player.
    pub player: PlayerName,
    /// The contest.
    pub contest: Contest,
    /// The games that are over.
    pub played: usize,
    /// The games won.
    pub won: usize,
    /// The games drawn.
    pub drawn: usize,
    /// The games lost or given up.
    pub lost: usize,
    /// The games that can be resumed.
    pub unfinished: usize,
    /// Games won in a row.
    pub streak: Streak,
    /// Days in a row on which the daily code was won at the first try.
    pub daily_streak: Streak,
    /// The guesses per code broken.
    pub guesses: Option<Trend>,
    /// How many codes were broken in one guess, in two, and so on.
    pub histogram: Vec<u64>,
    /// The skill per game that has been judged.
    pub skill: Option<Trend>,
    /// The guesses lost per game that has been judged.
    pub guesses_lost: Option<Trend>,
    /// The games that have been judged. Only [honest](Evidence::Honest) ones are.
    pub judged: usize,
    /// The judged games whose figures are estimates.
    pub estimated: usize,
    /// The honest games that are yet to be judged.
    pub unjudged: usize,
}

impl Statistics {
    /// The figures of `history`, as they stand on `today`.
    pub fn of(history: &History, today: Date) -> Self {
        let is_over = |game: &&Summary| game.outcome != Outcome::Unfinished;
        let over = || history.games.iter().filter(is_over);
        let with = |outcome: Outcome| over().filter(move |game| game.outcome == outcome);
        let [won, drawn] = [Outcome::Won, Outcome::Drawn].map(|outcome| with(outcome).count());
        let played = over().count();
        let guesses: Vec<usize> = match history.contest {
            Contest::Breaking(_) | Contest::BetweenPeople(_) | Contest::Duel(..) => {
                with(Outcome::Won).map(|game| game.moves.max(1)).collect()
            }
            _ => Vec::new(),
        };
        let mut histogram = vec![0; guesses.iter().copied().max().unwrap_or(0)];
        for count in &guesses {
            histogram[count - 1] += 1;
        }
        let judged = || over().filter_map(|game| game.lost);
        let lost: Vec<usize> = judged().map(|lost| lost.thousandths as usize).collect();
        let skills: Vec<usize> = over().filter_map(|it| it.skill.map(usize::from)).collect();
        let is_waiting = |game: &&Summary| game.evidence == Evidence::Honest && game.lost.is_none();
        Self {
            player: history.player.clone(),
            contest: history.contest.clone(),
            played,
            won,
            drawn,
            lost: played - won - drawn,
            unfinished: history.games.len() - played,
            streak: over().fold(Streak::default(), Streak::after),
            daily_streak: daily_streak(over(), today),
            guesses: Trend::of(&guesses, 1.0),
            histogram,
            skill: Trend::of(&skills, 1.0),
            guesses_lost: Trend::of(&lost, 1000.0),
            judged: lost.len(),
            estimated: judged().filter(|lost| !lost.proven).count(),
            unjudged: over().filter(is_waiting).count(),
        }
    }

    /// The share of games won, from 0 to 1.
    pub fn win_rate(&self) -> Option<f64> {
        (self.played > 0).then(|| self.won as f64 / self.played as f64)
    }

    /// The fewest guesses in which a code was broken.
    pub fn best(&self) -> Option<usize> {
        Some(1 + self.histogram.iter().position(|&games| games > 0)?)
    }
}

/// Uses calendar dates only, so clock changes cannot break it. Today does not yet count as missed.
fn daily_streak<'a>(games: impl Iterator<Item = &'a Summary>, today: Date) -> Streak {
    let ranked = games.filter(|game| game.ranking == Ranking::Ranked);
    let days: BTreeMap<Date, _> = ranked.filter_map(|it| Some((it.daily?, it))).collect();
    let (mut streak, mut due) = (Streak::default(), None);
    for (date, game) in days {
        if due != Some(date) {
            streak.current = 0;
        }
        streak = streak.after(game);
        due = date.tomorrow().ok();
    }
    if due.is_none_or(|due| due < today) {
        streak.current = 0;
    }
    streak
}
