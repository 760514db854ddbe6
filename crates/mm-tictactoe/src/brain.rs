//! `master` as a brain for a Gomocup manager. The protocol is at <https://plastovicka.github.io/protocl2en.htm>.

use std::time::Duration;

use crate::search::Search;
use crate::strategy::{STEPS_OF_MASTER, move_of};
use crate::{Board, Rule, Shape, Square, Squares, Whim};

/// A move may take this share of the time that is left for the match.
const SHARE_OF_MATCH: u32 = 20;
/// What is kept back from a move's time, for starting the search and for the pipe.
const RESERVE: Duration = Duration::from_millis(20);

/// What a [`Brain`] does about one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// It says this line.
    Say(String),
    /// It says nothing.
    Silence,
    /// It exits.
    End,
}

/// The state of a dialogue with a manager. Points count from 0 at the top left.
#[derive(Clone, Debug, Default)]
pub struct Brain {
    /// The rule, or the manager's number for one that is not known here.
    rule: Option<Result<Rule, i64>>,
    side: usize,
    /// Its own stones, and the opponent's.
    stones: [Squares; 2],
    /// While a `BOARD` is being read, the first thing that was wrong with it, if any.
    reading: Option<Result<(), String>>,
    turn_time: Option<Duration>,
    time_left: Option<Duration>,
    is_match_untimed: bool,
    steps: Option<u64>,
}

impl Brain {
    /// A brain that plays by `rule` until the manager names one. The protocol's own is freestyle.
    pub fn new(rule: Option<Rule>) -> Self {
        Self {
            rule: rule.map(Ok),
            ..Self::default()
        }
    }

    /// Takes one `line`. `elapsed` tells the time since it came, and `whim` varies any move.
    pub fn take(&mut self, line: &str, whim: Whim, elapsed: &dyn Fn() -> Duration) -> Response {
        let line = line.trim().to_ascii_uppercase();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let ok = |()| "OK".to_owned();
        let said = match (command, self.reading.take()) {
            ("END", _) => return Response::End,
            ("DONE", Some(read)) => read.and_then(|()| self.play(whim, elapsed)),
            ("", reading) => return self.read_on(reading),
            (_, Some(read)) => {
                let read = read.and_then(|()| self.read_stone(&line));
                return self.read_on(Some(read));
            }
            ("INFO", _) => {
                self.note(rest);
                return Response::Silence;
            }
            ("BOARD", _) => {
                self.stones = Default::default();
                return self.read_on(Some(Ok(())));
            }
            ("ABOUT", _) => Ok(format!(
                "name=\"mastermind\", version=\"{}\"",
                env!("CARGO_PKG_VERSION")
            )),
            ("START", _) => self.start(rest.trim().parse().unwrap_or(0)).map(ok),
            ("RESTART", _) => self.start(self.side).map(ok),
            ("RECTSTART", _) => Err("only square boards are played".to_owned()),
            ("BEGIN", _) => self.play(whim, elapsed),
            ("TURN", _) => self.put(rest, 1).and_then(|()| self.play(whim, elapsed)),
            ("TAKEBACK", _) => self
                .point(rest)
                .map(|point| self.stones = self.stones.map(|it| it.without(point)))
                .map(ok),
            _ => return Response::Say("UNKNOWN that is no command of this brain".to_owned()),
        };
        Response::Say(said.unwrap_or_else(|reason| format!("ERROR {reason}")))
    }

    fn read_on(&mut self, reading: Option<Result<(), String>>) -> Response {
        self.reading = reading;
        Response::Silence
    }

    /// The protocol allows no answer to `INFO`, so what cannot be read is passed over.
    fn note(&mut self, info: &str) {
        let mut words = info.split_whitespace();
        let Some((key, Ok(number))) = words.next().zip(words.next().map(str::parse::<i64>)) else {
            return;
        };
        let time = Some(Duration::from_millis(number.max(0) as u64));
        match key {
            "TIMEOUT_TURN" => self.turn_time = time,
            "TIMEOUT_MATCH" => (self.is_match_untimed, self.time_left) = (number == 0, time),
            "TIME_LEFT" => self.time_left = time,
            "MAX_NODE" => self.steps = (number > 0).then_some(number as u64),
            "RULE" => {
                self.rule = Some(match number {
                    0 => Ok(Rule::Freestyle),
                    1 => Ok(Rule::Standard),
                    4 | 5 => Ok(Rule::Renju),
                    _ => Err(number),
                })
            }
            _ => {}
        }
    }

    fn start(&mut self, side: usize) -> Result<(), String> {
        Shape::gomoku_on(side, Rule::Freestyle).map_err(|error| error.to_string())?;
        (self.side, self.stones) = (side, Default::default());
        Ok(())
    }

    fn shape(&self) -> Result<Shape, String> {
        let rule = self.rule.unwrap_or(Ok(Rule::Freestyle));
        let rule = rule.map_err(|number| format!("rule {number} is not played; use 0, 1 or 4"))?;
        Shape::gomoku_on(self.side, rule).map_err(|_| "send START first".to_owned())
    }

    fn point(&self, text: &str) -> Result<Square, String> {
        let (shape, number) = (self.shape()?, |text: &str| text.trim().parse().ok());
        let point = text
            .split_once(',')
            .and_then(|(x, y)| shape.at(number(x)?, number(y)?));
        point.ok_or_else(|| format!("a point is X,Y, each from 0 to {}", self.side - 1))
    }

    fn put(&mut self, text: &str, owner: usize) -> Result<(), String> {
        let point = self.point(text)?;
        if Squares::union(self.stones).contains(point) {
            return Err(format!("{} is taken", text.trim()));
        }
        self.stones[owner] = self.stones[owner].with(point);
        Ok(())
    }

    fn read_stone(&mut self, line: &str) -> Result<(), String> {
        match line
            .rsplit_once(',')
            .map(|(point, owner)| (point, owner.trim()))
        {
            Some((point, "1")) => self.put(point, 0),
            Some((point, "2")) => self.put(point, 1),
            _ => Err("a stone is X,Y,1 or X,Y,2".to_owned()),
        }
    }

    fn play(&mut self, whim: Whim, elapsed: &dyn Fn() -> Duration) -> Result<String, String> {
        let (shape, [own, other]) = (self.shape()?, self.stones);
        let [x, o] = if own.len() == other.len() {
            [own, other]
        } else {
            [other, own]
        };
        let board = Board {
            x,
            o,
            ..Board::new(shape)
        };

        let share = self
            .time_left
            .filter(|_| !self.is_match_untimed)
            .map(|it| it / SHARE_OF_MATCH);
        let time = self.turn_time.into_iter().chain(share).min();
        let is_late = || time.is_some_and(|time| elapsed() + RESERVE > time * 9 / 10);
        let steps = self.steps.unwrap_or(STEPS_OF_MASTER);
        let square = move_of(
            Search::new(shape, steps).varied(whim).until(&is_late),
            board,
            steps,
        );
        let square = square.ok_or("there is no point left to play")?;
        self.stones[0] = own.with(square);
        let (x, y) = shape.place(square);
        Ok(format!("{x},{y}"))
    }
}
