use std::sync::Arc;

use mm_core::Dice;
use mm_link::Link;
use mm_records::{
    BoardKey, Bookmark, Filter, GameKind, Receipt, Record, Retention, Store, StoreError, Stored,
};
use parking_lot::Mutex;

use super::saved::{Saved, key_of};
use crate::context::Context;
use crate::error::Refusal;

/// Where one board is saved, and whose it is. All the states of a board share its slot, so two of
/// them cannot each start a record.
#[derive(Clone)]
pub struct Slot {
    context: Context,
    key: BoardKey,
    contents: Arc<Mutex<Contents>>,
}

#[derive(Default)]
struct Contents {
    /// Whether an address names the board, so that even a passing bookmark is worth a write.
    is_pinned: bool,
    /// What was last read or written here.
    latest: Option<Saved>,
}

impl Contents {
    fn record(&self) -> Option<&Stored> {
        match &self.latest {
            Some(Saved::Record(stored)) => Some(stored),
            _ => None,
        }
    }

    fn bookmarked(&self) -> Option<&str> {
        match &self.latest {
            Some(Saved::Bookmark(bookmark)) => Some(&bookmark.state),
            _ => None,
        }
    }
}

/// Whether two saves have the same moves, outcome and hints.
fn is_same_play(one: Option<&Stored>, other: Option<&Stored>) -> bool {
    let play =
        |Stored { record, .. }: &Stored| (record.moves.clone(), record.outcome, record.hints);
    one.map(play) == other.map(play)
}

impl Slot {
    /// An empty slot for the board `key` of the context's player.
    pub fn new(context: &Context, key: BoardKey) -> Self {
        Self {
            context: context.clone(),
            key,
            contents: Arc::default(),
        }
    }

    /// The slot of a new board, with a key drawn at random.
    pub fn drawn(context: &Context) -> Self {
        Self::new(context, BoardKey(Dice::new().below(u64::MAX)))
    }

    /// The slot that holds `saved`, for its own player. A record from before there were keys
    /// is given one, which is the same on every device.
    pub fn of(context: &Context, saved: Saved) -> Self {
        let key = match &saved {
            Saved::Bookmark(bookmark) => bookmark.key,
            Saved::Record(stored) => stored.record.key.unwrap_or_else(|| {
                let Record {
                    started,
                    seat,
                    opponent,
                    moves,
                    ..
                } = &stored.record;
                key_of(&format!(
                    "{started} {seat} {} {}",
                    opponent.name(),
                    moves.game()
                ))
            }),
        };
        let slot = Self::new(&context.with_player(saved.player().clone()), key);
        slot.contents.lock().latest = Some(saved);
        slot
    }

    /// The slot of the board `key`, with whatever the records hold of it.
    pub fn open(context: &Context, key: BoardKey) -> Self {
        Saved::find(context, key)
            .map_or_else(|| Self::new(context, key), |it| Self::of(context, it))
    }

    /// The slot of a board that each player has one of. `subject` describes it, given a word for
    /// the player. That is their id, but a board may also have been saved under another of their ids
    /// or, before format 4, under a name.
    pub fn personal(context: &Context, subject: impl Fn(&str) -> String) -> Self {
        let identity = context.people().own_identity();
        let ids = identity.ids.iter().map(|id| format!("#{id}"));
        let names = [&identity.name].into_iter().chain(identity.old_names());
        let keys = Vec::from_iter(
            ids.chain(names.map(|name| name.key().to_owned()))
                .map(|word| key_of(&subject(&word))),
        );
        let mut saved = keys.iter().filter_map(|&key| Saved::find(context, key));
        match saved.find(|saved| saved.player() == context.player()) {
            Some(saved) => Self::of(context, saved),
            None => Self::new(context, keys[0]),
        }
    }

    fn of_try(context: &Context, subject: &str, number: u64) -> Self {
        Self::personal(context, |player| format!("{subject}\n{player}\n{number}"))
    }

    fn has_ended(&self) -> bool {
        self.saved().is_some_and(|saved| saved.has_ended())
    }

    /// The slot of the player's first try at `subject` that has not ended.
    pub fn of_open_try(context: &Context, subject: &str) -> Self {
        let mut tries = (0..).map(|number| Self::of_try(context, subject, number));
        (tries.find(|slot| !slot.has_ended())).unwrap_or_else(|| Self::drawn(context))
    }

    /// Whether any try of the player's at `subject` has ended.
    pub fn has_ended_a_try(context: &Context, subject: &str) -> bool {
        Self::of_try(context, subject, 0).has_ended()
    }

