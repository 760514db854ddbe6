//! The pages of a room that are not boards, as plain data.

mod results;
mod rush;

use std::time::Duration;

use mm_core::Feedback;
use mm_gridgame::{GridSetup, sgf_file};
use mm_link::Link;
use mm_screen::{Block, Diagram, Emphasis};
use mm_tictactoe::{Board, Mark, side_text};
use mm_words::{Text, say};

use crate::room::{Boards, Game, Pair, Race, Room, Standing};
use crate::{Contest, Order, SeatId, Visit, Wanted};

/// What a button does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    /// It gives this order.
    Order(Order),
    /// It opens this link.
    Open(Link),
}

/// A button of a [`Hall`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// What it says.
    pub name: Text,
    /// What it does.
    pub press: Press,
}

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// What they are called.
    pub label: Text,
    /// A few words on how they stand.
    pub note: Text,
    /// The marks of their guesses in a race. Their colours are never given.
    pub marks: Vec<Feedback>,
    /// Whether they have broken the code.
    pub has_won: bool,
    /// What the host can do about them.
    pub buttons: Vec<Button>,
}

/// A place on the podium.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Medal {
    /// 1, 2 or 3.
    pub rank: usize,
    /// Whose it is.
    pub label: Text,
    /// Their guesses and their time.
    pub figures: Text,
}

/// A room as one visitor sees it from outside their board. Each part may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hall {
    /// The game, and its round.
    pub title: Text,
    /// The rules and the clock.
    pub caption: Text,
    /// What is happening.
    pub status: Text,
    /// Whether the visitor can give a name, and join.
    pub asks_for_a_name: bool,
    /// Whether the page's main job is to show others the way in.
    pub is_inviting: bool,
    /// The usual way on.
    pub main_button: Option<Button>,
    /// The other buttons.
    pub buttons: Vec<Button>,
    /// The best players of a race.
    pub podium: Vec<Medal>,
    /// Who is there.
    pub people: Vec<Person>,
    /// How many marks a guess can earn.
    pub pegs: usize,
    /// Tables, and boards to watch.
    pub sections: Vec<Vec<Block>>,
}

/// `12.3`.
pub(crate) fn seconds(time: Duration) -> String {
    format!("{:.1}", time.as_secs_f64())
}

fn ordering(name: Text, order: Order) -> Button {
    Button {
        name,
        press: Press::Order(order),
    }
}

pub(crate) struct HallMaker<'a> {
    visit: &'a Visit,
    room: &'a Room,
    seat: Option<SeatId>,
    away: Vec<SeatId>,
}

impl<'a> HallMaker<'a> {
    pub(crate) fn new(visit: &'a Visit, room: &'a Room) -> Self {
        Self {
            visit,
            room,
            seat: room.seats.of(visit.visitor.token),
            away: Vec::new(),
        }
    }

    fn opening(&self, name: Text, wanted: Wanted) -> Button {
        Button {
            name,
            press: Press::Open(wanted.link(self.room.code)),
        }
    }

    /// The page `wanted`, which the visitor has been granted.
    pub(crate) fn hall(mut self, wanted: Wanted) -> Hall {
        let room = self.room;
        let mut hall = Hall {
            title: room.title(),
            caption: room.plan.caption(),
            ..Hall::default()
        };
        if matches!(wanted, Wanted::Host | Wanted::Players) {
            self.away = self.visit.live.away(room);
        }
        match wanted {
            _ if room.is_closed => hall.status = say!("room-is-closed"),
            Wanted::Name => hall.asks_for_a_name = true,
            Wanted::Players => self.list_players(&mut hall),
            Wanted::Closing => {
                hall.status = say!(
                    "room-closing",
                    is_filed = room.is_owners && matches!(room.plan.contest, Contest::Race(_))
                );
                hall.main_button = Some(self.opening(say!("back-to-room"), Wanted::Host));
                hall.buttons
                    .push(ordering(say!("room-close"), Order::Close));
                hall.sections.extend(
                    self.csv()
                        .or_else(|| self.rush_csv())
                        .map(|file| vec![file]),
                );
            }
            Wanted::Own if self.seat.is_none() => self.show_the_door(&mut hall),
            _ => {
                match room.latest() {
                    None => self.show_the_waiting(&mut hall, wanted),
                    Some((_, Game::Pair(pair))) => self.show_pair(&mut hall, pair),
                    Some((_, Game::Rush(rushes))) => self.show_rush(&mut hall, rushes, wanted),
                    Some((_, Game::Race(race))) if room.is_in_play() => {
                        self.show_race(&mut hall, race)
                    }
                    Some((index, Game::Race(race))) => {
                        self.show_results(&mut hall, (index, race), wanted)
                    }
                }
                self.add_buttons(&mut hall, wanted);
            }
        }
        hall
    }

