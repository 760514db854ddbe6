//! Challenges, duels and matches, with no other activity.

use std::sync::Arc;

use mm_codegame::{Setup, Source};
use mm_core::{RandomMaker, Seed};
use mm_friends::{Challenges, Duel, Match, Matches, Tables};
use mm_link::Link;
use mm_records::{Filter, Outcome, Record};
use mm_screen::{Action, Block, Command, Effect, FieldId, Item, Piece, Surface, Topic, Turn};
use mm_session::testing::{board, classic, context, form, records, report};
use mm_session::{OpenError, Play, Refusal, Session, Start};
use mm_words::say;
use rstest::rstest;

/// Ann's challenge on RRYB, and Ben's win in 2. People keep links, so these must always open.
const CHALLENGE: &str =
    "open=friend&c=8v8bvjhtg2i34u3epvelv0tmhd7757qd6pvkvlf4pcr68g5rrrr7fi1nqfoomr0";
const RESULT: &str = "open=friend&c=1el1g08qm4i22irg01ik42i0bkc36hic1j0210kmim74ld40g2tlpio8v78ph3poceuj9n440kv3kmojbvj2m318hc82jgnm4j1kjd28";

fn called(name: &str) -> Session {
    Session::new(
        context().with_player(name.parse().unwrap()),
        vec![Arc::new(Challenges), Arc::new(Matches)],
    )
}

fn opened(session: &Session, text: &str) -> Play {
    board(session.open_links(text).one_place())
}

fn table(session: &Session) -> Vec<(String, bool, usize)> {
    let placings = Tables(session.context()).all().unwrap()[0]
        .placings()
        .into_iter();
    placings
        .map(|it| (it.player.to_string(), it.won, it.guesses))
        .collect()
}

fn between(names: [&str; 2]) -> Match {
    Match::new(classic(), names.map(|it| it.parse().unwrap()), 2).unwrap()
}

fn duel(session: &Session, names: [&str; 2]) -> Play {
    Duel(between(names)).start(session.context()).unwrap()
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
        assert_eq!(ann.open_links(&chat.replace("{}", RESULT)).faults, []);
    }
    assert_eq!(table(&ann), [("Ben".to_owned(), true, 2)]);
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_refused() {
    let ann = called("Ann");
    for place in "open=friend&c=".len()..RESULT.len() {
        let other = if &RESULT[place..=place] == "0" {
            "g"
        } else {
            "0"
        };
        let altered = [&RESULT[..place], other, &RESULT[place + 1..]].concat();
        for text in [&RESULT[..place], &altered] {
            assert_eq!(
                ann.follow(&Link::from(text)).err(),
                Some(OpenError::Refused(say!("link-altered"))),
                "{text}"
            );
        }
    }
}

#[test]
fn a_challenge_is_taken_up_where_it_was_left_and_its_first_try_stands() {
    let ben = called("Ben");
    assert_eq!(
        opened(&ben, CHALLENGE).after_codes("BBGG").rows().secret,
        None
    );
    let ended = opened(&ben, CHALLENGE).after_codes("RRYB");
    assert_eq!(ended.rows().rows.len(), 2);
    assert_eq!(
        opened(&ben, CHALLENGE).said(Topic::Share),
        ended.said(Topic::Share)
    );
}

#[test]
fn two_people_of_one_name_are_both_listed_and_each_counts_once() {
    let teacher = called("Sam");
    let challenge = Tables(teacher.context())
        .challenge(classic(), classic().read_code("RRYB").ok())
        .unwrap()
        .link()
        .address(None);
    let results = ["RRYB", "BBGG RRYB"].map(|guesses| {
        opened(&called("Sam"), &challenge)
            .after_codes(guesses)
            .said(Topic::Share)
    });
    for result in results.iter().chain(&results) {
        teacher.open_links(result);
    }
    assert_eq!(
        table(&teacher),
        [("Sam".to_owned(), true, 1), ("Sam (2)".to_owned(), true, 2)]
    );
    assert_eq!(
        report(teacher.open_links(&challenge).one_place())
            .title
            .to_string(),
        "Sam's challenge"
    );
}

