//! A host whose clock and disk the tests control, and browsers that visit it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::SeqCst};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use mm_host::{Addresses, Asking, Openers, RoomPages};
use mm_link::Link;
use mm_room::{
    Contest, Journal, JournalError, Moment, Plan, RoomCode, Rooms, SqliteJournal, Token, Visitor,
    Wanted,
};
use mm_session::testing::{classic, context};
use mm_session::{Clock, Context};
use mm_web::Status;
use mm_words::Language;
use scraper::{ElementRef, Html, Selector};

#[derive(Default)]
pub(crate) struct Milliseconds(pub(crate) AtomicI64);

impl Clock for Milliseconds {
    fn now(&self) -> jiff::ZonedDateTime {
        Timestamp::from_millisecond(1_800_000_000_000 + self.0.load(SeqCst))
            .unwrap()
            .to_zoned_datetime(TimeZone::UTC)
    }
}

pub(crate) struct Disk {
    journal: SqliteJournal,
    pub(crate) is_full: AtomicBool,
}

impl Journal for Disk {
    fn recall(&self, since: Moment) -> Result<Vec<(RoomCode, Moment, String)>, JournalError> {
        self.journal.recall(since)
    }
    fn append(&self, room: RoomCode, at: Moment, event: String) -> Result<(), JournalError> {
        match self.is_full.load(SeqCst) {
            true => Err(JournalError::Failed("the disk is full".into())),
            false => self.journal.append(room, at, event),
        }
    }
    fn forget(&self, room: RoomCode) -> Result<(), JournalError> {
        self.journal.forget(room)
    }
    fn pulse(&self) -> Result<Moment, JournalError> {
        self.journal.pulse()
    }
    fn set_pulse(&self, at: Moment) -> Result<(), JournalError> {
        self.journal.set_pulse(at)
    }
}

pub(crate) struct School {
    pub(crate) owner: Context,
    pub(crate) clock: Arc<Milliseconds>,
    pub(crate) disk: Arc<Disk>,
    pub(crate) rooms: Rooms,
    pages: RoomPages,
    pub(crate) code: RoomCode,
}

/// A classic race whose first secret is OYOG.
pub(crate) fn race() -> Plan {
    Plan {
        secret: classic().read_code("OYOG").ok(),
        ..Plan::new(Contest::Race(classic()))
    }
}

fn pages(rooms: &Rooms, openers: Openers) -> RoomPages {
    RoomPages::new(
        rooms.clone(),
        Addresses::new(([192, 168, 0, 2], 4646).into(), None),
        openers,
    )
}

impl School {
    pub(crate) fn new(plan: Plan) -> Self {
        let clock = Arc::new(Milliseconds::default());
        let owner = context()
            .with_clock(clock.clone())
            .with_player("Teacher".parse().unwrap());
        let disk = Arc::new(Disk {
            journal: SqliteJournal::in_memory().unwrap(),
            is_full: false.into(),
        });
        let rooms = Rooms::new(&owner, disk.clone(), |_| {}).unwrap();
        let code = rooms.open(plan, None).unwrap();
        Self {
            pages: pages(&rooms, Openers::Owner),
            owner,
            clock,
            disk,
            rooms,
            code,
        }
    }

    pub(crate) fn for_anyone(self) -> Self {
        Self {
            pages: pages(&self.rooms, Openers::Anyone),
            ..self
        }
    }

    /// Kills the host, and starts it again so many seconds later.
    pub(crate) fn restart(&mut self, seconds: i64) {
        self.clock.0.fetch_add(1000 * seconds, SeqCst);
        self.rooms = Rooms::new(&self.owner, self.disk.clone(), |_| {}).unwrap();
        self.pages = pages(&self.rooms, Openers::Owner);
    }

    pub(crate) fn wait(&self, seconds: i64) {
        for _ in 0..seconds {
            self.clock.0.fetch_add(1000, SeqCst);
            self.rooms.tick();
        }
    }

    pub(crate) fn browser(&self, link: Link) -> Browser {
        let visitor = Visitor {
            token: Token(rand::random()),
            address: [192, 168, 0, 9].into(),
            is_owner: false,
        };
        Browser::of(visitor, self, link)
    }

    pub(crate) fn host(&self) -> Browser {
        let visitor = Visitor {
            token: Token(1),
            address: [127, 0, 0, 1].into(),
            is_owner: true,
        };
        Browser::of(visitor, self, Wanted::Host.link(self.code))
    }

