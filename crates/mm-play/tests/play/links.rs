//! Links to boards and reviews.

use mm_link::{BadLink, Link};
use mm_records::Filter;
use mm_session::testing::{board, context};
use mm_session::{Destination, Play};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

use crate::session;

/// People keep links, so these must open in every later version.
#[rstest]
#[case("open=puzzle&rules=classic&rows=BBGG.1.0-BOPP.0.1-ORGY.1.2-BPYG.1.0")]
#[case(
    "open=puzzle&pegs=2&palette=Black%3DK%23000000+Blue%231e5ae6_&guesses=5&terms=pegs&hard=true&rows=K_.0.2"
)]
#[case("open=review&rules=lock&rows=012.0.1-345.0.0-670.3.0&secret=670")]
#[case(
    "open=review&pegs=2&palette=0123&guesses=9&terms=baseball&repeats=false&leading-zero=false&rows=12.2.0&computer=true&devious=true"
)]
#[case("open=puzzle&rules=junior&rows=GGBB.xBWx-BGPO.BBWW")]
#[case(
    "open=review&pegs=2&palette=0123&guesses=9&terms=pegs&feedback=blacks&rows=21.0-12.2&secret=12"
)]
fn a_shared_link_is_written_as_it_is_read(#[case] text: &str) {
    let written = match session(&context()).follow(&Link::from(text)) {
        Ok(Destination::Review(review)) => review.link(),
        opened => board(opened).scene().share.clone().unwrap().1,
    };
    assert_eq!(written.to_string(), text);
}

#[rstest]
#[case("open=chess", "open")]
#[case("open=puzzle&rules=classic&rows=BBGG.1", "rows")]
#[case("open=puzzle&rules=classic&rows=BBGG.3.1", "rows")]
#[case("open=review&rules=classic", "rows")]
#[case("open=review&rules=classic&rows=BBGG.4.0-BBGG.4.0", "rows")]
#[case("open=review&rules=classic&rows=BBGG.4.0&secret=RRRR", "secret")]
#[case("open=game&pegs=11&palette=012&guesses=3", "rules")]
#[case(
    "open=match&rules=classic&match=1&first=A&second=B&games=2&number=3&first-points=0&second-points=0",
    "match"
)]
fn a_damaged_link_names_the_part(#[case] text: &str, #[case] part: &'static str) {
    assert_eq!(
        session(&context()).follow(&Link::from(text)).err(),
        Some(BadLink::Damaged(part).into())
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_link_opens_or_is_refused_and_saves_nothing(
        text in "open=(game|match|tictactoe|saved|record|challenge|assistant|puzzle|practice|review)\
            (&rules=classic|&pegs=[0-3]&palette=(012|Red\\+Blue_?|\\PC)&guesses=[0-3]&hard=(true|false))?\
            (&rows=([BGR012_]{2,4}\\.[0-2]\\.[0-2]-){0,2}[BGR012]{2,4}\\.[0-4]\\.0)?\
            (&(secret|guess|asked|id|seed|daily|maker|earlier|more|ended|draws)=(0\\.hwgl|BBGG|-1|2|human|won|\\PC{0,3})){0,2}"
    ) {
        let context = context();
        let session = session(&context);
        if let Ok(Destination::Board(opened)) = session.follow(&Link::from(text.as_str())) {
            let again = board(session.follow(&opened.link()));
            let rows = |board: &Play| board.scene().rows().map(|view| view.rows.clone());
            prop_assert_eq!(rows(&again), rows(&opened));
        }
        prop_assert_eq!(session.holdings(&Filter::all()).unwrap().progress(), None);
    }
}