#[test]
fn a_link_is_one_word_after_a_hash_and_carries_no_login_name() {
    let context = context()
        .with_login_name("ann-smith".parse().unwrap())
        .with_site("https://example.org/mm/");
    let address = context.address_of(&Tables(&context).challenge(classic(), None).unwrap().link());
    assert!(
        address.starts_with("https://example.org/mm/#open=") && !address.contains(['&', ' ', '?']),
        "{address}"
    );
    assert!(!Link::from(&*address).unsealed().unwrap().contains("smith"));
    assert_eq!(
        opened(&called("Ben"), &address).scene().title.to_string(),
        "Friend's challenge"
    );
}

fn results(session: &Session) -> Vec<String> {
    let line = |it: Record| {
        format!(
            "{} {} {} {}",
            it.player,
            it.kind,
            it.outcome,
            it.against
                .map_or("-".to_owned(), |rival| rival.name.to_string())
        )
    };
    records(session.context()).into_iter().map(line).collect()
}

#[rstest]
#[case(["Ann", "Ben"], "RRYB BBGG BBGG OOOO", &["Ann duel won Ben", "Ben duel lost Ann"])]
#[case(["Ann", "Ben"], "RRYB BBGG BBGG RRYB", &["Ann duel drawn Ben", "Ben duel drawn Ann"])]
#[case(["Ann", "Ben"], "RRYB BBGG BBGG", &["Ann duel unfinished Ben"])]
#[case(["Ann", "knuth"], "BBGG RRRR", &["Ann duel lost -"])]
fn a_duel_leaves_each_person_its_result(
    #[case] names: [&str; 2],
    #[case] codes: &str,
    #[case] expected: &[&str],
) {
    let ann = called("Ann");
    let ann = ann.with_context(
        ann.context()
            .with_maker(Arc::new(RandomMaker::seeded(Seed(1)))),
    );
    drop(duel(&ann, names).after_codes(codes));
    assert_eq!(results(&ann), expected);
}

#[test]
fn a_duel_that_is_stopped_counts_for_nobody() {
    let ann = called("Ann");
    drop(
        duel(&ann, ["Ann", "Ben"])
            .after_codes("RRYB BBGG OOOO")
            .after(&[Action::GiveUp]),
    );
    assert_eq!((results(&ann), ann.unfinished()), (vec![], None));
}

#[test]
fn a_friend_called_easy_is_a_person() {
    let ann = called("Ann");
    let ann = ann.with_surface(Surface::Pages);
    let duel = form(ann.open(Item("duel")))
        .answered(FieldId("secondplayer"), "easy")
        .unwrap();
    let ended = board(Ok(duel.submit().unwrap())).after_codes("RRYB BBGG OOOO RRYB");
    assert_eq!(ended.said(Topic::Win), "easy wins the duel!");
    assert_eq!(results(&ann), ["Ann duel lost easy", "easy duel won Ann"]);
}

#[test]
fn hints_are_off_between_people_unless_chosen_and_then_are_told() {
    let ann = called("Ann");
    let begun = |sides: Match| {
        [
            Duel(sides.clone())
                .start(ann.context())
                .unwrap()
                .after_codes("RRYB BBGG"),
            sides.start(ann.context()).unwrap().after_codes("BBGG"),
        ]
    };
    for board in begun(between(["Ann", "Ben"])) {
        assert!(board.scene().entry(Command::Hint).is_none());
        assert_eq!(
            board.act(Action::Hint).err(),
            Some(Refusal::Because(say!("hints-are-off")))
        );
    }
    let [duel, game] = begun(between(["Ann", "Ben"]).with_help(true))
        .map(|it| it.after(&[Action::Hint; 2]).after_codes("BBGG"));
    assert!(
        duel.after_codes("OOOO")
            .said(Topic::Ending)
            .contains("Ann took 1 hint.")
            && game.said(Topic::Ending).contains("Ben took 1 hint.")
    );
    assert_eq!(
        records(ann.context())
            .iter()
            .map(|it| it.hints)
            .sum::<u32>(),
        2
    );
}

fn invitation(from: &Session) -> String {
    let away = form(from.open(Item("challenge")))
        .answered(FieldId("maker"), "both")
        .unwrap();
    board(Ok(away.submit().unwrap()))
        .after_codes("RRYB")
        .said(Topic::Share)
}

