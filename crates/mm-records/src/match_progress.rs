use mm_config::PlayerName;

/// The state of a two-player match at the start of one of its games. It is saved with that game, so
/// the score and the moves can never be out of step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchProgress {
    /// The id of the match.
    pub id: u64,
    /// Who started the match. They can resume it, as its players can.
    pub host: PlayerName,
    /// The players. The first hides first.
    pub sides: [PlayerName; 2],
    /// How many games the match has.
    pub games: u8,
    /// Which of them this is, counted from 1.
    pub number: u8,
    /// The players' points before this game.
    pub points: [u32; 2],
}

impl MatchProgress {
    /// The first game of a match of `games` games.
    pub fn first(id: u64, host: PlayerName, sides: [PlayerName; 2], games: u8) -> Self {
        Self {
            id,
            host,
            sides,
            games,
            number: 1,
            points: [0; 2],
        }
    }

    /// Who hides the code in this game.
    pub fn maker(&self) -> &PlayerName {
        &self.sides[self.maker_index()]
    }

    /// Who breaks the code in this game.
    pub fn breaker(&self) -> &PlayerName {
        &self.sides[1 - self.maker_index()]
    }

    /// The players' points once the maker has `scored`.
    pub fn points_after(&self, scored: u32) -> [u32; 2] {
        let mut points = self.points;
        points[self.maker_index()] = points[self.maker_index()].saturating_add(scored);
        points
    }

    /// The next game, once the maker has `scored`; `None` after the last.
    pub fn next(&self, scored: u32) -> Option<Self> {
        (self.number < self.games).then(|| Self {
            number: self.number + 1,
            points: self.points_after(scored),
            ..self.clone()
        })
    }

    fn maker_index(&self) -> usize {
        usize::from(self.number.is_multiple_of(2))
    }
}
