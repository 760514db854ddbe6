use mm_gridgame::{GridGames, GridSetup, Transcript, sgf_of_record};
use mm_link::Link;
use mm_records::{GameKind, PlayKind};
use mm_screen::{Action, Command, Effect, FieldId, Item, Surface, Topic, Turn};
use mm_session::testing::{alone, board, context, form, records, report};
use mm_session::{Context, Controller, Destination, Input, OpenError, Play};
use mm_tictactoe::Rule;
use rstest::rstest;

use crate::{place, play, view};

fn on_a_page() -> Context {
    context().with_surface(Surface::Pages)
}

fn open(context: &Context, values: &str) -> Play {
    board(alone(context, GridGames).follow(&Link::from(&*format!("open=gomoku&{values}"))))
}

fn press(game: &Play, key: char) -> Result<Destination, OpenError> {
    let Effect::Open(link) = &game.scene().entry(Command::Own(key)).unwrap().effect else {
        panic!("it opens nothing")
    };
    alone(game.context(), GridGames).follow(link)
}

#[rstest]
#[case("en", "standard")]
#[case("ko", "omok")]
fn the_screens_start_with_the_rule_of_the_language(#[case] language: &str, #[case] rule: &str) {
    let session = alone(
        &on_a_page().with_language(language.parse().unwrap()),
        GridGames,
    );
    assert_eq!(form(session.open(Item("gomoku"))).fields()[0].value, rule);
    let card = session
        .menu(None)
        .entries
        .into_iter()
        .find(|it| it.item.0 == "play-gomoku")
        .unwrap();
    assert_eq!(card.link.get("rule"), Some(rule));
}

#[test]
fn a_forbidden_point_is_marked_explained_and_costs_nothing() {
    let context = on_a_page();
    let game = open(&context, "rule=renju&moves=g8-a1-i8-a3-h7-a5-h9-a7");
    let centre = view(&game).shape().centre();
    assert_eq!(view(&game).diagram.forbidden, centre.into());
    assert!(
        game.act(place(&game, "h8"))
            .err()
            .unwrap()
            .to_string()
            .contains("double three")
    );
    assert_eq!(records(&context), []);
    let mut controller = Controller::new(game.clone());
    controller.take(Input::Aim(centre));
    assert_eq!(controller.with_aim(&view(&game).diagram).lit.len(), 4);
    assert!(
        controller
            .instruction()
            .unwrap()
            .to_string()
            .starts_with("h8 is forbidden")
    );
}

#[test]
fn a_game_from_given_moves_resumes_keeps_them_and_counts_in_no_statistics() {
    let context = context();
    play(
        open(&context, "rule=omok&size=20&o=human&x=human&moves=t20-a1"),
        "h8",
    );
    let resumed = alone(&context, GridGames).resume().unwrap();
    let record = &records(&context)[0];
    assert_eq!(
        (record.kind, record.moves.game(), record.moves.count()),
        (PlayKind::Practice, GameKind::Gomoku, 3)
    );
    assert_eq!(
        context.archive().statistics(&context.own_filter()).unwrap(),
        []
    );
    let undone = resumed.act(Action::Undo).unwrap();
    assert_eq!(view(&undone).moves, 2);
    assert!(undone.act(Action::Undo).is_err());
    assert_eq!(
        view(&board(alone(&context, GridGames).follow(&undone.link()))),
        view(&undone)
    );
}

#[test]
fn a_review_shows_the_win_move_by_move_and_lets_another_move_be_tried() {
    let context = on_a_page();
    let review = open(
        &context,
        "rule=standard&to=review&moves=h8-g8-i8-g9-j8-g7-k8-a1-l8",
    );
    assert_eq!(review.said(Topic::Ending), "Move 8 of 9: White plays a1.");
    assert_eq!(view(&review).diagram.numbered.len(), 8);
    let win = review.after(&[Command::Own('w').into()]);
    assert_eq!(
        win.said(Topic::Ending),
        "How Black wins, 1 of 1: Black plays l8."
    );
    assert_eq!(view(&win.after(&[Command::Later.into()])), view(&review));
    let retry = board(press(&review, 't'));
    assert_eq!((view(&retry).moves, retry.scene().turn()), (7, Turn::Place));
    assert_eq!(
        retry.scene().instruction.as_ref().unwrap().to_string(),
        "White (you) to move"
    );
    assert_eq!(records(&context), []);
}

#[test]
fn a_game_that_was_only_reviewed_is_not_offered_to_resume() {
    let context = on_a_page();
    Controller::new(open(&context, "rule=standard&to=review&moves=a1-o15")).pin();
    Controller::new(open(
        &context,
        "rule=standard&moves=h8-g8-i8-g9-j8-g7-k8-a1-l8",
    ))
    .pin();
    assert!(alone(&context, GridGames).resume().is_err());
}

#[test]
fn a_friend_plays_on_from_a_link_unless_it_is_cut_short() {
    let game = play(
        open(&on_a_page(), "rule=renju&size=13&x=human&o=human"),
        "g7 g12",
    );
    let address = report(press(&game, '@'))
        .share_link()
        .unwrap()
        .address
        .clone();
    let link = Link::all_in(&format!("Your move: {address}")).remove(0);
    assert_eq!(
        view(&board(alone(&context(), GridGames).follow(&link))),
        view(&game)
    );
    let text = link.to_string();
    assert!(
        ("open=gomoku".len()..text.len())
            .all(|end| GridSetup::read(&Link::from(&text[..end])).is_err())
    );
}

#[test]
fn a_record_goes_to_sgf_and_back_whatever_the_name() {
    let context = context().with_player("A];B[aa\\".parse().unwrap());
    let ended = play(
        open(&context, "rule=renju&x=human&o=human"),
        "a1 b1 a2 b2 a3 b3 a4 b4 a5",
    );
    assert!(ended.said(Topic::Ending).starts_with("Black wins."));
    let sgf = sgf_of_record(&records(&context)[0]).unwrap();
    assert!(
        sgf.contains("SZ[15]") && sgf.contains("RE[B+]") && sgf.contains(";B[ao];W[bo]"),
        "{sgf}"
    );
    let game = Transcript::read(&sgf).unwrap();
    let shape = game.shape(Rule::Freestyle, 20).unwrap();
    assert_eq!(
        (shape, game.squares(shape).unwrap().len()),
        (view(&ended).shape(), 9)
    );
}

#[test]
fn the_form_takes_a_pasted_game() {
    let blank = form(alone(&on_a_page(), GridGames).open(Item("gomoku")))
        .answered(FieldId("from"), "play-on")
        .unwrap();
    assert!(
        blank
            .submit()
            .err()
            .unwrap()
            .0
            .to_string()
            .contains("no moves")
    );
    let pasted = |text| blank.answered(FieldId("moves"), text).unwrap().submit();
    assert!(
        pasted("h8 h8")
            .err()
            .unwrap()
            .0
            .to_string()
            .starts_with("Move 2")
    );
    let Ok(Destination::Board(game)) = pasted("(;GM[4]SZ[19]RU[Renju];B[jj])") else {
        panic!("no board")
    };
    assert_eq!(
        game.scene().caption.to_string(),
        "Renju on 19 × 19, Black (Medium) against White (you)"
    );
}
