//! Rooms, played through their pages with no socket.

mod class;
mod for_two;
mod guests;
mod race;
mod rush;
mod school;
