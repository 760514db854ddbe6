use mm_play::{Action, CodeBoard, DraftEdit, Edit, Leave, Need, RowEditor, Session, SessionStage};
use mm_records::Outcome;

use crate::{classic, lobby, records, with_secret};

fn request(session: &mut Session<CodeBoard>, text: &str) {
    session.request(Ok(Some(Action::Guess(
        classic().variant.read_code(text).unwrap(),
    ))));
}

fn run(session: &mut Session<CodeBoard>) {
    while let Some(job) = session.next_job() {
        assert!(session.next_job().is_none(), "one at a time");
        session.settle(job.run());
    }
}

#[test]
fn what_was_asked_for_is_done_in_order_before_giving_up() {
    let lobby = lobby();
    let mut session = Session::new(with_secret(&lobby, "YRBY").into());
    request(&mut session, "BBGG");
    request(&mut session, "OOOO");
    session.ask_to_leave();
    session.leave(Leave::GiveUp);
    run(&mut session);
    assert_eq!(
        session.game().scene().need,
        Need::Nothing(Outcome::Abandoned)
    );
    assert_eq!(records(&lobby)[0].moves.count(), 2);
    session.ask_to_leave();
    assert!(session.has_left());
}

#[test]
fn a_game_that_has_gone_on_elsewhere_halts() {
    let game = with_secret(&lobby(), "YRBY");
    let mut session = Session::new(game.clone().into());
    crate::guess(&game, "OOOO");
    request(&mut session, "BBGG");
    run(&mut session);
    assert!(
        session.stage() == SessionStage::Halted
            && session.notice().unwrap().contains("another window")
    );
}

#[test]
fn a_held_peg_stays_for_the_next_row() {
    let board = CodeBoard::from(with_secret(&lobby(), "YRBY"));
    let edits = [
        Edit::Symbol('b'),
        Edit::Symbol('g'),
        Edit::Draft(DraftEdit::Hold),
        Edit::Symbol('o'),
        Edit::Symbol('p'),
    ];
    let editor = (edits.into_iter()).fold(RowEditor::new(board.scene()), |editor, edit| {
        editor.edited(board.scene(), edit).0
    });
    let (next, request) = editor.edited(board.scene(), Edit::Submit);
    assert_eq!(
        request,
        Ok(Some(Action::Guess(classic().variant.example())))
    );
    let filled: Vec<bool> = next
        .draft()
        .holes()
        .iter()
        .map(|hole| hole.peg.is_some())
        .collect();
    assert_eq!(
        (filled, next.draft().cursor()),
        (vec![false, true, false, false], 0)
    );
}
