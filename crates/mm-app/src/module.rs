//! The container, and what it holds unless told otherwise.
//!
//! The crates below know nothing of shaku, so each of their ports gets an interface here that
//! anything which implements the port satisfies.

use std::path::PathBuf;
use std::sync::OnceLock;

use mm_coach::{Coach, Coaching};
use mm_config::{BuiltIn, Folders, Registry, Settings, SettingsError};
use mm_core::{CodeMaker, RandomMaker};
use mm_io::{Charset, ColourDepth, Console, FullScreen, Look};
use mm_records::{SqliteStore, Store};
use mm_session::{Clock, SystemClock};
use mm_words::{Language, Text, say};
use shaku::{Component, HasComponent, Interface, ModuleBuildContext};

macro_rules! interfaces {
    ($($part:ident: $port:ident),+) => {$(
        #[doc = concat!("Any [`", stringify!($port), "`], as a part of a [`GameModule`].")]
        pub trait $part: $port + Interface {}

        impl<T: $port + Interface> $part for T {}
    )+};
}

interfaces!(RegistryPart: Registry, ClockPart: Clock, StorePart: Store, MakerPart: CodeMaker, CoachPart: Coaching);

/// Where the settings come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsFile {
    /// The player's own file, if there is one.
    Usual,
    /// This file, which must exist.
    At(PathBuf),
    /// Nowhere.
    None,
}

impl SettingsFile {
    pub(crate) fn load(&self, registry: &dyn Registry) -> Result<Settings, SettingsError> {
        let path = match self {
            Self::Usual => Folders::discover()
                .map(|folders| folders.settings().to_owned())
                .filter(|path| path.exists()),
            Self::At(path) => Some(path.clone()),
            Self::None => None,
        };
        path.map_or_else(
            || Ok(Settings::default()),
            |path| Settings::load(&path, registry),
        )
    }
}

macro_rules! usual_parts {
    ($($component:ident: $interface:ty = $build:expr;)+) => {
        $(
            #[allow(unreachable_pub, reason = "the module's own impls name it")]
            pub struct $component;

            impl Component<GameModule> for $component {
                type Interface = $interface;
                type Parameters = ();

                fn build(context: &mut ModuleBuildContext<GameModule>, (): ()) -> Box<$interface> {
                    let build: fn(&mut ModuleBuildContext<GameModule>) -> Box<$interface> = $build;
                    build(context)
                }
            }
        )+
    };
}

usual_parts! {
    UsualLook: Look = |_| Box::new(Look::new(ColourDepth::detect(), Charset::Unicode));
    UsualConsole: Console = |context| Box::new(Console::standard(*<GameModule as HasComponent<Look>>::build_component(context)));
    UsualSettings: SettingsFile = |_| Box::new(SettingsFile::Usual);
    UsualRegistry: dyn RegistryPart = |_| Box::new(BuiltIn);
    UsualClock: dyn ClockPart = |_| Box::new(SystemClock);
    UsualMaker: dyn MakerPart = |_| Box::new(RandomMaker::new());
    UsualCoach: dyn CoachPart = |_| Box::new(Coach::default());
    UsualLanguage: SpokenLanguage = |_| Box::default();
    UsualStore: dyn StorePart = |context| match Folders::discover() {
        Some(folders) => {
            let language = <GameModule as HasComponent<SpokenLanguage>>::build_component(context);
            Box::new(SqliteStore::at(folders.records()).on_wait(move |notice| explain_wait(&language, notice)))
        }
        None => Box::new(SqliteStore::unavailable(say!("no-home-folder"))),
    };
}

/// The player's language, once the settings have been read, for what the store says while it waits.
pub(crate) type SpokenLanguage = OnceLock<Language>;

/// The full screen shows the store's notices itself.
fn explain_wait(language: &SpokenLanguage, notice: &Text) -> bool {
    let (is_free, language) = (!FullScreen::is_taken(), language.get().copied());
    if is_free {
        Console::standard(Look::default()).warn(&language.unwrap_or_default().write(notice));
    }
    is_free
}

pub use self::container::GameModule;

#[allow(missing_docs, reason = "shaku's macro takes no doc comments")]
mod container {
    use super::*;

    shaku::module! {
        pub GameModule {
            components = [UsualLook, UsualConsole, UsualSettings, UsualRegistry, UsualClock, UsualMaker, UsualCoach, UsualLanguage, UsualStore],
            providers = []
        }
    }
}