    /// The context of the player whose board it is.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The board's key.
    pub fn key(&self) -> BoardKey {
        self.key
    }

    /// What was last read or written here.
    pub fn saved(&self) -> Option<Saved> {
        self.contents.lock().latest.clone()
    }

    /// The record that was last read or written here.
    pub fn stored(&self) -> Option<Stored> {
        self.contents.lock().record().cloned()
    }

    /// The state that was last read or written here, which is empty if there is none.
    pub fn state(&self) -> Link {
        (self.contents.lock().latest.as_ref()).map_or_else(Link::default, Saved::state)
    }

    /// Has every later state saved, however little has happened.
    pub(crate) fn pin(&self) {
        self.contents.lock().is_pinned = true;
    }

    /// Whether an address names the board.
    pub fn is_pinned(&self) -> bool {
        self.contents.lock().is_pinned
    }

    /// The board as the store now has it, if another window has changed it.
    pub fn fetch_if_changed(&self) -> Option<Saved> {
        let contents = self.contents.lock();
        let receipt = contents.record().map(|stored| stored.receipt);
        let by_id = |receipt: Receipt| {
            let game = (self.context.archive()).last_played(&Filter::all().id(receipt.id));
            game.ok()?.map(Saved::from)
        };
        let saved = (receipt.and_then(by_id)).or_else(|| Saved::find(&self.context, self.key));
        saved.filter(|saved| match saved {
            Saved::Record(stored) => receipt != Some(stored.receipt),
            Saved::Bookmark(bookmark) => {
                contents.bookmarked() != Some(&bookmark.state)
                    || bookmark.player != *self.context.player()
            }
        })
    }

    /// Saves `state` as the board's bookmark. A passing one is skipped unless the slot is pinned or
    /// already saved. The state must be a link of the activity's own kind, which is how the
    /// activity is found again.
    pub fn bookmark(
        &self,
        game: GameKind,
        retention: Retention,
        state: &Link,
    ) -> Result<(), Refusal> {
        let (mut contents, state) = (self.contents.lock(), state.to_string());
        let is_wanted =
            retention != Retention::Passing || contents.is_pinned || contents.latest.is_some();
        if !is_wanted || contents.record().is_some() || contents.bookmarked() == Some(&state) {
            return Ok(());
        }
        let player = self.context.player().clone();
        let bookmark = Bookmark::new(self.key, player, Some(game), retention, state);
        let written = (self.context).write(|store| store.put(contents.bookmarked(), &bookmark))?;
        if written.is_some() {
            contents.latest = Some(Saved::Bookmark(bookmark));
        }
        Ok(())
    }

    /// Makes the store hold `record` here, whatever it held before; `None` deletes the record. It is
    /// for a record that is derived from another board, whose own slot has caught any conflict.
    pub fn overwrite(&self, record: Option<Record>) {
        let stored = self.stored();
        // A conflict means that another window has just written the same.
        let _ = self.record(
            stored.as_ref(),
            record.map(|record| Record {
                key: Some(self.key),
                ..record
            }),
        );
    }

    /// Saves `record`, which follows from the save `from`; `None` deletes the record. It gives the
    /// save that the next state follows from.
    ///
    /// Each save holds the whole game, so the next one that works makes up for one that fails.
    pub(super) fn record(
        &self,
        from: Option<&Stored>,
        record: Option<Record>,
    ) -> Result<Option<Stored>, Refusal> {
        let mut contents = self.contents.lock();
        // The same move made twice is saved once.
        if contents.record().map(|stored| &stored.record) != record.as_ref() {
            if !is_same_play(contents.record(), from) {
                return Err(Refusal::Overtaken);
            }
            match (self.context).write(|store| write(store, &contents, record))? {
                Some(stored) => contents.latest = stored.map(Saved::from),
                None => return Ok(from.cloned()),
            }
        }
        Ok(contents.record().cloned())
    }
}

fn write(
    store: &dyn Store,
    contents: &Contents,
    record: Option<Record>,
) -> Result<Option<Stored>, StoreError> {
    let receipt = contents.record().map(|it| it.receipt);
    let Some(record) = record else {
        return match receipt.map(|receipt| store.delete(&Filter::all().receipt(receipt))) {
            Some(Ok(0)) => Err(StoreError::Conflict),
            Some(Err(error)) => Err(error),
            _ => Ok(None),
        };
    };
    let receipt = match receipt {
        Some(receipt) => store.update(receipt, &record)?,
        None => store.start_record(contents.bookmarked(), &record)?,
    };
    Ok(Some(Stored::new(receipt, record)))
}
