use std::sync::Arc;

use mm_friends::{Challenges, Matches};
use mm_gridgame::GridGames;
use mm_learn::{AssistantActivity, CourseActivity, PracticeActivity, PuzzleActivity, RushActivity};
use mm_progress::Progress;
use mm_session::Activity;
use mm_solo::{CodeGames, DailyCode};

use crate::help::Help;
use crate::live::{LiveRooms, RoomHost};
use crate::side_by_side::SideBySide;

/// Every activity. The session finds their entries, links and records through this list.
pub fn activities() -> Vec<Arc<dyn Activity>> {
    activities_with(None)
}

/// The same, with a `host` for the rooms that are opened from the menu.
pub fn activities_with(host: Option<Arc<dyn RoomHost>>) -> Vec<Arc<dyn Activity>> {
    vec![
        Arc::new(CodeGames),
        Arc::new(DailyCode),
        Arc::new(GridGames),
        Arc::new(SideBySide),
        Arc::new(LiveRooms(host)),
        Arc::new(Challenges),
        Arc::new(Matches),
        Arc::new(AssistantActivity),
        Arc::new(PuzzleActivity),
        Arc::new(RushActivity),
        Arc::new(PracticeActivity),
        Arc::new(CourseActivity),
        Arc::new(Progress {
            sections: mm_learn::progress_sections,
            review_of_record: mm_gridgame::review_of_record,
            describe_grid: mm_gridgame::describe_contest,
            name_grid_opponent: mm_gridgame::name_opponent,
        }),
        Arc::new(Help),
    ]
}
