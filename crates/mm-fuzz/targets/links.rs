//! A chat with links in it. It opens something or says why not, and no table has a player twice.
#![no_main]

use std::collections::HashSet;
use std::sync::Arc;

use mm_friends::Tables;
use mm_play::Lobby;
use mm_records::SqliteStore;

/// A real result, for the fuzzer to cut and to bury in other text.
const RESULT: &str = "open=friend&c=1el1g08qm4i22irg01ik42i0bkc36hic1j0210kmim74ld40g2tlpio8v78ph3poceuj9n440kv3kmojbvj2m318hc82jgnm4j1kjd28";

libfuzzer_sys::fuzz_target!(|parts: Vec<(&str, u8)>| {
    let chat: String = (parts.iter().take(8))
        .flat_map(|&(text, kept)| [text, &RESULT[..RESULT.len().min(kept.into())]])
        .collect();
    let lobby = Lobby::new(Arc::new(SqliteStore::in_memory()));
    let opened = lobby.session().open_links(&chat);
    assert!(opened.places.len() + opened.faults.len() > 0);
    for standings in Tables(lobby.session().context()).all().unwrap() {
        let mut players = HashSet::new();
        assert!(
            standings
                .placings()
                .iter()
                .all(|it| players.insert(it.player.to_string()))
        );
    }
});
