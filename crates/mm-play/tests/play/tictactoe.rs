use mm_play::{
    AnyGame, Command, Contender, Controller, Heading, Input, Refusal, Sides, TicTacToe,
    TicTacToeAction, TicTacToeSetup,
};
use mm_records::{Outcome, Seat};
use mm_tictactoe::{Board, Mark, Perfect};
use rstest::rstest;

use crate::{lobby, records};

const PERFECT: Option<Contender> = Some(Contender::Computer(&Perfect));
const HUMAN: Option<Contender> = Some(Contender::Human);

fn play(game: TicTacToe, squares: &str) -> TicTacToe {
    squares.split(' ').fold(game, |game, square| {
        game.act(TicTacToeAction::Play(game.read_square(square).unwrap()))
            .unwrap()
    })
}

#[rstest]
#[case(None, None, ["human", "greedy"])]
#[case(None, HUMAN, ["greedy", "human"])]
#[case(PERFECT, None, ["perfect", "human"])]
#[case(None, PERFECT, ["human", "perfect"])]
fn an_unnamed_seat_is_filled(
    #[case] x: Option<Contender>,
    #[case] o: Option<Contender>,
    #[case] names: [&str; 2],
) {
    assert_eq!(
        [Mark::X, Mark::O].map(|mark| TicTacToeSetup::new(x, o).contender(mark).name()),
        names
    );
}

#[test]
fn a_loss_names_the_move_that_lost_it() {
    let game = play(
        lobby().start_tictactoe(TicTacToeSetup::new(HUMAN, HUMAN)),
        "1 2 5 9 4 6 7",
    );
    assert_eq!(
        game.conclusion(),
        [
            "X wins.",
            "O lost it at move 2, on square 2. Square 5 would have held the game."
        ]
    );
}

#[test]
fn wins_move_with_the_players_when_they_swap() {
    let game = play(
        lobby().start_tictactoe(
            TicTacToeSetup::new(HUMAN, PERFECT).board("XXO/OX./O..".parse().unwrap()),
        ),
        "9",
    );
    assert_eq!(
        game.again(Sides::Swapped).score_line(),
        "X (perfect) 0, O (you) 1, drawn 0"
    );
}

#[test]
fn a_game_is_recorded_from_the_players_first_move_and_resumes() {
    let lobby = lobby();
    let game = lobby
        .start_tictactoe(TicTacToeSetup::new(PERFECT, HUMAN))
        .act(TicTacToeAction::Think)
        .unwrap();
    assert_eq!(records(&lobby), []);
    assert!(matches!(
        game.act(TicTacToeAction::Play(game.squares()[0])),
        Err(Refusal::Square(_))
    ));

    let game = game
        .act(TicTacToeAction::Hint)
        .unwrap()
        .act(TicTacToeAction::Hint)
        .unwrap();
    let game = game
        .act(TicTacToeAction::Play(game.hint().unwrap().square))
        .unwrap();
    let Ok(Some(AnyGame::Grid(resumed))) = lobby.resume() else {
        panic!("it is unfinished")
    };
    assert_eq!(
        (resumed.board(), resumed.setup()),
        (game.board(), game.setup())
    );
    resumed.act(TicTacToeAction::GiveUp).unwrap();
    let record = &records(&lobby)[0];
    assert_eq!(
        (record.seat, record.outcome, record.hints),
        (Seat::O, Outcome::Abandoned, 1)
    );
}

fn on(size: &str, o: Option<Contender>) -> TicTacToeSetup {
    TicTacToeSetup::on(Board::new(size.parse().unwrap()), HUMAN, o)
}

fn resumed(lobby: &mm_play::Lobby) -> TicTacToe {
    let Ok(Some(AnyGame::Grid(game))) = lobby.resume() else {
        panic!("a game is unfinished")
    };
    *game
}

#[test]
fn a_move_is_taken_back_with_its_reply_and_the_record_says_so() {
    let lobby = lobby();
    let game = lobby.start_tictactoe(on("15", None));
    assert_eq!(
        game.act(TicTacToeAction::Undo).err(),
        Some(Refusal::NoMoveToUndo)
    );
    let answered = play(game, "h8").act(TicTacToeAction::Think).unwrap();
    let undone = answered.act(TicTacToeAction::Undo).unwrap();
    assert_eq!((undone.squares().len(), records(&lobby).len()), (0, 0));
    play(undone, "o15");
    assert_eq!(resumed(&lobby).squares()[0].number(), 225);
    assert_eq!(records(&lobby)[0].undos, 1);
}

#[test]
fn an_ending_that_is_taken_back_leaves_the_tally() {
    let lobby = lobby();
    let won = play(lobby.start_tictactoe(on("3", HUMAN)), "1 4 2 5 3");
    let undone = won.act(TicTacToeAction::Undo).unwrap();
    assert_eq!(
        (undone.tally().x_wins, records(&lobby)[0].outcome),
        (0, Outcome::Unfinished)
    );
    assert_eq!(play(undone, "9 6").tally().o_wins, 1);
}

#[test]
fn each_board_has_statistics_of_its_own() {
    let lobby = lobby();
    for size in ["3", "9", "9"] {
        play(lobby.start_tictactoe(on(size, HUMAN)), "1");
    }
    let all = lobby.statistics(&lobby.own()).unwrap();
    let counts = all
        .iter()
        .map(|it| (it.contest.tictactoe().unwrap().0.columns(), it.unfinished));
    assert_eq!(Vec::from_iter(counts), [(3, 1), (9, 2)]);
}

#[test]
fn a_review_starts_at_the_losing_move_and_steps_both_ways() {
    let game = play(
        lobby().start_tictactoe(on("9", HUMAN)),
        "c5 c6 d5 d6 e5 a1 f5 g5 b5",
    );
    let mut controller = Controller::new(game.clone());
    let mut after = |command: Command| {
        controller.take(command);
        let (diagram, messages) = controller.showing(&game);
        (
            diagram.mistake.is_some(),
            Vec::from_iter(messages.into_iter().map(|it| it.text)).join(" "),
        )
    };
    let (is_marked, words) = after(Command::Review);
    assert!(
        is_marked && words.starts_with("Move 6 of 9: O plays a1. Move 6 (a1) let X force a win.")
    );
    assert_eq!(
        after(Command::Earlier),
        (false, "Move 5 of 9: X plays e5.".to_owned())
    );
}

#[test]
fn an_aim_starts_from_the_middle_and_plays_nothing() {
    let mut controller = Controller::new(lobby().start_tictactoe(on("15", None)));
    controller.take(Input::Nudge(Heading::Up));
    assert_eq!(controller.aim().map(|aim| aim.number()), Some(98));
    assert!(!controller.has_requests());
}
