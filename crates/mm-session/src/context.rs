use std::sync::Arc;

use jiff::civil::DateTime;
use jiff::{Timestamp, ZonedDateTime};
use mm_coach::{Coach, Coaching};
use mm_config::{BuiltIn, PlayerName, Preset, Registry, Settings, UnknownPreset, Variant};
use mm_core::{CodeMaker, RandomMaker};
use mm_link::Link;
use mm_records::{Filter, SqliteStore, Store, StoreError};
use mm_screen::{Block, ShareLink, Surface};
use mm_words::{Language, Text, say};

use crate::backlog::Backlog;
use crate::clock::{Clock, SystemClock};
use crate::error::Refusal;
use crate::reviewer::Reviewer;
use crate::warning::SaveWarning;

/// Whether secrets are shown during play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reveal {
    /// A secret is shown only when its game ends.
    #[default]
    Hidden,
    /// Secrets are shown, and such games are not ranked. A ranked or daily game is never revealed.
    Shown,
}

/// Who is playing, and the services that every activity is handed. It is cheap to clone.
#[derive(Clone)]
#[must_use]
pub struct Context(Arc<Services>);

#[derive(Clone)]
struct Services {
    store: Arc<dyn Store>,
    registry: Arc<dyn Registry>,
    maker: Arc<dyn CodeMaker>,
    clock: Arc<dyn Clock>,
    reviewer: Arc<Reviewer>,
    settings: Arc<Settings>,
    player: PlayerName,
    /// A name that was taken from the system, and that nobody has chosen to be known by.
    login_name: Option<PlayerName>,
    reveal: Reveal,
    language: Language,
    surface: Surface,
    site: Option<String>,
    save_warning: Arc<SaveWarning>,
    backlog: Arc<Backlog>,
}

