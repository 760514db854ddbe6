//! A meeting as a [`CodeBoard`].

use mm_coach::OutOfTime;
use mm_records::Outcome;
use mm_words::{Text, say};

use super::meeting::Awaiting;
use super::{Letter, Meeting, Occasion};
use crate::board::Flow;
use crate::code::rules_text;
use crate::link::Kind;
use crate::saving::Slot;
use crate::{
    Action, CodeBoard, FollowUp, GameReview, Link, Lobby, Match, Need, Refusal, Rivals, Role,
    Scene, ShownGame, Source, Topic,
};

impl Meeting {
    /// The side whose board is on show: the one to play, or else a person's.
    fn main_side(&self) -> usize {
        match self.awaiting() {
            Awaiting::Secret(place) | Awaiting::Guess(place) => place,
            Awaiting::Nothing => {
                let winner = self.outcome().and_then(|letter| letter.winner());
                (self.people().min_by_key(|&place| Some(place) != winner)).unwrap_or(0)
            }
        }
    }

    fn side(&self, place: usize) -> Text {
        self.letter.side(place, &self.lobby)
    }

    /// The other board of a duel. Rows that were played beforehand come one for each of the player's.
    fn rival(&self, place: usize) -> Option<ShownGame> {
        let (rows, other) = (self.rows(1 - place), 1 - place);
        let shown = match self.awaiting() {
            Awaiting::Secret(_) => return None,
            _ if !self.letter.occasion.is_a_duel() || self.letter.target(other).is_none() => {
                return None;
            }
            _ if self.seats[other].is_none() && self.letter.sides[other].attempt.is_none() => {
                return None;
            }
            Awaiting::Guess(_) if !self.is_shared() => self.rows(place).len(),
            _ => self.last_turn().unwrap_or(rows.len()),
        };
        let name = self.letter.name(other, &self.lobby);
        Some(ShownGame::new(
            name,
            &self.letter.variant,
            &rows[..shown.min(rows.len())],
        ))
    }

    fn briefing(&self) -> Text {
        let first = self.letter.sides[0].attempt.as_ref();
        match (self.letter.occasion, self.awaiting()) {
            (Occasion::Duel | Occasion::FarDuel, _) => say!("duel-briefing"),
            (_, Awaiting::Secret(_)) => say!("challenge-hiding"),
            _ => say!(
                "challenge-briefing",
                from = self.side(0),
                guesses = first.and_then(|it| it.won_in()).unwrap_or(0)
            ),
        }
    }

    fn in_play(&self, place: usize) -> Scene {
        let blank = || {
            Scene::new(
                Text::NOTHING,
                &self.letter.variant,
                &[],
                Role::Guessing,
                Need::Secret,
            )
        };
        let mut scene = self.game_in_play().map_or_else(blank, Flow::scene);
        scene
            .messages
            .retain(|message| message.topic != Topic::Briefing);
        scene.say(Topic::Briefing, [self.briefing()]);
        scene.maker = self.letter.sides[place].name.clone();
        scene.guesser = self.is_shared().then(|| self.side(place));
        if scene.need == Need::Guess {
            let is_last = self.last_turn() == Some(scene.rows.len() + 1) && self.is_shared();
            scene.say(
                Topic::Turn,
                self.is_shared()
                    .then(|| say!("duel-turn", player = self.side(place), is_last)),
            );
        }
        scene
    }

    fn ending(&self, letter: &Letter, place: usize) -> Scene {
        let own = self.games[place]
            .as_ref()
            .and(letter.sides[place].attempt.as_ref());
        let is_decided = letter.occasion.is_a_duel() && letter.awaited().is_none();
        let outcome = match (is_decided, letter.winner()) {
            (true, Some(winner)) if winner == place => Outcome::Won,
            (true, Some(_)) => Outcome::Lost,
            (false, _) if own.is_some_and(|own| own.won_in().is_some()) => Outcome::Won,
            (false, _) if own.is_some() => Outcome::Lost,
            _ => Outcome::Drawn,
        };
        let mut scene = Scene::new(
            Text::NOTHING,
            &letter.variant,
            self.rows(place),
            Role::Guessing,
            Need::Nothing(outcome),
        );
        scene.secret = own.and(letter.target(place));
        let result = match own.map(|own| own.won_in()) {
            _ if is_decided => letter.verdict(&self.lobby),
            Some(Some(guesses)) => say!("you-win", guesses),
            Some(None) => say!("code-not-broken"),
            None => say!("code-is-hidden"),
        };
        let secrets = (0..2).filter(|_| own.is_some()).filter_map(|place| {
            Some(say!(
                "code-was",
                player = self.side(place),
                secret = letter.variant.code_text(letter.sides[place].secret?)
            ))
        });
        scene.say(Topic::of(outcome), [result]);
        scene.say(
            Topic::Afterword,
            [Text::join(secrets, " ")]
                .into_iter()
                .filter(|it| !it.is_empty()),
        );
        if letter.occasion != Occasion::Duel {
            scene.say(
                Topic::Afterword,
                [say!(
                    "send-it-back",
                    is_an_answer = own.is_some(),
                    from = self.side(1 - place)
                )],
            );
            scene.say(Topic::Share, self.lobby.covering_lines(letter));
            scene.again = Some(if letter.occasion.is_a_duel() {
                say!("rematch")
            } else {
                say!("challenge-back")
            });
        }
        scene.sequels.extend(own.map(|_| FollowUp::Rematch));
        scene
            .sequels
            .extend(scene.rows.first().map(|_| FollowUp::Review));
        scene.sequels.push(FollowUp::Table);
        scene
    }

