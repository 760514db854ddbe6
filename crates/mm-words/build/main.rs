//! Checks the catalogues against each other, and lists the languages and the messages for `say!`.

mod contents;

use std::error::Error;
use std::path::Path;
use std::{env, fs, mem};

use self::contents::Contents;

/// The Rust expression for the catalogue that has these `pieces`.
fn catalogue(tag: &str, pieces: &[String]) -> String {
    let starts = pieces
        .iter()
        .scan(0, |end, piece| Some(mem::replace(end, *end + piece.len())));
    format!(
        "Catalogue::new({tag:?}, {:?}, &{:?}),",
        pieces.concat(),
        Vec::from_iter(starts)
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=catalogues");
    let mut tags = Vec::new();
    for file in fs::read_dir("catalogues")? {
        let name = file?.file_name();
        tags.extend(
            name.to_string_lossy()
                .strip_suffix(".ftl")
                .map(String::from),
        );
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));

    let read = |tag: &str| {
        let source = fs::read_to_string(format!("catalogues/{tag}.ftl"));
        Contents::read(&source.map_err(|error| error.to_string())?)
    };
    let mut all = read("en").map_err(|error| format!("en.ftl: {error}"))?;
    let mut catalogues = format!("static CATALOGUES: [Catalogue; {}] = [", tags.len());
    catalogues += &catalogue("en", &all.pieces);
    for tag in &tags[1..] {
        let in_file = |error: String| format!("{tag}.ftl: {error}");
        let other = read(tag).map_err(in_file)?;
        catalogues += &catalogue(tag, &other.pieces);
        all.merge(other).map_err(in_file)?;
    }
    let names = Vec::from_iter(all.messages.keys());
    let arguments = all
        .messages
        .values()
        .map(|it| format!("&{:?},", Vec::from_iter(it)));
    let entries = format!(
        "const NAMES: &[&str] = &{names:?}; const ARGUMENTS: &[&[&str]] = &[{}",
        String::from_iter(arguments)
    );
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("catalogues.rs"), catalogues + "];")?;
    Ok(fs::write(
        Path::new(&out).join("entries.rs"),
        entries + "];",
    )?)
}
