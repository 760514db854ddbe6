//! What is said about a match.

use mm_core::Status;
use mm_records::{Bout, Outcome};
use mm_words::{Text, say};

use super::MatchGame;
use crate::{CodeGame, FollowUp, Need, Role, Scene, Topic};

fn score(bout: &Bout, [first_points, second_points]: [u32; 2]) -> Text {
    let [first, second] = &bout.sides;
    say!("match-score", first, first_points, second, second_points)
}

/// A few words on the match of `bout`.
pub(crate) fn describe_bout(bout: &Bout) -> Text {
    say!(
        "match-between",
        first = bout.sides[0],
        second = bout.sides[1]
    )
}

impl CodeGame {
    pub(super) fn describe_match(&self, game: &MatchGame, scene: &mut Scene) {
        let bout = &game.bout;
        let (maker, breaker) = (game.side(bout.maker()), game.side(bout.breaker()));
        let points = match scene.need {
            Need::Nothing(Outcome::Won | Outcome::Lost) => bout.points_after(self.makers_points()),
            _ => bout.points,
        };
        scene.title_text = say!(
            "match-title",
            number = bout.number,
            games = bout.games,
            score = score(bout, points)
        );
        scene.maker = Some(bout.maker().clone());
        scene.guesser = Some(breaker.clone());
        scene.scores = bout.sides.iter().cloned().zip(points).collect();
        let briefing = match (scene.need, scene.role) {
            (Need::Nothing(outcome), _) => return self.describe_result(game, outcome, scene),
            (_, Role::Scoring) => say!("match-scoring", maker),
            _ => say!("match-roles", maker, breaker),
        };
        scene.say(Topic::Briefing, [briefing, say!("match-points", maker)]);
    }

    fn describe_result(&self, game: &MatchGame, outcome: Outcome, scene: &mut Scene) {
        let (bout, secret) = (&game.bout, self.secret_told());
        if outcome == Outcome::Abandoned {
            let stop = say!("match-stops", score = score(bout, bout.points));
            return scene.say(Topic::Ending, [stop.then(secret)]);
        }
        let (guesses, points) = (scene.rows.len(), self.makers_points());
        let result = match self.round.status() {
            Status::Won => say!(
                "match-code-broken",
                breaker = game.side(bout.breaker()),
                guesses
            ),
            _ => say!("code-held-out", guesses),
        };
        let totals @ [first, second] = bout.points_after(points);
        let scored = say!(
            "match-scored",
            maker = game.side(bout.maker()),
            points,
            score = score(bout, totals)
        );
        scene.say(Topic::Ending, [result.then(secret), scored]);
        if bout.number < bout.games {
            return scene.sequels.push(FollowUp::NextGame);
        }
        scene.sequels.push(FollowUp::Rematch);
        if first == second {
            scene.say(Topic::Ending, [say!("match-drawn")]);
        } else {
            let winner = game.side(&bout.sides[usize::from(second > first)]);
            scene.say(Topic::Win, [say!("match-won", winner)]);
        }
    }
}
