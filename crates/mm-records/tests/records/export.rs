use mm_records::{Filter, Format, Grade, Order, Outcome, Record, SqliteStore, Store, export};
use rstest::rstest;
use serde_json::{Value, json};

use crate::{samples, win};

fn exported(records: &[Record], format: Format, order: Order) -> String {
    let store = SqliteStore::in_memory();
    for record in records {
        store.insert(record).unwrap();
    }
    export(&store, &Filter::all(), format, order, |it| it)
        .map(Result::unwrap)
        .collect()
}

#[test]
fn json_has_the_documented_fields_and_hides_an_open_secret() {
    let games: Value =
        serde_json::from_str(&exported(&samples(), Format::Json, Order::OldestFirst)).unwrap();
    let first = json!({"id":1,"player":"Ada","game":"mastermind","seat":"breaker","opponent":"random","outcome":"won",
        "kind":"solo","against":null,
        "rules":{"pegs":4,"symbols":"BGOPRY","guesses":12,"repeats":true,"leading_zero":null,"hard":false,"feedback":"counts"},
        "secret":"YRBY","moves":["OOOO","YRBY"],"feedback":[[0,0],[4,0]],
        "hints":0,"ranked":false,"daily":null,"started":"2026-12-25T09:00:00Z"});
    assert_eq!(games[0], first);
    assert_eq!(
        (&games[1]["secret"], &games[1]["rules"]["leading_zero"]),
        (&Value::Null, &json!(false))
    );
    assert_eq!(
        (&games[3]["moves"], &games[3]["rules"], &games[3]["board"]),
        (&json!(["9"]), &Value::Null, &json!("XXO/OX./O.."))
    );
}

#[rstest]
fn any_number_of_records_makes_one_whole_document(#[values(0, 1, 500, 501)] count: usize) {
    let records = vec![win("Ada"); count];
    let ids = |order| {
        serde_json::from_str::<Vec<Value>>(&exported(&records, Format::Json, order))
            .unwrap()
            .iter()
            .map(|game| game["id"].as_u64().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(ids(Order::OldestFirst), Vec::from_iter(1..=count as u64));
    assert_eq!(
        ids(Order::NewestFirst),
        Vec::from_iter((1..=count as u64).rev())
    );
    assert_eq!(
        exported(&records, Format::Csv, Order::OldestFirst)
            .lines()
            .count(),
        count + 1
    );
}

#[rstest]
#[case("=1+1", "'=1+1")]
#[case("@home", "'@home")]
#[case("'t Hart", "''t Hart")]
#[case("a,\"b", "a,\"b")]
fn a_name_stays_text_in_csv(#[case] name: &str, #[case] cell: &str) {
    let text = exported(&[win(name)], Format::Csv, Order::OldestFirst);
    let line = csv::Reader::from_reader(text.as_bytes())
        .records()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(
        (&line[1], &line[13], &line[14]),
        (cell, "OOOO YRBY", "0b0w 4b0w")
    );
}

#[test]
fn outcomes_and_grades_serialise_as_their_names() {
    for &outcome in Outcome::ALL {
        assert_eq!(json!(outcome), outcome.name());
        assert_eq!(serde_json::from_value(json!(outcome)).ok(), Some(outcome));
    }
    for &grade in Grade::ALL {
        assert_eq!(json!(grade), grade.name());
        assert_eq!(serde_json::from_value(json!(grade)).ok(), Some(grade));
    }
}
