//! The page that stands until the game has started, and the manifests of the installed site.

use std::collections::BTreeMap;

use maud::{DOCTYPE, html};
use mm_web::{ASSETS, CONTENT_SECURITY_POLICY, script_words};
use mm_words::{Language, say};
use serde_json::json;

/// All that the page and its scripts may say in `language`.
fn words(language: Language) -> BTreeMap<&'static str, String> {
    let mut words = script_words(language);
    words.extend([
        ("name", say!(language => "site-name")),
        ("loading", say!(language => "site-loading")),
        ("loadingLong", say!(language => "site-loading-long")),
    ]);
    words
}

/// It is written in English, and its script puts it into the player's language.
/// A chat shows its title and picture as the preview of a link, and most need the `site`'s whole address for that.
pub(crate) fn page(version: &str, site: &str) -> String {
    let policy = CONTENT_SECURITY_POLICY
        .replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'");
    let languages: BTreeMap<_, _> = Language::all()
        .map(|language| (language.tag(), words(language)))
        .collect();
    let document = html! {
            (DOCTYPE)
            html lang=(say!("language-tag")) {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content={ (policy) "; manifest-src 'self'" };
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    meta name="color-scheme" content="light dark";
                    meta name="theme-color" content="#f5f1e9" media="(prefers-color-scheme: light)";
                    meta name="theme-color" content="#14161c" media="(prefers-color-scheme: dark)";
                    meta name="description" content=(say!("site-about"));
                    meta property="og:type" content="website";
    meta property="og:title" content=(say!("site-name"));
    meta property="og:description" content=(say!("site-about"));
    meta property="og:image" content={ (site) "icon-512.png" };
    title { (say!("site-name")) }
                    link rel="icon" href="icon.svg";
                    link rel="apple-touch-icon" href="icon-192.png";
                    link rel="manifest" href=(manifest_name(Language::english()));
                    link rel="stylesheet" href={ (version) "/style.css" };
                    @for script in ASSETS.iter().filter(|asset| asset.name.ends_with(".js")) {
                        link rel="modulepreload" href={ (version) "/" (script.name) };
                    }
                    script type="module" src={ (version) "/host.js" } {}
                }
                body { #app data-languages=(json!(languages)) { main.sheet { .empty {
                    img.logo src="icon.svg" alt="";
                    h1 data-says="loading" { (say!("site-loading")) }
                    p.aside.late data-says="loadingLong" { (say!("site-loading-long")) }
                } } } }
            }
        };
    document.into_string()
}

/// English has the name that installed copies already know.
pub(crate) fn manifest_name(language: Language) -> String {
    match language == Language::english() {
        true => "manifest.webmanifest".to_owned(),
        false => format!("manifest-{language}.webmanifest"),
    }
}

pub(crate) fn manifest(language: Language) -> String {
    let icon = |size: u16| json!({ "src": format!("icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": "any maskable" });
    let manifest = json!({
        "name": say!(language => "site-name"),
        "description": say!(language => "site-about"),
        "lang": say!(language => "language-tag"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#343a4a",
        "theme_color": "#343a4a",
        "icons": [icon(192), icon(512)],
    });
    manifest.to_string()
}
