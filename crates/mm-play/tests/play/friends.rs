use mm_play::{
    Action, AnyGame, Block, CodeBoard, FollowUp, Link, LinkError, Linked, Lobby, Match, Need,
    Playable, Topic,
};
use mm_records::Outcome;
use rstest::rstest;
use std::sync::Arc;

use crate::{Stopped, classic, lobby, said, with_secret};

/// Ann's challenge on RRYB, and Ben's win in 2. People keep links, so these must always open.
const CHALLENGE: &str =
    "open=friend&c=8v8bvjhtg2i34u3epvelv0tmhd7757qd6pvkvlf4pcr68g5rrrr7fi1nqfoomr0";
const RESULT: &str = "open=friend&c=1el1g08qm4i22irg01ik42i0bkc36hic1j0210kmim74ld40g2tlpio8v78ph3poceuj9n440kv3kmojbvj2m318hc82jgnm4j1kjd28";

fn called(name: &str) -> Lobby {
    lobby().with_player(name.parse().unwrap())
}

fn board(lobby: &Lobby, text: &str) -> CodeBoard {
    match lobby.open_links(text).first() {
        Ok(Linked::Board(board)) => board,
        _ => panic!("{text} opens no board"),
    }
}

/// Each code is hidden or guessed, as the board needs.
fn play(board: CodeBoard, codes: &str) -> CodeBoard {
    codes.split(' ').fold(board, |board, code| {
        let code = board.scene().read_code(code).unwrap();
        board.perform(Action::Guess(code)).unwrap()
    })
}

fn shared(board: &CodeBoard) -> String {
    said(board, Topic::Share)
}

fn table(lobby: &Lobby) -> Vec<(String, bool, usize)> {
    let placings = lobby.standings().unwrap()[0].placings().into_iter();
    placings
        .map(|it| (it.player.to_string(), it.won, it.guesses))
        .collect()
}

fn duel(lobby: &Lobby, names: [&str; 2]) -> CodeBoard {
    let wanted = Match::new(classic().variant, names.map(|it| it.parse().unwrap()), 2);
    lobby.start_duel(wanted.unwrap()).unwrap()
}

