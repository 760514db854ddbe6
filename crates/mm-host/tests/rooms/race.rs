use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use mm_core::{CodeMaker, RandomMaker, Seed};
use mm_friends::{Spoilers, Standings, Tables};
use mm_records::{Filter, Format, Outcome, PlayKind, SqliteStore};
use mm_room::{Contest, Plan, Wanted};
use mm_session::Context;
use mm_session::testing::{classic, records};

use crate::school::{School, assert_says, race};

fn filed(context: &Context) -> Vec<String> {
    let csv = Standings::csv(&Tables(context).all().unwrap(), Format::Csv);
    csv.lines()
        .skip(1)
        .map(|line| line.split_once(',').unwrap().1.to_owned())
        .collect()
}

#[test]
fn fewer_guesses_rank_higher_and_then_less_time() {
    let school = School::new(race());
    let (mut host, [mut slow, mut sam, mut quick, mut other]) =
        school.start(["=Slow", "Sam", "Quick", "SAM"]);
    for (seconds, guest, codes) in [
        (2, &mut quick, "BBGG OYOG"),
        (3, &mut sam, "BBGG OYOG"),
        (4, &mut slow, "OYOG"),
    ] {
        school.wait(seconds);
        codes
            .split(' ')
            .for_each(|code| drop(guest.play(&school, code)));
    }
    other.press(&school, "Give up");
    other.press(&school, "Yes, give up");
    host.reload(&school);
    assert_eq!(host.texts("#podium b"), ["=Slow", "Quick", "Sam"]);
    let expected = [
        "Teacher,'=Slow,true,1,0,9",
        "Teacher,Quick,true,2,0,2",
        "Teacher,Sam,true,2,0,5",
        "Teacher,SAM (2),false,0,0,9",
    ];
    assert_eq!(filed(&school.owner), expected);
    assert_says(
        host.attribute("[data-file]", "data-text").unwrap(),
        "seconds\n1,1,1,'=Slow,true,1,0,9\n1,1,2,Quick",
    );
    assert_says(sam.reload(&school), "You are number 3 of 4");
}

#[test]
fn a_table_goes_with_a_backup_and_guests_are_no_players_of_the_records() {
    let mut school = School::new(race());
    let (_, [mut guest]) = school.start(["Teacher"]);
    guest.play(&school, "OYOG");
    school.restart(1);
    school
        .owner
        .people()
        .rename(school.owner.player(), &"Ms Lee".parse().unwrap())
        .unwrap();
    let elsewhere = Context::new(std::sync::Arc::new(SqliteStore::in_memory()));
    for _ in 0..2 {
        elsewhere
            .archive()
            .import(school.owner.archive().snapshot().unwrap())
            .unwrap();
    }
    assert_eq!(filed(&elsewhere), ["Ms Lee,Teacher,true,1,0,0"]);
    assert_eq!(
        (records(&elsewhere), elsewhere.people().all().len()),
        (vec![], 1)
    );
    let page = Tables(&elsewhere).all().unwrap()[0].page(&elsewhere, Spoilers::Hidden);
    assert_eq!(
        (page.title.to_string().as_str(), page.share_link()),
        ("Race of 2027-01-15 08:00, round 1", None)
    );

    // What has been cleared is not filed again.
    school.owner.store().clear(&Filter::all()).unwrap();
    school.restart(1);
    assert_eq!(filed(&school.owner), [""; 0]);
}

#[test]
fn the_owner_who_plays_too_gets_a_record() {
    let school = School::new(race());
    let mut host = school.host();
    host.press(&school, "Play too");
    host.post(&school, &[("name", "Miss")]);
    host.press(&school, "Start");
    host.play(&school, "OYOG");
    let [record] = &records(&school.owner)[..] else {
        panic!("there is not one record")
    };
    assert_eq!(
        (record.player.as_str(), record.kind, record.outcome),
        ("Teacher", PlayKind::Race, Outcome::Won)
    );
}

