//! One exercise: a board, what is asked of the player, and how an answer is judged.

use mm_coach::{Coaching, Partition};
use mm_config::Variant;
use mm_core::{Code, Feedback, Peg, Row, RowNumber};
use mm_screen::{Count, Reply, Trial, marks_by_place};
use mm_session::Refusal;
use mm_tutor::Hint;
use mm_words::{Place, Text, ToText, say};

/// An opening that loses less than this is as good as any.
const GOOD_OPENING: f64 = 0.02;

#[derive(Clone)]
pub(super) struct Exercise {
    pub(super) rows: Vec<Row>,
    pub(super) task: Task,
    /// A model answer or, where a row is to be scored, the guess to score.
    pub(super) model: Code,
    /// The conclusion that the task turns on, if one does.
    pub(super) hint: Option<Hint>,
}

#[derive(Clone)]
pub(super) enum Task {
    /// Score the model against this secret.
    Score(Code),
    /// Play a row with none of these colours.
    Avoid(Vec<Peg>),
    /// Play the colours of the model, in any order.
    Colours,
    /// Play any code that fits.
    Fit,
    /// Play a first guess that is as good as any.
    Open,
    /// Play a row that has the model's colour in this place.
    Place(usize),
    /// With these codes left, play whichever of the two guesses splits them better.
    Split(Vec<Code>, [Code; 2]),
    /// With these codes left, play a guess that loses less than this figure, which none of those
    /// codes does.
    Probe(Vec<Code>, f64),
    /// With these codes left and one guess, play whichever of the two could win.
    Last(Vec<Code>, [Code; 2]),
}

/// What is said and drawn about an answer.
#[derive(Clone)]
pub(super) struct Verdict {
    pub(super) is_right: bool,
    pub(super) reply: Reply,
    /// The answer, if it is to be shown against the rows.
    pub(super) trial: Option<Trial>,
    /// Whether the exercise's hint is to be shown on the board.
    pub(super) shows_hint: bool,
}

impl Verdict {
    fn new(is_right: bool, text: Text) -> Self {
        Self {
            is_right,
            reply: Reply::of(text),
            trial: None,
            shows_hint: false,
        }
    }

    fn with_splits(mut self, splits: Vec<Partition>) -> Self {
        self.reply.splits = splits;
        self
    }
}

/// What each peg of `guess` earns against `secret`, in a sentence for each kind of mark.
pub(super) fn scoring(variant: &Variant, secret: Code, guess: Code) -> Text {
    let marks = marks_by_place(Some(secret), Row::scored(secret, guess));
    let sentence = |mark: Option<Count>, is_spare: bool| {
        let is_meant = |&place: &usize| {
            marks[place] == mark
                && (mark.is_none() && secret.pegs().contains(&guess.pegs()[place])) == is_spare
        };
        let mut pegs: Vec<Peg> = ((0..marks.len()).filter(is_meant))
            .map(|place| guess.pegs()[place])
            .collect();
        if mark.is_none() {
            pegs.sort_unstable();
            pegs.dedup();
        }
        let why = Text::key(match mark {
            Some(Count::Black) => "black",
            Some(Count::White) => "white",
            None if is_spare => "spare",
            None => "absent",
        });
        (!pegs.is_empty()).then(|| {
            say!(
                "pegs-earn",
                pegs = Text::all_of(pegs.iter().map(|&peg| variant.colour_text(peg))),
                count = pegs.len(),
                why,
                terms = variant.terms()
            )
        })
    };
    let kinds = [
        (Some(Count::Black), false),
        (Some(Count::White), false),
        (None, true),
        (None, false),
    ];
    Text::join(kinds.map(|(mark, is_spare)| sentence(mark, is_spare)), " ")
}

