//! The daily code. It depends only on the date and the set of legal codes, and must never change.

use jiff::civil::Date;
use mm_config::Variant;
use mm_config::text::counted;
use mm_core::{Code, Dice, Peg, Seed};
use mm_records::{Contest, Outcome, Page, RecordId, StoreError, Stored};

use crate::access::RecordReader;
use crate::{CodeGame, Lobby, Offer, Turn};

/// The pegs in order of their symbols, since the order of a palette makes no code legal or illegal.
fn sorted(variant: &Variant) -> Vec<Peg> {
    let mut pegs: Vec<Peg> = variant.rules().palette().collect();
    pegs.sort_by_key(|&peg| variant.palette().colour(peg).symbol());
    pegs
}

/// Equal for rules that have the same legal codes.
fn code_set(variant: &Variant) -> String {
    let symbols: String = sorted(variant)
        .into_iter()
        .map(|peg| variant.palette().colour(peg).symbol())
        .collect();
    format!(
        "{} {symbols} {}",
        variant.rules().pegs(),
        variant.rules().codes().count()
    )
}

pub(super) fn secret(variant: &Variant, date: Date) -> Code {
    // FNV-1a, because the standard library's hash may change between versions.
    let text = format!("{date} {}", code_set(variant));
    let seed = text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    let (drawn, pegs) = (
        variant.rules().codes().draw(&mut Dice::seeded(Seed(seed))),
        sorted(variant),
    );
    Some(drawn.map(|_, peg| pegs[peg.index()]))
        .filter(|&code| variant.rules().check(code).is_ok())
        .unwrap_or(drawn)
}

/// The player's games with this secret, under any rules that share it.
pub(super) fn tries(
    lobby: &Lobby,
    variant: &Variant,
    date: Date,
) -> Result<Vec<Stored>, StoreError> {
    let mut tries = lobby.reader().read_page(
        &lobby.own().daily(date),
        Page::Oldest {
            past: None,
            size: u32::MAX,
        },
    )?;
    tries.retain(|stored| stored.record.moves.variant().map(code_set) == Some(code_set(variant)));
    Ok(tries)
}

/// Whether the player has no game with this secret but the one saved as `own`.
pub(super) fn is_first_try(
    lobby: &Lobby,
    variant: &Variant,
    date: Date,
    own: Option<RecordId>,
) -> bool {
    let is_own = |stored: &Stored| Some(stored.receipt.id) == own;
    tries(lobby, variant, date).is_ok_and(|tries| tries.iter().all(is_own))
}

impl Lobby {
    /// The player's first try at today's daily code, if it is over and no other try is open.
    pub(crate) fn daily_result(&self) -> Option<CodeGame> {
        let variant = Offer::Daily.setup(self).ok()?.variant;
        let tries = tries(self, &variant, self.now().date()).ok()?;
        let is_over = |stored: &Stored| stored.record.outcome != Outcome::Unfinished;
        let first = tries.first().filter(|_| tries.iter().all(is_over))?;
        CodeGame::resume(self.clone(), first)
    }
}

impl CodeGame {
    /// For a daily code that is over: `Par is 4.34. Your daily streak is 3 days; the longest was 5.`
    /// It has the coach work par out, so it is for after the result has been shown.
    pub(super) fn daily_standing(&self) -> Option<String> {
        self.daily()
            .filter(|_| matches!(self.turn(), Turn::Over(_)))?;
        let (lobby, contest) = (self.lobby(), Contest::Breaking(self.variant().clone()));
        let par = lobby
            .coach()
            .review(self.round.rules(), &[])
            .ok()
            .map(|review| review.par);
        let streak = lobby.stored_statistics(&lobby.own()).ok().and_then(|all| {
            let streak = all
                .iter()
                .find(|figures| figures.contest == contest)?
                .daily_streak;
            let current = format!("Your daily streak is {}", counted(streak.current, "day"));
            Some(if streak.longest > streak.current {
                format!("{current}; the longest was {}.", streak.longest)
            } else {
                format!("{current}.")
            })
        });
        let sentences = [par.map(|par| format!("Par is {par}.")), streak];
        Some(
            sentences
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    /// `done: won in 4 guesses`, for a menu.
    pub(crate) fn result(&self) -> String {
        match self.turn() {
            Turn::Over(Outcome::Won) => {
                format!("done: won in {}", counted(self.round.rows().len(), "guess"))
            }
            Turn::Over(Outcome::Abandoned) => "done: given up".to_owned(),
            _ => "done: lost".to_owned(),
        }
    }
}
