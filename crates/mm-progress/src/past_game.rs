//! One recorded game: move by move, and reviewed.

use jiff::tz::TimeZone;
use mm_codegame::Maker;
use mm_records::{GameKind, Moves, Outcome, Ranking, Record, Stage, Stored};
use mm_screen::Emphasis::{Faint, Plain, Strong};
use mm_screen::after_a_colon;
use mm_screen::{Block, Diagram, GameReview, Report, plain};
use mm_session::{Context, OpenError};
use mm_tictactoe::square_text;
use mm_words::{Text, say};

/// Who played whom, and when.
fn occasion(record: &Record, zone: &TimeZone) -> Text {
    let (player, seat) = (&record.player, Text::key(record.seat.name()));
    let opponent = say!("opponent", name = Text::key(record.opponent.name()));
    let started = zone.to_datetime(record.started);
    let parts = [
        Some(say!("occasion", player, seat, opponent)),
        Some(Text::verbatim(started.strftime("%Y-%m-%d %H:%M"))),
        (record.daily).map(|date| say!("daily-code-of", date = date.to_string())),
        (record.ranking == Ranking::Ranked).then_some(say!("ranked")),
    ];
    Text::join(parts, ", ")
}

fn move_by_move(moves: &Moves) -> Vec<Block> {
    match moves {
        Moves::Code { variant, rows, .. } => vec![Block::Rows(variant.clone(), rows.clone())],
        Moves::TicTacToe { start, squares } => {
            let (mut board, mut blocks) = (*start, Vec::new());
            for (&square, number) in squares.iter().zip(1..) {
                let name = square_text(board.shape(), square);
                let played = plain(say!("mark-plays", square = name, mark = board.turn()));
                let number = Faint.text(format!("{number:>2}  "));
                blocks.push(Block::Text(vec![number, played]));
                board = board.play(square).unwrap_or(board);
            }
            let diagram = Diagram::new(board, squares.last().copied());
            blocks.extend([Block::Gap, Block::Diagram(diagram)]);
            blocks
        }
    }
}

/// The game of `stored`, move by move, unless it would give a daily code away.
pub fn replay(context: &Context, stored: &Stored) -> Result<Report, OpenError> {
    context.archive().check_for_spoiler(stored)?;
    let (id, record) = (stored.receipt.id, &stored.record);
    let rules = record.moves.variant().map(after_a_colon);
    let mut blocks = vec![
        Block::Heading(vec![Strong.text(record.moves.title()), plain(rules)]),
        Block::text(Plain, occasion(record, context.now().time_zone())),
        Block::Gap,
    ];
    blocks.extend(move_by_move(&record.moves));
    blocks.extend([Block::Gap, Block::summary(Some(id), record)]);
    Ok(Report::new(say!("game-number", id), blocks))
}

/// The player's last finished game of rows.
pub fn last_finished_game(context: &Context) -> Result<Stored, OpenError> {
    let finished = (context.own_filter().stage(Stage::Over)).games(GameKind::CODE_BREAKING);
    let nothing = say!("nothing-to-review", player = context.player());
    (context.archive().last_played(&finished)?).ok_or(OpenError::Nothing(nothing))
}

/// The review of `stored`, which must be a finished game of rows.
pub fn review_of(context: &Context, stored: &Stored) -> Result<GameReview, OpenError> {
    context.archive().check_for_spoiler(stored)?;
    let (id, record) = (stored.receipt.id, &stored.record);
    if record.outcome == Outcome::Unfinished {
        return Err(OpenError::Refused(say!("review-of-unfinished", id)));
    }
    let Moves::Code {
        variant,
        rows,
        secret,
    } = &record.moves
    else {
        return Err(OpenError::Refused(say!("review-of-tictactoe", id)));
    };
    let mut game = context.reviewer().game(variant, *secret, rows)?;
    let maker = Maker::named(record.opponent.name()).unwrap_or_default();
    (game.seat, game.review) = (Some(record.seat), game.review.with_answers(maker.answers()));
    Ok(game)
}
