use mm_screen::Group;

/// The order of each menu, on every front end.
pub(crate) fn layout(group: Option<Group>) -> &'static [&'static str] {
    match group {
        None => &[
            "resume",
            "new-here",
            "mastermind",
            "number-baseball",
            "play-tic-tac-toe",
            "play-gomoku",
            "daily-code",
            "daily-puzzle",
            "play-a-friend",
            "learn",
            "assistant",
            "progress",
            "player",
            "full-screen",
            "help",
            "exit",
        ],
        Some(Group::Friends) => &["on-this-device", "live", "challenge", "open-a-link"],
        Some(Group::Learn) => &["course", "puzzles", "rush", "practice", "sheet"],
        Some(Group::Progress) => &["statistics", "records", "leaderboard"],
    }
}