/// Which of `codes` would give `guess` the same marks.
fn confusion(variant: &Variant, guess: Code, codes: &[Code]) -> Text {
    let alike = |code: &Code| {
        Vec::from_iter(
            codes
                .iter()
                .filter(|it| it.score(guess) == code.score(guess)),
        )
    };
    let alike = codes
        .iter()
        .map(alike)
        .max_by_key(Vec::len)
        .unwrap_or_default();
    say!(
        "cannot-tell-apart",
        guess = variant.code_text(guess),
        marks = alike
            .first()
            .map(|code| variant.feedback_text(code.score(guess))),
        codes = Text::all_of(alike.iter().map(|&&code| variant.code_text(code)))
    )
}

/// Which pegs of `secret` the `guess` of a row has found.
fn found_by(variant: &Variant, secret: Code, guess: Code, row: RowNumber) -> Text {
    let marks = guess
        .pegs()
        .iter()
        .zip(marks_by_place(Some(secret), Row::scored(secret, guess)));
    let pegs: Vec<Text> = marks
        .filter_map(|(&peg, mark)| mark.map(|_| variant.colour_text(peg)))
        .collect();
    say!(
        "row-found",
        row,
        count = pegs.len(),
        pegs = Text::all_of(&pegs)
    )
}

impl Exercise {
    /// The codes that fit, where the task starts from them.
    pub(super) fn codes_left(&self, variant: &Variant) -> Option<Text> {
        let (Task::Split(codes, _) | Task::Probe(codes, _) | Task::Last(codes, _)) = &self.task
        else {
            return None;
        };
        Some(say!(
            "task-codes-left",
            codes = Text::all_of(codes.iter().map(|&code| variant.code_text(code)))
        ))
    }

    pub(super) fn question(&self, variant: &Variant) -> Text {
        let (kind, terms) = (variant.kind(), variant.terms());
        let both = |pair: &[Code; 2]| Text::any_of(pair.map(|code| variant.code_text(code)));
        match &self.task {
            Task::Score(_) => say!("task-score", terms),
            Task::Avoid(_) => say!("task-avoid", kind),
            Task::Colours => say!("task-colours", kind),
            Task::Fit => say!("task-fit"),
            Task::Open => say!("task-open", kind),
            Task::Place(place) => say!("task-place", kind, place = Place(*place)),
            Task::Split(_, pair) => say!("task-split", guesses = both(pair)),
            Task::Probe(..) => say!("task-probe"),
            Task::Last(_, pair) => say!("task-last", guesses = both(pair)),
        }
    }

    /// Where to look, and what to ask, which gives no answer away.
    pub(super) fn nudge(&self, variant: &Variant) -> Text {
        let (kind, terms) = (variant.kind(), variant.terms());
        match &self.task {
            Task::Score(_) => say!("nudge-score", kind, terms),
            Task::Avoid(_) => say!("nudge-avoid", kind),
            Task::Colours => say!("nudge-colours", kind),
            Task::Fit => say!("nudge-fit", kind),
            Task::Open => say!("nudge-open", kind),
            &Task::Place(place) => say!("nudge-place", terms, place = Place(place)),
            Task::Split(..) => say!("nudge-split"),
            Task::Probe(..) => say!("nudge-probe", kind),
            Task::Last(..) => say!("nudge-last"),
        }
    }

    pub(super) fn judge_marks(&self, variant: &Variant, secret: Code, given: Feedback) -> Verdict {
        let (due, terms) = (secret.score(self.model), variant.terms());
        match given == due {
            true => Verdict::new(true, scoring(variant, secret, self.model)),
            false if given.black() != due.black() => {
                Verdict::new(false, say!("recount-blacks", terms))
            }
            false => Verdict::new(false, say!("recount-whites", terms, kind = variant.kind())),
        }
    }