    fn stopped(&self, place: usize) -> Scene {
        let need = Need::Nothing(Outcome::Abandoned);
        let mut scene = Scene::new(
            Text::NOTHING,
            &self.letter.variant,
            self.rows(place),
            Role::Guessing,
            need,
        );
        scene.say(Topic::Ending, [say!("game-stopped")]);
        scene
    }
}

impl Flow for Meeting {
    fn scene(&self) -> Scene {
        let place = self.main_side();
        let mut scene = match (self.awaiting(), self.outcome()) {
            (_, Some(letter)) => self.ending(&letter, place),
            (Awaiting::Nothing, None) => self.stopped(place),
            _ => self.in_play(place),
        };
        scene.title_text = self.letter.title(&self.lobby);
        scene.is_with_a_friend = true;
        scene.rivals = self.rival(place).map(|rival| {
            let own = ShownGame::new(
                self.letter.name(place, &self.lobby),
                &scene.variant,
                &scene.rows,
            );
            Rivals {
                games: if place == 0 {
                    [own, rival]
                } else {
                    [rival, own]
                },
                on_show: place,
            }
        });
        if matches!(scene.need, Need::Nothing(_)) {
            scene.say(
                Topic::Afterword,
                self.lobby
                    .tally_of(&self.outcome().unwrap_or(self.letter.clone())),
            );
        }
        scene
    }

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal> {
        self.after(action).map(CodeBoard::new)
    }

    fn help(&self) -> Vec<Text> {
        [vec![self.briefing()], rules_text(&self.letter.variant)].concat()
    }

    /// With other records, the address of a challenge is still its invitation.
    fn link(&self) -> Link {
        let is_answered_here = self.seats[0].is_none();
        let link = if is_answered_here {
            self.letter.invitation().link()
        } else {
            Link::to(Kind::Friend)
        };
        link.with_board(self.slot.key())
    }

    fn link_to_table(&self) -> Option<Link> {
        Some(self.outcome()?.link_to(Kind::Table))
    }

    fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        self.save()
    }

    fn cost(&self, action: Action) -> Option<Text> {
        let game = self.game_in_play()?;
        match action {
            Action::GiveUp => Some(say!(
                "cost-of-giving-up-on-a-friend",
                is_shared = self.can_be_stopped()
            )),
            _ => Flow::cost(game, action),
        }
    }

    fn review(&self) -> Option<Result<GameReview, OutOfTime>> {
        let place = self.main_side();
        Some(self.lobby.review(
            &self.letter.variant,
            self.letter.target(place),
            self.rows(place),
        ))
    }

    fn follow(&self, follow_up: FollowUp, lobby: &Lobby) -> Option<CodeBoard> {
        let (variant, [first, second]) = (self.letter.variant.clone(), self.letter.sides.clone());
        match (follow_up, self.letter.occasion) {
            (FollowUp::Rematch, Occasion::Duel) => {
                let (sides, breakers) = (
                    [second.name?, first.name?],
                    [self.seats[1]?, self.seats[0]?],
                );
                lobby
                    .start_duel(Match {
                        variant,
                        sides,
                        breakers,
                        games: 2,
                        source: Source::Drawn,
                    })
                    .ok()
            }
            (FollowUp::Rematch, Occasion::FarDuel) => {
                Some(lobby.invite(Occasion::FarDuel, variant))
            }
            (FollowUp::Rematch, _) => Some(lobby.invite(Occasion::Hidden, variant)),
            _ => None,
        }
    }
}
