use std::sync::Arc;

use mm_core::{Code, CodeMaker, Rules, Seed};
use mm_play::{
    Action, CodeBoard, CodeGame, Destination, Item, Lobby, Maker, Offer, Reveal, Setup, Source,
};
use mm_records::{Filter, Statistics};
use rstest::rstest;

use crate::{classic, guess, lobby, records};

/// Always hides the secret of the daily code of the tests' day.
struct Predictable;

impl CodeMaker for Predictable {
    fn hide(&self, _: Rules) -> Option<Code> {
        classic().variant.read_code("GOGP").ok()
    }
}

fn predictable() -> Lobby {
    lobby().with_maker(Arc::new(Predictable))
}

fn win(game: &CodeGame) -> CodeGame {
    guess(&guess(game, "BBBB"), "GOGP")
}

fn figures(lobby: &Lobby) -> Statistics {
    lobby.statistics(&Filter::all()).unwrap().remove(0)
}

#[test]
fn a_game_is_saved_unjudged_and_statistics_judge_it() {
    let lobby = predictable();
    let review = win(&lobby.start(classic()).unwrap()).review().unwrap();
    assert_eq!(
        (records(&lobby)[0].skill, records(&lobby)[0].lost),
        (None, None)
    );

    let figures = figures(&lobby);
    assert_eq!(
        (figures.judged, figures.estimated, figures.unjudged),
        (1, 0, 0)
    );
    assert!((figures.guesses_lost.unwrap().average - review.lost().guesses).abs() < 0.001);
    assert_eq!(
        figures.skill.unwrap().average,
        f64::from(review.skill().unwrap().get())
    );
}

#[rstest]
#[case::given(classic().source(Source::Given(Predictable.hide(Rules::default()).unwrap())), Reveal::Hidden, None)]
#[case::revealed(classic(), Reveal::Shown, None)]
#[case::hinted(classic(), Reveal::Hidden, Some(Action::Hint))]
fn a_game_with_help_is_counted_but_is_no_progress(
    #[case] setup: Setup,
    #[case] reveal: Reveal,
    #[case] help: Option<Action>,
) {
    let lobby = predictable().with_reveal(reveal);
    let game = lobby.start(setup).unwrap();
    let helped = |help| game.act(help).unwrap().act(help).unwrap();
    win(&help.map_or(game.clone(), helped));
    let figures = figures(&lobby);
    assert_eq!((figures.won, figures.unjudged), (1, 0));
    assert_eq!((figures.guesses_lost, figures.skill), (None, None));
}

#[test]
fn giving_up_after_a_good_opening_is_no_progress() {
    let lobby = predictable();
    guess(&lobby.start(classic()).unwrap(), "BBGO")
        .act(Action::GiveUp)
        .unwrap();
    assert_eq!(figures(&lobby).guesses_lost, None);
}

#[rstest]
#[case(classic().maker(Maker::Devious), 1)]
#[case(classic().source(Source::Seeded(Seed(1))), 0)]
fn an_unranked_game_is_honest_only_if_there_was_no_secret_to_know(
    #[case] setup: Setup,
    #[case] judged: usize,
) {
    let lobby = lobby();
    (0..12).fold(lobby.start(setup).unwrap(), |game, _| guess(&game, "BBGG"));
    assert_eq!(figures(&lobby).judged, judged);
}

#[test]
fn a_daily_code_played_again_is_practice() {
    let lobby = lobby();
    let start = || lobby.start(Offer::Daily.setup(&lobby).unwrap()).unwrap();
    let opened = || match lobby.open(Item::Daily) {
        Ok(Destination::Board(board)) => board,
        _ => panic!("the daily code is a board"),
    };
    assert_eq!(opened().scene().rows, []);
    let (first, again) = (win(&start()), guess(&start(), "GOGP"));

    assert_eq!(
        opened().afterword()[0].text,
        "Par is 4.34. Your daily streak is 1 day. The next code comes in 15 h 0 min."
    );
    assert_eq!(again.share()[0], "Mastermind 2026-12-25 1/12 (practice)");
    assert_eq!(opened().scene().rows, first.round().rows());
    assert_eq!((figures(&lobby).won, figures(&lobby).judged), (2, 1));
}

#[test]
fn statistics_do_not_wait_for_many_games_and_judging_can_be_stopped() {
    let lobby = predictable().with_player("Ada".parse().unwrap());
    let tiny = mm_config::Changes::new().pegs(1).guesses(1);
    let tiny = tiny.apply(&classic().variant, lobby.registry()).unwrap();
    for _ in 0..31 {
        let setup = Setup::new(tiny.clone()).maker(Maker::Devious);
        guess(&lobby.start(setup).unwrap(), "B");
    }
    // The background judges only the lobby's own player, who is now another.
    let lobby = lobby.with_player("Bo".parse().unwrap());
    assert_eq!(figures(&lobby).unjudged, 31);
    assert_eq!(
        lobby.judge(&Filter::all(), &std::time::Instant::now()),
        Ok(0)
    );
    assert_eq!(lobby.judge(&Filter::all(), &()), Ok(31));
    assert_eq!(figures(&lobby).judged, 31);
}

#[test]
fn the_background_judges_a_game_and_leaves_it_the_last_played() {
    let lobby = predictable();
    let board = CodeBoard::from(win(&lobby.start(classic()).unwrap()));
    let before = lobby.last_played(&lobby.own()).unwrap().unwrap().receipt;
    assert_eq!(board.afterword(), []);
    let judged = (0..6000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        let stored = lobby.last_played(&lobby.own()).unwrap()?;
        stored.record.lost.map(|_| stored.receipt)
    });
    assert_eq!(judged, Some(before));
}
