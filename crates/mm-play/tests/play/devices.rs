//! Several people on several devices, some with one name. They play, pass links, rename, back up,
//! import and clear at random, and each one's figures must be what the model saw them do.

use std::collections::{BTreeMap, BTreeSet};

use mm_coach::{Adviser, Notebook};
use mm_config::PaletteKind;
use mm_core::{Dice, Feedback, Seed};
use mm_friends::{Duel, Match, Tables};
use mm_learn::{Assistant, Course, Lesson, Puzzles};
use mm_link::{Link, LinkKind};
use mm_play::{Setup, Source};
use mm_records::Outcome::{self, Abandoned, Drawn, Lost, Unfinished, Won};
use mm_records::PlayKind;
use mm_screen::{Action, Command, FieldId, Item, Topic, Turn};
use mm_session::testing::{board, classic, context, form, records, report};
use mm_session::{Context, Session, Start};
use mm_tutor::Level;
use mm_words::ToText;
use rstest::rstest;

use crate::session;

const STEPS: usize = 70;
const NAMES: [&str; 4] = ["Ada", "Sam", "easy", "민준"];

/// What one player of one device has done. Each number is one that the model has given out once.
#[derive(Clone, Debug, Default)]
struct Person {
    ids: BTreeSet<u64>,
    games: BTreeMap<u64, (PlayKind, Outcome)>,
    puzzles: BTreeSet<u64>,
    lessons: BTreeSet<&'static str>,
    results: BTreeSet<u64>,
}

impl Person {
    fn absorb(&mut self, other: Self) {
        for (number, game) in other.games {
            let known = self.games.entry(number).or_insert(game);
            if known.1 == Unfinished {
                *known = game;
            }
        }
        self.ids.extend(other.ids);
        self.puzzles.extend(other.puzzles);
        self.lessons.extend(other.lessons);
        self.results.extend(other.results);
    }

    fn is(&self, other: &Self) -> bool {
        !self.ids.is_disjoint(&other.ids)
    }
}

type People = BTreeMap<&'static str, Person>;

