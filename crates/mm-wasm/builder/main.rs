//! Puts the static site together from the compiled module. `build-site` runs it.
//!
//! All that changes between versions is in a folder named after its contents, so a browser can
//! never mix the files of two.

mod icons;
mod shell;
mod split;
mod waiting;

use std::collections::BTreeMap;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use mm_web::ASSETS;
use mm_words::Language;
use wasm_bindgen_cli_support::Bindgen;

type Failure = Box<dyn Error>;
/// The contents of files, by name.
type Files = BTreeMap<String, Vec<u8>>;

/// The pages name this file, so it cannot be in the version's folder.
const ICON: &str = "icon.svg";
const OFFLINE_SCRIPT: &str = include_str!("../site/offline.js");

fn main() -> ExitCode {
    let [module, folder] = &env::args_os()
        .skip(1)
        .map(PathBuf::from)
        .collect::<Vec<_>>()[..]
    else {
        eprintln!("Run crates/mm-wasm/build-site FOLDER, which runs this.");
        return ExitCode::from(2);
    };
    match site(module).and_then(|files| write(&files, folder)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!(
                "error: The site cannot be written to {}: {error}",
                folder.display()
            );
            ExitCode::FAILURE
        }
    }
}

fn site(module: &Path) -> Result<Files, Failure> {
    let mut versioned = bindings(module)?;
    versioned.extend(ASSETS.iter().map(|asset| file(asset.name, asset.text)));
    versioned.extend([
        file("host.js", include_str!("../site/host.js")),
        file("files.js", include_str!("../site/files.js")),
        file("rest.js", include_str!("../site/rest.js")),
        file("snapshots.js", include_str!("../site/snapshots.js")),
        file("worker.js", include_str!("../site/worker.js")),
    ]);
    let icon = versioned.remove(ICON).ok_or("The pages have no icon.")?;
    let mut files = icons::for_home_screens(&icon)?;
    files.extend([file(ICON, icon)]);
    files.extend(Language::all().map(|it| file(&shell::manifest_name(it), shell::manifest(it))));

    let address = env::var("SITE_ADDRESS").map(|it| format!("{}/", it.trim_end_matches('/')));
    let address = address.unwrap_or_default();
    let mut hasher = DefaultHasher::new();
    (
        &versioned,
        &files,
        shell::page("", &address),
        OFFLINE_SCRIPT,
    )
        .hash(&mut hasher);
    let version = format!("version-{:016x}", hasher.finish());
    files.extend((versioned.into_iter()).map(|(name, bytes)| (format!("{version}/{name}"), bytes)));

    let shell = shell::page(&version, &address);
    let build = serde_json::json!({ "version": version, "shell": shell, "files": Vec::from_iter(files.keys()) });
    files.extend([
        file(
            "offline.js",
            format!("const BUILD = {build};\n{OFFLINE_SCRIPT}"),
        ),
        file("index.html", shell),
    ]);
    Ok(files)
}

fn file(name: &str, contents: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (name.to_owned(), contents.into())
}

/// The module as a browser can load it, and the script that calls it.
fn bindings(module: &Path) -> Result<Files, Failure> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("game").web(true)?;
    let mut output = bindgen.omit_default_module_path(false).generate_output()?;
    let [first, rest] = split::split(&output.wasm_mut().emit_wasm())?;
    Ok(Files::from([
        file("game.js", output.js()),
        file("game_bg.wasm", first),
        file("rest.wasm", rest),
    ]))
}

/// An earlier version's folder goes. Anything else that is there is left alone.
fn write(files: &Files, folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder)?;
    if folder.join("index.html").exists() && !folder.join("offline.js").exists() {
        return Err("it holds another site. Give a new or an empty folder.".into());
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_a_version = entry.file_name().to_string_lossy().starts_with("version-");
        if is_a_version && entry.path().join("game_bg.wasm").exists() {
            fs::remove_dir_all(entry.path())?;
        }
    }
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)?;
    }
    Ok(())
}