    fn show_the_door(&self, hall: &mut Hall) {
        let (room, seats) = (self.room, &self.room.seats);
        hall.status = match seats.knows(self.visit.visitor.token) {
            true => say!("room-removed-you"),
            false if room.is_locked => say!("room-is-locked"),
            false => Text::NOTHING,
        };
        hall.asks_for_a_name = hall.status.is_empty();
        let claim = |seat: SeatId| {
            ordering(
                say!("room-claim", player = seats[seat].label),
                Order::Claim(seat),
            )
        };
        hall.buttons
            .extend(seats.offered_to(self.visit.visitor.token).map(claim));
        hall.buttons.extend(
            self.visit
                .visitor
                .hosts(room)
                .then(|| self.opening(say!("room-hosts-page"), Wanted::Host)),
        );
    }

    fn person(&self, seat: SeatId, note: Option<Text>) -> Person {
        let is_playing = !self.room.plan.is_for_everyone()
            && !self.room.is_in_play()
            && self
                .room
                .next_players()
                .is_some_and(|it| it.contains(&seat));
        let notes = [
            note,
            is_playing.then_some(say!("room-plays-next")),
            self.away.contains(&seat).then_some(say!("room-away")),
        ];
        let label = self.room.seats[seat].label.clone();
        Person {
            label,
            note: Text::join(notes, " · "),
            marks: Vec::new(),
            has_won: false,
            buttons: Vec::new(),
        }
    }

    fn show_the_waiting(&self, hall: &mut Hall, wanted: Wanted) {
        hall.people = self
            .room
            .seats
            .present()
            .map(|seat| self.person(seat, None))
            .collect();
        hall.is_inviting = wanted == Wanted::Host;
        hall.buttons.extend(
            (wanted == Wanted::Own).then(|| self.opening(say!("room-change-name"), Wanted::Name)),
        );
        let count = say!("room-count", players = hall.people.len());
        hall.status = match self.seat.filter(|_| wanted != Wanted::Host) {
            Some(seat) => say!(
                "room-you-are-in",
                player = self.room.seats[seat].label,
                is_host = self.visit.visitor.hosts(self.room)
            )
            .then(count),
            None => count.then(self.room.is_locked.then_some(say!("room-is-locked-now"))),
        };
    }

    fn show_race(&self, hall: &mut Hall, race: &Race) {
        hall.pegs = race.variant.rules().pegs();
        hall.status = say!("race-still-playing", count = race.still_playing());
        for (&seat, attempt) in &race.attempts {
            let note = attempt.time.map(|time| match attempt.won_in() {
                Some(guesses) => say!("race-figures", guesses, seconds = seconds(time)),
                None => say!("not-broken"),
            });
            let marks = attempt.rows().iter().map(|row| row.feedback).collect();
            hall.people.push(Person {
                marks,
                has_won: attempt.won_in().is_some(),
                ..self.person(seat, note)
            });
        }
    }

