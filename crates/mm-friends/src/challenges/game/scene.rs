//! A game with a friend as a [`Flow`].

use mm_codegame::Breaker;
use mm_config::PlayerName;
use mm_core::Row;
use mm_link::Link;
use mm_records::Outcome;
use mm_rows::{ask_for_secret, rows_scene};
use mm_screen::{
    Action, Command, CommandEntry, Effect, Icon, Recap, Rivals, RowsView, Scene, ShownGame, Topic,
    Turn,
};
use mm_session::{Flow, Play, Refusal, Slot, Start};
use mm_words::{Text, say};

use super::{Awaiting, Duel, FriendGame};
use crate::challenges::challenge::{Challenge, ChallengeKind};
use crate::challenges::seal::{FRIEND_LINK, TABLE_LINK};
use crate::challenges::tables::Tables;
use crate::help::{hints_told, withdraw_help};
use crate::sides::Match;

impl FriendGame {
    /// The side whose board is on show: the one to play, or else a person's.
    fn main_side(&self) -> usize {
        match self.awaiting() {
            Awaiting::Secret(place) | Awaiting::Guess(place) => place,
            Awaiting::Nothing => {
                let winner = self
                    .finished_challenge()
                    .and_then(|challenge| challenge.winner());
                (self.people().min_by_key(|&place| Some(place) != winner)).unwrap_or(0)
            }
        }
    }

    fn side(&self, place: usize) -> Text {
        self.challenge.side(place, self.context())
    }

    /// The other board of a duel. Rows that were played beforehand come one for each of the player's.
    fn rival(&self, place: usize) -> Option<ShownGame> {
        let (rows, other) = (self.rows(1 - place), 1 - place);
        let shown = match self.awaiting() {
            Awaiting::Secret(_) => return None,
            _ if !self.challenge.kind.is_a_duel() || self.challenge.target(other).is_none() => {
                return None;
            }
            _ if self.seats[other].is_none() && self.challenge.sides[other].attempt.is_none() => {
                return None;
            }
            Awaiting::Guess(_) if !self.is_shared() => self.rows(place).len(),
            _ => self.last_turn().unwrap_or(rows.len()),
        };
        let name = self.challenge.name(other, self.context());
        Some(ShownGame::new(
            name,
            &self.challenge.variant,
            &rows[..shown.min(rows.len())],
        ))
    }

    fn briefing(&self) -> Text {
        let first = self.challenge.sides[0].attempt.as_ref();
        match (self.challenge.kind, self.awaiting()) {
            (ChallengeKind::Duel | ChallengeKind::FarDuel, _) => say!("duel-briefing"),
            (_, Awaiting::Secret(_)) => say!("challenge-hiding"),
            _ => say!(
                "challenge-briefing",
                from = self.side(0),
                guesses = first.and_then(|it| it.won_in()).unwrap_or(0)
            ),
        }
    }

    fn board(&self, rows: &[Row], turn: Turn) -> Scene<RowsView> {
        rows_scene(Text::NOTHING, &self.challenge.variant, rows, turn)
    }

    fn in_play(&self, place: usize) -> Scene<RowsView> {
        let mut scene = match self.game_in_play() {
            Some(game) => game.bare_scene(),
            None => self.board(&[], Turn::Hide),
        };
        scene.say(Topic::Briefing, [self.briefing()]);
        scene.view.guesser = self.is_shared().then(|| self.side(place));
        if scene.view.turn == Turn::Hide {
            ask_for_secret(&mut scene, self.player_at(place));
            scene.offer([Command::GiveUp]);
            return scene;
        }
        if !self.challenge.allows_help {
            withdraw_help(&mut scene);
        }
        let cost = say!(
            "cost-of-giving-up-on-a-friend",
            is_shared = self.can_be_stopped()
        );
        scene.price(Command::GiveUp, cost);
        if self.is_shared() {
            let (player, is_last) = (
                self.side(place),
                self.last_turn() == Some(scene.view.rows.len() + 1),
            );
            scene.say(Topic::Turn, [say!("duel-turn", player, is_last)]);
        }
        scene
    }

