//! The principal-variation search.
//!
//! A move is passed over only while there is another that is not known to lose, or while the loss
//! would not matter. So every value past [`PROVEN`] is a proof.

use super::depth::{self, Depth, Setting};
use super::fours::Urgency;
use super::rating::Threat;
use super::{Bound, Entry, PROVEN, Search, Value, WON};
use crate::{Square, Squares};

/// The values between which a search must be exact. Both lie within [`PROVEN`] of 0.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    /// The window for the reply to a move whose value will have `bonus` added.
    fn reply(self, bonus: Value) -> Self {
        Self {
            alpha: -raised(self.beta, -bonus),
            beta: -raised(self.alpha, -bonus),
        }
    }
}

/// `value` with `bonus` added, unless it is proven.
fn raised(value: Value, bonus: Value) -> Value {
    if value.abs() >= PROVEN {
        value
    } else {
        (value + bonus).clamp(1 - PROVEN, PROVEN - 1)
    }
}

/// Where a position stands in the tree.
#[derive(Clone, Copy)]
pub(super) enum Node {
    /// The position that was asked about, with the moves that may be played.
    Root(Squares),
    Inner,
}

impl Search<'_> {
    fn outlook(&self) -> Value {
        ((self.position.worth() + super::weights::TEMPO) / 16).clamp(-PROVEN / 4, PROVEN / 4)
    }

    /// The value of the position for the side to move.
    fn value(&mut self, depth: Depth, window: Window) -> Value {
        match self.urgency() {
            Urgency::Decided(value) => return value,
            Urgency::Block(block) => {
                return -self.after(block, |it| it.value(depth, window.reply(0)));
            }
            Urgency::None => {}
        }
        let outlook = self.outlook();
        let is_narrow =
            window.beta - window.alpha == 1 && window.alpha.abs().max(window.beta.abs()) < PROVEN;
        let is_threatened = self
            .position
            .count(self.position.turn().other(), Threat::OpenFour)
            > 0;
        let is_hopeless = is_narrow && outlook + depth::hopeless_by(depth) < window.alpha;
        let is_safe = is_narrow && !is_threatened && outlook - depth::safe_by(depth) >= window.beta;
        if outlook >= window.beta && (is_safe || (depth <= 0 && window.beta > 1 - PROVEN)) {
            return outlook;
        }
        if depth <= 0 || is_hopeless {
            return self.leaf_run().unwrap_or(outlook);
        }
        let known = self.table.get(self.position.key());
        if let Some(Entry {
            value,
            bound,
            depth: reached,
            ..
        }) = known
        {
            let settles = (bound != Bound::AtMost && value >= window.beta)
                || (bound != Bound::AtLeast && value <= window.alpha);
            if value.abs() >= PROVEN || (settles && reached >= depth) {
                return value;
            }
        } else if let Some(won) = self.leaf_run() {
            return won;
        }
        let first = known.and_then(|it| it.best);
        let depth = first.map_or(depth::unguided(depth), |_| depth);
        self.best(Node::Inner, depth, window, first).0
    }

    /// The value of playing `square`, with `bonus` added. Where there is a `doubt`, a narrow search that is so
    /// much shallower comes first, and the whole one only if that finds the move good.
    fn value_of(
        &mut self,
        square: Square,
        depth: Depth,
        doubt: Option<Depth>,
        window: Window,
        bonus: Value,
    ) -> Value {
        self.after(square, |search| {
            let mut ask = |depth: Depth, window: Window| {
                raised(-search.value(depth, window.reply(bonus)), bonus)
            };
            if let Some(doubt) = doubt {
                let found = ask(
                    depth - doubt,
                    Window {
                        beta: window.alpha + 1,
                        ..window
                    },
                );
                if found <= window.alpha || found >= PROVEN || (doubt == 0 && found >= window.beta)
                {
                    return found;
                }
            }
            ask(depth, window)
        })
    }

    /// The value of the position, and its best move unless all fall below the window.
    pub(super) fn best(
        &mut self,
        node: Node,
        depth: Depth,
        mut window: Window,
        first: Option<Square>,
    ) -> (Value, Option<Square>) {
        let (start, alpha, own) = (self.moves.len(), window.alpha, self.position.turn());
        let (defences, is_root) = (self.position.defences(), matches!(node, Node::Root(_)));
        let setting = Setting {
            depth,
            is_threatened: defences.is_some(),
            is_principal: window.beta - alpha > 1,
        };
        let (squares, mut has_more) = match (node, defences) {
            (Node::Root(squares), _) | (_, Some(squares)) => (squares, false),
            _ => (self.position.near(), true),
        };
        self.list(squares, first);
        let mut value = defences.map_or(-WON, |_| -self.win_in(4));
        let (mut best, mut tried, mut top) = (None, 0, None);
        while window.alpha < window.beta {
            let Some((square, promise)) = self.next_move(start) else {
                // A loss is proven only once the far squares have been tried too.
                if value > -PROVEN || !std::mem::take(&mut has_more) {
                    break;
                }
                self.list(self.position.free() - squares, None);
                continue;
            };
            if !self.position.allows(square) {
                continue;
            }
            let left =
                depth - setting.cost(self.position.rating(square, own).threat >= Threat::Four);
            let doubt = match first == Some(square) {
                true => 0,
                false => setting.doubt((*top.get_or_insert(promise) - promise).max(0), tried),
            };
            let may_stop = value > -PROVEN || (alpha > -PROVEN && tried >= depth::TRIES_WHEN_LOST);
            if tried > 0 && left - doubt < depth::LEAST && may_stop {
                value = value.max(1 - PROVEN);
                break;
            }
            let bonus = if is_root { self.whim_for(square) } else { 0 };
            let found = self.value_of(square, left, (tried > 0).then_some(doubt), window, bonus);
            if self.is_spent() {
                break;
            }
            (value, tried) = (value.max(found), tried + 1);
            if found > window.alpha {
                (window.alpha, best) = (found, Some(square));
            }
        }
        self.moves.truncate(start);
        if self.is_spent() {
            return (value.max(1 - PROVEN), best);
        }
        // With nowhere to play, the game is drawn.
        value = if value == -WON { 0 } else { value };
        let bound = match best {
            _ if value >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        if bound == Bound::AtLeast {
            self.killers[self.position.stones() as usize] = best;
        }
        if !is_root || value >= PROVEN {
            self.table.put(
                self.position.key(),
                Entry {
                    value,
                    bound,
                    depth,
                    best: best.or(first),
                },
            );
        }
        (value, best)
    }
}
