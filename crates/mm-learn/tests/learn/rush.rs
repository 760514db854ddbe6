use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use jiff::ZonedDateTime;
use mm_core::{Code, Seed};
use mm_learn::{Mastery, Rush, RushActivity};
use mm_records::Filter;
use mm_screen::{Action, Block, Command, Topic, Turn};
use mm_session::testing::{alone, board, classic, context};
use mm_session::{Clock, Context, Controller, DraftEdit, Edit, Input, Play, Start};
use mm_tutor::Puzzle;

#[derive(Default)]
struct Stopwatch(AtomicI64);

impl Stopwatch {
    fn set(&self, seconds: i64) {
        self.0.store(seconds, Ordering::Relaxed);
    }
}

impl Clock for Stopwatch {
    fn now(&self) -> ZonedDateTime {
        let (minutes, seconds) = (
            self.0.load(Ordering::Relaxed) / 60,
            self.0.load(Ordering::Relaxed) % 60,
        );
        format!("2026-12-25T09:{minutes:02}:{seconds:02}[+00:00]")
            .parse()
            .unwrap()
    }
}

fn timed() -> (Context, Arc<Stopwatch>) {
    let watch = Arc::new(Stopwatch::default());
    (context().with_clock(watch.clone()), watch)
}

fn rush(context: &Context, seconds: u64) -> Play {
    let rush = Rush::new(&classic(), Duration::from_secs(seconds), Some(Seed(7)));
    rush.unwrap().start(context).unwrap()
}

fn answer(play: &Play) -> Code {
    Puzzle::answer_to(classic().rules(), &play.rows().rows).unwrap()
}

/// Each letter is `r` for a right answer, or `w` for a wrong one.
fn after(play: Play, answers: &str) -> Play {
    answers.chars().fold(play, |play, it| {
        let code = if it == 'r' {
            answer(&play)
        } else {
            play.rows().rows[0].guess
        };
        play.after(&[Action::Guess(code)])
    })
}

fn seconds_left(play: &Play) -> Option<u64> {
    Controller::new(play.clone())
        .time_left()
        .map(|it| it.as_secs())
}

#[test]
fn it_starts_with_puzzles_that_take_seconds_and_grows_harder() {
    let mut play = rush(&context(), 180);
    let mut ratings = Vec::new();
    for _ in 0..20 {
        ratings.push(
            Puzzle::pose(&classic(), &play.rows().rows)
                .unwrap()
                .rating()
                .0,
        );
        play = after(play, "r");
    }
    let sums = Vec::from_iter(ratings.chunks(4).map(|it| it.iter().sum::<u16>()));
    assert!(
        sums.is_sorted() && ratings[0] < 650 && ratings[19] > 1500,
        "{ratings:?}"
    );
}

#[test]
fn a_wrong_answer_costs_ten_seconds_and_is_explained_at_the_end() {
    let (context, watch) = timed();
    let play = after(rush(&context, 60), "rwr");
    assert_eq!(
        (seconds_left(&play), &*play.said(Topic::Reply)),
        (Some(50), "Right! 2 solved so far.")
    );
    watch.set(41);
    let ended = after(play, "w");
    assert_eq!(ended.said(Topic::Ending), "Time is up. You solved 2.");
    let restored = board(alone(&context, RushActivity).follow(&ended.link()));
    let reasons = restored.flow().appendix();
    assert_eq!(reasons, ended.flow().appendix());
    let boards = Vec::from_iter(reasons.iter().filter(|it| matches!(it, Block::Rows(..))));
    assert_eq!(boards.len(), 2);
    assert_eq!(
        *boards[1],
        Block::Rows(classic(), ended.rows().rows.clone())
    );
}

#[test]
fn the_clock_runs_on_while_the_player_is_away_and_a_late_answer_does_not_count() {
    let (context, watch) = timed();
    let (session, left) = (
        alone(&context, RushActivity),
        after(rush(&context, 60), "r"),
    );
    watch.set(45);
    assert_eq!(seconds_left(&session.resume().unwrap()), Some(15));
    watch.set(60);
    assert_eq!(session.unfinished(), None);
    let held = session.holdings(&Filter::all()).unwrap().progress();
    assert_eq!(held.unwrap().to_string(), "1 rush");
    assert!(board(session.follow(&left.link())).scene().turn().is_over());
    assert_eq!(
        after(left, "r").said(Topic::Ending),
        "Time is up. You solved 1."
    );
}

#[test]
fn the_controller_prepares_each_puzzle_clears_the_notes_and_ends_on_time() {
    let (context, watch) = timed();
    let mut controller = Controller::new(rush(&context, 60));
    assert_eq!(controller.due(), Some(Duration::ZERO));
    controller.work();
    assert!(controller.play().flow().is_prepared() && controller.due().is_none());
    let peg = answer(controller.play()).pegs()[0];
    controller.take(Edit::Draft(DraftEdit::CrossOff(peg)));
    controller.take(Input::Move(Action::Guess(answer(controller.play()))));
    controller.work();
    assert!(!controller.editor().draft().is_crossed(peg));
    controller.work();
    assert_eq!(
        (controller.scene().turn(), controller.due()),
        (Turn::Guess, None)
    );
    watch.set(60);
    controller.work();
    assert!(controller.scene().turn().is_over() && controller.entry(Command::Again).is_some());
}

#[test]
fn a_best_is_among_first_rushes_of_one_length_and_moves_no_rating() {
    let context = context();
    let ending = |seconds, seed, answers| {
        let rush = Rush::new(&classic(), Duration::from_secs(seconds), Some(Seed(seed))).unwrap();
        let play = after(rush.start(&context).unwrap(), answers).after(&[Action::GiveUp]);
        play.said(Topic::Ending) + &play.said(Topic::Win)
    };
    assert_eq!(ending(60, 1, "rr"), "You solved 2.That is your best yet!");
    assert_eq!(ending(90, 2, "rrr"), "You solved 3.That is your best yet!");
    assert_eq!(ending(60, 3, "r"), "You solved 1. Your best is 2.");
    assert_eq!(ending(60, 1, "rrrr"), "You solved 4. Your best is 2.");
    let [mastery] = &Mastery::all(&context, &Filter::all()).unwrap()[..] else {
        panic!()
    };
    assert_eq!(
        Vec::from_iter(mastery.rushes.iter().map(|it| it.solved)),
        [3, 2]
    );
    assert_eq!(mastery.ratings.len(), 1);
}
