//! Links to boards and reviews.

use mm_config::{Blanks, BuiltIn, Changes};
use mm_core::{Mode, Repeats, Seed};
use mm_play::{
    Action, CodeBoard, FollowUp, Link, LinkError, Linked, Lobby, Playable, Setup, Source, Topic,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

use crate::{classic, guess, lobby, records, said, with_secret};

fn board(lobby: &Lobby, link: &Link) -> CodeBoard {
    match lobby.follow(&Link::from(link.to_string().as_str())) {
        Ok(Linked::Board(board)) => board,
        other => panic!("{link} is no board: {:?}", other.err()),
    }
}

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
    let written = match lobby().follow(&Link::from(text)).unwrap() {
        Linked::Board(board) => board.link_to_share().unwrap(),
        Linked::Review(review) => review.link(),
        _ => panic!("it is of rows"),
    };
    assert_eq!(written.to_string(), text);
}

#[rstest]
#[case("  https://example.org/game/?open=game&rules=lock\r\n")]
#[case("Try this: <https://example.org/?open=game&rules=lock>.")]
#[case("(https://example.org/?open=game&rules=lock#top)")]
#[case("?open=game&rules=lock")]
fn a_link_is_read_as_people_paste_it(#[case] text: &str) {
    assert_eq!(Link::from(text).to_string(), "open=game&rules=lock");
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
        lobby().follow(&Link::from(text)).err(),
        Some(LinkError::Damaged(part))
    );
}

#[test]
fn rules_of_ones_own_come_through_a_link() {
    let changes = (Changes::new().pegs(3).add_colour("Émeraude=X").guesses(7))
        .repeats(Repeats::Forbidden)
        .blanks(Blanks::Allowed)
        .mode(Mode::Hard);
    let variant = changes.apply(&classic().variant, &BuiltIn).unwrap();
    let link = CodeBoard::from(lobby().start(Setup::new(variant.clone())).unwrap()).link();
    assert_eq!(board(&lobby(), &link).scene().variant, variant);
}

#[test]
fn a_hint_comes_back_free_only_if_it_was_paid_for() {
    let lobby = lobby();
    let game = CodeBoard::from(guess(&with_secret(&lobby, "OYOG"), "BBRR"));
    assert_eq!(
        said(
            &board(&lobby, &game.link().with("asked", "1.hh")),
            Topic::Reply
        ),
        ""
    );

    let hinted = game.perform(Action::Hint).unwrap();
    let again = board(&lobby, &hinted.link());
    assert_eq!(said(&again, Topic::Reply), said(&hinted, Topic::Reply));
    again
        .perform(Action::Guess(again.scene().read_code("GGPP").unwrap()))
        .unwrap();
    assert_eq!(said(&board(&lobby, &hinted.link()), Topic::Reply), "");
    assert_eq!(records(&lobby)[0].hints, 1);
}

#[test]
fn a_later_game_of_a_seed_keeps_its_secret() {
    let ended = |board: &CodeBoard| {
        let guess = Action::Guess(board.scene().read_code("BBGG").unwrap());
        board
            .perform(guess)
            .unwrap()
            .perform(Action::GiveUp)
            .unwrap()
    };
    let first = ended(
        &lobby()
            .start(classic().source(Source::Seeded(Seed(7))))
            .unwrap()
            .into(),
    );
    let second = first.follow(FollowUp::Again).unwrap();
    let reopened = ended(&board(&lobby(), &second.link()));
    assert_eq!(reopened.scene().secret, ended(&second).scene().secret);
    assert_ne!(reopened.scene().secret, first.scene().secret);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_link_opens_or_is_refused_and_saves_nothing(
        text in "open=(game|match|tictactoe|saved|assistant|puzzle|practice|review)\
            (&rules=classic|&pegs=[0-3]&palette=(012|Red\\+Blue_?|\\PC)&guesses=[0-3]&hard=(true|false))?\
            (&rows=([BGR012_]{2,4}\\.[0-2]\\.[0-2]-){0,2}[BGR012]{2,4}\\.[0-4]\\.0)?\
            (&(secret|guess|asked|id|seed|daily|maker|earlier|more|ended|draws)=(0\\.hwgl|BBGG|-1|2|human|won|\\PC{0,3})){0,2}"
    ) {
        let lobby = lobby();
        if let Ok(Linked::Board(opened)) = lobby.follow(&Link::from(text.as_str())) {
            let again = board(&lobby, &opened.link());
            prop_assert_eq!(&again.scene().rows, &opened.scene().rows);
        }
        prop_assert_eq!((records(&lobby).len(), lobby.mastery().puzzles), (0, 0));
    }
}