    fn ending(&self, challenge: &Challenge, place: usize) -> Scene<RowsView> {
        let own = self.games[place]
            .as_ref()
            .and(challenge.sides[place].attempt.as_ref());
        let is_decided = challenge.kind.is_a_duel() && challenge.awaited().is_none();
        let outcome = match own.map(|own| own.won_in()) {
            _ if is_decided => challenge.duel_outcome(place),
            Some(won_in) if !challenge.kind.is_a_duel() => {
                won_in.map_or(Outcome::Lost, |_| Outcome::Won)
            }
            // Nobody has won yet.
            _ => Outcome::Drawn,
        };
        let mut scene = self.board(self.rows(place), Turn::Over(outcome));
        scene.view.secret = own.and(challenge.target(place));
        let result = match own.map(|own| own.won_in()) {
            _ if is_decided => challenge.verdict(self.context()),
            Some(won_in) if challenge.kind.is_a_duel() => say!(
                "duel-undecided",
                guesses = won_in.unwrap_or(0),
                other = self.side(1 - place)
            ),
            Some(Some(guesses)) => say!("you-win", guesses),
            Some(None) => say!("code-not-broken"),
            None => say!("code-is-hidden"),
        };
        let secrets = (0..2).filter(|_| own.is_some()).filter_map(|place| {
            Some(say!(
                "code-was",
                player = self.side(place),
                secret = challenge.variant.code_text(challenge.sides[place].secret?)
            ))
        });
        scene.say(Topic::of(outcome), [result]);
        for (place, side) in challenge.sides.iter().enumerate().filter(|_| own.is_some()) {
            scene.say(
                Topic::Ending,
                hints_told(
                    &self.side(place),
                    side.attempt.as_ref().map_or(0, |it| it.hints),
                ),
            );
        }
        scene.say(
            Topic::Afterword,
            [Text::join(secrets, " ")]
                .into_iter()
                .filter(|it| !it.is_empty()),
        );
        let has_had_the_result = is_decided && self.seats[0].is_none();
        if challenge.kind != ChallengeKind::Duel && !has_had_the_result {
            let (is_an_answer, from) = (own.is_some(), self.side(1 - place));
            scene.say(Topic::Afterword, [say!("send-it-back", is_an_answer, from)]);
            let is_unsigned = challenge.sides[place].name.is_none();
            scene.say(
                Topic::Afterword,
                is_unsigned.then_some(say!("link-has-no-name")),
            );
            scene.say(
                Topic::Share,
                Tables(self.context()).share_link(challenge).lines,
            );
        }
        scene.say(Topic::Afterword, Tables(self.context()).tally_of(challenge));
        let again = CommandEntry::from(Command::Rematch).named(match challenge.kind.is_a_duel() {
            true => say!("rematch"),
            false => say!("challenge-back"),
        });
        scene.offer(own.map(|_| again));
        scene.offer(self.rows(place).first().map(|_| Command::Review));
        let table = Effect::Open(challenge.link_to(TABLE_LINK));
        let mut results = CommandEntry::own('c', say!("results"), Icon::Pair, table);
        // The line game has printed the link to send already.
        results.typed = None;
        scene.offer([results]);
        scene
    }

    fn stopped(&self, place: usize) -> Scene<RowsView> {
        let mut scene = self.board(self.rows(place), Turn::Over(Outcome::Abandoned));
        scene.say(Topic::Ending, [say!("game-stopped")]);
        scene
    }
}

impl Flow for FriendGame {
    fn scene(&self) -> Scene {
        let place = self.main_side();
        let mut scene = match (self.awaiting(), self.finished_challenge()) {
            (_, Some(challenge)) => self.ending(&challenge, place),
            (Awaiting::Nothing, None) => self.stopped(place),
            _ => self.in_play(place),
        };
        scene.title = self.challenge.title(self.context());
        scene.rules.insert(0, self.briefing());

        scene.view.rivals = self.rival(place).map(|rival| {
            let name = self.challenge.name(place, self.context());
            let own = ShownGame::new(name, &scene.view.variant, &scene.view.rows);
            let mut games = [own, rival];
            games.rotate_left(place);
            Rivals {
                games,
                on_show: place,
            }
        });
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        self.after(action).map(Play::new)
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        self.save()
    }

    /// In a browser with other records, its address is the link that came or, after the ending, the one to send.
    fn link(&self) -> Link {
        let link = match (self.challenge.kind, self.finished_challenge()) {
            (ChallengeKind::Duel, _) => Link::to(FRIEND_LINK),
            (_, Some(to_send)) => to_send.link(),
            _ if self.seats[0].is_none() => self.challenge.invitation().link(),
            _ if self.challenge.sides[1].is_taken() => self.challenge.link(),
            _ => Link::to(FRIEND_LINK),
        };
        link.with_board(self.slot.key())
    }

    fn admits(&self, player: &PlayerName) -> bool {
        self.people().any(|place| self.player_at(place) == *player)
    }

    fn next(&self, _: Command) -> Option<Play> {
        let Challenge {
            variant,
            kind,
            allows_help,
            sides,
            ..
        } = self.challenge.clone();
        match kind {
            ChallengeKind::Duel => {
                let [first, second] = [0, 1].map(|place| match self.seats[place] {
                    Some(Breaker::Human) => Some(self.player_at(place)),
                    _ => sides[place].name.clone(),
                });
                let mut last = Match::new(variant, [first?, second?], 2).ok()?;
                last.breakers = [self.seats[0]?, self.seats[1]?];
                Duel(last.with_help(allows_help).swapped())
                    .start(self.context())
                    .ok()
            }
            ChallengeKind::FarDuel => {
                Some(Self::invite(self.context(), kind, variant, allows_help))
            }
            _ => Some(Self::invite(
                self.context(),
                ChallengeKind::Hidden,
                variant,
                true,
            )),
        }
    }

    fn recap(&self) -> Recap {
        let (place, reviewer) = (self.main_side(), self.context().reviewer());
        let (rows, secret) = (self.rows(place), self.challenge.target(place));
        let has_review = !self.is_stopped && !rows.is_empty();
        Recap {
            review: has_review.then(|| reviewer.game(&self.challenge.variant, secret, rows)),
            ..Recap::default()
        }
    }

    fn ponder(&self) {
        self.game_in_play().inspect(|game| game.ponder());
    }
}
