//! Writing a file whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use mm_io::Cleanup;
use mm_words::{Text, ToText};
use tempfile::NamedTempFile;

#[derive(Debug, thiserror::Error)]
#[error("{} cannot be written: {cause}. Choose another path.", path.display())]
pub(super) struct WriteError {
    path: PathBuf,
    cause: String,
}

impl ToText for WriteError {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

/// A path that has been found writable.
pub(super) struct WholeFile {
    path: PathBuf,
    /// Where the path leads, unless that is a device or a pipe, which cannot be replaced.
    target: Option<PathBuf>,
}

impl WholeFile {
    /// Tries the path, and leaves nothing behind.
    pub(super) fn prepare(path: PathBuf) -> Result<Self, WriteError> {
        let target = match fs::metadata(&path) {
            Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => Ok(None),
            Ok(_) => OpenOptions::new()
                .write(true)
                .open(&path)
                .and_then(|_| fs::canonicalize(&path))
                .map(Some),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => {
                Err(io::ErrorKind::IsADirectory.into())
            }
            Err(_) => std::path::absolute(&path).map(Some),
        };
        match target.and_then(|target| target.as_deref().map(draft_for).transpose().map(|_| target))
        {
            Ok(target) => Ok(Self { path, target }),
            Err(error) => Err(failed(path, &error)),
        }
    }

    pub(super) fn write(
        self,
        contents: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> Result<(), WriteError> {
        let fill = |file: &File| {
            let mut out = BufWriter::new(file);
            contents(&mut out).and_then(|()| out.flush())
        };
        let written = match &self.target {
            None => File::create(&self.path).and_then(|device| fill(&device)),
            Some(target) => draft_for(target).and_then(|draft| {
                let litter = draft.path().to_owned();
                let _on_signal = Cleanup::on_signal(move || drop(fs::remove_file(litter)));
                fill(draft.as_file()).and_then(|()| draft.as_file().sync_all())?;
                Ok(draft.persist(target).map(drop)?)
            }),
        };
        written.map_err(|error| failed(self.path, &error))
    }
}

/// A hidden file beside `target`, with the permissions that `target` has or would get.
fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
    let draft = tempfile::Builder::new().make_in(target.parent().unwrap_or(target), |path| {
        File::create_new(path)
    })?;
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

fn failed(path: PathBuf, error: &io::Error) -> WriteError {
    let cause = if error.kind() == io::ErrorKind::NotFound {
        "its folder does not exist".to_owned()
    } else {
        error.to_string()
    };
    WriteError { path, cause }
}
