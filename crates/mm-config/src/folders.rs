use std::env;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// Where the settings and the records are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    settings: PathBuf,
    records: PathBuf,
}

impl Folders {
    /// `$MASTERMIND_HOME` if it is set, or else the platform's usual folders.
    /// `None` if there is no home folder.
    pub fn discover() -> Option<Self> {
        let home = env::var_os("MASTERMIND_HOME").filter(|home| !home.is_empty());
        let [config, data] = match home {
            Some(home) => [&home, &home].map(PathBuf::from),
            None => {
                let base = etcetera::base_strategy::choose_native_strategy().ok()?;
                // On macOS the native configuration folder is for property lists only.
                let config = if cfg!(target_os = "macos") {
                    base.data_dir()
                } else {
                    base.config_dir()
                };
                [config, base.data_dir()].map(|folder| folder.join("mastermind"))
            }
        };
        Some(Self {
            settings: config.join("settings.toml"),
            records: data.join("records.db"),
        })
    }

    /// The settings file, which need not exist.
    pub fn settings(&self) -> &Path {
        &self.settings
    }

    /// The records database, which need not exist.
    pub fn records(&self) -> &Path {
        &self.records
    }
}
