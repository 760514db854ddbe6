//! Every entry of the menu, in one table.

use super::Surface;
use mm_words::{Text, ToText, say};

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
    /// Ways to play another person.
    Friends,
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
    Calendar,
    Gomoku,
    Assistant,
    Puzzles,
    OwnPuzzle,
    Practice,
    Course,
    Lessons,
    Challenge,
    Duel,
    Tables,
    OpenLink,
    Sheet,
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
    keyword: &'static str,
    name: Text,
    pub(super) about: Text,
    /// The group that shows it; `None` is the first menu.
    pub(super) group: Option<Group>,
}

const fn listed(
    group: Option<Group>,
    item: Item,
    keyword: &'static str,
    name: Text,
    about: Text,
) -> Listed {
    Listed {
        item,
        keyword,
        name,
        about,
        group,
    }
}

const FIRST: Option<Group> = None;
const MORE: Option<Group> = Some(Group::MoreGames);
const LEARN: Option<Group> = Some(Group::Learn);
const FRIENDS: Option<Group> = Some(Group::Friends);
const PROGRESS: Option<Group> = Some(Group::Progress);

/// In the order in which they are shown.
#[rustfmt::skip]
const ITEMS: &[Listed] = &[
    listed(FIRST, Item::Mastermind, "mastermind", say!("mastermind"), say!("mastermind-about")),
    listed(FIRST, Item::Baseball, "number-baseball", say!("baseball"), say!("baseball-about")),
    listed(FIRST, Item::TicTacToe, "tic-tac-toe", say!("tictactoe"), say!("tictactoe-about")),
    listed(FIRST, Item::Daily, "daily-code", say!("daily-code"), say!("daily-code-about")),
    listed(FIRST, Item::Resume, "resume", say!("resume"), Text::NOTHING),
    listed(FIRST, Item::Group(Group::MoreGames), "more-games", say!("more-games"), Text::NOTHING),
    listed(FIRST, Item::Group(Group::Learn), "learn", say!("learn"), say!("learn-about")),
    listed(FIRST, Item::Group(Group::Progress), "progress", say!("progress"), Text::NOTHING),
    listed(FIRST, Item::Group(Group::Friends), "play-a-friend", say!("play-a-friend"), say!("play-a-friend-about")),
    listed(FIRST, Item::Help, "help", say!("help"), Text::NOTHING),
    listed(FIRST, Item::Exit, "exit", say!("exit"), Text::NOTHING),
    listed(MORE, Item::Custom, "custom-game", say!("custom-game"), say!("custom-game-about")),
    listed(MORE, Item::FullScreen, "full-screen", say!("full-screen"), say!("full-screen-about")),
    listed(MORE, Item::Match, "match", say!("match"), say!("match-about")),
    listed(MORE, Item::Calendar, "calendar", say!("calendar"), say!("calendar-entry-about")),
    listed(MORE, Item::Gomoku, "gomoku", say!("gomoku"), say!("gomoku-about")),
    listed(LEARN, Item::Assistant, "assistant", say!("assistant"), say!("assistant-about")),
    listed(LEARN, Item::Puzzles, "puzzles", say!("puzzles"), say!("puzzles-about")),
    listed(LEARN, Item::OwnPuzzle, "own-puzzle", say!("own-puzzle"), say!("own-puzzle-about")),
    listed(LEARN, Item::Practice, "practice", say!("practice"), say!("practice-about")),
    listed(LEARN, Item::Course, "course", say!("course"), Text::NOTHING),
    listed(LEARN, Item::Lessons, "lessons", say!("lessons"), say!("lessons-about")),
    listed(FRIENDS, Item::Challenge, "challenge", say!("challenge"), say!("challenge-about")),
    listed(FRIENDS, Item::Duel, "duel", say!("duel"), say!("duel-about")),
    listed(FRIENDS, Item::Tables, "results", say!("results"), say!("results-about")),
    listed(FRIENDS, Item::OpenLink, "open-a-link", say!("open-a-link"), say!("open-a-link-about")),
    listed(FRIENDS, Item::Sheet, "sheet", say!("sheet"), say!("sheet-about")),
    listed(PROGRESS, Item::Records, "records", say!("records"), say!("records-about")),
    listed(PROGRESS, Item::Statistics, "statistics", say!("statistics"), say!("statistics-about")),
    listed(PROGRESS, Item::Leaderboard, "leaderboard", say!("leaderboard"), say!("leaderboard-about")),
    listed(PROGRESS, Item::Player, "player", say!("player"), Text::NOTHING),
];

/// What `group` shows. A released entry keeps its number in its own group, and may be shown in another too.
pub(super) fn members(group: Option<Group>, surface: Surface) -> Vec<&'static Listed> {
    use Item::{
        Assistant, Baseball, Daily, Leaderboard, Mastermind, Match, Practice, Puzzles, Records,
        Resume, Statistics, TicTacToe,
    };
    let items: &[Item] = match (group, surface) {
        (Some(Group::Friends), _) => &[
            Item::Challenge,
            Item::Duel,
            Match,
            Item::Tables,
            Item::OpenLink,
            Item::Sheet,
        ],
        (None, Surface::Pages) => &[
            Resume,
            Mastermind,
            Baseball,
            TicTacToe,
            Daily,
            Item::Group(Group::Friends),
            Item::Group(Group::Learn),
            Assistant,
            Item::Group(Group::Progress),
        ],
        (Some(Group::Learn), Surface::Pages) => &[Item::Course, Puzzles, Practice],
        (Some(Group::Progress), Surface::Pages) => &[Statistics, Records, Leaderboard],
        _ => {
            return offered(surface)
                .filter(|listed| listed.group == group)
                .collect();
        }
    };
    items.iter().filter_map(|item| item.listed()).collect()
}

pub(super) fn offered(surface: Surface) -> impl Iterator<Item = &'static Listed> + Clone {
    let fits = move |listed: &&Listed| listed.item != Item::FullScreen || surface == Surface::Lines;
    ITEMS.iter().filter(fits)
}

/// Other words that people type for an entry.
pub(super) const OTHER_NAMES: &[(Text, Item)] = &[
    (say!("typed-help"), Item::Help),
    (say!("typed-play"), Item::Mastermind),
    (say!("typed-puzzle"), Item::Puzzles),
    (say!("typed-stats"), Item::Statistics),
    (say!("typed-tui"), Item::FullScreen),
    (say!("typed-exit"), Item::Exit),
];

/// What a menu calls it.
impl ToText for Item {
    fn to_text(&self) -> Text {
        self.listed()
            .map_or(say!("back"), |listed| listed.name.clone())
    }
}

impl Item {
    /// What an address calls it, in every language and every version.
    pub fn keyword(self) -> &'static str {
        self.listed().map_or("back", |listed| listed.keyword)
    }

    /// The entry with this [keyword](Item::keyword).
    pub fn from_keyword(keyword: &str) -> Option<Self> {
        Some(ITEMS.iter().find(|listed| listed.keyword == keyword)?.item)
    }

    fn listed(self) -> Option<&'static Listed> {
        ITEMS.iter().find(|listed| listed.item == self)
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
            Self::Group(_)
                | Self::Calendar
                | Self::Gomoku
                | Self::Course
                | Self::Lessons
                | Self::Challenge
                | Self::Duel
                | Self::Tables
                | Self::OpenLink
                | Self::Sheet
                | Self::Match
                | Self::Puzzles
                | Self::OwnPuzzle
                | Self::Practice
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
