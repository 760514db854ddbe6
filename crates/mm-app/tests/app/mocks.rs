//! Whole games with every part of the module swapped.

use std::sync::{Arc, Mutex};

use mm_app::{
    ClockPart, CoachPart, Game, GameModule, MakerPart, RegistryPart, SettingsFile, StorePart,
};
use mm_coach::{MockCoaching, OutOfTime};
use mm_config::{Colour, Palette, Preset, Registry, Terms, Variant};
use mm_core::{Code, CodeMaker, Feedback, RandomMaker, Round, Rules, Seed};
use mm_io::{BadLine, Console, Echo, Input, Line, Output, Script, Stop};
use mm_records::{Durability, MockStore, Outcome, Receipt, RecordId, Revision, SqliteStore};
use mm_session::Clock;
use mockall::{Sequence, mock};

mock! {
    pub(crate) Keyboard {}
    impl Input for Keyboard {
        fn read(&self, prompt: &str, echo: Echo) -> Result<Result<String, BadLine>, Stop>;
    }
}

mock! {
    Screen {}
    impl Output for Screen {
        fn write(&self, line: &Line) -> Result<(), Stop>;
        fn write_data(&self, data: &str) -> Result<(), Stop>;
        fn warn(&self, message: &str);
    }
}

mock! {
    pub(crate) Maker {}
    impl CodeMaker for Maker {
        fn hide(&self, rules: Rules) -> Option<Code>;
        fn judge(&self, round: &Round, secret: Option<Code>, guess: Code) -> Option<Feedback>;
    }
}

mock! {
    Registry {}
    impl Registry for Registry {
        fn colours(&self) -> Vec<Colour>;
        fn presets(&self) -> Vec<Preset>;
    }
}

mock! {
    Clock {}
    impl Clock for Clock {
        fn now(&self) -> jiff::ZonedDateTime;
    }
}

#[test]
fn a_game_runs_on_whatever_parts_it_is_given() {
    let palette = Palette::new(
        ["Salt", "Tar"]
            .map(|name| Colour::new(name, None).unwrap())
            .into(),
    )
    .unwrap();
    let tiny = Variant::new(Rules::builder().pegs(2), palette, Terms::Pegs).unwrap();
    let (secret, receipt) = (
        tiny.read_code("TS").unwrap(),
        Receipt {
            id: RecordId(41),
            revision: Revision(1),
        },
    );
    let (mut registry, mut clock, mut maker, mut store) = (
        MockRegistry::new(),
        MockClock::new(),
        MockMaker::new(),
        MockStore::new(),
    );
    registry
        .expect_presets()
        .return_const(vec![Preset::new("tiny", tiny)]);
    clock
        .expect_now()
        .returning(|| "1970-01-02T00:00[+00:00]".parse().unwrap());
    store.expect_take_notice().return_const(None);
    maker.expect_hide().once().return_const(secret);
    maker
        .expect_judge()
        .times(2)
        .returning(|_, secret, guess| Some(secret?.score(guess)));

    // Each move must be in the store before its feedback is on the screen.
    let (mut keyboard, mut screen, mut order) =
        (MockKeyboard::new(), MockScreen::new(), Sequence::new());
    let is_feedback = |line: &Line| line.to_string().contains("black, ");
    store
        .expect_start_record()
        .withf(|_, record| record.started.as_second() == 86_400)
        .once()
        .in_sequence(&mut order)
        .return_const(Ok(receipt));
    screen
        .expect_write()
        .withf(|line| line.to_string().contains("0 black, 2 white"))
        .once()
        .in_sequence(&mut order)
        .return_const(Ok(()));
    store
        .expect_update()
        .withf(|_, record| record.outcome == Outcome::Won)
        .once()
        .in_sequence(&mut order)
        .return_const(Ok(receipt));
    screen
        .expect_write()
        .withf(|line| line.to_string().contains("2 black, 0 white"))
        .once()
        .in_sequence(&mut order)
        .return_const(Ok(()));
    store.expect_select().return_const(Ok(Vec::new()));
    store.expect_identities().return_const(Ok(Vec::new()));
    store.expect_id_of().return_const(mm_records::PlayerId(1));
    store.expect_is_of_an_older_format().return_const(false);
    store.expect_resumable().return_const(Ok(Vec::new()));
    store.expect_bookmark().return_const(Ok(None));
    store.expect_attempts().return_const(Ok(Vec::new()));
    store.expect_take_notice().return_const(None);
    store.expect_count().return_const(Ok(1));
    store.expect_durability().return_const(Durability::Kept);

    let (mut answers, shown) = (
        ["1", "st", "ts", "n", "exit"].into_iter(),
        Arc::new(Mutex::new(Vec::new())),
    );
    keyboard
        .expect_read()
        .times(5)
        .returning(move |_, _| Ok(Ok(answers.next().unwrap().to_owned())));
    let log = shown.clone();
    screen
        .expect_write()
        .withf(move |line| !is_feedback(line))
        .returning(move |line| {
            log.lock().unwrap().push(line.to_string());
            Ok(())
        });

    let module = GameModule::builder()
        .with_component_override(Box::new(Console::new(Arc::new(keyboard), Arc::new(screen))))
        .with_component_override::<dyn RegistryPart>(Box::new(registry))
        .with_component_override::<dyn ClockPart>(Box::new(clock))
        .with_component_override::<dyn MakerPart>(Box::new(maker))
        .with_component_override::<dyn StorePart>(Box::new(store))
        .with_component_override(Box::new(SettingsFile::None));
    Game::with_module(module.build())
        .with_reveal(mm_session::Reveal::Shown)
        .run_games()
        .unwrap();

    let shown = shown.lock().unwrap();
    assert_eq!(shown.iter().filter(|line| *line == "Secret: TS").count(), 2);
    assert!(
        shown.contains(&"Game 41: won, 2 guesses (ST TS), secret TS.".to_owned()),
        "{shown:?}"
    );
}

#[test]
fn a_game_asks_whatever_coach_it_is_given() {
    let mut coach = MockCoaching::new();
    coach.expect_ponder().return_const(());
    coach
        .expect_survey()
        .times(1..)
        .return_const(Err(OutOfTime));
    let script = Script::new("1\nbbbb\nhint\n");
    let module = GameModule::builder()
        .with_component_override::<dyn MakerPart>(Box::new(RandomMaker::seeded(Seed(1))))
        .with_component_override(Box::new(script.console()))
        .with_component_override::<dyn CoachPart>(Box::new(coach))
        .with_component_override::<dyn StorePart>(Box::new(SqliteStore::in_memory()))
        .with_component_override(Box::new(SettingsFile::None));
    Game::with_module(module.build()).run_games().unwrap();
    assert!(script.transcript().contains("Time ran out"));
}
