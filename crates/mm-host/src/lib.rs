#![doc = include_str!("../README.md")]

mod answer;
mod gate;
mod network;
mod news;
mod pages;
mod public_url;
mod server;
mod view;

pub use network::Addresses;
pub use pages::{Asking, Openers, RoomPages};
pub use public_url::{BadUrl, PublicUrl};
pub use server::{Listener, RoomServer};
