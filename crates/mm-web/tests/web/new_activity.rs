//! An activity that the pages have never heard of.

#[path = "../../../mm-session/tests/support/warm_up.rs"]
mod warm_up;

use std::sync::Arc;

use mm_play::Lobby;
use mm_web::Site;

use crate::context;
use crate::tab::Tab;

#[test]
fn it_has_a_card_and_is_played_left_and_resumed() {
    let mut activities = mm_play::activities();
    activities.push(Arc::new(warm_up::WarmUp));
    let lobby = Lobby::with(context(), activities);
    let home = || {
        let mut tab = Tab::blank(&context());
        tab.site = Arc::new(Site::new(&lobby));
        tab.visit("")
    };
    let begun = home()
        .says("one easy code")
        .press("Warm-up")
        .type_keys("OOGG\n");
    assert_eq!(begun.reload().played(), ["OOGG: 1 black, 1 white"]);
    let resumed = home().press("Resume");
    assert_eq!(resumed.played(), begun.played());
    resumed.type_keys("POOP\n").says("Warm!");
    assert!(!home().text().contains("Resume"));
}
