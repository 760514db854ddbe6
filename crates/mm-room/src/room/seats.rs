//! Who is in a room.

use mm_config::{NameError, PlayerName};
use mm_friends::Labels;
use mm_session::Refusal;
use mm_words::{Text, ToText, say};

use crate::limits::MOST_JOINS;
use crate::{MOST_SEATS, SeatId, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Seated,
    /// Another browser may claim the seat. Until one does, it works as before.
    Offered,
    Removed,
}

#[derive(Clone)]
pub(crate) struct Seat {
    pub(crate) name: PlayerName,
    /// The name, with a number if someone else had it first.
    pub(crate) label: Text,
    token: Token,
    pub(crate) standing: Standing,
    /// Whether it is the player of the host's records who sits here.
    pub(crate) is_owners: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Seats {
    all: Vec<Seat>,
    labels: Labels,
    /// The first two who are present play a game for two.
    queue: Vec<SeatId>,
}

impl std::ops::Index<SeatId> for Seats {
    type Output = Seat;

    fn index(&self, SeatId(index): SeatId) -> &Seat {
        &self.all[index]
    }
}

fn read_name(name: &str) -> Result<PlayerName, Refusal> {
    name.parse()
        .map_err(|it: NameError| Refusal::Because(it.to_text()))
}

impl Seats {
    pub(crate) fn ids(&self) -> impl Iterator<Item = SeatId> + use<> {
        (0..self.all.len()).map(SeatId)
    }

    pub(crate) fn is_present(&self, seat: SeatId) -> bool {
        self[seat].standing != Standing::Removed
    }

    /// Everyone who has not been removed.
    pub(crate) fn present(&self) -> impl Iterator<Item = SeatId> {
        self.ids().filter(|&seat| self.is_present(seat))
    }

    /// The seats that the browser that has `token` may claim. One that has been removed may claim only a
    /// seat of its own name, as when someone had joined a second time.
    pub(crate) fn offered_to(&self, token: Token) -> impl Iterator<Item = SeatId> {
        let own = self
            .all
            .iter()
            .find(|it| it.token == token)
            .map(|it| &it.name);
        let is_theirs = move |seat: &Seat| {
            seat.standing == Standing::Offered && own.is_none_or(|own| *own == seat.name)
        };
        self.ids().filter(move |&seat| is_theirs(&self[seat]))
    }

    /// The seat of the browser that has `token`.
    pub(crate) fn of(&self, token: Token) -> Option<SeatId> {
        self.present().find(|&seat| self[seat].token == token)
    }

    /// Whether that browser has had a seat, even if it has been removed since.
    pub(crate) fn knows(&self, token: Token) -> bool {
        self.all.iter().any(|seat| seat.token == token)
    }

    /// The label of `seat` as a name, unless that is too long for one.
    pub(crate) fn distinct_name(&self, seat: SeatId) -> PlayerName {
        (self[seat].label.to_string().parse()).unwrap_or_else(|_| self[seat].name.clone())
    }

    pub(super) fn first_two(&self) -> Option<[SeatId; 2]> {
        let mut present = self
            .queue
            .iter()
            .copied()
            .filter(|&seat| self.is_present(seat));
        Some([present.next()?, present.next()?])
    }

    fn check_for_space(&self) -> Result<(), Refusal> {
        match self.present().count() < MOST_SEATS {
            true => Ok(()),
            false => Err(Refusal::Because(say!("room-is-full", most = MOST_SEATS))),
        }
    }

    pub(super) fn add(&mut self, token: Token, name: &str, is_owners: bool) -> Result<(), Refusal> {
        if self.knows(token) {
            return Err(Refusal::OutOfTurn);
        }
        if self.all.len() >= MOST_JOINS {
            return Err(Refusal::Because(say!("room-worn-out")));
        }
        self.check_for_space()?;
        let name = read_name(name)?;
        let label = self.labels.add(name.to_text());
        self.queue.push(SeatId(self.all.len()));
        self.all.push(Seat {
            name,
            label,
            token,
            standing: Standing::Seated,
            is_owners,
        });
        Ok(())
    }

    /// That may change the numbers of namesakes too.
    pub(super) fn rename(&mut self, seat: SeatId, name: &str) -> Result<(), Refusal> {
        (self.all[seat.0].name, self.labels) = (read_name(name)?, Labels::default());
        for seat in &mut self.all {
            seat.label = self.labels.add(seat.name.to_text());
        }
        Ok(())
    }

    pub(super) fn set(&mut self, seat: SeatId, standing: Standing) -> Result<(), Refusal> {
        let Seat {
            token,
            standing: before,
            ..
        } = *self.all.get(seat.0).ok_or(Refusal::OutOfTurn)?;
        if before == Standing::Removed && standing != before {
            self.check_for_space()?;
            // Its browser may have claimed another seat since.
            self.of(token).map_or(Ok(()), |other| {
                Err(Refusal::Because(say!(
                    "room-has-other-seat",
                    player = self[other].label
                )))
            })?;
        }
        self.all[seat.0].standing = standing;
        Ok(())
    }

    pub(super) fn claim(&mut self, seat: SeatId, token: Token) -> Result<(), Refusal> {
        if self.of(token).is_some() {
            return Err(Refusal::OutOfTurn);
        } else if !self.offered_to(token).any(|it| it == seat) {
            return Err(Refusal::Because(say!("room-seat-is-taken")));
        }
        let seat = &mut self.all[seat.0];
        (seat.token, seat.standing) = (token, Standing::Seated);
        Ok(())
    }

    pub(super) fn put_first(&mut self, seat: SeatId) -> Result<(), Refusal> {
        let place = self.queue.iter().position(|&it| it == seat);
        self.queue[..=place.ok_or(Refusal::OutOfTurn)?].rotate_right(1);
        Ok(())
    }
}