/// A device, and a name on it.
type Who = (usize, &'static str);

struct Model {
    dice: Dice,
    count: u64,
    devices: Vec<(Context, People)>,
    backups: Vec<(Vec<u8>, People)>,
    /// Games that were left half way: their device, their number and their link.
    left: Vec<(usize, u64, Link)>,
}

impl Model {
    fn number(&mut self) -> u64 {
        self.count += 1;
        self.count
    }

    fn anyone(&mut self) -> Who {
        (
            self.dice.below(3) as usize,
            NAMES[self.dice.below(4) as usize],
        )
    }

    fn session(&self, (device, name): Who) -> Session {
        session(&self.devices[device].0).with_player(name.parse().unwrap())
    }

    fn person(&mut self, (device, name): Who) -> &mut Person {
        let id = self.number();
        self.devices[device]
            .1
            .entry(name)
            .or_insert_with(|| Person {
                ids: [id].into(),
                ..Person::default()
            })
    }

    fn saw(&mut self, who: Who, kind: PlayKind, outcome: Outcome) -> u64 {
        let number = self.number();
        self.person(who).games.insert(number, (kind, outcome));
        number
    }

    /// Whether the two are one person, or are both known to one device.
    fn are_acquainted(&self, one: Who, other: Who) -> bool {
        let is_on = |(device, name): Who, there: usize| {
            self.devices[device]
                .1
                .get(name)
                .is_some_and(|it| self.devices[there].1.values().any(|known| known.is(it)))
        };
        one.0 == other.0 || is_on(one, other.0) || is_on(other, one.0)
    }

    /// Guesses for the two sides of a duel, whose codes are RRYB and BBGG, and how it ends for each.
    fn duel(&mut self) -> ([&'static str; 2], [Outcome; 2]) {
        [
            (["BBGG", "OOOO"], [Won, Lost]),
            (["OOOO", "RRYB"], [Lost, Won]),
            (["BBGG", "RRYB"], [Drawn, Drawn]),
        ][self.dice.below(3) as usize]
    }

    fn play_alone(&mut self, who: Who) {
        let session = self.session(who);
        let secret = Source::Given(classic().read_code("RRYB").unwrap());
        let game = Setup::new(classic())
            .source(secret)
            .start(session.context())
            .unwrap()
            .after_codes("BBGG");
        match self.dice.below(4) {
            0 => {
                drop(game.after(&[Action::GiveUp]));
                self.saw(who, PlayKind::Solo, Abandoned);
            }
            1 => {
                drop(game.after_codes("RRYB"));
                self.saw(who, PlayKind::Solo, Won);
            }
            _ => {
                let number = self.saw(who, PlayKind::Solo, Unfinished);
                self.left.push((who.0, number, game.link()));
                assert_eq!(session.resume().unwrap().link(), game.link());
            }
        }
    }

    fn finish_a_game(&mut self, stranger: &'static str) {
        let Some((device, number, link)) = self.left.pop() else {
            return;
        };
        let owner = self.devices[device]
            .1
            .iter()
            .find(|(_, it)| it.games.contains_key(&number));
        let Some(who) = owner.map(|(&name, _)| (device, name)) else {
            return;
        };
        // An import may have brought the game back under another number.
        let link = link.with_kind(LinkKind("game")).without("id");
        if stranger != who.1 {
            assert_eq!(
                board(self.session((device, stranger)).follow(&link))
                    .rows()
                    .rows,
                []
            );
        }
        drop(board(self.session(who).follow(&link)).after_codes("RRYB"));
        self.person(who).games.insert(number, (PlayKind::Solo, Won));
    }

    fn play_side_by_side(&mut self, one: Who, name: &'static str) {
        let (other, session) = ((one.0, name), self.session(one));
        let Ok(sides) = Match::new(classic(), [one.1, name].map(|it| it.parse().unwrap()), 2)
        else {
            return;
        };
        // A friend called `easy` is a person because the records know them.
        self.play_alone(other);
        let sides = sides.among_players_of(session.context());
        if self.dice.below(2) == 0 {
            let (guesses, outcomes) = self.duel();
            drop(
                Duel(sides)
                    .start(session.context())
                    .unwrap()
                    .after_codes(&format!("RRYB BBGG {}", guesses.join(" "))),
            );
            self.saw(one, PlayKind::Duel, outcomes[0]);
            self.saw(other, PlayKind::Duel, outcomes[1]);
            let number = self.number();
            self.person(one).results.insert(number);
        } else {
            let first = sides
                .start(session.context())
                .unwrap()
                .after_codes("RRYB RRYB");
            drop(
                first
                    .next(Command::NextGame)
                    .unwrap()
                    .after_codes("BBGG BBGG"),
            );
            self.saw(one, PlayKind::Match, Won);
            self.saw(other, PlayKind::Match, Won);
        }
    }

    fn duel_by_links(&mut self, one: Who, other: Who, third: Who) {
        let (first, second, (guesses, outcomes)) =
            (self.session(one), self.session(other), self.duel());
        let open = |session: &Session, text: &str| session.open_links(text).one_place();
        let away = form(first.open(Item("challenge")))
            .answered(FieldId("maker"), "both")
            .unwrap();
        let invitation = board(Ok(away.submit().unwrap()))
            .after_codes("RRYB")
            .said(Topic::Share);
        self.person(one);
        let begun = board(open(&second, &invitation))
            .after_codes("BBGG")
            .after_codes(guesses[1]);
        let reply = if begun.scene().turn().is_over() {
            begun
        } else {
            begun.after_codes("OOOO RRYB")
        }
        .said(Topic::Share);
        let number = self.saw(other, PlayKind::Duel, Unfinished);
        self.check();
        if third != one
            && third != other
            && !self.are_acquainted(third, one)
            && !self.are_acquainted(third, other)
        {
            let _ = report(open(&self.session(third), &reply));
        }
        let result = board(open(&first, &reply))
            .after_codes(guesses[0])
            .said(Topic::Share);
        self.saw(one, PlayKind::Duel, outcomes[0]);
        let _ = report(open(&second, &result));
        self.person(other)
            .games
            .insert(number, (PlayKind::Duel, outcomes[1]));
        let numbers = [self.number(), self.number()];
        for who in [one, other] {
            self.person(who).results.extend(numbers);
        }
    }

    fn challenge(&mut self, teacher: Who, pupil: Who) {
        let session = self.session(teacher);
        let table = Tables(session.context())
            .challenge(classic(), classic().read_code("RRYB").ok())
            .unwrap();
        self.person(teacher);
        let _ = report(session.follow(&table.link()));
        let result = board(self.session(pupil).follow(&table.link()))
            .after_codes("BBGG RRYB")
            .said(Topic::Share);
        self.saw(pupil, PlayKind::Challenge, Won);
        for _ in 0..2 {
            let _ = report(session.open_links(&result).one_place());
        }
        let number = self.number();
        for who in [teacher, pupil] {
            self.person(who).results.insert(number);
        }
    }

    fn learn(&mut self, who: Who) {
        let (session, number) = (self.session(who), self.number());
        let context = session.context();
        self.person(who);
        match self.dice.below(3) {
            0 => {
                let puzzles = Puzzles::new(classic())
                    .level(Level::new(1))
                    .seed(Some(Seed(number)));
                let answer = puzzles
                    .clone()
                    .make(context, 1)
                    .next()
                    .unwrap()
                    .unwrap()
                    .answer();
                drop(puzzles.start(context).unwrap().after(&[Action::Hint]));
                drop(session.resume().unwrap().after(&[Action::Guess(answer)]));
                self.person(who).puzzles.insert(number);
            }
            1 => {
                let lesson = Lesson::all().next().unwrap();
                let mut step = lesson.start(context, PaletteKind::Colours).unwrap();
                while let Some(exercise) = step.next(Command::NextGame) {
                    let Turn::Answer(guess) = exercise.scene().turn() else {
                        panic!("the first lesson is on scoring")
                    };
                    step = session
                        .resume()
                        .unwrap()
                        .after(&[Action::Answer(exercise.rows().secret.unwrap().score(guess))]);
                }
                self.person(who).lessons.insert(lesson.name());
            }
            _ => {
                let begun = Assistant::new(Notebook::new(classic()), Adviser::Usual)
                    .start(context)
                    .unwrap()
                    .after(&[Action::Answer(Feedback::NOTHING)]);
                assert_eq!(session.resume().unwrap().rows().rows, begun.rows().rows);
            }
        }
    }

    fn rename(&mut self, (device, old): Who, new: &'static str) {
        let (context, people) = &mut self.devices[device];
        let Some(person) = people.remove(old) else {
            return;
        };
        context
            .people()
            .rename(&old.parse().unwrap(), &new.parse().unwrap())
            .unwrap();
        people.entry(new).or_default().absorb(person);
    }

    fn import(&mut self, device: usize) {
        let Some((file, theirs)) = self.dice.pick(self.backups.iter()).cloned() else {
            return;
        };
        let (context, people) = &mut self.devices[device];
        let same = |other: &Person| {
            Vec::from_iter(
                people
                    .iter()
                    .filter(|(_, it)| it.is(other))
                    .map(|(&name, _)| name),
            )
        };
        // Where one file has merged two people and the other has not, either answer would do.
        if theirs.values().any(|it| same(it).len() > 1) {
            return;
        }
        let names = Vec::from_iter(
            theirs
                .iter()
                .map(|(&name, it)| same(it).pop().unwrap_or(name)),
        );
        for (name, person) in names.into_iter().zip(theirs.into_values()) {
            people.entry(name).or_default().absorb(person);
        }
        context.archive().import(file.clone()).unwrap();
        let again = context.archive().import(file).unwrap();
        assert_eq!(
            (
                again.games,
                again.continued,
                again.attempts,
                again.bookmarks
            ),
            (0, 0, 0, 0)
        );
    }

    fn clear(&mut self, who: Who) {
        let session = self.session(who);
        let filter = session.context().own_filter();
        let Some(person) = self.devices[who.0].1.remove(who.1) else {
            return;
        };
        let named = session.holdings(&filter).unwrap().to_text().to_string();
        for (count, word) in [
            (person.games.len(), "record"),
            (person.puzzles.len(), "attempt"),
            (person.lessons.len(), "finished lesson"),
            (person.results.len(), "result"),
        ] {
            assert!(
                count == 0 || named.contains(&format!("{count} {word}")),
                "{count} {word}: {named}"
            );
        }
        session.context().store().clear(&filter).unwrap();
        assert!(session.holdings(&filter).unwrap().is_empty());
    }

    fn step(&mut self) {
        let [one, other, third] = [(); 3].map(|()| self.anyone());
        match self.dice.below(14) {
            0..=1 => self.play_alone(one),
            2 => self.finish_a_game(one.1),
            3 => self.play_side_by_side(one, other.1),
            4..=5 if !self.are_acquainted(one, other) => self.duel_by_links(one, other, third),
            6 if !self.are_acquainted(one, other) => self.challenge(one, other),
            4..=7 => self.learn(one),
            8..=9 => self.rename(one, other.1),
            10 => {
                let (context, people) = &self.devices[one.0];
                self.backups
                    .push((context.archive().snapshot().unwrap(), people.clone()));
            }
            11..=12 => self.import(one.0),
            _ => self.clear(one),
        }
        self.check();
    }

    fn check(&self) {
        for (context, people) in &self.devices {
            for name in NAMES {
                let (context, person) = (
                    context.with_player(name.parse().unwrap()),
                    people.get(name).cloned().unwrap_or_default(),
                );
                let sorted = |games: Vec<(PlayKind, Outcome)>| {
                    let mut words = Vec::from_iter(games.iter().map(|it| format!("{it:?}")));
                    words.sort();
                    words
                };
                let own = records(&context)
                    .into_iter()
                    .filter(|it| it.player == *context.player());
                assert_eq!(
                    sorted(own.map(|it| (it.kind, it.outcome)).collect()),
                    sorted(person.games.values().copied().collect()),
                    "{name}"
                );
                let figures = context.archive().statistics(&context.own_filter()).unwrap();
                assert_eq!(
                    figures.iter().map(|it| it.won).sum::<usize>(),
                    person.games.values().filter(|it| it.1 == Won).count()
                );
                assert_eq!(
                    context
                        .store()
                        .attempts(&context.own_filter())
                        .unwrap()
                        .len(),
                    person.puzzles.len(),
                    "{name}"
                );
                assert_eq!(
                    Course(&context).has_done(Lesson::all().next().unwrap()),
                    !person.lessons.is_empty(),
                    "{name}"
                );
            }
        }
    }
}

#[rstest]
fn each_person_has_the_figures_of_what_they_did(#[values(1, 2, 3, 4, 5, 6)] seed: u64) {
    let devices = Vec::from_iter((0..3).map(|_| (context(), People::new())));
    let mut model = Model {
        dice: Dice::seeded(Seed(seed)),
        count: 0,
        devices,
        backups: Vec::new(),
        left: Vec::new(),
    };
    (0..STEPS).for_each(|_| model.step());
    assert!(
        model
            .devices
            .iter()
            .any(|(context, _)| records(context).len() > 5)
    );
}
