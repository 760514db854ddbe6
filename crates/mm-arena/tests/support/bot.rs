//! A bot for the tests, which plays the first classic code that fits. With an argument, it goes
//! wrong in that way at the second move of the second game. With `recites`, every answer is
//! the bytes whose numbers follow.

use std::io::{self, Write};
use std::{env, process, thread};

use mm_core::{Code, Feedback, Rules};

const SYMBOLS: [char; 6] = ['B', 'G', 'O', 'P', 'R', 'Y'];

fn hang() -> ! {
    loop {
        thread::park();
    }
}

fn main() -> io::Result<()> {
    let fault = env::args().nth(1).unwrap_or_default();
    let (mut codes, mut games): (Vec<Code>, u32) = (Vec::new(), 0);
    let mut out = io::stdout();
    for line in io::stdin().lines() {
        let message: serde_json::Value = serde_json::from_str(&line?)?;
        let count = |key: &str| message[key].as_u64().unwrap_or(0) as u8;
        match message["type"].as_str() {
            Some("game") => (codes, games) = (Rules::default().codes().iter().collect(), games + 1),
            Some("feedback") => {
                let (guess, feedback) = (codes[0], Feedback::new(count("black"), count("white")));
                codes.retain(|code| code.score(guess) == feedback);
            }
            _ => continue,
        }
        let guess = String::from_iter(codes[0].pegs().iter().map(|peg| SYMBOLS[peg.index()]));
        if fault == "recites" {
            let bytes = env::args().skip(2).filter_map(|byte| byte.parse().ok());
            out.write_all(&bytes.chain([b'\n']).collect::<Vec<u8>>())?;
            continue;
        }
        let answer = match (fault.as_str(), games == 2 && message["type"] == "feedback") {
            ("never flushes", _) => continue,
            ("types loosely", _) => format!(" {} \r\n", guess.to_lowercase()),
            ("is stubborn", _) => "BBBB\n".to_owned(),
            ("hangs", true) => hang(),
            ("dies", true) => process::exit(3),
            ("leaves", true) => return Ok(()),
            ("ends no line", true) => guess,
            ("chatters", true) => format!("{guess}\nthinking\n"),
            ("talks nonsense", true) => "\u{1b}[31mBBXG\n".to_owned(),
            ("says nothing", true) => "\n".to_owned(),
            ("floods", true) => loop {
                out.write_all(&[b'B'; 4096])?;
            },
            _ => guess + "\n",
        };
        out.write_all(answer.as_bytes())
            .and_then(|()| out.flush())?;
    }
    if fault == "lingers" { hang() } else { Ok(()) }
}
