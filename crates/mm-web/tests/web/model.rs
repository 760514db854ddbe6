//! Random play in several tabs, checked against what the players have been shown.

use std::collections::HashMap;
use std::sync::Arc;

use mm_core::{Dice, Seed};
use mm_link::Link;
use mm_records::BoardKey;
use mm_session::{Clock, Context};
use mm_web::Request;
use parking_lot::Mutex;
use rstest::rstest;

use crate::tab::Tab;
use crate::{PUZZLE, context, records};

const STEPS: usize = 150;
const NAMES: [&str; 3] = ["Ada", "Ben", "Cy"];
const OPENINGS: [&str; 14] = [
    "go=mastermind",
    "go=daily-code",
    "go=resume",
    "go=practice",
    PUZZLE,
    "open=game&rules=lock&seed=4",
    "open=game&rules=lock&maker=devious",
    "open=game&rules=classic&pegs=2&colours=3&guesses=4",
    "open=game&rules=classic&pegs=2&colours=3&guesses=4&maker=human",
    "open=game&rules=lock&maker=human&breaker=simple",
    "open=assistant&rules=lock",
    "open=match&match=7&first=Ada&second=Ben&games=4&number=1&rules=classic&pegs=2&colours=2",
    "open=tictactoe&x=human&o=human",
    "open=tictactoe&x=human&o=random",
];

struct Calendar(Mutex<jiff::ZonedDateTime>);

impl Clock for Calendar {
    fn now(&self) -> jiff::ZonedDateTime {
        self.0.lock().clone()
    }
}

/// What a page shows of the progress at its board.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    owner: String,
    /// The rows with their feedback, or the squares that are taken, in order.
    moves: Vec<String>,
    replies: Vec<String>,
    is_hiding: bool,
    is_over: bool,
}

impl Progress {
    fn on(tab: &Tab) -> Option<(BoardKey, Self)> {
        let key = Link::from(tab.address().as_str()).board()?;
        let squares = tab.each(".square:has(svg)", |it| {
            it.attr("aria-label").map(String::from)
        });
        let progress = Self {
            owner: tab.attribute("#table", "data-owner")?,
            moves: (tab
                .played()
                .into_iter()
                .chain(squares.into_iter().flatten()))
            .collect(),
            replies: tab.texts(".reply"),
            is_hiding: !tab.texts(".secret #draft").is_empty(),
            is_over: !tab.texts("#ending").is_empty(),
        };
        let is_revealed = !tab.texts("#revealed").is_empty() || tab.html.contains("secret=");
        assert!(progress.is_over || !is_revealed, "{}", tab.html);
        Some((key, progress))
    }
}

/// What a step may do to the board in front of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    Look,
    Move,
    Hint,
    Undo,
    GiveUp,
}

#[derive(Clone)]
struct Window {
    tab: Tab,
    history: Vec<String>,
}

struct Known {
    address: String,
    progress: Progress,
    hints: u32,
}

struct Model {
    dice: Dice,
    calendar: Arc<Calendar>,
    context: Context,
    /// The last is in front.
    windows: Vec<Window>,
    boards: HashMap<BoardKey, Known>,
}

impl Model {
    fn new(seed: u64) -> Self {
        let calendar = Arc::new(Calendar(Mutex::new(context().now())));
        let context = context().with_clock(calendar.clone());
        let (tab, history) = (Tab::new(&context, ""), Vec::new());
        Self {
            dice: Dice::seeded(Seed(seed)),
            calendar,
            context,
            windows: vec![Window { tab, history }],
            boards: HashMap::new(),
        }
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        self.dice.pick(items.iter()).cloned()
    }

    /// Presses one of the buttons that `selector` finds, if it finds any.
    fn press(&mut self, tab: &Tab, selector: &str) -> Tab {
        let inputs = tab.each(selector, |it| it.attr("value").unwrap().to_owned());
        (self.one_of(&inputs)).map_or(tab.clone(), |input| tab.send(&input))
    }

    fn make_a_move(&mut self, tab: &Tab) -> Tab {
        let holes = tab.texts("#draft button").len();
        let filled = (0..holes).fold(tab.clone(), |tab, _| self.press(&tab, ".swatch"));
        let counted = self.press(
            &filled,
            "[aria-label='0 black'], [aria-label='1 black'], .count button[value*='1']",
        );
        self.press(&counted, "[data-key=Enter], button.square")
    }

    fn step(&mut self) {
        if self.dice.below(5) == 0 {
            let place = self.dice.below(self.windows.len() as u64);
            let front = self.windows.remove(place as usize);
            self.windows.push(front);
        }
        let tab = self.windows.last().unwrap().tab.clone();
        let (intent, next) = match self.dice.below(24) {
            0..=7 => (Intent::Move, self.make_a_move(&tab)),
            8..=9 => (Intent::Hint, self.press(&tab, "[data-key='!']")),
            10 => (Intent::Undo, self.press(&tab, "[value='\"undo\"']")),
            11 => {
                let asked = self.press(&tab, ".bar [value='\"give-up\"']");
                (Intent::GiveUp, self.press(&asked, "#question button"))
            }
            12..=13 => {
                let next = self.press(&tab, "#follow-ups button[value]:not([value='\"undo\"'])");
                (Intent::Look, next)
            }
            other => (Intent::Look, self.navigate(other - 14, &tab)),
        };
        self.check(intent, &tab, &next);
        let window = self.windows.last_mut().unwrap();
        if intent == Intent::Look && next.address() != tab.address() {
            window.history.push(tab.address());
        }
        window.tab = next;
    }

