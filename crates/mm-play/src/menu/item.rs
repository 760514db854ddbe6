//! Every entry of the menu, in one table.

/// A menu within the first one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// Other ways to play.
    MoreGames,
    /// Ways to get better.
    Learn,
    /// The records.
    Progress,
}

/// Something that can be chosen from a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the entry of that name")]
pub enum Item {
    Mastermind,
    Baseball,
    TicTacToe,
    Daily,
    Resume,
    Group(Group),
    Custom,
    FullScreen,
    Match,
    Assistant,
    Puzzles,
    OwnPuzzle,
    Practice,
    Records,
    Statistics,
    Leaderboard,
    Player,
    Help,
    Back,
    Exit,
}

/// One line of the table.
pub(super) struct Listed {
    pub(super) item: Item,
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    /// The group that shows it; `None` is the first menu.
    pub(super) group: Option<Group>,
}

const fn listed(
    group: Option<Group>,
    item: Item,
    name: &'static str,
    about: &'static str,
) -> Listed {
    Listed {
        item,
        name,
        about,
        group,
    }
}

const FIRST: Option<Group> = None;
const MORE: Option<Group> = Some(Group::MoreGames);
const LEARN: Option<Group> = Some(Group::Learn);
const PROGRESS: Option<Group> = Some(Group::Progress);

/// In the order in which they are shown.
#[rustfmt::skip]
pub(super) const ITEMS: &[Listed] = &[
    listed(FIRST, Item::Mastermind, "Mastermind", "break a code of colours"),
    listed(FIRST, Item::Baseball, "Number Baseball", "three digits, strikes and balls"),
    listed(FIRST, Item::TicTacToe, "Tic-Tac-Toe", "three in a row"),
    listed(FIRST, Item::Daily, "Daily code", "one secret a day, the same for everyone"),
    listed(FIRST, Item::Resume, "Resume", ""),
    listed(FIRST, Item::Group(Group::MoreGames), "More games", ""),
    listed(FIRST, Item::Group(Group::Learn), "Learn", ""),
    listed(FIRST, Item::Group(Group::Progress), "Progress", ""),
    listed(FIRST, Item::Help, "Help", ""),
    listed(FIRST, Item::Exit, "Exit", ""),
    listed(MORE, Item::Custom, "Custom game", "any preset, pegs, colours and seats"),
    listed(MORE, Item::FullScreen, "Full screen", "the board, with keys and mouse"),
    listed(MORE, Item::Match, "Match", "for two, who take turns to hide the code"),
    listed(LEARN, Item::Assistant, "Assistant", "what to play next on a real board"),
    listed(LEARN, Item::Puzzles, "Puzzles", "rows with exactly one answer, at your level"),
    listed(LEARN, Item::OwnPuzzle, "Own puzzle", "any rules and level, or rows from elsewhere"),
    listed(LEARN, Item::Practice, "Practice", "your costliest guesses, for another try"),
    listed(PROGRESS, Item::Records, "Records", "every game so far, with its review"),
    listed(PROGRESS, Item::Statistics, "Statistics", "your wins, guesses lost and techniques mastered"),
    listed(PROGRESS, Item::Leaderboard, "Leaderboard", "the best players"),
    listed(PROGRESS, Item::Player, "Player", ""),
];

/// Other words that people type for an entry.
pub(super) const OTHER_NAMES: &[(&str, Item)] = &[
    ("?", Item::Help),
    ("play", Item::Mastermind),
    ("puzzle", Item::Puzzles),
    ("stats", Item::Statistics),
    ("tui", Item::FullScreen),
    ("q", Item::Exit),
    ("quit", Item::Exit),
];

impl Item {
    /// What a menu calls it.
    pub fn name(self) -> &'static str {
        let listed = ITEMS.iter().find(|listed| listed.item == self);
        listed.map_or("Back", |listed| listed.name)
    }

    /// The letter that chooses it, if it has no number. Numbers then stay as they are whether or
    /// not there is a game to resume.
    pub(super) fn letter(self) -> Option<char> {
        match self {
            Self::Resume => Some('r'),
            Self::Help => Some('h'),
            Self::Back => Some('b'),
            Self::Exit => Some('q'),
            _ => None,
        }
    }

    /// Whether the start of its name is looked for before that of others. These are the entries
    /// of the first release, so that no later one takes a short form away from them.
    pub(super) fn has_first_claim(self) -> bool {
        !matches!(
            self,
            Self::Group(_) | Self::Match | Self::Puzzles | Self::OwnPuzzle | Self::Practice
        )
    }

    /// A menu leaves a gap between entries of different sections.
    pub(super) fn section(self) -> usize {
        match self {
            Self::Group(_) => 1,
            Self::Help | Self::Back | Self::Exit => 2,
            _ => 0,
        }
    }
}
