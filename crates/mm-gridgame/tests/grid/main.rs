//! Tic-Tac-Toe and Gomoku, with no other activity.

mod gomoku;
mod notation;

use mm_gridgame::{Contender, GridGame, GridGames, GridSetup, Sides};
use mm_records::{Outcome, Seat};
use mm_screen::{Action, Command, FieldId, GridView, Heading, Item, Topic};
use mm_session::testing::{alone, context, form, records};
use mm_session::{Context, Controller, Form, Input, Play, Refusal, Start};
use mm_tictactoe::{Board, Mark, Perfect};
use mm_words::Text;
use rstest::rstest;

const PERFECT: Option<Contender> = Some(Contender::Computer(&Perfect));
const HUMAN: Option<Contender> = Some(Contender::Human);

fn start(context: &Context, size: &str, o: Option<Contender>) -> Play {
    let setup = GridSetup::on(Board::new(size.parse().unwrap()), HUMAN, o);
    setup.start(context).unwrap()
}

fn view(board: &Play) -> &GridView {
    board.scene().grid().unwrap()
}

fn place(board: &Play, square: &str) -> Action {
    Action::Place(view(board).read_square(square).unwrap())
}

fn play(board: Play, squares: &str) -> Play {
    squares.split(' ').fold(board, |board, square| {
        board.act(place(&board, square)).unwrap()
    })
}

fn wins(board: &Play) -> [u64; 3] {
    view(board).tally.each_ref().map(|(_, count)| *count)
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
        [Mark::X, Mark::O].map(|mark| GridSetup::new(x, o).contender(mark).name()),
        names
    );
}

#[test]
fn the_usual_opponent_follows_the_first_seat() {
    let seats = |form: &Form| {
        let seats = form
            .fields()
            .iter()
            .filter(|field| ["x", "o"].contains(&field.id.0));
        Vec::from_iter(seats.map(|field| field.value.clone()))
    };
    let form = form(alone(&context(), GridGames).open(Item("tic-tac-toe")));
    assert_eq!(seats(&form), ["human", "greedy"]);
    assert_eq!(
        seats(&form.answered(FieldId("x"), "casual").unwrap()),
        ["casual", "human"]
    );
}

#[test]
fn a_loss_names_the_move_that_lost_it() {
    let ended = play(start(&context(), "3", HUMAN), "1 2 5 9 4 6 7");
    let said = Vec::from_iter(
        ended
            .scene()
            .on(&[Topic::Win, Topic::Ending])
            .map(|it| it.text.to_string()),
    );
    assert_eq!(
        said,
        [
            "X wins.",
            "O lost it at move 2, on square 2. Square 5 would have held the game."
        ]
    );
}

#[test]
fn wins_move_with_the_players_when_they_swap() {
    let context = context();
    let game = GridGame::start(
        &context,
        GridSetup::on("XXO/OX./O..".parse().unwrap(), HUMAN, PERFECT),
    );
    let won = game.step(Action::Place("9".parse().unwrap())).unwrap();
    assert_eq!(
        won.again(Sides::Swapped).view().tally_line().to_string(),
        "Tally: X (perfect) 0, O (you) 1, drawn 0"
    );
}

#[test]
fn a_game_is_recorded_from_the_players_first_move_and_resumes() {
    let context = context();
    let game = GridSetup::new(PERFECT, HUMAN)
        .start(&context)
        .unwrap()
        .after(&[]);
    assert_eq!(records(&context), []);
    let taken = game.act(Action::Place(view(&game).diagram.last.unwrap()));
    assert!(taken.err().unwrap().to_string().contains("taken"));
    let game = game.after(&[Action::Hint, Action::Hint]);
    let advised = view(&game).diagram.advised.into_iter().next().unwrap();
    let game = game.act(Action::Place(advised)).unwrap();
    let resumed = alone(&context, GridGames).resume().unwrap();
    assert_eq!(view(&resumed), view(&game));
    resumed.act(Action::GiveUp).unwrap();
    let record = &records(&context)[0];
    assert_eq!(
        (record.seat, record.outcome, record.hints),
        (Seat::O, Outcome::Abandoned, 1)
    );
}

#[test]
fn a_move_is_taken_back_with_its_reply_and_the_record_says_so() {
    let context = context();
    let game = start(&context, "15", None);
    assert!(
        game.act(Action::Undo)
            .err()
            .unwrap()
            .to_string()
            .contains("no move")
    );
    let undone = play(game, "h8").after(&[Action::Undo]);
    assert_eq!((view(&undone).moves, records(&context).len()), (0, 0));
    play(undone, "o15");
    let resumed = alone(&context, GridGames).resume().unwrap();
    assert_eq!(view(&resumed).diagram.last.unwrap().number(), 225);
    assert_eq!(records(&context)[0].undos, 1);
}

#[test]
fn an_ending_that_is_taken_back_leaves_the_tally() {
    let context = context();
    let won = play(start(&context, "3", HUMAN), "1 4 2 5 3");
    assert_eq!(wins(&won), [1, 0, 0]);
    let undone = won.act(Action::Undo).unwrap();
    assert_eq!(
        (wins(&undone), records(&context)[0].outcome),
        ([0; 3], Outcome::Unfinished)
    );
    assert_eq!(wins(&play(undone, "9 6")), [0, 1, 0]);
}

#[test]
fn acting_twice_on_one_state_makes_one_record() {
    let context = context();
    let game = start(&context, "3", None);
    let play = |square| game.act(place(&game, square)).map(drop);
    assert_eq!(
        [play("5"), play("5"), play("1")],
        [Ok(()), Ok(()), Err(Refusal::Overtaken)]
    );
    assert_eq!(records(&context).len(), 1);
}

#[test]
fn each_board_has_statistics_of_its_own() {
    let context = context();
    for size in ["3", "9", "9"] {
        play(start(&context, size, HUMAN), "1");
    }
    let all = context.archive().statistics(&context.own_filter()).unwrap();
    let counts = all
        .iter()
        .map(|it| (it.contest.tictactoe().unwrap().0.columns(), it.unfinished));
    assert_eq!(Vec::from_iter(counts), [(3, 1), (9, 2)]);
}

#[test]
fn a_review_starts_at_the_losing_move_and_steps_both_ways() {
    let ended = play(start(&context(), "9", HUMAN), "c5 c6 d5 d6 e5 a1 f5 g5 b5");
    let words = |board: &Play| {
        Text::join(board.scene().messages.iter().map(|it| it.text.clone()), " ").to_string()
    };
    let review = ended.after(&[Command::Review.into()]);
    assert!(view(&review).diagram.mistake.is_some());
    assert!(words(&review).starts_with("Move 6 of 9: O plays a1. Move 6 (a1) let X force a win."));
    let earlier = review.after(&[Command::Earlier.into()]);
    assert_eq!(
        (view(&earlier).diagram.mistake, &*words(&earlier)),
        (None, "Move 5 of 9: X plays e5.")
    );
}

#[test]
fn an_aim_starts_from_the_middle_and_plays_nothing() {
    let mut controller = Controller::new(start(&context(), "15", None));
    controller.take(Input::Nudge(Heading::Up));
    assert_eq!(controller.aim().map(|aim| aim.number()), Some(98));
    assert!(!controller.has_requests());
}
