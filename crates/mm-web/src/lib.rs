#![doc = include_str!("../README.md")]

mod assets;
mod exchange;
mod open_board;
pub mod parts;
mod route;
mod script_words;
mod site;
mod view;

pub use assets::{ASSETS, Asset, CONTENT_SECURITY_POLICY};
pub use exchange::{Keeping, Page, Request, Status};
pub use script_words::script_words;
pub use site::Site;
pub use view::printable;