#[test]
fn a_duel_by_links_is_undecided_until_the_last_one_arrives() {
    let (ann, ben) = (called("Ann"), called("Ben"));
    let first = invitation(&ann);
    let _ = report(ann.open_links(&first).one_place());
    let replied = opened(&ben, &first).after_codes("BBGG OOOO RRYB");
    assert!(!replied.scene().is_won() && replied.said(Topic::Ending).contains("undecided"));
    assert_eq!(
        (results(&ben), ben.unfinished()),
        (vec!["Ben duel unfinished Ann".to_owned()], None)
    );
    let last = opened(&ann, &replied.said(Topic::Share))
        .after_codes("BBGG")
        .said(Topic::Share);
    ben.open_links(&last);
    assert_eq!(
        [results(&ann), results(&ben)],
        [["Ann duel won Ben"], ["Ben duel lost Ann"]]
    );
    assert_eq!(
        opened(&ben, &first).said(Topic::Ending),
        "Ann wins the duel!"
    );
}

#[test]
fn each_answer_to_an_invitation_is_a_duel_of_its_own_and_for_nobody_else() {
    let (ann, namesake) = (called("Ann"), called("Ann"));
    let first = invitation(&ann);
    let replies = ["Sam", "Sam"].map(|name| {
        opened(&called(name), &first)
            .after_codes("BBGG OOOO RRYB")
            .said(Topic::Share)
    });
    let notice = report(namesake.open_links(&replies[0]).one_place())
        .content
        .remove(0);
    assert!(
        matches!(notice, Block::Text(line) if matches!(&line[0], Piece::Text(_, text) if text.to_string() == "This link is from Sam, and for Ann."))
    );
    assert!(namesake.holdings(&Filter::all()).unwrap().is_empty());
    for (reply, guesses) in replies.iter().zip(["BBGG", "OOOO OOOO"]) {
        drop(opened(&ann, reply).after_codes(guesses));
    }
    assert_eq!(results(&ann), ["Ann duel won Sam", "Ann duel lost Sam"]);
    assert_eq!(Tables(ann.context()).all().unwrap().len(), 2);
}

#[test]
fn a_chat_opens_the_newest_state_of_each_and_accounts_for_every_link() {
    let ann = called("Ann");
    let first = invitation(&ann);
    let reply = opened(&called("Cy"), &first)
        .after_codes("BBGG RRYB")
        .said(Topic::Share);
    let chat = ann.open_links(&format!("{first} {CHALLENGE} {reply} {RESULT}"));
    assert_eq!(Vec::from_iter(chat.places.iter().map(|it| (it.links.len(), it.account.to_string()))), [(2, "Ann's challenge: 1 result is added: Ben.".to_owned()), (2, "Duel between Ann and Cy: This link is from Cy, and for Ann. It takes the place of 1 earlier link.".to_owned())]);
    assert_eq!(
        board(ann.follow(&chat.places[1].address)).scene().turn(),
        Turn::Guess
    );
}

#[test]
fn a_class_of_forty_is_ranked_from_one_chat() {
    let result = |pupil: usize| {
        let begun = opened(&called(&format!("Pupil {pupil:02}")), CHALLENGE);
        let ended = match pupil {
            0 => begun.after_codes("BBGG").after(&[Action::GiveUp]),
            _ => begun.after_codes(&("BBGG ".repeat(pupil % 5) + "RRYB")),
        };
        ended.said(Topic::Share)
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
        let page = report(called(name).open_links(RESULT).one_place());
        page.content
            .iter()
            .any(|block| matches!(block, Block::Games(_)))
    };
    assert_eq!(["Ann", "Ben", "Cy"].map(shows_rows), [true, true, false]);
}