    fn show_pair(&self, hall: &mut Hall, pair: &Pair) {
        let room = self.room;
        let is_watching =
            room.is_in_play() && self.seat.is_some_and(|seat| pair.side_of(seat).is_none());
        let status = [
            is_watching.then_some(say!("room-watching")),
            Some(room.state_of(pair)),
            Some(room.secrets_of(pair)),
        ];
        hall.status = Text::join(status, " ");
        let mut blocks = match &pair.boards {
            Boards::Codes {
                variant, attempts, ..
            } => {
                vec![Block::Games(
                    room.shown_games(pair, variant, attempts).into(),
                )]
            }
            Boards::Grid { board, squares } => {
                let names = [0, 1].map(|side| room.label(pair, side));
                let [first, second] = [Mark::X, Mark::O].map(|mark| side_text(board.shape(), mark));
                let sides = Block::text(
                    Emphasis::Strong,
                    say!("room-sides", first, second, x = names[0], o = names[1]),
                );
                let mut blocks = vec![sides];
                if pair.verdict.is_some() {
                    let game = GridSetup::on(Board::new(board.shape()), None, None).after(squares);
                    blocks.push(Block::from(Diagram::of_moves(*board, squares)));
                    blocks.extend(sgf_file(&game, Some(names.map(|it| it.to_string()))));
                } else {
                    blocks.push(Block::from(Diagram::new(*board, squares.last().copied())));
                }
                blocks
            }
        };
        blocks.push(Block::faint(room.tally_line(pair)));
        hall.sections.push(blocks);
        hall.people = room
            .seats
            .present()
            .map(|seat| self.person(seat, None))
            .collect();
    }

    fn add_buttons(&self, hall: &mut Hall, wanted: Wanted) {
        let (room, is_host, next) = (
            self.room,
            self.visit.visitor.hosts(self.room),
            self.room.rounds.len(),
        );
        let has_same_players = matches!(room.latest(), Some((_, Game::Pair(pair))) if room.next_players() == Some([pair.players[1], pair.players[0]]));
        let start = match next {
            0 => say!("start"),
            _ if has_same_players => say!("rematch"),
            _ if !room.plan.is_for_everyone() => say!("start"),
            _ if room.number_in_race(next) > 1 => say!("race-next-round"),
            _ => say!("play-again"),
        };
        if !room.is_in_play() && (is_host || room.may_rematch(self.visit.visitor.token)) {
            hall.main_button = Some(ordering(start, Order::Start(next)));
        }
        if wanted == Wanted::Host {
            let own = if self.seat.is_some() {
                say!("room-my-board")
            } else {
                say!("room-play-too")
            };
            hall.buttons.extend([
                self.opening(own, Wanted::Own),
                self.lock(),
                self.opening(say!("players"), Wanted::Players),
            ]);
        } else {
            hall.buttons.extend(
                (wanted != Wanted::Own).then(|| self.opening(say!("room-my-board"), Wanted::Own)),
            );
            hall.buttons
                .extend(is_host.then(|| self.opening(say!("room-hosts-page"), Wanted::Host)));
        }
        // It comes last, so that a second press of Start does not land on it.
        if is_host && room.is_in_play() {
            let name = say!("room-end", is_a_race = room.plan.is_for_everyone());
            hall.buttons.push(ordering(name, Order::End(next - 1)));
        }
    }

    fn lock(&self) -> Button {
        match self.room.is_locked {
            true => ordering(say!("room-unlock"), Order::Unlock),
            false => ordering(say!("room-lock"), Order::Lock),
        }
    }

    fn list_players(&self, hall: &mut Hall) {
        let room = self.room;
        (hall.title, hall.status) = (say!("players"), say!("room-players-about"));
        hall.main_button = Some(self.opening(say!("back-to-room"), Wanted::Host));
        hall.buttons = vec![
            self.lock(),
            self.opening(say!("room-close"), Wanted::Closing),
        ];
        for seat in room.seats.ids() {
            let remove = ordering(say!("room-remove"), Order::Remove(seat));
            let (note, mut buttons) = match room.seats[seat].standing {
                Standing::Seated => (
                    None,
                    vec![
                        ordering(say!("room-hand-back"), Order::HandBack(seat)),
                        remove,
                    ],
                ),
                Standing::Offered => (
                    Some(say!("room-offered")),
                    vec![ordering(say!("cancel"), Order::LetBackIn(seat)), remove],
                ),
                Standing::Removed => (
                    Some(say!("room-removed")),
                    vec![ordering(say!("room-let-back-in"), Order::LetBackIn(seat))],
                ),
            };
            let is_watching = room.next_players().is_some_and(|it| !it.contains(&seat));
            if is_watching && !room.plan.is_for_everyone() && room.seats.is_present(seat) {
                buttons.insert(0, ordering(say!("room-let-play"), Order::LetPlay(seat)));
            }
            hall.people.push(Person {
                buttons,
                ..self.person(seat, note)
            });
        }
    }
}
