//! An activity that the full screen has never heard of.

#[path = "../../../mm-session/tests/support/warm_up.rs"]
mod warm_up;

use super::{Player, context};
use crate::app::App;
use mm_io::Look;
use mm_play::Lobby;
use std::sync::Arc;

#[test]
fn it_is_in_the_menu_and_is_played_left_and_resumed() {
    let mut activities = mm_play::activities();
    activities.push(Arc::new(warm_up::WarmUp));
    let lobby = Lobby::with(context(), activities);
    let mut player = Player::home(&context());
    player.app = App::new(lobby.session(), Look::default(), None, drop);
    player
        .sees("Warm-up")
        .press("soogg\n")
        .sees("(O)  (O)  (G)  (G)")
        .press("⎋")
        .sees("Leave")
        .press("y")
        .sees("Resume");
    player
        .press("r")
        .sees("(O)  (O)  (G)  (G)")
        .press("poop\n")
        .sees("Warm!");
    assert_eq!(lobby.session().unfinished(), None);
}
