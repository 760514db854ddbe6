use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use mm_play::{Hosted, Lobby, RoomHost, activities_with};
use mm_screen::{Block, Item};
use mm_session::testing::{context, form};
use mm_session::{Context, Destination};
use mm_words::Text;

#[derive(Default)]
struct CountingHost(AtomicUsize);

impl RoomHost for CountingHost {
    fn serve(&self, _: &Context) -> Result<Hosted, Text> {
        self.0.fetch_add(1, Ordering::Relaxed);
        Ok(Hosted {
            address: "http://127.0.0.1:1/?token=t".to_owned(),
            is_reachable: true,
        })
    }
}

#[test]
fn nothing_is_served_until_the_player_agrees() {
    let host = Arc::new(CountingHost::default());
    let offer =
        form(Lobby::with(context(), activities_with(Some(host.clone()))).open(Item("live")));
    assert!(offer.check().is_ok());
    assert_eq!(host.0.load(Ordering::Relaxed), 0);
    let Ok(Destination::Report(page)) = offer.submit() else {
        panic!("a page gives the address")
    };
    assert!(
        matches!(page.content.last(), Some(Block::Address(_, address)) if address.ends_with("token=t"))
    );
    assert_eq!(host.0.load(Ordering::Relaxed), 1);
}
