#![doc = include_str!("../README.md")]

mod bar;
mod console;
mod editor;
mod line;
mod look;
mod ports;
mod reader;
mod script;
mod signals;
mod streams;
mod terminal;

pub use console::Console;
pub use line::{Line, Rgb, Span, Tone};
pub use look::{Charset, ColourDepth, Look};
pub use ports::{Audience, BadLine, Echo, Input, Output, Pace, Progress, Reading, Stop};
pub use script::Script;
pub use signals::{Cleanup, exit_on_signals};
pub use terminal::FullScreen;
