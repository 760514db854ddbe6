//! What reaches a device from others: backups after each side has gone on, and a class's results.

use mm_config::PlayerName;
use mm_friends::{Duel, Match, Spoilers, Tables};
use mm_link::Link;
use mm_records::{Filter, Outcome};
use mm_screen::{Action, Block, Command, FieldId, Item, Report, Topic};
use mm_session::testing::{board, classic, context, form, records, report};
use mm_session::{Session, Start};
use rstest::rstest;

use crate::session;

fn name(text: &str) -> PlayerName {
    text.parse().unwrap()
}

fn device_of(player: &str) -> Session {
    session(&context().with_player(name(player)))
}

fn backup(session: &Session) -> Vec<u8> {
    session.context().archive().snapshot().unwrap()
}

fn import(session: &Session, file: &[u8]) {
    let _ = session.finish_import(&session.context().archive().import(file.to_vec()).unwrap());
}

fn owners(session: &Session) -> Vec<String> {
    (records(session.context()).iter())
        .map(|it| it.player.to_string())
        .collect()
}

fn challenge() -> Link {
    let secret = classic().read_code("RRYB").ok();
    Tables(device_of("Ann").context())
        .challenge(classic(), secret)
        .unwrap()
        .link()
}

fn ann_and_ben() -> Match {
    Match::new(classic(), [name("Ann"), name("Ben")], 2).unwrap()
}

#[rstest]
fn a_finished_challenge_is_never_opened_again(#[values(true, false)] into_the_finished: bool) {
    let (link, finished, open) = (challenge(), device_of("Sam"), device_of("Sam"));
    let begun = board(finished.follow(&link)).after_codes("BBGG");
    import(&open, &backup(&finished));
    drop(begun.after_codes("OOOO RRYB"));
    drop(board(open.follow(&link)).after_codes("OOOO"));
    let (here, there) = if into_the_finished {
        (finished, open)
    } else {
        (open, finished)
    };
    import(&here, &backup(&there));
    assert!(here.unfinished().is_none());
    let games = Vec::from_iter(
        records(here.context())
            .into_iter()
            .map(|it| (it.outcome, it.moves.count())),
    );
    assert_eq!(games, [(Outcome::Won, 3)]);
}

#[test]
fn a_stopped_duel_stays_stopped() {
    let device = device_of("Ann");
    let duel = Duel(ann_and_ben())
        .start(device.context())
        .unwrap()
        .after_codes("RRYB BBGG OOOO OOOO");
    let earlier = backup(&device);
    drop(duel.after(&[Action::GiveUp]));
    import(&device, &earlier);
    assert!(owners(&device).is_empty());
}

#[rstest]
fn a_name_that_was_reused_is_two_people_in_either_order(
    #[values([0, 1], [1, 0])] order: [usize; 2],
) {
    let (there, here) = (device_of("Sam"), device_of("Ada"));
    let play = || drop(board(there.follow(&challenge())).after_codes("RRYB"));
    play();
    let old = backup(&there);
    there
        .context()
        .people()
        .rename(&name("Sam"), &name("Samuel"))
        .unwrap();
    play();
    let files = [old, backup(&there)];
    order.iter().for_each(|&place| import(&here, &files[place]));
    assert_eq!(owners(&here), ["Samuel", "Sam"]);
}

#[test]
fn an_import_does_not_make_me_someone_who_once_had_my_name() {
    let (there, here) = (device_of("pupil"), device_of("pupil"));
    drop(board(there.follow(&challenge())).after_codes("RRYB"));
    there
        .context()
        .people()
        .rename(&name("pupil"), &name("Sam"))
        .unwrap();
    import(&here, &backup(&there));
    assert_eq!(
        here.context().people().now_called(&name("pupil")),
        name("pupil")
    );
}

#[test]
fn a_player_who_was_cleared_does_not_come_back_with_another_import() {
    let device = device_of("Ann");
    import(&device, include_bytes!("../data/format-3-duels.db"));
    device
        .context()
        .store()
        .clear(&Filter::all().player(name("Ben")))
        .unwrap();
    let other = device_of("Cy");
    drop(board(other.follow(&challenge())).after_codes("RRYB"));
    import(&device, &backup(&other));
    assert!(!owners(&device).contains(&"Ben".to_owned()));
}

#[test]
fn a_match_follows_a_player_whose_old_name_is_taken() {
    let device = device_of("Ann");
    let people = device.context().people();
    drop(
        ann_and_ben()
            .start(device.context())
            .unwrap()
            .after_codes("RRYB"),
    );
    people.rename(&name("Ben"), &name("Benny")).unwrap();
    people.reuse_name(&name("Ben"));
    let first = device.resume().unwrap().after_codes("RRYB");
    drop(
        first
            .next(Command::NextGame)
            .unwrap()
            .after_codes("BBGG BBGG"),
    );
    let rivals = records(device.context())
        .into_iter()
        .map(|it| it.against.unwrap().name);
    assert_eq!(Vec::from_iter(rivals), [name("Ann"), name("Benny")]);
}

#[test]
fn the_two_sides_of_a_game_in_progress_are_not_merged() {
    let device = device_of("Ann");
    drop(
        Duel(ann_and_ben())
            .start(device.context())
            .unwrap()
            .after_codes("RRYB BBGG OOOO"),
    );
    assert!(
        device
            .context()
            .people()
            .rename(&name("Ben"), &name("Ann"))
            .is_err()
    );
}

#[test]
fn a_duel_that_was_finished_on_another_device_is_closed_by_its_last_link() {
    let (phone, laptop, sam) = (device_of("Ann"), device_of("Ann"), device_of("Sam"));
    let open = |session: &Session, text: &str| session.open_links(text).one_place();
    let away = form(phone.open(Item("challenge")))
        .answered(FieldId("maker"), "both")
        .unwrap();
    let invitation = board(Ok(away.submit().unwrap()))
        .after_codes("RRYB")
        .said(Topic::Share);
    let reply = board(open(&sam, &invitation))
        .after_codes("BBGG OOOO RRYB")
        .said(Topic::Share);
    drop(board(open(&phone, &reply)).after_codes("OOOO"));
    import(&laptop, &backup(&phone));
    let result = laptop
        .resume()
        .unwrap()
        .after_codes("BBGG")
        .said(Topic::Share);
    assert!(open(&phone, &result).is_ok());
    assert!(phone.unfinished().is_none());
    assert_eq!(records(phone.context())[0].outcome, Outcome::Drawn);
}

#[test]
fn each_of_many_results_has_its_figures_on_some_page() {
    let (teacher, link) = (device_of("Ann"), challenge());
    let result = |_| {
        board(device_of("Sam").follow(&link))
            .after_codes("RRYB")
            .said(Topic::Share)
    };
    let _ = teacher.open_links(&Vec::from_iter((0..20).map(result)).join("\n"));
    let table = Tables(teacher.context()).all().unwrap().remove(0);
    let games_on = |page: &Report| {
        let shown = page.content.iter().find_map(|it| match it {
            Block::Games(games) => Some(games.iter().filter(|it| it.review.is_some()).count()),
            _ => None,
        });
        shown.unwrap()
    };
    let first = table.page(teacher.context(), Spoilers::Shown);
    let second = report(teacher.follow(&first.link.clone().unwrap().with("skip", 16)));
    assert_eq!([&first, &second].map(games_on), [16, 4]);
}