    pub(crate) fn join(&self, name: &str) -> Browser {
        let mut browser = self.browser(self.code.link());
        browser.post(self, &[("name", name)]);
        browser
    }

    /// The host and the guests called `names`, once the first round has started.
    pub(crate) fn start<const N: usize>(&self, names: [&str; N]) -> (Browser, [Browser; N]) {
        let (mut guests, mut host) = (names.map(|name| self.join(name)), self.host());
        host.press(self, "Start");
        guests.iter_mut().for_each(|it| drop(it.reload(self)));
        (host, guests)
    }
}

#[derive(Clone)]
pub(crate) struct Browser {
    pub(crate) visitor: Visitor,
    pub(crate) has_cookie: bool,
    pub(crate) status: Status,
    pub(crate) html: String,
    page: Html,
}

impl Browser {
    fn of(visitor: Visitor, school: &School, link: Link) -> Self {
        let mut browser = Self {
            visitor,
            has_cookie: true,
            status: Status::Found,
            html: String::new(),
            page: Html::new_document(),
        };
        browser.ask(school, link, None);
        browser
    }

    pub(crate) fn ask(&mut self, school: &School, link: Link, form: Option<Link>) -> String {
        let asking = Asking {
            visitor: self.visitor,
            has_cookie: self.has_cookie,
            language: Language::english(),
            link,
            form,
        };
        let page = school.pages.respond(&asking);
        (self.status, self.page, self.html) =
            (page.status, Html::parse_document(&page.html), page.html);
        self.text()
    }

    pub(crate) fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.page
            .select(&Selector::parse(selector).unwrap())
            .collect()
    }

    pub(crate) fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector)
            .iter()
            .map(|it| it.text().collect())
            .collect()
    }

    pub(crate) fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        Some(self.all(selector).first()?.attr(name)?.to_owned())
    }

    pub(crate) fn text(&self) -> String {
        self.texts("html").concat()
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.texts(".row.played .code")
    }

    pub(crate) fn address(&self) -> Link {
        Link::from(
            self.attribute("#app", "data-address")
                .unwrap()
                .trim_start_matches("./"),
        )
    }

    pub(crate) fn reload(&mut self, school: &School) -> String {
        self.ask(school, self.address(), None)
    }

    pub(crate) fn post(&mut self, school: &School, values: &[(&str, &str)]) -> String {
        let form = values
            .iter()
            .fold(Link::default(), |form, (key, value)| form.with(key, value));
        self.ask(school, self.address(), Some(form))
    }

    pub(crate) fn input(&mut self, school: &School, input: &str) -> String {
        let state = self.attribute("[name=state]", "value").unwrap_or_default();
        self.post(school, &[("state", &state), ("input", input)])
    }

    pub(crate) fn set_out(&mut self, school: &School, code: &str) {
        self.input(school, r#""clear""#);
        code.chars()
            .for_each(|symbol| drop(self.input(school, &format!(r#"{{"symbol":"{symbol}"}}"#))));
    }

    pub(crate) fn play(&mut self, school: &School, code: &str) -> String {
        self.set_out(school, code);
        self.input(school, r#""submit""#)
    }

    /// Presses the first button or link called `name` within the elements of `scope`.
    #[track_caller]
    pub(crate) fn press_in(&mut self, school: &School, scope: &str, name: &str) -> String {
        let all = self.all(&format!("{scope} a, {scope} button"));
        let found = all.iter().find(|it| {
            it.text().collect::<String>().trim() == name || it.attr("aria-label") == Some(name)
        });
        let Some(found) = found else {
            panic!("there is no {name} in {}", self.text())
        };
        match ["href", "name", "value"].map(|it| found.attr(it).map(str::to_owned)) {
            [Some(address), ..] => {
                self.ask(school, Link::from(address.trim_start_matches("./")), None)
            }
            [_, Some(key), Some(value)] if key == "input" => self.input(school, &value),
            [_, key, value] => self.post(
                school,
                &[(&key.unwrap_or_default(), &value.unwrap_or_default())],
            ),
        }
    }

    #[track_caller]
    pub(crate) fn press(&mut self, school: &School, name: &str) -> String {
        self.press_in(school, "body", name)
    }
}

#[track_caller]
pub(crate) fn assert_says(text: String, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}
