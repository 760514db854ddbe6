//! Any lines, as what the guests and the host of three rooms send. Each line starts with a byte that
//! says who sends it and to which room. Then comes a query, and after a tab the form that it posts.

#![no_main]

use std::sync::Arc;

use mm_host::{Addresses, Asking, Openers, RoomPages};
use mm_link::Link;
use mm_records::SqliteStore;
use mm_room::{Contest, Order, Plan, Rooms, SqliteJournal, Token, Visitor};
use mm_session::Context;

fn visitor(number: u8) -> Visitor {
    Visitor {
        token: Token(number.into()),
        address: [10, 0, 0, 1].into(),
        is_owner: number == 0,
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let owner = Context::new(Arc::new(SqliteStore::in_memory()));
    let rooms = Rooms::new(
        &owner,
        Arc::new(SqliteJournal::in_memory().unwrap()),
        |_| {},
    )
    .unwrap();
    let variant = owner.variant(None).unwrap();
    let codes = [
        Contest::Race(variant.clone()),
        Contest::Duel(variant),
        Contest::Grid(Default::default()),
    ]
    .map(|contest| {
        let code = rooms.open(Plan::new(contest), None).unwrap();
        let visit = |number| rooms.visit(&code.to_string(), visitor(number)).unwrap();
        (1..=2).for_each(|number| visit(number).join("Sam").unwrap());
        visit(0).order(Order::Start(0)).unwrap();
        code
    });
    let pages = RoomPages::new(
        rooms,
        Addresses::new(([127, 0, 0, 1], 1).into(), None),
        Openers::Anyone,
    );
    for line in text.lines().take(12) {
        let (Some(who), Some(rest)) = (line.bytes().next(), line.get(1..)) else {
            continue;
        };
        let (query, form) = rest
            .split_once('\t')
            .map_or((rest, None), |(query, form)| (query, Some(form)));
        let link = codes[usize::from(who / 4 % 3)]
            .link()
            .and(&Link::from(query));
        let mut asking = Asking {
            visitor: visitor(who % 4),
            has_cookie: true,
            language: Default::default(),
            link,
            form: None,
        };
        let mut page = pages.respond(&asking).html;
        if let Some(form) = form {
            // A board takes only an input that names its state, which is drawn at random.
            let state = page
                .split("name=\"state\" value=\"")
                .nth(1)
                .and_then(|it| it.split('"').next());
            asking.form = Some(
                Link::default()
                    .with_any("state", state)
                    .and(&Link::from(form)),
            );
            page = pages.respond(&asking).html;
        }
        assert_eq!(page.matches("<script").count(), 1);
    }
});
