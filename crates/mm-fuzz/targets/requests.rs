//! Any lines, as requests to the pages. Each is a query, and after a tab the form that it posts.
#![no_main]

use std::sync::Arc;

use mm_play::Lobby;
use mm_records::SqliteStore;
use mm_web::{Request, Site};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let site = Site::new(Lobby::new(Arc::new(SqliteStore::in_memory())));
    for line in text.lines().take(4) {
        let page = site.respond(match line.split_once('\t') {
            Some((query, form)) => Request::post(query, form),
            None => Request::get(line),
        });
        assert_eq!(page.html.matches("<script").count(), 1);
    }
});
