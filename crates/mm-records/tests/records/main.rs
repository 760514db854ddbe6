//! The store, and what is worked out from it.

mod attempts;
mod bookmarks;
mod export;
mod faults;
mod figures;
mod players;
mod rescue;
mod store;
mod transfer;
mod unavailable;

use mm_config::{BuiltIn, Changes, Settings, Variant};
use mm_records::{Filter, Moves, Opponent, Outcome, Page, Record, Seat, Store};

fn preset(name: &str) -> Variant {
    Settings::default().variant(Some(name), &BuiltIn).unwrap()
}

fn code_game(
    player: &str,
    variant: Variant,
    secret: &str,
    rows: &[&str],
    outcome: Outcome,
) -> Record {
    let (secret, rows) = (
        variant.read_code(secret).ok(),
        rows.iter()
            .map(|row| variant.read_row(row).unwrap())
            .collect(),
    );
    let started = "2026-12-25T09:00:00Z".parse().unwrap();
    let mut record = Record::new(
        player.parse().unwrap(),
        started,
        Seat::Breaker,
        Opponent::new("random"),
        Moves::code(variant, rows, secret),
    );
    record.outcome = outcome;
    record
}

fn win(player: &str) -> Record {
    code_game(
        player,
        preset("classic"),
        "YRBY",
        &["OOOO=0,0", "YRBY=4,0"],
        Outcome::Won,
    )
}

/// A record of each shape.
fn samples() -> Vec<Record> {
    let exotic = Changes::new()
        .add_colour("Émeraude")
        .add_colour("Tan")
        .mode(mm_core::Mode::Hard)
        .apply(&preset("classic"), &BuiltIn)
        .unwrap();
    let mut daily = code_game(
        "민준",
        preset("baseball"),
        "427",
        &["724=1,2"],
        Outcome::Unfinished,
    );
    (daily.daily, daily.hints, daily.skill, daily.ranking) = (
        "2026-12-25".parse().ok(),
        2,
        Some(80),
        mm_records::Ranking::Ranked,
    );
    daily.kind = mm_records::PlayKind::Daily;
    let mut hiding = code_game("Ada", exotic, "", &["ÉTBB=1,1"], Outcome::Abandoned);
    (hiding.seat, hiding.opponent) = (Seat::Maker, Opponent::new("knuth"));
    let mut grid = win("Ada");
    (grid.seat, grid.moves) = (
        Seat::X,
        Moves::tictactoe("XXO/OX./O..".parse().unwrap(), vec!["9".parse().unwrap()]),
    );
    vec![win("Ada"), daily, hiding, grid]
}

fn all(store: &dyn Store, filter: &Filter) -> Vec<Record> {
    store
        .select(
            filter,
            Page::Oldest {
                past: None,
                size: 1000,
            },
        )
        .unwrap()
        .into_iter()
        .map(|stored| stored.record)
        .collect()
}
