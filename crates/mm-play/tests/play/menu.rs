use mm_play::{Destination, Direction, FieldId, Form, Group, Item, Lobby, Surface};
use rstest::rstest;

use crate::{guess, lobby, with_secret};

fn keys(lobby: &Lobby) -> String {
    lobby
        .menu(None, Surface::Lines)
        .entries
        .iter()
        .map(|entry| entry.key)
        .collect()
}

fn form(item: Item, answers: &[(FieldId, &str)]) -> Form {
    let Ok(Destination::Form(form)) = lobby().open(item) else {
        panic!("{item:?} is a form")
    };
    (answers.iter()).fold(form, |form, &(id, text)| form.answered(id, text).unwrap())
}

#[test]
fn a_game_to_resume_moves_no_number() {
    let lobby = lobby();
    assert_eq!(keys(&lobby), "12345678hq");
    guess(&with_secret(&lobby, "YRBY"), "BBGG");
    assert_eq!(keys(&lobby), "1234r5678hq");
}

#[rstest]
#[case(None, "3.", Item::TicTacToe)]
#[case(None, "m", Item::Mastermind)]
#[case(None, "l", Item::Leaderboard)]
#[case(None, "p", Item::Player)]
#[case(None, "LEARN", Item::Group(Group::Learn))]
#[case(None, "resume", Item::Resume)]
#[case(None, "screen", Item::FullScreen)]
#[case(None, "stats", Item::Statistics)]
#[case(None, "back", Item::Exit)]
#[case(Some(Group::Progress), "1", Item::Records)]
#[case(Some(Group::Progress), "", Item::Back)]
#[case(Some(Group::Progress), "baseball", Item::Baseball)]
#[case(Some(Group::Progress), "quit", Item::Exit)]
fn any_entry_can_be_named_from_any_menu(
    #[case] group: Option<Group>,
    #[case] text: &str,
    #[case] item: Item,
) {
    assert_eq!(lobby().menu(group, Surface::Lines).find(text), Ok(item));
}

#[test]
fn the_full_screen_does_not_offer_itself() {
    let menu = lobby().menu(Some(Group::MoreGames), Surface::Screen);
    assert!(
        menu.entries
            .iter()
            .all(|entry| entry.item != Item::FullScreen)
            && menu.find("full").is_err()
    );
}

#[rstest]
#[case(&[(FieldId::Rules, "super")], Ok("5 pegs of BGOPRYMC, 12 guesses"))]
#[case(&[(FieldId::Rules, "own"), (FieldId::StartFrom, "bulls"), (FieldId::Pegs, "５")], Ok("5 digits of 0123456789, no repeats, 10 guesses"))]
#[case(&[(FieldId::Rules, "own"), (FieldId::Colours, "red, Teal"), (FieldId::HardMode, "Y")], Ok("4 pegs of RT, hard, 12 guesses"))]
#[case(&[(FieldId::Rules, "own"), (FieldId::Pegs, "9"), (FieldId::StartFrom, "super")], Ok("5 pegs of BGOPRYMC, 12 guesses"))]
#[case(&[(FieldId::Rules, "own"), (FieldId::Pegs, "four")], Err("Pegs: \"four\" is not a whole number."))]
#[case(&[(FieldId::Rules, "own"), (FieldId::Pegs, "10"), (FieldId::Maker, "dev")], Err("the devious maker's limit"))]
fn a_custom_game_starts_from_any_preset(
    #[case] answers: &[(FieldId, &str)],
    #[case] expected: Result<&str, &str>,
) {
    match (form(Item::Custom, answers).check(), expected) {
        (Ok(variant), Ok(rules)) => assert_eq!(variant.unwrap().to_string(), rules),
        (Err(reason), Err(cause)) => assert!(reason.to_string().contains(cause), "{reason}"),
        (found, _) => panic!("{found:?}"),
    }
}

#[test]
fn the_usual_opponent_follows_the_first_seat() {
    let values = |form: &Form| {
        form.fields()
            .into_iter()
            .map(|field| field.value)
            .collect::<Vec<_>>()
    };
    let form = form(Item::TicTacToe, &[]);
    assert_eq!(values(&form), ["human", "greedy"]);
    assert_eq!(
        values(&form.stepped(FieldId::X, Direction::Back)),
        ["casual", "human"]
    );
}
