//! Another try at the positions where the player went wrong.

mod board;
mod drills;

use mm_coach::Habit;
use mm_link::{BadLink, Link, LinkKind};
use mm_screen::{Group, Icon};
use mm_session::{Activity, Context, Destination, Entry, OpenError, Play, Slot};
use mm_words::say;

use self::board::Practice;
use self::drills::{Drill, due_drills};

const HABIT: &str = "habit";

/// The activity of practice.
#[derive(Clone, Copy, Debug)]
pub struct PracticeActivity;

/// The link that opens the player's recent mistakes of one habit.
pub(crate) fn link_to_practice_of(habit: Habit) -> Link {
    Link::to(LinkKind::PRACTICE).with(HABIT, habit.name())
}

fn first_of(context: &Context, drills: &[Drill], only: Option<Habit>) -> Result<Play, OpenError> {
    let nothing = match only {
        Some(_) => say!("nothing-of-this-habit"),
        None => say!("nothing-to-practise", player = context.player()),
    };
    Practice::board(context, drills, 1).ok_or(OpenError::Nothing(nothing))
}

impl Activity for PracticeActivity {
    fn entries(&self) -> Vec<Entry> {
        let due = |context: &Context| first_of(context, &due_drills(context, None)?, None);
        let entry = Entry::new("practice", say!("practice"), say!("practice-about"), due);
        vec![entry.in_group(Group::Learn).with_icon(Icon::Target)]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[LinkKind::PRACTICE]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        let only = link.read(HABIT, Habit::named)?;
        let drills = if link.get("rows").is_some() {
            Drill::all_of(context, &context.reviewer().follow(link)?)?
        } else {
            due_drills(context, only)?
        };
        Ok(first_of(context, &drills, only)?.into())
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        Ok(Practice::restore(slot).ok_or(BadLink::Damaged("drills"))?)
    }
}
