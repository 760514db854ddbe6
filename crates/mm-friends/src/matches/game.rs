//! One game of a match as a [`Flow`].

use mm_codegame::{Breaker, CodeGame, Maker, Setup, Source};
use mm_config::{PlayerName, Variant};
use mm_core::{Dice, Seed, Status};
use mm_link::{BadLink, Link};
use mm_records::{MatchProgress, Outcome, Seat};
use mm_rows::ask_for_secret;
use mm_screen::{Action, Command, Message, RowsView, Scene, Topic, Turn};
use mm_session::{Context, Flow, OpenError, Play, Refusal, Saved, Slot, Start};
use mm_words::say;

use super::fixture::{Fixture, game_key, saved_game};
use crate::help::{hints_told, refuse_help, withdraw_help};
use crate::sides::Match;

#[derive(Clone)]
pub(super) struct MatchGame {
    game: CodeGame,
    fixture: Fixture,
}

impl Start for Match {
    fn start(self, context: &Context) -> Result<Play, OpenError> {
        self.reuse_names(context);
        context.people().reuse_name(context.player());
        let (id, host) = (Dice::new().below(u64::MAX), context.player().clone());
        let fixture = Fixture {
            allows_help: self.allows_help(),
            progress: MatchProgress::first(id, host, self.sides, self.games),
            breakers: self.breakers,
            ids: [None; 2],
        };
        let game = MatchGame::open(context, fixture, self.variant, self.source);
        Ok(Play::new(game))
    }
}

impl MatchGame {
    fn new(game: CodeGame, fixture: Fixture) -> Self {
        let game = game.in_match(fixture.place()).introduced();
        Self { game, fixture }
    }

    /// The game of `fixture` as it stands, since another window may have started it already. It is
    /// in the records of its breaker or, if that is the computer, of its maker.
    fn open(context: &Context, fixture: Fixture, variant: Variant, source: Source) -> Self {
        let progress = &fixture.progress;
        let saved = saved_game(context, progress.id, progress.number);
        if let Some(Ok(game)) = saved.map(|it| Self::restore(Slot::of(context, it))) {
            return game;
        }
        let maker = match fixture.breaker_of(progress.maker()) {
            Breaker::Human => Maker::Human,
            _ => Maker::Random,
        };
        let breaker = fixture.breaker_of(progress.breaker());
        let owner = match breaker {
            Breaker::Human => progress.breaker(),
            _ => progress.maker(),
        };
        let key = game_key(progress.id, progress.number);
        let slot = Slot::new(&context.with_player(owner.clone()), key);
        let setup = Setup::new(variant).source(source).maker(maker);
        Self::new(CodeGame::in_slot(slot, setup.breaker(breaker)), fixture)
    }

    pub(super) fn restore(slot: Slot) -> Result<Self, OpenError> {
        let fixture = Fixture::of(slot.context(), &slot.saved().ok_or(BadLink::NoLink)?)?;
        Ok(Self::new(CodeGame::restore(slot)?, fixture))
    }

    /// The game that `link` names. Its score comes from the records alone.
    pub(super) fn follow(context: &Context, link: &Link) -> Result<Self, OpenError> {
        let (mut fixture, variant) = (Fixture::read(context, link)?, link.variant()?);
        let (progress, source) = (&mut fixture.progress, Source::read(link)?);
        let wanted = Match::new(
            variant.clone(),
            progress.sides.clone(),
            progress.games.into(),
        );
        if source.daily().is_some() {
            return Err(BadLink::Damaged("daily").into());
        }
        if wanted.is_err() || !(1..=progress.games).contains(&progress.number) {
            return Err(BadLink::Damaged("match").into());
        }
        if progress.number == 1 {
            progress.points = [0; 2];
            return Ok(Self::open(context, fixture, variant, source));
        }
        let following = |saved: Saved| {
            // A record from before format 3 has no key and no seed, which was then in the link.
            let is_old = saved.record().is_some_and(|record| record.key.is_none());
            let earlier = Self::restore(Slot::of(context, saved)).ok()?;
            earlier.next_game(is_old.then_some(source))
        };
        (saved_game(context, progress.id, progress.number - 1).and_then(following))
            .ok_or(OpenError::Refused(say!("link-to-other-match")))
    }

    /// A point for each guess, and one more if the code held out.
    fn makers_points(&self) -> u32 {
        let round = self.game.round();
        round.rows().len() as u32 + u32::from(round.status() == Status::Lost)
    }

    fn is_played_out(&self) -> bool {
        matches!(self.game.turn(), Turn::Over(Outcome::Won | Outcome::Lost))
    }