impl Context {
    /// A context that saves to `store`, with the built-in registry, the random maker, the system's
    /// clock, the usual coach and empty settings.
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self(Arc::new(Services {
            store,
            registry: Arc::new(BuiltIn),
            maker: Arc::new(RandomMaker::new()),
            clock: Arc::new(SystemClock),
            reviewer: Reviewer::new(Arc::new(Coach::default())),
            settings: Arc::default(),
            player: PlayerName::default(),
            login_name: None,
            reveal: Reveal::Hidden,
            language: Language::english(),
            surface: Surface::Lines,
            site: None,
            save_warning: Arc::default(),
            backlog: Arc::default(),
        }))
    }

    fn with(&self, change: impl FnOnce(&mut Services)) -> Self {
        let mut services = Services::clone(&self.0);
        change(&mut services);
        Self(Arc::new(services))
    }

    /// A context for a visitor. It has the same clock and coach, and none of the player's records or settings.
    pub fn for_a_guest(&self) -> Self {
        let guest = Self::new(Arc::new(SqliteStore::unavailable(Text::NOTHING)));
        guest.with(|it| {
            (it.clock, it.reviewer) = (self.0.clock.clone(), self.0.reviewer.clone());
            it.surface = Surface::Pages;
        })
    }

    /// The same with another registry.
    pub fn with_registry(&self, registry: Arc<dyn Registry>) -> Self {
        self.with(|it| it.registry = registry)
    }

    /// The same with another maker in the `random` seat.
    pub fn with_maker(&self, maker: Arc<dyn CodeMaker>) -> Self {
        self.with(|it| it.maker = maker)
    }

    /// The same with another clock.
    pub fn with_clock(&self, clock: Arc<dyn Clock>) -> Self {
        self.with(|it| it.clock = clock)
    }

    /// The same with another coach.
    pub fn with_coach(&self, coach: Arc<dyn Coaching>) -> Self {
        self.with(|it| it.reviewer = Reviewer::new(coach))
    }

    /// The same with other settings.
    pub fn with_settings(&self, settings: Settings) -> Self {
        self.with(|it| it.settings = Arc::new(settings))
    }

    /// The same for another player.
    pub fn with_player(&self, player: PlayerName) -> Self {
        self.with(|it| it.player = player)
    }

    /// The same with secrets shown or hidden.
    pub fn with_reveal(&self, reveal: Reveal) -> Self {
        self.with(|it| it.reveal = reveal)
    }

    /// The same for a player who reads `language`.
    pub fn with_language(&self, language: Language) -> Self {
        self.with(|it| it.language = language)
    }

    /// The same for a front end of this kind.
    pub fn with_surface(&self, surface: Surface) -> Self {
        self.with(|it| it.surface = surface)
    }

    /// The same for a site that is served at `address`, in place of the one in the settings.
    pub fn with_site(&self, address: &str) -> Self {
        self.with(|it| it.site = Some(address.to_owned()))
    }

    /// Who is playing.
    pub fn player(&self) -> &PlayerName {
        &self.0.player
    }

    /// The language in which a front end is to say things.
    pub fn language(&self) -> Language {
        self.0.language
    }

    /// The kind of front end that the player is at.
    pub fn surface(&self) -> Surface {
        self.0.surface
    }

    /// Whether the front end is the full screen or a browser. The line game keeps fixed defaults,
    /// because a script may be driving it.
    pub fn is_on_a_screen(&self) -> bool {
        self.0.surface != Surface::Lines
    }

    /// Whether secrets are shown during play.
    pub fn reveal(&self) -> Reveal {
        self.0.reveal
    }

    /// Where records are kept.
    pub fn store(&self) -> &dyn Store {
        &*self.0.store
    }

    /// Where colours and presets come from.
    pub fn registry(&self) -> &dyn Registry {
        &*self.0.registry
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.0.settings
    }

    /// The present moment.
    pub fn now(&self) -> ZonedDateTime {
        self.0.clock.now()
    }

    /// The maker in the `random` seat.
    pub fn maker(&self) -> Arc<dyn CodeMaker> {
        self.0.maker.clone()
    }

    /// The coach.
    pub fn coach(&self) -> &dyn Coaching {
        self.0.reviewer.coach()
    }

    /// The coach's reviews, with a cache.
    pub fn reviewer(&self) -> &Reviewer {
        &self.0.reviewer
    }

    /// The registry's presets, then those of the settings.
    pub fn presets(&self) -> Vec<Preset> {
        self.settings().presets(self.registry())
    }

    /// The preset called `name`, or the default one.
    pub fn variant(&self, name: Option<&str>) -> Result<Variant, UnknownPreset> {
        self.settings().variant(name, self.registry())
    }

    /// The filter for the player's own records.
    pub fn own_filter(&self) -> Filter {
        Filter::all().player(self.player().clone())
    }

    /// The address at which anyone can play, if one is known.
    pub fn site(&self) -> Option<&str> {
        self.0.site.as_deref().or(self.settings().site())
    }

    /// `link` as it is sent to someone: after the site's address, or else bare.
    pub fn address_of(&self, link: &Link) -> String {
        link.address(self.site())
    }

    /// What is pasted into a chat to send `link`: a `note`, its address and, where that leads nowhere by
    /// itself, how to open it.
    pub fn share_link(&self, note: Text, link: &Link) -> ShareLink {
        let (address, is_on_a_site) = (self.address_of(link), self.site().is_some());
        let mut lines = vec![note, Text::verbatim(&address)];
        let is_from_a_page = self.surface() == Surface::Pages;
        lines.extend((!is_on_a_site).then(|| say!("how-to-open", is_from_a_page)));
        ShareLink {
            lines,
            address,
            is_on_a_site,
        }
    }

    /// A way on to `link`: a button on a page, and elsewhere the link itself, to be opened.
    pub fn step(&self, words: Text, link: Link) -> Block {
        match self.surface() {
            Surface::Pages => Block::Step(words, link),
            _ => Block::plain(say!(
                "step-by-link",
                words,
                link = Text::verbatim(link.address(None))
            )),
        }
    }

    /// The same for a player who goes by their login name, which no link will carry.
    pub fn with_login_name(&self, name: PlayerName) -> Self {
        self.with(|it| (it.player, it.login_name) = (name.clone(), Some(name)))
    }

    /// The same for a player who has chosen `name` themselves, even if it is their login name.
    pub fn with_chosen_name(&self, name: PlayerName) -> Self {
        self.with(|it| {
            it.login_name.take_if(|login| *login == name);
            it.player = name;
        })
    }

    /// The player's name, if they have chosen it and so it may be sent to others.
    pub fn chosen_name(&self) -> Option<&PlayerName> {
        let is_given = |name: &&PlayerName| {
            **name != PlayerName::default() && Some(*name) != self.0.login_name.as_ref()
        };
        Some(self.player()).filter(is_given)
    }

    /// What the player's clock showed at `time`, summer time included.
    pub fn local_time(&self, time: Timestamp) -> DateTime {
        self.0.clock.zone_at(time).to_datetime(time)
    }

    /// The moment at which the player's next day begins.
    pub fn next_midnight(&self) -> Option<Timestamp> {
        let now = self.now();
        let midnight = now.date().tomorrow().ok()?.at(0, 0, 0, 0);
        // The clocks may change before then.
        let roughly = now.time_zone().to_timestamp(midnight).ok()?;
        self.0.clock.zone_at(roughly).to_timestamp(midnight).ok()
    }

    /// Writes to the store. A conflict is a refusal. Any other failure lets play go on: it gives
    /// `None`, and leaves a [warning](Context::take_warning).
    pub fn write<T>(
        &self,
        write: impl FnOnce(&dyn Store) -> Result<T, StoreError>,
    ) -> Result<Option<T>, Refusal> {
        self.0.save_warning.note(write(self.store()))
    }

    /// The warning that saving has failed. It is handed out once, until a save works again.
    pub fn take_warning(&self) -> Option<Text> {
        self.0.save_warning.take()
    }

    /// Has some of the player's honest games judged for the statistics, on another thread.
    pub fn judge_in_background(&self) {
        let (store, reviewer) = (self.0.store.clone(), self.0.reviewer.clone());
        self.0.backlog.start(store, reviewer, self.own_filter());
    }
}
