//! What a guest can reach, and the limits.

use std::sync::atomic::Ordering::SeqCst;

use mm_friends::Tables;
use mm_link::Link;
use mm_room::{MOST_ROOMS, MOST_SEATS, RoomCode, Token, Visitor, Wanted};
use mm_web::Status;
use rstest::rstest;

use crate::school::{School, assert_says, race};

#[rstest]
#[case("bcdfh")]
#[case(" B C D-F H ")]
#[case("ＢＣＤＦＨ")]
#[case("ㅠㅊㅇㄹㅗ")]
#[case("http://192.168.0.2:4646/bcdfh/")]
#[case("https://example.com/play/?room=BCDFH")]
fn a_code_is_read_as_people_type_it(#[case] typed: &str) {
    assert_eq!(RoomCode::read(typed).unwrap().to_string(), "BCDFH");
}

#[rstest]
#[case("go=records")]
#[case("open=record&id=1")]
#[case("as=Teacher&game=1")]
#[case("new=room")]
fn the_owners_pages_are_not_there(#[case] query: &str) {
    let school = School::new(race());
    let mut guest = school.browser(Link::default());
    let first_page = guest.html.clone();
    guest.ask(&school, Link::from(query), Some(Link::default()));
    assert_eq!(guest.html, first_page);
    assert!(!guest.html.contains("Teacher") && !guest.html.contains(&school.code.to_string()));
}

