use mm_screen::{Group, Surface};

/// The order of each menu. The pages show fewer entries, since their cards have buttons for the rest.
pub(crate) fn layout(group: Option<Group>, surface: Surface) -> &'static [&'static str] {
    match (group, surface) {
        (None, Surface::Pages) => &[
            "resume",
            "new-here",
            "mastermind",
            "number-baseball",
            "gomoku",
            "tic-tac-toe",
            "daily-code",
            "daily-puzzle",
            "play-a-friend",
            "learn",
            "assistant",
            "progress",
        ],
        (None, _) => &[
            "mastermind",
            "number-baseball",
            "tic-tac-toe",
            "daily-code",
            "resume",
            "new-here",
            "more-games",
            "learn",
            "progress",
            "play-a-friend",
            "help",
            "exit",
        ],
        (Some(Group::MoreGames), _) => &[
            "custom-game",
            "full-screen",
            "calendar",
            "gomoku",
            "daily-puzzle",
        ],
        (Some(Group::Learn), Surface::Pages) => &["course", "puzzles", "rush", "practice"],
        (Some(Group::Learn), _) => &[
            "assistant",
            "puzzles",
            "own-puzzle",
            "practice",
            "course",
            "lessons",
            "rush",
        ],
        (Some(Group::Progress), Surface::Pages) => &["statistics", "records", "leaderboard"],
        (Some(Group::Progress), _) => &["records", "statistics", "leaderboard", "player", "rename"],
        (Some(Group::Friends), _) => &[
            "challenge",
            "duel",
            "match",
            "results",
            "open-a-link",
            "sheet",
        ],
    }
}