#[rstest]
#[case("{}")]
#[case("Try this (https://example.org/mm/?{}).")]
#[case("[10:02] Ben: <https://example.org/?{}&utm_source=chat&fbclid=a-b>!")]
#[case("https://example.org/?utm_medium=x&{}#top")]
#[case("링크:{}이거야")]
#[case("*{}*, and again \"{}\"")]
fn a_result_counts_once_whatever_a_chat_has_put_round_it(#[case] chat: &str) {
    let ann = called("Ann");
    for _ in 0..2 {
        assert!(
            ann.open_links(&chat.replace("{}", RESULT))
                .faults
                .is_empty()
        );
    }
    assert_eq!(table(&ann), [("Ben".to_owned(), true, 2)]);
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_refused() {
    let start = "open=friend&c=".len();
    for place in start..RESULT.len() {
        let other = if &RESULT[place..=place] == "0" {
            "g"
        } else {
            "0"
        };
        let altered = [&RESULT[..place], other, &RESULT[place + 1..]].concat();
        for text in [&RESULT[..place], &altered] {
            let opened = lobby().follow(&Link::from(text));
            assert!(matches!(opened, Err(LinkError::Altered)), "{text}");
        }
    }
}

#[test]
fn a_challenge_is_taken_up_where_it_was_left_and_its_first_try_stands() {
    let ben = called("Ben");
    let begun = play(board(&ben, CHALLENGE), "BBGG");
    assert_eq!(begun.scene().secret, None);
    let ended = play(board(&ben, CHALLENGE), "RRYB");
    assert_eq!(ended.scene().rows.len(), 2);
    assert_eq!(shared(&board(&ben, CHALLENGE)), shared(&ended));

    let later = called("ben").with_clock(Arc::new(Stopped("2026-12-26T09:00[+00:00]")));
    let second_try = play(board(&later, CHALLENGE), "RRYB");
    for order in [[&ended, &second_try], [&second_try, &ended]] {
        let ann = called("Ann");
        for result in order {
            ann.open_links(&shared(result));
        }
        assert_eq!(table(&ann), [("Ben".to_owned(), true, 2)]);
    }
}

#[test]
fn a_class_of_forty_is_ranked_from_one_chat() {
    let result = |pupil: usize| {
        let begun = board(&called(&format!("Pupil {pupil:02}")), CHALLENGE);
        shared(&match pupil {
            0 => play(begun, "BBGG").perform(Action::GiveUp).unwrap(),
            _ => play(begun, &("BBGG ".repeat(pupil % 5) + "RRYB")),
        })
    };
    let chat: Vec<String> = (0..40).map(result).collect();
    let ann = called("Ann");
    let opened = ann.open_links(&format!(
        "{CHALLENGE}\n{}\nopen=friend&c=cut",
        chat.join("\n")
    ));
    assert_eq!((opened.places.len(), opened.faults.len()), (1, 1));
    let table = table(&ann);
    assert_eq!(table.len(), 40);
    assert_eq!(table[0], ("Pupil 05".to_owned(), true, 1));
    assert_eq!(table[39], ("Pupil 00".to_owned(), false, 1));
    assert!(table[..39].is_sorted_by_key(|placing| placing.2));
}

#[test]
fn a_table_hides_the_rows_of_a_code_that_its_reader_could_still_play() {
    let shows_rows = |name: &str| {
        let Ok(Linked::Report(page)) = called(name).open_links(RESULT).first() else {
            panic!("a result opens its table")
        };
        page.content
            .iter()
            .any(|block| matches!(block, Block::Games(_)))
    };
    assert_eq!(["Ann", "Ben", "Cy"].map(shows_rows), [true, true, false]);
}

#[test]
fn a_finished_game_is_sent_on_with_its_guesses_to_beat() {
    let ann = called("Ann");
    let won = play(with_secret(&ann, "RRYB").into(), "BBGG OOPP RRYB");
    let Ok(Linked::Report(page)) = ann.follow(&won.link_to_table().unwrap()) else {
        panic!("a game leads to its table")
    };
    let taken_up = board(&called("Ben"), &page.post().unwrap().address);
    assert!(said(&taken_up, Topic::Briefing).contains("in under 3 guesses"));
    ann.open_links(&shared(&play(taken_up, "BBGG RRYB")));
    assert_eq!(
        table(&ann),
        [("Ben".to_owned(), true, 2), ("Ann".to_owned(), true, 3)]
    );
}

#[rstest]
#[case("BBGG OOOO", "Ann wins the duel!")]
#[case("BBGG RRYB", "The duel is drawn.")]
#[case("OOOO RRYB", "Ben wins the duel!")]
fn both_sides_of_a_duel_get_the_same_number_of_turns(#[case] guesses: &str, #[case] end: &str) {
    let ended = play(
        duel(&lobby(), ["Ann", "Ben"]),
        &format!("RRYB BBGG {guesses}"),
    );
    assert_eq!(said(&ended, Topic::Win) + &said(&ended, Topic::Ending), end);
}

#[test]
fn a_duel_is_resumed_by_either_side_and_its_tally_is_kept() {
    let ann = called("Ann");
    play(duel(&ann, ["Ann", "Ben"]), "RRYB BBGG OOOO");
    let Ok(Some(AnyGame::Board(resumed))) = ann.with_player("Ben".parse().unwrap()).resume() else {
        panic!("a duel is unfinished")
    };
    let rivals = resumed.scene().rivals.clone().unwrap();
    assert_eq!(rivals.games.each_ref().map(|game| game.rows.len()), [1, 0]);
    assert_eq!(rivals.own().title.to_string(), "Ben");
    let rematch = play(resumed, "RRYB").follow(FollowUp::Rematch).unwrap();
    let ended = play(rematch, "RRYB BBGG BBGG OOOO");
    assert!(said(&ended, Topic::Afterword).contains("Duels won: Ben 2, Ann 0."));
}

#[test]
fn the_computers_rows_come_one_for_each_of_the_players() {
    let begun = play(duel(&called("Ann"), ["Ann", "knuth"]), "RRYB");
    let shown = |board: &CodeBoard| board.scene().rivals.as_ref().unwrap().other().rows.len();
    assert_eq!(shown(&begun), 0);
    assert_eq!(shown(&play(begun, "YYYY")), 1);
}

#[test]
fn a_duel_far_apart_takes_three_links() {
    let (ann, ben) = (called("Ann"), called("Ben"));
    let Ok(mm_play::Destination::Form(form)) = ann.open(mm_play::Item::Duel) else {
        panic!("a duel starts with a form")
    };
    let form = form.answered(mm_play::FieldId::Opponent, "away").unwrap();
    let Ok(mm_play::Destination::Board(hiding)) = form.submit() else {
        panic!("the form leads to a board")
    };
    let first = shared(&play(hiding, "RRYB"));
    let second = shared(&play(board(&ben, &first), "BBGG OOOO PPPP RRYB"));
    let halfway = play(board(&ann, &second), "OOOO");
    assert_eq!(
        halfway.scene().rivals.as_ref().unwrap().other().rows.len(),
        1
    );
    let ended = play(halfway, "BBGG");
    assert_eq!(ended.scene().need, Need::Nothing(Outcome::Won));
    let Ok(Linked::Report(page)) = ben.open_links(&shared(&ended)).first() else {
        panic!("the third link opens the result")
    };
    assert!(format!("{:?}", page.blocks).contains("Ann wins the duel!"));
}
