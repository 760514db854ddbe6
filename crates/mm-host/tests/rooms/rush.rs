use std::time::Duration;

use mm_core::Seed;
use mm_learn::{Mastery, Rush};
use mm_records::Filter;
use mm_room::{Contest, Plan};
use mm_session::testing::classic;

use crate::school::{School, assert_says};

const MINUTE: Duration = Duration::from_secs(60);

/// The first answers of the rush that `mastermind rush --seed 7` has.
fn answers() -> Vec<String> {
    let mut rush = Rush::new(&classic(), MINUTE, Some(Seed(7))).unwrap();
    let next = |_| {
        let mut scene = rush.scene(Duration::ZERO, Default::default());
        rush.reveal(&mut scene);
        let answer = scene.view.secret.unwrap();
        rush = rush.answered(answer, Duration::ZERO).unwrap();
        classic().write_code(answer)
    };
    (0..3).map(next).collect()
}

#[test]
fn everyone_has_the_same_puzzles_and_their_own_clock_and_the_reasons_wait_for_the_end() {
    let mut school = School::new(Plan {
        time: Some(MINUTE),
        seed: Seed(7),
        ..Plan::new(Contest::Rush(classic()))
    });
    let (mut host, [mut ann, mut ben]) = school.start(["Ann", "Ben"]);
    let mut teacher = school.host();
    teacher.press(&school, "Play too");
    teacher.post(&school, &[("name", "Ms Lee")]);
    let answers = answers();
    assert_eq!(ann.rows(), ben.rows());
    assert_says(ann.play(&school, &answers[0]), "Right! 1 solved");
    ann.play(&school, &answers[1]);
    assert_says(ben.play(&school, &answers[1]), "Wrong");
    ben.play(&school, &answers[1]);
    teacher.play(&school, &answers[0]);
    teacher.play(&school, &answers[0]);
    teacher.press(&school, "Give up");
    teacher.press(&school, "Yes, give up");
    assert_eq!(ann.rows(), ben.rows());
    assert_eq!(
        [ann.texts("#clock"), ben.texts("#clock")],
        [["1:00"], ["0:50"]]
    );

    school.restart(0);
    teacher.reload(&school);
    teacher.input(&school, "\"due\"");
    school.wait(50);
    assert_says(ben.reload(&school), "Time is up.");
    let early = ben.input(&school, "\"due\"");
    assert!(!early.contains("The answer"), "{early}");
    school.wait(10);
    ben.reload(&school);
    assert_says(ben.input(&school, "\"due\""), "Puzzle 1, which you missed");
    assert_says(ben.text(), "You are number 2 of 3");
    assert_says(teacher.reload(&school), "Puzzle 2, which you missed");
    host.reload(&school);
    assert_eq!(host.texts("#podium b"), ["Ann", "Ben", "Ms Lee"]);
    assert_says(
        host.attribute("[data-file]", "data-text").unwrap(),
        "wrong\n1,1,Ann,2,0\n1,2,Ben,1,1\n1,2,Ms Lee,1,1",
    );
    assert_eq!(
        Mastery::all(&school.owner, &Filter::all()).unwrap()[0].rushes[0].solved,
        1
    );

    let before = ann.rows();
    host.press(&school, "Play again");
    ann.reload(&school);
    assert!(ann.rows() != before && ann.texts("#clock") == ["1:00"]);
}