    pub(super) fn judge(
        &self,
        coach: &dyn Coaching,
        variant: &Variant,
        guess: Code,
    ) -> Result<Verdict, Refusal> {
        variant.rules().check(guess)?;
        let (rules, rows, trial) = (
            variant.rules(),
            &self.rows[..],
            Trial::new(guess, &self.rows),
        );
        let by_the_hint = |is_right: bool| match self.hint.as_ref().filter(|_| is_right) {
            Some(hint) => Verdict {
                shows_hint: true,
                ..Verdict::new(
                    true,
                    Text::join(hint.lines.iter().map(|line| &line.text), " "),
                )
            },
            None => Verdict::new(is_right, self.nudge(variant)),
        };
        let by_the_rows = || Verdict {
            trial: Some(trial),
            ..Verdict::new(trial.broken.is_none(), trial.verdict(variant, rows))
        };
        let split = |codes: &[Code]| -> Result<Vec<Partition>, Refusal> {
            Ok(coach
                .rate(rules, rows, codes)?
                .into_iter()
                .map(|rated| rated.partition)
                .collect())
        };
        Ok(match &self.task {
            Task::Score(_) => return Err(Refusal::OutOfTurn),
            Task::Split(_, pair) | Task::Last(_, pair) if !pair.contains(&guess) => Verdict::new(
                false,
                say!(
                    "play-one-of",
                    guesses = Text::any_of(pair.map(|code| variant.code_text(code)))
                ),
            ),
            Task::Avoid(dead) => by_the_hint(!guess.pegs().iter().any(|peg| dead.contains(peg))),
            Task::Place(place) => by_the_hint(guess.pegs()[*place] == self.model.pegs()[*place]),
            Task::Fit | Task::Last(..) => by_the_rows(),
            Task::Colours => self.judge_colours(variant, guess),
            Task::Split(codes, pair) => {
                let (is_right, other) = (
                    guess == self.model,
                    pair[usize::from(pair[0] == self.model)],
                );
                let success =
                    is_right.then(|| say!("tells-all-apart", guess = variant.code_text(guess)));
                let text = success.to_text().then(confusion(variant, other, codes));
                let shown = if is_right {
                    &[guess, other][..]
                } else {
                    &[guess]
                };
                Verdict::new(is_right, text).with_splits(split(shown)?)
            }
            Task::Open => {
                let [own] = &coach.rate(rules, rows, &[guess])?[..] else {
                    return Err(Refusal::Stuck);
                };
                let is_right = own.lost.guesses < GOOD_OPENING;
                let groups = own.partition.parts.len();
                let text = say!(
                    "opening-verdict",
                    is_right,
                    guess = variant.code_text(guess),
                    groups,
                    lost = own.lost
                );
                Verdict::new(is_right, text).with_splits(vec![own.partition.clone()])
            }
            Task::Probe(codes, to_beat) => {
                let [own, fitting] = &coach.rate(rules, rows, &[guess, codes[0]])?[..] else {
                    return Err(Refusal::Stuck);
                };
                let is_right = own.lost.guesses < *to_beat;
                let text = match is_right {
                    true => own.partition.advantage_over(
                        &fitting.partition,
                        fitting.lost.guesses - own.lost.guesses,
                        variant,
                    ),
                    false => confusion(variant, guess, codes),
                };
                let splits = [&own.partition]
                    .into_iter()
                    .chain(is_right.then_some(&fitting.partition));
                Verdict::new(is_right, text).with_splits(splits.cloned().collect())
            }
        })
    }

    fn judge_colours(&self, variant: &Variant, guess: Code) -> Verdict {
        let (kind, total) = (variant.kind(), |row: &Row| guess.score(row.guess).total());
        match self
            .rows
            .iter()
            .position(|row| total(row) != row.feedback.total())
        {
            None => Verdict::new(
                true,
                Text::join(
                    (self.rows.iter().zip(0..)).map(|(row, index)| {
                        found_by(variant, guess, row.guess, RowNumber::from_index(index))
                    }),
                    " ",
                ),
            ),
            Some(index) => {
                let (row, did) = (
                    RowNumber::from_index(index),
                    self.rows[index].feedback.total(),
                );
                Verdict::new(
                    false,
                    say!(
                        "colours-wrong",
                        kind,
                        row,
                        would = total(&self.rows[index]),
                        did
                    ),
                )
            }
        }
    }
}
