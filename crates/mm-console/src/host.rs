use std::num::NonZeroU64;

use mm_io::{Console, Stop};
use mm_screen::{Item, Report, Surface};
use mm_session::{Context, Destination, GameList, Session, Start};
use mm_words::Text;

use crate::failure::Failure;
use crate::menu::{FullScreen, MenuDialogue};
use crate::pager::{LastPage, Pager};
use crate::play::PlayDialogue;
use crate::prompter::Prompter;

/// The line game: a session's menu and boards, as a dialogue on a console.
#[derive(Clone)]
pub struct Host {
    console: Console,
    session: Session,
}

impl Host {
    /// A host that talks through `console`, in the session's language.
    pub fn new(console: Console, session: impl AsRef<Session>) -> Self {
        let session = session.as_ref().with_surface(Surface::Lines);
        let console = console.with_language(session.language());
        Self { console, session }
    }

    /// What says things and asks questions on its console.
    pub fn prompter(&self) -> Prompter<'_> {
        Prompter(&self.console)
    }

    /// Who is playing, and the services.
    pub fn context(&self) -> &Context {
        self.session.context()
    }

    /// The activities, for that player.
    pub fn session(&self) -> &Session {
        &self.session
    }

    fn dialogue<'a>(&'a self, full_screen: FullScreen<'a>) -> MenuDialogue<'a> {
        MenuDialogue::new(&self.console, self.session.clone(), full_screen)
    }

    /// Offers the menu until the player exits.
    pub fn menu(&self, full_screen: FullScreen<'_>) -> Result<(), Failure> {
        let mut menu = self.dialogue(full_screen);
        (menu.run()).or_else(|stop| {
            Self::new(self.console.clone(), menu.session()).farewell(Err(stop.into()))
        })
    }

    /// Goes where an entry of the menu leads, and returns when the player is done there.
    pub fn open(&self, item: Item) -> Result<(), Failure> {
        self.dialogue(&|_| Ok(())).go_to(self.session.open(item)?)
    }

    /// Plays `board`, and those that follow it, until the player has had enough.
    pub fn play(&self, board: impl Start) -> Result<(), Failure> {
        self.play_series(board, None)
    }

    /// The same, but if a number of `games` is given, it plays so many with no asking.
    pub fn play_series(&self, board: impl Start, games: Option<NonZeroU64>) -> Result<(), Failure> {
        PlayDialogue::new(&self.console, &self.session, board.start(self.context())?).run(games)
    }

    /// Lists `games`, a page at a time for a person.
    pub fn browse(&self, games: GameList) -> Result<(), Failure> {
        Pager::new(&self.console, &self.session).browse(games, LastPage::Ends)
    }

    /// Opens every link in `text`, one after another. It fails at the end if any led nowhere.
    pub fn open_links(&self, text: &str) -> Result<(), Failure> {
        let (opened, prompter) = (self.session.open_links(text), self.prompter());
        let show = |report: Report| {
            prompter.paragraph([prompter.view().strong(&report.title)])?;
            Ok(prompter.blocks(&report.content)?)
        };
        let is_a_chat = opened.places.len() > 1
            || opened
                .places
                .iter()
                .any(|it| it.links.len() > 1 && !matches!(it.place, Destination::Report(_)));
        prompter.say_all(
            opened
                .places
                .iter()
                .filter(|_| is_a_chat)
                .map(|it| &it.account),
        )?;
        // Pages come first, as a board waits for the player.
        let (boards, pages): (Vec<_>, Vec<_>) = (opened.places.into_iter().map(|it| it.place))
            .partition(|it| matches!(it, Destination::Board(_)));
        let shown = pages
            .into_iter()
            .chain(boards)
            .try_for_each(|place| match place {
                Destination::Report(report) => show(report),
                Destination::Review(review) => show(review.report()),
                other => self.dialogue(&|_| Ok(())).go_to(other),
            });
        prompter.warn_of_records(self.context());
        match opened.faults[..] {
            [] => shown,
            _ => Err(Failure::Refused(Text::join(opened.faults, " "))),
        }
    }

    /// Passes on how the last dialogue `ended`. If the player ended it, it first says what becomes
    /// of the records.
    pub fn farewell(&self, ended: Result<(), Failure>) -> Result<(), Failure> {
        self.prompter().warn_of_records(self.context());
        if let Ok(()) | Err(Failure::Stop(Stop::EndOfInput | Stop::Interrupted)) = ended {
            self.prompter().say_all(self.session.farewell())?;
        }
        ended
    }
}
