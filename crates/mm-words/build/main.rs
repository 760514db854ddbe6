//! Checks the catalogues against each other, and lists the languages and the messages for `say!`.

mod contents;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use self::contents::Contents;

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

    let read = |tag: &str| -> Result<Contents, Box<dyn Error>> {
        Ok(Contents::read(&fs::read_to_string(format!(
            "catalogues/{tag}.ftl"
        ))?)?)
    };
    let mut all = read("en").map_err(|error| format!("en.ftl: {error}"))?;
    for tag in &tags[1..] {
        (read(tag).and_then(|other| Ok(all.merge(other)?)))
            .map_err(|error| format!("{tag}.ftl: {error}"))?;
    }

    let mut catalogues = format!("static CATALOGUES: [Catalogue; {}] = [", tags.len());
    for tag in &tags {
        let source = format!(
            r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/catalogues/{tag}.ftl"))"#
        );
        write!(catalogues, "Catalogue::new({tag:?}, {source}),")?;
    }
    let mut entries = String::from("const ENTRIES: &[(&str, &[&str])] = &[");
    for (name, arguments) in &all.messages {
        write!(entries, "({name:?}, &{:?}),", Vec::from_iter(arguments))?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("catalogues.rs"), catalogues + "];")?;
    Ok(fs::write(
        Path::new(&out).join("entries.rs"),
        entries + "];",
    )?)
}