    fn navigate(&mut self, choice: u64, tab: &Tab) -> Tab {
        match choice {
            0 => tab.reload(),
            1..=2 => {
                let history = self.windows.last().unwrap().history.clone();
                tab.visit(&self.one_of(&history).unwrap_or_default())
            }
            3 => {
                let restarted = tab.restarted(&self.context);
                for window in &mut self.windows {
                    window.tab = window.tab.in_front_of(&restarted);
                }
                restarted
            }
            4 => {
                self.windows.push(self.windows.last().unwrap().clone());
                let address = Link::from(tab.address().as_str());
                let addresses = [address.clone().without("table"), address];
                tab.opens(&self.one_of(&addresses).unwrap().to_string())
            }
            5 => (tab.rename(self.one_of(&NAMES).unwrap())).visit(&tab.address()),
            6 => {
                let mut now = self.calendar.0.lock();
                *now = now.tomorrow().unwrap();
                tab.clone()
            }
            _ => tab.visit(self.one_of(&OPENINGS).unwrap()),
        }
    }

    /// The board at `address` as a site that knows only the records shows it to its owner.
    fn stored(&self, address: &str, owner: &str) -> Progress {
        let query = format!("{address}&as={owner}");
        let page = Tab::blank(&self.context).ask(Request::get(&query));
        let shown = Progress::on(&page);
        shown
            .unwrap_or_else(|| panic!("{query}: {}", page.text()))
            .1
    }

    fn check(&mut self, intent: Intent, before: &Tab, after: &Tab) {
        // A step of a review shows an earlier position, which is no progress.
        let is_a_review = after.attribute("[value='\"earlier\"']", "value").is_some();
        let Some((key, shown)) = Progress::on(after).filter(|_| !is_a_review) else {
            return;
        };
        let (address, stored) = (after.address(), self.stored(&after.address(), &shown.owner));
        let was = Progress::on(before).filter(|(old, _)| *old == key);
        let is_news = was.is_none_or(|(_, was)| was != shown);
        if is_news {
            assert_eq!(shown, stored, "what is shown has been saved: {address}");
        }
        let known = self.boards.entry(key).or_insert_with(|| Known {
            address: address.clone(),
            progress: stored.clone(),
            hints: 0,
        });
        let old = &known.progress;
        let kept = old.moves.iter().filter(|it| stored.moves.contains(it));
        let (lost, gained) = (
            old.moves.len() - kept.count(),
            stored.moves.len().saturating_sub(old.moves.len()),
        );
        // The computer answers a square with one of its own.
        let most = 1 + usize::from(!after.texts(".square").is_empty());
        let is_as_asked = match intent {
            Intent::Look => stored == *old,
            Intent::Hint | Intent::GiveUp => stored.moves == old.moves,
            Intent::Undo => gained == 0 && lost <= 1,
            // While rows clash, counts go to the row that is shown as chosen.
            Intent::Move if !before.texts(".played.current").is_empty() => lost + gained <= 1,
            Intent::Move => lost == 0 && gained <= most && (!old.is_over || stored == *old),
        };
        assert!(
            is_as_asked && stored.owner == old.owner && (old.is_hiding || !stored.is_hiding),
            "{intent:?} at {address} took {old:#?} to {stored:#?}"
        );
        // A hint is free if no price was stated, if it has nothing to tell, or if it only checks a
        // row in a turn that has been paid for.
        let is_empty = |reply: &String| {
            reply.contains("Nothing can be said") || reply.contains("nothing more")
        };
        let is_a_later_check = (stored.replies.first()).is_some_and(|it| !it.starts_with("Hint"))
            && !old.replies.iter().all(is_empty);
        let is_free = before.texts(".price").is_empty() && before.texts(".square").is_empty()
            || stored.replies.first().is_none_or(is_empty)
            || is_a_later_check;
        known.hints += u32::from(intent == Intent::Hint && stored != *old && !is_free);
        (known.address, known.progress) = (address, stored);
    }

    /// Every board still stands as it was last seen, and has at most one record.
    fn audit(mut self) -> usize {
        for known in self.boards.values() {
            let progress = &known.progress;
            assert_eq!(self.stored(&known.address, &progress.owner), *progress);
        }
        let records = records(&self.context);
        for record in &records {
            let known = self.boards.remove(&record.key.unwrap()).unwrap();
            assert_eq!(
                (record.player.as_str(), record.moves.count(), record.hints),
                (
                    &*known.progress.owner,
                    // Rows that are played on after a loss are in no record.
                    known.progress.moves.len().min(
                        record
                            .moves
                            .variant()
                            .map_or(usize::MAX, |it| it.rules().guesses())
                    ),
                    known.hints
                ),
                "{}",
                known.address
            );
        }
        records.len()
    }
}

#[rstest]
fn nothing_that_was_shown_is_lost_doubled_or_given_away(#[values(1, 2, 3, 4, 5, 15)] seed: u64) {
    let mut model = Model::new(seed);
    (0..STEPS).for_each(|_| model.step());
    assert!(model.audit() > 0, "some game was played");
}