    /// The game that follows this one, if this one has been played out. Unless it is given a
    /// `source`, it has the next seed.
    fn next_game(&self, source: Option<Source>) -> Option<Self> {
        let progress = self.fixture.progress.next(self.makers_points());
        let fixture = Fixture {
            progress: progress.filter(|_| self.is_played_out())?,
            ..self.fixture
        };
        let Setup {
            variant,
            source: own,
            ..
        } = self.game.setup().clone();
        let seeded = own
            .seed()
            .map(|Seed(it)| Source::Seeded(Seed(it.wrapping_add(1))));
        let source = source.or(seeded).unwrap_or_default();
        Some(Self::open(self.game.context(), fixture, variant, source))
    }

    /// Another match between the same two, in which the other side hides first.
    fn rematch(&self) -> Option<Play> {
        let progress = self.fixture.progress.clone();
        let wanted = Match {
            variant: self.game.variant().clone(),
            sides: progress.sides,
            breakers: self.fixture.breakers,
            games: progress.games,
            source: Source::Drawn,
            wants_help: self.fixture.allows_help,
        };
        let context = self.game.context().with_player(progress.host);
        wanted.swapped().start(&context).ok()
    }

    fn describe_play(&self, scene: &mut Scene<RowsView>) {
        let (fixture, progress) = (&self.fixture, &self.fixture.progress);
        let (maker, breaker) = (
            fixture.side(progress.maker()),
            fixture.side(progress.breaker()),
        );
        let roles = match self.game.seat() {
            Some(Seat::Maker) => say!("match-scoring", maker),
            _ => say!("match-roles", maker, breaker),
        };
        scene.say(Topic::Briefing, [roles, say!("match-points", maker)]);
        ask_for_secret(scene, progress.maker());
        scene.price(Command::GiveUp, say!("cost-match"));
        if !fixture.allows_help {
            withdraw_help(scene);
        }
    }

    fn describe_result(&self, scene: &mut Scene<RowsView>, totals: [u32; 2]) {
        let (fixture, progress) = (&self.fixture, &self.fixture.progress);
        let (score, secret) = (fixture.score(totals), self.game.secret_told());
        if !self.is_played_out() {
            return scene.say(Topic::Ending, [say!("match-stops", score).then(secret)]);
        }
        let (maker, breaker) = (
            fixture.side(progress.maker()),
            fixture.side(progress.breaker()),
        );
        let (guesses, points) = (scene.view.rows.len(), self.makers_points());
        let result = match self.game.round().status() {
            Status::Won => say!("match-code-broken", breaker, guesses),
            _ => say!("code-held-out", guesses),
        };
        let scored = say!("match-scored", maker, points, score);
        scene.say(
            Topic::Ending,
            [
                result
                    .then(hints_told(&breaker, self.game.hints_taken()))
                    .then(secret),
                scored,
            ],
        );
        if progress.number < progress.games {
            return scene.commands.insert(0, Command::NextGame.into());
        }
        scene.commands.insert(0, Command::Rematch.into());
        let winner = fixture.side(&progress.sides[usize::from(totals[1] > totals[0])]);
        match totals[0] == totals[1] {
            true => scene.say(Topic::Ending, [say!("match-drawn")]),
            false => scene.say(Topic::Win, [say!("match-won", winner)]),
        }
    }
}

impl Flow for MatchGame {
    fn scene(&self) -> Scene {
        let (mut scene, progress) = (self.game.bare_scene(), &self.fixture.progress);
        let points = match self.is_played_out() {
            true => progress.points_after(self.makers_points()),
            false => progress.points,
        };
        let (number, games, score) = (progress.number, progress.games, self.fixture.score(points));
        scene.title = say!("match-title", number, games, score);
        scene.view.guesser = Some(self.fixture.side(progress.breaker()));
        scene.view.scores = progress.sides.iter().cloned().zip(points).collect();
        match self.game.turn().is_over() {
            true => self.describe_result(&mut scene, points),
            false => self.describe_play(&mut scene),
        }
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let (progress, fixture) = (&self.fixture.progress, self.fixture.clone());
        let next = || {
            saved_game(
                self.game.context(),
                progress.id,
                progress.number.saturating_add(1),
            )
        };
        if action == Action::Undo && self.is_played_out() && next().is_some() {
            return Err(Refusal::Because(say!("match-has-gone-on")));
        }
        if !fixture.allows_help {
            refuse_help(action)?;
        }
        let fixture = fixture.enrolled(self.game.context());
        let game = self.game.clone().in_match(fixture.place()).act(action)?;
        Ok(Play::new(Self { game, fixture }))
    }

    fn admits(&self, player: &PlayerName) -> bool {
        self.fixture.involves(player)
    }

    fn slot(&self) -> &Slot {
        self.game.slot()
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        self.game.bookmark()
    }

    fn link(&self) -> Link {
        self.game.link()
    }

    fn next(&self, command: Command) -> Option<Play> {
        match command {
            Command::NextGame => self.next_game(None).map(Play::new),
            _ => self.rematch(),
        }
    }

    fn afterword(&self) -> Vec<Message> {
        self.game.afterword()
    }

    fn ponder(&self) {
        self.game.ponder();
    }
}