#[test]
fn a_guest_gives_no_orders_and_sees_no_secret_before_the_round_is_over() {
    let school = School::new(race());
    let (_, [mut ann, mut ben]) = school.start(["Ann", "Ben"]);
    ben.play(&school, "BBGG");
    ann.play(&school, "RRRR");
    ann.press(&school, "Give up");
    ann.press(&school, "Yes, give up");
    for order in [
        r#"{"end":0}"#,
        r#""lock""#,
        r#""close""#,
        r#"{"remove":1}"#,
        r#"{"hand-back":1}"#,
    ] {
        assert_says(
            ann.post(&school, &[("order", order)]),
            "Only the host can do that",
        );
    }
    for wanted in [
        Wanted::Own,
        Wanted::Host,
        Wanted::Players,
        Wanted::Results(0),
        Wanted::Review(0),
    ] {
        let text = ann.ask(&school, wanted.link(school.code), None);
        assert!(
            !["OYOG", "BBGG", "Remove", "End round"]
                .iter()
                .any(|it| text.contains(it)),
            "{text}"
        );
    }
    let mut stranger = school.browser(Wanted::Results(0).link(school.code));
    assert!(
        !stranger
            .post(&school, &[("order", r#"{"claim":1}"#)])
            .contains("Ben")
    );
}

#[test]
fn a_name_is_only_text_and_a_bad_one_is_kept_to_be_mended() {
    let school = School::new(race());
    school.join("<script>x</script>");
    assert_eq!(school.host().texts("#people b"), ["<script>x</script>"]);
    let long = school.join(&"x".repeat(40));
    assert_eq!(
        (
            long.attribute("#name", "value"),
            long.all("#banner p").len()
        ),
        (Some("x".repeat(40)), 1)
    );
}

#[test]
fn a_name_can_be_changed_until_the_first_round() {
    let school = School::new(race());
    let (mut first, _) = (school.join("Sam"), school.join("Sam"));
    first.press(&school, "Change name");
    assert_says(
        first.post(&school, &[("name", "Sam K")]),
        "You are in, Sam K",
    );
    let mut host = school.host();
    host.press(&school, "Start");
    first.post(&school, &[("name", "Other")]);
    host.reload(&school);
    assert_eq!(host.texts("#people b"), ["Sam K", "Sam"]);
}

#[test]
fn a_guess_that_is_sent_again_to_a_new_host_is_played_once() {
    let mut school = School::new(race());
    let (_, [mut ann]) = school.start(["Ann"]);
    ann.set_out(&school, "BBGG");
    for _ in 0..2 {
        school.restart(1);
        let mut again = ann.clone();
        again.press(&school, "Guess");
        assert_eq!(again.rows(), ["BBGG"]);
    }
}

#[test]
fn a_tap_whose_answer_was_lost_is_answered_again_with_no_complaint() {
    let school = School::new(race());
    let (_, [mut ann]) = school.start(["Ann"]);
    let tap = r#"{"symbol":"B"}"#;
    let first = ann.clone().input(&school, tap);
    assert_eq!(ann.input(&school, tap), first);
    assert_eq!(ann.all("#draft .peg").len(), 1);
}

#[test]
fn a_browser_with_no_cookie_takes_no_seat() {
    let school = School::new(race());
    let mut guest = school.browser(school.code.link());
    guest.has_cookie = false;
    assert_says(guest.post(&school, &[("name", "Ann")]), "Allow cookies");
    assert_says(school.host().text(), "Nobody has joined");
}

#[test]
fn a_locked_room_takes_only_a_seat_that_is_handed_back() {
    let school = School::new(race());
    let (mut host, [mut old]) = school.start(["Sam"]);
    old.play(&school, "BBGG");
    host.press(&school, "Lock room");
    assert_says(school.join("Sam").text(), "This room is locked");
    host.press(&school, "Players");
    host.press(&school, "Hand back");
    assert_eq!(school.join("sam").rows(), ["BBGG"]);
    assert_says(old.reload(&school), "This room is locked");
}

#[test]
fn a_guest_who_is_let_back_in_goes_on_where_they_were() {
    let school = School::new(race());
    let (mut host, [mut ann, _]) = school.start(["Ann", "Ben"]);
    ann.play(&school, "BBGG");
    host.press(&school, "Players");
    host.press(&school, "Remove");
    assert_says(ann.play(&school, "OYOG"), "The host has removed you");
    assert_says(
        ann.post(&school, &[("name", "Ann")]),
        "The host has removed you",
    );
    host.press(&school, "Hand back");
    assert_says(
        ann.post(&school, &[("order", r#"{"claim":1}"#)]),
        "The host has removed you",
    );
    assert!(!ann.text().contains("I am Ben"));
    host.press(&school, "Let back in");
    ann.reload(&school);
    assert_eq!(ann.rows(), ["BBGG"]);
}

#[test]
fn a_full_room_and_a_full_host_say_so() {
    let school = School::new(race());
    for number in 0..MOST_SEATS {
        let visitor = Visitor {
            token: Token(100 + number as u128),
            address: [10, 0, 0, 1].into(),
            is_owner: false,
        };
        school
            .rooms
            .visit(&school.code.to_string(), visitor)
            .unwrap()
            .join("Sam")
            .unwrap();
    }
    assert_says(school.join("Last").text(), "it holds 250 players");
    assert_says(school.host().text(), "Sam (250)");
    (1..MOST_ROOMS).for_each(|_| assert!(school.rooms.open(race(), None).is_ok()));
    assert_says(
        school.rooms.open(race(), None).unwrap_err().to_string(),
        "200 rooms are open",
    );
}

#[test]
fn wrong_codes_shut_out_their_address_but_nobody_who_is_in() {
    let school = School::new(race());
    let mut ann = school.join("Ann");
    let statuses =
        Vec::from_iter((0..61).map(|_| school.browser(RoomCode::link_to("AAAAA")).status));
    assert_eq!(statuses[59..], [Status::NotFound, Status::TooOften]);
    assert_says(school.browser(school.code.link()).text(), "Wait 2 s");
    assert_says(ann.reload(&school), "You are in, Ann");
    school.wait(2);
    assert_says(school.join("Ben").text(), "You are in, Ben");
}

#[test]
fn taps_and_joins_are_limited() {
    let school = School::new(race());
    let (_, [mut ann, mut ben]) = school.start(["Ann", "Ben"]);
    (0..200).for_each(|_| drop(ann.input(&school, r#""left""#)));
    ann.play(&school, "BBGG");
    ben.play(&school, "BBGG");
    assert_eq!(
        (ann.status, ann.rows().len(), ben.rows().len()),
        (Status::TooOften, 0, 1)
    );
    let stranger = school
        .rooms
        .visit(
            &school.code.to_string(),
            school.browser(Link::default()).visitor,
        )
        .unwrap();
    assert_eq!(
        (0..1600).filter(|_| stranger.count_press().is_ok()).count(),
        1498
    );
}

#[test]
fn a_room_is_gone_a_day_after_its_last_use_whether_or_not_the_host_runs() {
    let mut school = School::new(race());
    let mut ann = school.join("Ann");
    school.restart(24 * 3600 - 2);
    assert_says(ann.reload(&school), "You are in");
    let mut later = ann.clone();
    school.wait(2);
    assert_says(ann.reload(&school), "No room has that code");
    school.clock.0.store(0, SeqCst);
    school.restart(0);
    assert_says(later.reload(&school), "No room has that code");
}

#[test]
fn a_visitors_room_is_theirs_and_leaves_nothing_in_the_owners_records() {
    let mut school = School::new(race()).for_anyone();
    let mut teacher = school.browser(Link::default());
    teacher.press(&school, "Open a room");
    teacher.press(&school, "Open");
    assert!(
        !teacher
            .clone()
            .ask(&school, Wanted::Host.link(school.code), None)
            .contains("Start")
    );
    school.code = RoomCode::read(&teacher.texts(".room-code")[0]).unwrap();
    let mut ann = school.join("Ann");
    teacher.press(&school, "Start");
    ann.reload(&school);
    ann.play(&school, "BBGG");
    school.restart(5);
    assert_says(teacher.press(&school, "End round"), "The race is over");
    assert_eq!(Tables(&school.owner).all().unwrap(), []);
}
