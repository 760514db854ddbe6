//! The container, and what it holds unless told otherwise.
//!
//! The crates below know nothing of shaku, so each of their ports gets an interface here that
//! anything which implements the port satisfies.

use std::path::PathBuf;

use mm_coach::{Coach, Coaching};
use mm_config::{BuiltIn, Folders, Registry, Settings, SettingsError};
use mm_core::{CodeMaker, RandomMaker};
use mm_io::{Charset, ColourDepth, Console, FullScreen, Look};
use mm_play::{Clock, SystemClock};
use mm_records::{SqliteStore, Store};
use shaku::{Component, HasComponent, Interface, ModuleBuildContext};

use crate::unavailable_store::UnavailableStore;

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
#[non_exhaustive]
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
    UsualStore: dyn StorePart = |_| match Folders::discover() {
        Some(folders) => Box::new(SqliteStore::at(folders.records()).on_wait(explain_wait)),
        None => Box::new(UnavailableStore::default()),
    };
}

/// The full screen shows the store's notices itself.
fn explain_wait(notice: &str) -> bool {
    let is_free = !FullScreen::is_taken();
    if is_free {
        Console::standard(Look::default()).warn(notice);
    }
    is_free
}

pub use self::container::GameModule;

#[allow(missing_docs, reason = "shaku's macro takes no doc comments")]
mod container {
    use super::*;

    shaku::module! {
        pub GameModule {
            components = [UsualLook, UsualConsole, UsualSettings, UsualRegistry, UsualClock, UsualMaker, UsualCoach, UsualStore],
            providers = []
        }
    }
}
