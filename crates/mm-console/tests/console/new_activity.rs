//! An activity that the line game has never heard of.

#[path = "../../../mm-session/tests/support/warm_up.rs"]
mod warm_up;

use std::sync::Arc;

use mm_console::Host;
use mm_io::Script;
use mm_play::Lobby;

use crate::{assert_says, context};

#[test]
fn it_is_in_the_menu_and_is_played_left_and_resumed() {
    let mut activities = mm_play::activities();
    activities.push(Arc::new(warm_up::WarmUp));
    let lobby = Lobby::with(context(), activities);
    let talk = |input: &str| {
        let script = Script::new(input);
        let _ = Host::new(script.console(), &lobby).menu(&|_| Ok(()));
        script.transcript()
    };
    assert_says(
        &talk("warm\nOOGG\n"),
        &["Warm-up", "one easy code", "Try", "1 black, 1 white"],
    );
    assert_says(
        &talk("r\nPOOP\n"),
        &["Resume", "Warm-up", "1 black, 1 white", "Warm!"],
    );
    assert_eq!(lobby.session().unfinished(), None);
}
