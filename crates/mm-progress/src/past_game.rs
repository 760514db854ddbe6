//! One recorded game: move by move, and reviewed.

use jiff::civil::Date;
use mm_codegame::{Breaker, Maker, Setup, Source};
use mm_link::Link;
use mm_link::SPOIL;
use mm_records::{
    GameKind, Moves, Opponent, Outcome, PlayKind, Ranking, Record, Seat, Stage, Stored,
};
use mm_screen::Emphasis::{Faint, Strong};
use mm_screen::{Block, Diagram, GameReview, Report, after_a_colon, plain};
use mm_session::{Context, Destination, OpenError};
use mm_tictactoe::{Shape, side_text, square_text};
use mm_words::{Text, ToText, say};

/// What the screens call an opponent on a grid of some shape.
pub type GridOpponentName = fn(Shape, &Opponent) -> Text;

/// Who played whom, and when.
fn occasion(context: &Context, record: &Record, name_grid_opponent: GridOpponentName) -> Text {
    let player = &record.player;
    let seat = Text::key(match (record.moves.game(), record.seat) {
        (GameKind::Gomoku, Seat::X) => "black",
        (GameKind::Gomoku, _) => "white",
        (_, seat) => seat.name(),
    });
    let opponent = match (
        &record.against,
        record.moves.shape(),
        Breaker::named(record.opponent.name()),
    ) {
        (Some(rival), ..) => rival.name.to_text(),
        (None, Some(shape), _) if context.is_on_a_screen() => {
            name_grid_opponent(shape, &record.opponent)
        }
        (None, None, Some(breaker)) => breaker.name_in(context),
        _ => record.opponent.to_text(),
    };
    let started = context.local_time(record.started);
    let kind = match record.kind {
        PlayKind::Solo | PlayKind::Daily => None,
        PlayKind::Duel => Some(say!("duel")),
        PlayKind::Match => Some(say!("match")),
        PlayKind::Challenge => Some(say!("challenge")),
        PlayKind::Race => Some(say!("race")),
        PlayKind::Practice => Some(say!("from-given-moves")),
    };
    let parts = [
        kind,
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
                let (name, mark) = (
                    square_text(board.shape(), square),
                    side_text(board.shape(), board.turn()),
                );
                let played = plain(say!("mark-plays", square = name, mark));
                blocks.push(Block::Text(vec![
                    Faint.text(format!("{number:>2}  ")),
                    played,
                ]));
                board = board.play(square).unwrap_or(board);
            }
            let diagram = Diagram::of_moves(board, squares);
            // The stones show their numbers, so a list would only say it again.
            if !diagram.numbered.is_empty() {
                return vec![Block::from(diagram)];
            }
            blocks.extend([Block::Gap, Block::from(diagram)]);
            blocks
        }
    }
}

/// The game of `stored`, move by move, unless it would give a daily code away.
pub fn replay(context: &Context, stored: &Stored) -> Result<Report, OpenError> {
    replay_with(context, stored, |_, opponent| opponent.to_text())
}

pub(crate) fn replay_with(
    context: &Context,
    stored: &Stored,
    name_grid_opponent: GridOpponentName,
) -> Result<Report, OpenError> {
    context.archive().check_for_spoiler(stored)?;
    let (id, record) = (stored.receipt.id, &stored.record);
    let gomoku = record.moves.shape().filter(|it| it.rule().is_some());
    let rules = record
        .moves
        .variant()
        .map(after_a_colon)
        .or(gomoku.map(after_a_colon));
    let mut blocks = vec![
        Block::Heading(vec![Strong.text(record.moves.title()), plain(rules)]),
        Block::plain(occasion(context, record, name_grid_opponent)),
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
        return Err(OpenError::Refused(say!(
            "review-of-a-grid",
            id,
            game = record.moves.title()
        )));
    };
    let mut game = context.reviewer().game(variant, *secret, rows)?;
    let maker = Maker::named(record.opponent.name()).unwrap_or_default();
    (game.seat, game.review) = (Some(record.seat), game.review.with_answers(maker.answers()));
    game.daily = record.daily;
    game.player = Some(record.player.clone()).filter(|name| name != context.player());
    game.is_shared = game.player.is_some();
    Ok(game)
}

/// The review that `link` holds. One of a daily code that the player has yet to play is shown only
/// once they have asked for it.
pub(crate) fn shared_review(context: &Context, link: &Link) -> Result<Destination, OpenError> {
    let contents = match link.word() {
        Some(_) => Link::from(
            &*link
                .unsealed()
                .ok_or(OpenError::Refused(say!("link-altered")))?,
        ),
        None => link.clone(),
    };
    let (variant, daily) = (contents.variant()?, contents.optional::<Date>("daily")?);
    if link.get(SPOIL).is_none()
        && daily.is_some_and(|date| context.archive().has_yet_to_play(&variant, date))
    {
        let today = Setup::new(variant).source(Source::Daily(context.now().date()));
        let blocks = vec![
            Block::plain(say!("review-would-spoil")),
            context.step(say!("play-it-yourself"), today.link()),
            context.step(say!("show-the-rows"), link.clone().with(SPOIL, "yes")),
        ];
        return Ok(Report::new(say!("review"), blocks).into());
    }
    let review = GameReview {
        daily,
        ..context.reviewer().follow(&contents)?
    };
    Ok(Destination::Review(Box::new(review)))
}