#[test]
fn totals_count_a_missed_round_as_one_guess_past_the_limit_and_a_seed_gives_the_secrets_of_play() {
    let school = School::new(Plan {
        rounds: 2,
        seed: Seed(7),
        ..Plan::new(Contest::Race(classic()))
    });
    let maker = RandomMaker::seeded(Seed(7));
    let secrets = [(); 2].map(|()| classic().write_code(maker.hide(classic().rules()).unwrap()));
    let (mut host, [mut ann]) = school.start(["Ann"]);
    assert_says(ann.play(&school, &secrets[0]), "You win in 1 guess");
    ann.press(&school, "Results");
    host.reload(&school);
    host.press(&school, "Next round");
    let mut late = school.join("Late");
    ann.reload(&school);
    for guest in [&mut ann, &mut late] {
        guest.play(&school, &secrets[1]);
    }
    host.reload(&school);
    assert_eq!(
        host.texts("#podium small"),
        ["2 guesses, 0.0 s", "1 of 2 codes broken"]
    );
    ann.reload(&school);
    ann.press(&school, "Results");
    assert_says(
        ann.press(&school, "Review round 1"),
        "You found the code in 1 guess",
    );
    assert_says(host.press(&school, "Play again"), "Round 1 of 2");
    host.press(&school, "End round");
    assert_says(
        host.attribute("[data-file]", "data-text").unwrap(),
        "seconds\n1,1,1,Ann,true,1,0,0\n1,2,",
    );
}

#[test]
fn the_clock_ends_a_round_and_stands_still_while_the_host_is_down() {
    let mut school = School::new(Plan {
        time: Some(Duration::from_secs(60)),
        ..race()
    });
    let (_, [mut ann]) = school.start(["Ann"]);
    school.wait(20);
    school.restart(600);
    school.wait(39);
    ann.reload(&school);
    assert_eq!(ann.texts("#clock"), ["0:01"]);
    ann.set_out(&school, "OYOG");
    school.wait(1);
    assert_says(
        ann.input(&school, r#""submit""#),
        "The round ended before you broke the code",
    );
}

#[test]
fn help_is_off_unless_chosen_and_is_then_in_the_results() {
    for (allows_help, answer, hints) in
        [(false, "Hints are off in this room", 0), (true, "Blue", 1)]
    {
        let school = School::new(Plan {
            allows_help,
            ..race()
        });
        let (_, [mut ann]) = school.start(["Ann"]);
        ann.play(&school, "BBBB");
        ann.input(&school, r#""hint""#);
        assert_says(ann.texts(".notice, #replies").concat(), answer);
        ann.play(&school, "OYOG");
        assert_eq!(
            filed(&school.owner),
            [format!("Teacher,Ann,true,2,{hints},0")]
        );
    }
}

#[test]
fn the_host_is_told_the_commonest_mistake() {
    let school = School::new(race());
    let (mut host, guests) = school.start(["Ann", "Ben", "Cat"]);
    for (mut guest, codes) in guests.into_iter().zip(["BBBB OYOG", "RRRR OYOG", "OYOG"]) {
        codes
            .split(' ')
            .for_each(|code| drop(guest.play(&school, code)));
    }
    school.rooms.study();
    assert_says(
        host.reload(&school),
        "The commonest mistake was a weak first guess, in 2 of this round's 3 games",
    );
}

#[test]
fn a_guess_that_cannot_be_saved_is_not_shown_and_stays_in_hand() {
    let school = School::new(race());
    let (_, [mut ann]) = school.start(["Ann"]);
    school.disk.is_full.store(true, SeqCst);
    assert_says(
        ann.play(&school, "BBGG"),
        "could not save that (the disk is full)",
    );
    assert_eq!(ann.rows(), [""; 0]);
    school.disk.is_full.store(false, SeqCst);
    ann.press(&school, "Guess");
    assert_eq!(ann.rows(), ["BBGG"]);
}

#[test]
fn the_host_sees_who_has_gone_and_the_round_goes_on_without_them() {
    let school = School::new(race());
    let (mut host, [mut ann, _]) = school.start(["Ann", "Gone"]);
    school.wait(31);
    ann.play(&school, "OYOG");
    host.reload(&school);
    assert_eq!(host.texts("#people small"), ["1 guess, 31.0 s", "away"]);
    host.ask(&school, Wanted::Players.link(school.code), None);
    host.press_in(&school, "[aria-label=Gone]", "Remove");
    assert_says(ann.reload(&school), "You are number 1 of 1");
}
