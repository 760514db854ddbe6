//! A seeded class that joins, sleeps, reloads, taps twice and comes late, while its host is killed.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use mm_core::{CodeMaker, Dice, RandomMaker, Seed};
use mm_friends::Tables;
use mm_room::{Contest, Plan, Wanted};
use mm_session::testing::classic;
use rstest::rstest;

use crate::school::{Browser, School};

const ROUNDS: u8 = 20;

struct Pupil {
    name: String,
    browser: Browser,
    /// For each round, the rows that they have been shown, and how many guesses they have sent.
    rounds: BTreeMap<usize, (Vec<String>, usize)>,
}

struct Class {
    school: School,
    host: Browser,
    pupils: Vec<Pupil>,
    secrets: Vec<String>,
    dice: Dice,
}

fn round_on(page: &Browser) -> Option<usize> {
    let title = page.texts(".title h1").pop()?;
    Some(title.split(' ').nth(1)?.parse::<usize>().ok()? - 1)
}

impl Pupil {
    /// Checks the page that has just come against all that they have seen.
    fn look(&mut self, secrets: &[String]) {
        let Some(round) = round_on(&self.browser) else {
            return;
        };
        let (rows, (shown, sent)) = (self.browser.rows(), self.rounds.entry(round).or_default());
        assert!(
            rows.starts_with(shown),
            "{} was shown {shown:?}, and now {rows:?}",
            self.name
        );
        assert!(
            rows.len() <= *sent,
            "{} has sent {sent} guesses, and has {rows:?}",
            self.name
        );
        let text = self.browser.text();
        assert!(
            text.contains("The secret was")
                || rows.contains(&secrets[round])
                || !self
                    .browser
                    .texts(".code:not(#draft, .example *)")
                    .contains(&secrets[round])
        );
        *shown = rows;
    }
}

impl Class {
    fn new(seed: u64) -> Self {
        let plan = Plan {
            rounds: ROUNDS,
            time: Some(Duration::from_secs(40)),
            seed: Seed(seed),
            ..Plan::new(Contest::Race(classic()))
        };
        let (school, maker) = (School::new(plan), RandomMaker::seeded(Seed(seed)));
        let secrets = (0..ROUNDS)
            .map(|_| classic().write_code(maker.hide(classic().rules()).unwrap()))
            .collect();
        Self {
            host: school.host(),
            school,
            pupils: Vec::new(),
            secrets,
            dice: Dice::seeded(Seed(!seed)),
        }
    }

    fn guess(&mut self, index: usize) {
        let (school, pupil) = (&self.school, &mut self.pupils[index]);
        let (Some(round), codes) = (round_on(&pupil.browser), classic().rules().codes()) else {
            return;
        };
        let code = match self.dice.below(3) {
            0 => self.secrets[round].clone(),
            _ => classic().write_code(codes.draw(&mut self.dice)),
        };
        pupil.browser.set_out(school, &code);
        let Some(round) = round_on(&pupil.browser) else {
            return;
        };
        pupil.rounds.entry(round).or_default().1 += 1;
        // The first answer may be lost, or the same tap may be sent twice.
        if self.dice.below(3) == 0 {
            pupil.browser.clone().input(school, r#""submit""#);
        }
        pupil.browser.input(school, r#""submit""#);
    }

    /// A page that has changed must have another stamp, or its tab would never ask for it.
    fn reload(school: &School, browser: &mut Browser) {
        let state = |it: &Browser| {
            (
                it.texts("h1, #status, #people, #podium, #ending, .row.played"),
                it.all(".wall .keyholes").len(),
            )
        };
        let (before, stamp) = (state(browser), browser.attribute("#live", "data-stamp"));
        browser.reload(school);
        assert!(
            state(browser) == before || browser.attribute("#live", "data-stamp") != stamp,
            "{before:?} became {:?}",
            state(browser)
        );
    }

    fn step(&mut self) {
        let index = self.dice.below(self.pupils.len().max(1) as u64) as usize;
        match self.dice.below(24) {
            kind if self.pupils.is_empty() || (kind == 0 && self.pupils.len() < 6) => {
                let name = format!("Pupil {}", self.pupils.len());
                let browser = self.school.join(&name);
                self.pupils.push(Pupil {
                    name,
                    browser,
                    rounds: BTreeMap::new(),
                });
            }
            1 => self.school.restart(self.dice.below(90) as i64),
            2 | 3 => self.school.wait(self.dice.below(12) as i64),
            4 => {
                self.school.disk.is_full.store(true, SeqCst);
                self.guess(index);
                self.school.disk.is_full.store(false, SeqCst);
            }
            5..=7 => {
                Self::reload(&self.school, &mut self.host);
                assert!(
                    self.host.text().contains("The secret was") || self.host.all(".peg").is_empty()
                );
                if let Some(name) = self
                    .host
                    .texts("#orders .primary")
                    .pop()
                    .filter(|it| it != "Play again")
                {
                    self.host.clone().press(&self.school, &name);
                    self.host.press(&self.school, &name);
                }
            }
            8..=11 => Self::reload(&self.school, &mut self.pupils[index].browser),
            _ => self.guess(index),
        }
        self.pupils[index].look(&self.secrets);
    }
}

#[rstest]
fn no_move_that_was_shown_is_lost_or_doubled(#[values(1, 2, 3, 4)] seed: u64) {
    let mut class = Class::new(seed);
    (0..160).for_each(|_| class.step());
    class.school.restart(0);
    class.school.wait(40);
    class
        .host
        .ask(&class.school, Wanted::Host.link(class.school.code), None);

    let tables = Tables(&class.school.owner).all().unwrap();
    let title = |it: &mm_friends::Standings| {
        it.page(&class.school.owner, mm_friends::Spoilers::Hidden)
            .title
            .to_string()
    };
    let tables = Vec::from_iter(tables.iter().map(|it| (title(it), it.placings())));
    let mut checked = 0;
    for pupil in &class.pupils {
        for (round, (shown, sent)) in pupil.rounds.iter().filter(|it| !it.1.0.is_empty()) {
            let (_, placings) = tables
                .iter()
                .find(|it| it.0.ends_with(&format!("round {}", round + 1)))
                .unwrap();
            let placing = placings
                .iter()
                .find(|it| it.player.to_string() == pupil.name)
                .unwrap();
            assert!(
                (shown.len()..=*sent).contains(&placing.guesses),
                "{placing:?} after {shown:?}"
            );
            assert_eq!(placing.won, shown.contains(&class.secrets[*round]));
            checked += 1;
        }
    }
    assert!(checked >= 4, "only {checked} games were played");
}
