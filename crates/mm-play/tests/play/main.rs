//! The activities together: their menu, their links and the contract that each must keep.

mod contract;
mod devices;
mod imports;
mod links;
mod live;
mod menu;
mod people;
mod released;

use mm_play::{Lobby, activities};
use mm_session::{Context, Session};

fn session(context: &Context) -> Session {
    Lobby::with(context.clone(), activities()).session().clone()
}
