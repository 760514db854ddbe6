//! The way from the menu to live rooms.

use std::sync::Arc;

use mm_screen::{Block, Emphasis, Group, Icon, Report};
use mm_session::{Activity, Asker, Context, Destination, Entry, Form, OpenError, Ready};
use mm_words::{Text, say};

/// What serves rooms beside a front end. A static site has none.
pub trait RoomHost: Send + Sync {
    /// Starts to serve rooms, unless it does already. Their results go to the player who asks first.
    ///
    /// # Errors
    /// A sentence on why they cannot be served.
    fn serve(&self, context: &Context) -> Result<Hosted, Text>;
}

/// Rooms that are being served.
#[derive(Clone, Debug)]
pub struct Hosted {
    /// The address of the host's page.
    pub address: String,
    /// Whether there is a network on which others can reach them.
    pub is_reachable: bool,
}

pub(crate) struct LiveRooms(pub(crate) Option<Arc<dyn RoomHost>>);

impl Activity for LiveRooms {
    fn entries(&self) -> Vec<Entry> {
        let host = self.0.clone();
        let open = move |context: &Context| {
            Ok(match host.clone() {
                Some(host) => Destination::from(offer_to_serve(context, host)),
                None => Report::of_text(
                    say!("live"),
                    [
                        say!("rooms-are"),
                        say!("how-to-join-a-room"),
                        say!("how-to-get-a-room"),
                    ],
                )
                .into(),
            })
        };
        let entry = Entry::new("live", say!("live"), say!("live-about"), open);
        vec![entry.in_group(Group::Friends).with_icon(Icon::Flag)]
    }
}

/// Nothing listens on the network until the player has agreed to it.
fn offer_to_serve(context: &Context, host: Arc<dyn RoomHost>) -> Form {
    let questions = move |_: &Context, ask: &mut Asker| {
        let lines = [
            say!("rooms-are"),
            say!("rooms-use-the-network"),
            say!("how-to-join-a-room"),
        ];
        ask.show(lines.map(Block::plain).into());
        let host = host.clone();
        Ok(Ready::new(move |context| {
            let Hosted {
                address,
                is_reachable,
            } = host.serve(context).map_err(OpenError::Refused)?;
            let blocks = vec![
                Block::plain(say!("rooms-are-served")),
                Block::Address(say!("host-page"), address),
            ];
            let warning =
                (!is_reachable).then(|| Block::text(Emphasis::Bad, say!("rooms-have-no-network")));
            Ok(Report::new(say!("live"), blocks).headed_by(warning).into())
        }))
    };
    Form::new(context, say!("live"), questions).with_verb(say!("host-a-room"))
}