#[test]
fn a_finished_game_is_sent_on_with_its_guesses_to_beat() {
    let ann = called("Ann");
    let setup = Setup::new(classic()).source(Source::Given(classic().read_code("RRYB").unwrap()));
    let won = setup
        .start(ann.context())
        .unwrap()
        .after_codes("BBGG OOPP RRYB");
    let Effect::Open(link) = &won.scene().entry(Command::Own('c')).unwrap().effect else {
        panic!("a game leads to its table")
    };
    let page = report(ann.follow(link));
    let sent = page.content.iter().find_map(|block| match block {
        Block::Share(link) => Some(&link.address),
        _ => None,
    });
    let taken_up = opened(&called("Ben"), sent.unwrap());
    assert!(
        taken_up
            .said(Topic::Briefing)
            .contains("in under 3 guesses")
    );
    ann.open_links(&taken_up.after_codes("BBGG RRYB").said(Topic::Share));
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
    let ended = duel(&called("Ann"), ["Ann", "Ben"])
        .after_codes("RRYB BBGG")
        .after_codes(guesses);
    assert_eq!(ended.said(Topic::Win) + &ended.said(Topic::Ending), end);
}

#[test]
fn a_duel_is_resumed_by_either_side_and_its_tally_is_kept() {
    let ann = called("Ann");
    drop(duel(&ann, ["Ann", "Ben"]).after_codes("RRYB BBGG OOOO"));
    let resumed = ann.with_player("Ben".parse().unwrap()).resume().unwrap();
    let rivals = resumed.rows().rivals.clone().unwrap();
    assert_eq!(rivals.games.each_ref().map(|game| game.rows.len()), [1, 0]);
    assert_eq!(rivals.own().title.to_string(), "Ben");
    let rematch = resumed.after_codes("RRYB").next(Command::Rematch).unwrap();
    assert!(
        rematch
            .after_codes("RRYB BBGG BBGG OOOO")
            .said(Topic::Afterword)
            .contains("Duels won: Ben 2, Ann 0.")
    );
}

fn rows_of_the_other(board: &Play) -> usize {
    board.rows().rivals.as_ref().unwrap().other().rows.len()
}

#[test]
fn the_computers_rows_come_one_for_each_of_the_players() {
    let begun = duel(&called("Ann"), ["Ann", "knuth"]).after_codes("RRYB");
    assert_eq!(rows_of_the_other(&begun), 0);
    assert_eq!(rows_of_the_other(&begun.after_codes("YYYY")), 1);
}

#[test]
fn a_duel_far_apart_takes_three_links() {
    let (ann, ben) = (called("Ann"), called("Ben"));
    let away = form(ann.open(Item("challenge")))
        .answered(FieldId("maker"), "both")
        .unwrap();
    let first = board(Ok(away.submit().unwrap()))
        .after_codes("RRYB")
        .said(Topic::Share);
    let second = opened(&ben, &first)
        .after_codes("BBGG OOOO PPPP RRYB")
        .said(Topic::Share);
    let halfway = opened(&ann, &second).after_codes("OOOO");
    assert_eq!(rows_of_the_other(&halfway), 1);
    let ended = halfway.after_codes("BBGG");
    assert_eq!(ended.scene().turn(), Turn::Over(Outcome::Won));
    let page = report(ben.open_links(&ended.said(Topic::Share)).one_place());
    let says_who_won = |piece: &Piece| matches!(piece, Piece::Text(_, text) if text.to_string().contains("Ann wins the duel!"));
    assert!(page.content.iter().any(|block| matches!(block, Block::Text(line) | Block::Heading(line) if line.iter().any(says_who_won))));
}

#[test]
fn a_match_is_resumed_by_either_side_between_its_games_and_keeps_its_points() {
    let ann = called("Ann");
    drop(
        between(["Ann", "Ben"])
            .start(ann.context())
            .unwrap()
            .after_codes("RRYB BBGG RRYB"),
    );
    let second = ann.with_player("Ben".parse().unwrap()).resume().unwrap();
    assert_eq!(second.scene().turn(), Turn::Hide);
    let ended = second.after_codes("OOOO OOOO");
    assert_eq!(
        Vec::from_iter(
            ended
                .rows()
                .scores
                .iter()
                .map(|(name, points)| (name.as_str(), *points))
        ),
        [("Ann", 2), ("Ben", 1)]
    );
    assert_eq!(results(&ann), ["Ben match won Ann", "Ann match won Ben"]);
    assert_eq!(ann.unfinished(), None);
}
