//! The assistant, and a game against the computer, through the one type of board.

use std::sync::Arc;

use mm_coach::{
    Advice, Adviser, Basis, Clue, Coaching, Notebook, OutOfTime, Review, StrategyBreaker,
};
use mm_core::{Code, Feedback, Round, Row, RowNumber, Rules};
use mm_play::{
    Action, Breaker, CodeBoard, FollowUp, Lobby, Maker, Need, Phase, Playable, Refusal, Topic,
};
use mm_records::Outcome;
use mm_solver::Strategy;

use crate::{classic, guess, lobby, records, said, with_secret};

/// A coach for whom time always runs out.
struct Slow;

impl Coaching for Slow {
    fn clue(&self, _: Rules, _: &[Row]) -> Result<Clue, OutOfTime> {
        Err(OutOfTime::default())
    }

    fn ask(&self, _: Adviser, _: Rules, _: &[Row]) -> Result<Advice, OutOfTime> {
        Err(OutOfTime::default())
    }

    fn review(&self, _: Rules, _: &[Row]) -> Result<Review, OutOfTime> {
        Err(OutOfTime::default())
    }

    fn play(&self, _: StrategyBreaker, _: &Round) -> Option<(Code, Basis)> {
        None
    }
}

fn row(text: &str) -> Row {
    classic().variant.read_row(text).unwrap()
}

/// The board after `actions`, each of which the computer answers.
fn after(board: &CodeBoard, actions: &[Action]) -> CodeBoard {
    let thought = |board: CodeBoard| match board.phase() {
        Phase::ComputerToReply => board.perform(Action::Think).unwrap(),
        _ => board,
    };
    (actions.iter()).fold(thought(board.clone()), |board, &action| {
        thought(board.perform(action).unwrap())
    })
}

fn assistant(lobby: &Lobby) -> CodeBoard {
    lobby
        .assistant(Notebook::new(classic().variant), Adviser::Usual)
        .into()
}

fn scoring(lobby: &Lobby) -> CodeBoard {
    let setup = classic()
        .maker(Maker::Human)
        .breaker(Breaker::Strategy(Strategy::Knuth));
    lobby.start(setup).unwrap().into()
}

#[test]
fn the_assistant_and_a_game_that_is_scored_take_the_same_actions() {
    for board in [assistant(&lobby()), scoring(&lobby())] {
        let first = RowNumber::from_index(0);
        let board = after(
            &board,
            &[
                Action::Report(row("BBGG=0,0")),
                Action::Replace(first, row("BBGG=0,3")),
            ],
        );
        assert!(said(&after(&board, &[Action::List]), Topic::Reply).starts_with("Left: GGBO GGBP"));
        assert!(
            said(&after(&board, &[Action::Hint]), Topic::Reply).ends_with("16 codes still fit.")
        );
        assert_eq!(
            after(&board, &[Action::Undo]).scene().need,
            Need::Feedback(row("BBGG=0,0").guess)
        );
    }
}

#[test]
fn only_the_assistant_takes_a_guess_of_your_own() {
    let own = row("RRYY=1,0");
    let board = after(
        &assistant(&lobby()),
        &[Action::Guess(own.guess), Action::Answer(own.feedback)],
    );
    assert_eq!(board.scene().rows, [own]);
    for action in [Action::Guess(own.guess), Action::Report(own)] {
        let refusal = after(&scoring(&lobby()), &[]).perform(action).err();
        assert_eq!(refusal, Some(Refusal::ComputersGuess("BBGG".to_owned())));
    }
}

#[test]
fn the_assistant_marks_suspects_and_ends_when_the_code_is_found() {
    let slip = ["BBGG=0,0", "BBBB=1,0", "BOPR=0,0"].map(|text| Action::Report(row(text)));
    let board = after(&assistant(&lobby()), &slip);
    let second = RowNumber::from_index(1);
    assert_eq!(
        (board.scene().need, &board.scene().marked[..]),
        (Need::Mending, &[second][..])
    );

    let board = after(
        &board,
        &[
            Action::Correct(second, Feedback::NOTHING),
            Action::Answer(Feedback::new(4, 0)),
        ],
    );
    assert_eq!(board.scene().need, Need::Nothing(Outcome::Won));
    assert_eq!(said(&board, Topic::Win), "Solved: the code is YYYY.");
}

#[test]
fn only_the_first_feedback_of_a_first_game_is_explained() {
    let (lobby, miss) = (lobby(), Action::Guess(row("BBGG=0,0").guess));
    let first = CodeBoard::from(with_secret(&lobby, "YRBY"));
    assert_eq!(said(&first, Topic::Turn), "");
    let first = after(&first, &[miss]);
    assert!(said(&first, Topic::Turn).starts_with("Each ● (black) is a right colour"));
    assert_eq!(
        said(&after(&first, &[miss]), Topic::Turn),
        "That was the same guess as in row 1, so it told you nothing new."
    );
    assert_eq!(
        said(
            &after(&with_secret(&lobby, "YRBY").into(), &[miss]),
            Topic::Turn
        ),
        ""
    );
}

#[test]
fn a_hint_that_runs_out_of_time_costs_nothing() {
    let lobby = lobby().with_coach(Arc::new(Slow));
    let game = guess(&with_secret(&lobby, "YRBY"), "BBGG");
    assert_eq!(
        game.act(Action::Hint).err(),
        Some(OutOfTime::default().into())
    );
    assert_eq!(records(&lobby)[0].hints, 0);
}

#[test]
fn a_game_is_kept_though_its_review_and_its_judging_run_out_of_time() {
    let lobby = lobby().with_coach(Arc::new(Slow));
    let start = lobby.start(classic().maker(Maker::Devious)).unwrap();
    let board = CodeBoard::from((0..12).fold(start, |game, _| guess(&game, "BBGG")));
    assert_eq!(board.review(), Some(Err(OutOfTime::default())));
    assert!(board.follow(FollowUp::Again).is_some());

    let figures = lobby.statistics(&lobby.own()).unwrap().remove(0);
    assert_eq!((figures.played, figures.unjudged), (1, 1));
    let page = lobby.archive().open(mm_records::RecordId(1)).unwrap();
    assert!(format!("{page:?}").contains("Time ran out"));
}

#[test]
fn out_of_time_the_assistant_asks_for_a_row_and_the_computer_stops() {
    let lobby = lobby().with_coach(Arc::new(Slow));
    let board = after(&assistant(&lobby), &[]);
    assert!(
        board.scene().need == Need::Guess && said(&board, Topic::Turn).starts_with("Time ran out")
    );
    assert_eq!(
        after(&board, &[Action::Report(row("BBGG=0,0"))])
            .scene()
            .rows
            .len(),
        1
    );
    assert_eq!(
        scoring(&lobby).perform(Action::Think).err(),
        Some(Refusal::Stuck)
    );
}
