//! Races on loopback, in which every player guesses every five seconds. Each argument is
//! `PLAYERSxROOMS`, the players being those of all the rooms together.
//!
//! A player does what a page does: four taps and a guess, and a wait for news on a second connection.

#[path = "../tests/support/room.rs"]
mod room;

use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use mm_core::{Dice, Seed};
use wait4::Wait4;

use self::room::{Host, Tab, between};

const TAP: Duration = Duration::from_secs(1);
/// A round of twelve guesses takes a minute, so this takes in the end of one and the start of the next.
const LENGTH: Duration = Duration::from_secs(80);
const MOST_PLAYERS: usize = 8000;

/// A guess that the host's page has yet to show.
struct Sent {
    player: usize,
    row: usize,
    at: Instant,
}

#[derive(Default)]
struct Figures {
    answered: Vec<Duration>,
    shown: Vec<Duration>,
}

/// What the threads of one room share.
#[derive(Default)]
struct Room {
    sent: Mutex<Vec<Sent>>,
    figures: Mutex<Figures>,
}

fn locked<T>(shared: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    shared.lock().expect("no thread has panicked")
}

/// It ends with the host, which closes its connections.
fn spawn(work: impl FnOnce() -> io::Result<()> + Send + 'static) {
    thread::Builder::new()
        .stack_size(256 * 1024)
        .spawn(work)
        .expect("a thread");
}

fn project(mut tab: Tab, mut page: String, room: &Room) -> io::Result<()> {
    let mut round = 0;
    loop {
        if !page.contains("End round") {
            page = tab.on(&page, Some(&format!(r#"order={{"start":{round}}}"#)))?;
            round += 1;
        }
        tab.news(&page)?;
        page = tab.on(&page, None)?;
        let rows = Vec::from_iter(
            page.split("class=\"wall")
                .skip(1)
                .map(|it| it.matches("keyholes").count()),
        );
        let mut sent = locked(&room.sent);
        let shown = sent.extract_if(.., |it| {
            rows.get(it.player).is_none_or(|&rows| rows >= it.row)
        });
        locked(&room.figures)
            .shown
            .extend(shown.map(|it| it.at.elapsed()));
    }
}

fn listen(mut tab: Tab, page: &Mutex<String>) -> io::Result<()> {
    loop {
        let seen = locked(page).clone();
        let (stamp, mut page) = (tab.news(&seen)?, locked(page));
        if between(&page, "data-stamp=\"", '"') != Some(&stamp) {
            *page = tab.on(&page, None)?;
        }
    }
}

fn play(
    mut tab: Tab,
    page: &Mutex<String>,
    (player, seed): (usize, u64),
    room: &Room,
) -> io::Result<()> {
    let mut dice = Dice::seeded(Seed(seed));
    let mut next = Instant::now() + 5 * TAP * dice.below(1000) as u32 / 1000;
    for tap in 0.. {
        next += TAP;
        thread::sleep(next.saturating_duration_since(Instant::now()));
        let mut page = locked(page);
        let rows = page.matches("id=\"played-").count();
        if !page.contains("id=\"draft\"") {
            continue;
        } else if tap % 5 < 4 {
            *page = tab.input(
                &page,
                &format!(r#"{{"place":[{},{}]}}"#, tap % 5, dice.below(6)),
            )?;
            continue;
        }
        // It is timed from when it was due, so that a host that falls behind cannot slow the load down.
        locked(&room.sent).push(Sent {
            player,
            row: rows + 1,
            at: next,
        });
        *page = tab.input(&page, r#""submit""#)?;
        match page.matches("id=\"played-").count() == rows {
            true => locked(&room.sent).retain(|it| it.at != next),
            false => locked(&room.figures).answered.push(next.elapsed()),
        }
    }
    Ok(())
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| {
        times
            .get(times.len() * percent / 100)
            .map_or(f64::NAN, |it| it.as_secs_f64() * 1000.0)
    };
    format!("{:.0} / {:.0} / {:.0} ms", at(50), at(95), at(99))
}

fn run(players: usize, rooms: usize) -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    let port = std::net::TcpListener::bind("127.0.0.1:0")?
        .local_addr()?
        .port();
    command
        .args(format!("host --port {port} --url http://127.0.0.1:{port}").split(' '))
        .env("MASTERMIND_HOME", home.path());
    let mut host = Host::start(command, 1);
    let (address, path) = host.address(0);
    let (mut all, mut starts) = (Vec::new(), Vec::<Box<dyn FnOnce()>>::new());
    for number in 0..rooms {
        let (room, mut owner) = (Arc::new(Room::default()), Tab::open(address, &[])?);
        owner.ask(path, None)?;
        let page = owner.ask("/?new=room", Some("rounds=20"))?;
        let code = between(&page, "class=\"room-code\">", '<')
            .expect("a room")
            .to_owned();
        for player in 0..players / rooms {
            let (mut tab, room) = (Tab::open(address, &[])?, room.clone());
            // Each class comes from an address of its own.
            tab.headers += &format!("X-Forwarded-For: 10.0.0.{number}\r\n");
            let door = tab.ask(&format!("/{code}"), None)?;
            let page = Arc::new(Mutex::new(
                tab.on(&door, Some(&format!("name=Pupil+{player}")))?,
            ));
            let (second, same) = (tab.another()?, page.clone());
            spawn(move || listen(second, &same));
            starts.push(Box::new(move || {
                spawn(move || play(tab, &page, (player, (number * 1000 + player) as u64), &room))
            }));
        }
        all.push(room.clone());
        starts.push(Box::new(move || spawn(move || project(owner, page, &room))));
    }
    starts.into_iter().for_each(|start| start());
    thread::sleep(LENGTH);
    let mut child = host.child.take().expect("a host");
    let _ = child.kill();
    let usage = child.wait4()?.rusage;
    let (mut answered, mut shown) = (Vec::new(), Vec::new());
    for room in all {
        // A guess that was never shown counts for as long as it has waited.
        shown.extend(locked(&room.sent).iter().map(|it| it.at.elapsed()));
        let mut figures = locked(&room.figures);
        answered.append(&mut figures.answered);
        shown.append(&mut figures.shown);
    }
    let (guesses, megabytes) = (answered.len(), usage.maxrss as f64 / 1e6);
    let cores = (usage.utime + usage.stime).as_secs_f64() / LENGTH.as_secs_f64();
    println!(
        "{players} players in {rooms} rooms: {guesses} guesses; answered {}; on the host's page {}; {megabytes:.0} MB; {cores:.2} cores",
        percentiles(answered),
        percentiles(shown)
    );
    Ok(())
}

fn main() -> io::Result<()> {
    let read = |text: String| {
        let (players, rooms) = text.split_once('x')?;
        Some((
            players.parse::<usize>().ok()?.min(MOST_PLAYERS),
            rooms.parse::<usize>().ok()?.clamp(1, 200),
        ))
    };
    let asked = Vec::from_iter(std::env::args().filter_map(read));
    println!("Times are the median, and the 95th and 99th percentiles.");
    let sizes = if asked.is_empty() {
        vec![(100, 4), (1000, 40)]
    } else {
        asked
    };
    sizes
        .into_iter()
        .try_for_each(|(players, rooms)| run(players, rooms))
}
