use mm_config::{PlayerName, Variant};
use mm_core::{Code, Peg, Row, RowNumber, Scoring};
use mm_records::Outcome;
use mm_tutor::{Findings, Line};
use mm_words::{Text, ToText, say};

use crate::{Action, FinalRecord, InputError, Message, Notes, Reply, Rivals, Topic, Trial};

/// What the player does at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The player guesses.
    Guessing,
    /// The player gives the feedback for the computer's guesses.
    Scoring,
    /// The player reports the feedback from a board elsewhere, for the guesses that are proposed or for their own.
    Assisted,
    /// The player works out the one code that fits the rows.
    Solving,
    /// The player makes one guess, which is judged.
    Practising,
    /// The player only watches.
    Watching,
    /// The player has lost, and guesses on for fun.
    Overtime,
    /// The player does an exercise of the course.
    Learning,
}

/// What a board is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A person to type the secret, unseen.
    Secret,
    /// A person to guess.
    Guess,
    /// The computer to think.
    Thought,
    /// A person to give the feedback for this guess.
    Feedback(Code),
    /// A person to mend a row, since no code fits them all.
    Mending,
    /// Nothing, for it ended in this way.
    Nothing(Outcome),
}

/// What can follow a board that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FollowUp {
    /// Another of the same kind.
    Again,
    /// Its review.
    Review,
    /// The next game of its match, which needs no asking.
    NextGame,
    /// Another match between the same two.
    Rematch,
    /// Its page as a challenge or a duel, with the link to send and the results.
    Table,
}

/// All that a front end shows of a board at one moment. It holds no secret that may not be seen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// `Mastermind`, or `Assistant`.
    pub title_text: Text,
    /// The same in English.
    pub title: String,
    /// The rules in a few words.
    pub subtitle_text: Text,
    /// The same in English.
    pub subtitle: String,
    /// The rules, with their palette and words.
    pub variant: Variant,
    /// The rows so far.
    pub rows: Vec<Row>,
    /// How many rows the board has room for.
    pub room: usize,
    /// The guesses that are left, if they are counted and it is not over.
    pub(crate) guesses_left: Option<usize>,
    /// The secret, if it may be seen.
    pub secret: Option<Code>,
    /// The name of whoever hides the code, if it is known.
    pub maker: Option<PlayerName>,
    /// Each side of a match, with its points.
    pub scores: Vec<(PlayerName, u32)>,
    /// Both boards, in a duel.
    pub rivals: Option<Rivals>,
    /// Whether it is a challenge or a duel.
    pub(crate) is_with_a_friend: bool,
    /// What [`FollowUp::Rematch`] is called here, if not that.
    pub(crate) again: Option<Text>,
    /// Who takes the device once a secret has been hidden for them.
    pub(crate) guesser: Option<Text>,
    /// What the player does here.
    pub role: Role,
    /// What it is waiting for.
    pub need: Need,
    /// The rows whose feedback may be wrong.
    pub marked: Vec<RowNumber>,
    /// The rows that the last message argues from.
    pub cited: Vec<RowNumber>,
    /// What each hole can still hold, if the player has just asked.
    pub grid: Option<Vec<Vec<Peg>>>,
    /// The answers to this turn's questions, the newest last. Their words are among the messages too.
    pub replies: Vec<Reply>,
    /// What the hints have proven so far.
    pub findings: Findings,
    /// The line of an argument that the board is to show.
    pub focus: Option<Line>,
    /// The code that has just been held against the rows.
    pub trial: Option<Trial>,
    /// What the board takes the player to have in hand.
    pub(crate) notes: Notes,
    /// What there is to say, in order.
    pub messages: Vec<Message>,
    /// Its record, once it is over.
    pub record: Option<FinalRecord>,
    /// What can follow, once it is over.
    pub sequels: Vec<FollowUp>,
    /// Whether it was ended by a person's feedback, which can be taken back.
    pub(crate) can_undo_ending: bool,
}

impl Scene {
    /// A board with nothing to say.
    pub(crate) fn new(
        title_text: Text,
        variant: &Variant,
        rows: &[Row],
        role: Role,
        need: Need,
    ) -> Self {
        Self {
            title_text,
            subtitle_text: variant.to_text(),
            title: String::new(),
            subtitle: String::new(),
            variant: variant.clone(),
            rows: rows.to_vec(),
            room: variant.rules().guesses(),
            guesses_left: None,
            secret: None,
            maker: None,
            scores: Vec::new(),
            guesser: None,
            rivals: None,
            is_with_a_friend: false,
            again: None,
            role,
            need,
            marked: Vec::new(),
            cited: Vec::new(),
            grid: None,
            replies: Vec::new(),
            findings: Findings::new(variant.rules()),
            focus: None,
            trial: None,
            notes: Notes::none(variant.rules()),
            messages: Vec::new(),
            record: None,
            sequels: Vec::new(),
            can_undo_ending: false,
        }
    }

    pub(crate) fn say(&mut self, topic: Topic, texts: impl IntoIterator<Item = Text>) {
        self.messages.extend(topic.messages(texts));
    }

    pub(crate) fn reply(&mut self, reply: Reply) {
        let lines = reply.lines.iter().map(|line| line.text.clone());
        self.say(Topic::Reply, [reply.text.clone()].into_iter().chain(lines));
        self.replies.push(reply);
    }

    pub(crate) fn show_trial(&mut self, trial: Trial) {
        self.cited = Vec::from_iter(trial.broken.map(|(row, _)| row));
        self.trial = Some(trial);
    }

    /// What it has to say on `topic`.
    pub fn said(&self, topic: Topic) -> impl DoubleEndedIterator<Item = &Text> {
        self.messages_on(topic).map(|message| &message.said)
    }

    pub(crate) fn messages_on(&self, topic: Topic) -> impl DoubleEndedIterator<Item = &Message> {
        (self.messages.iter()).filter(move |message| message.topic == topic)
    }

    /// The rules in a few words, for a screen, where the pegs themselves are on show.
    pub fn caption(&self) -> Text {
        match self.role {
            Role::Learning => self.subtitle_text.clone(),
            _ => self.variant.caption(),
        }
    }

    /// `11 guesses left`, if they are counted.
    pub fn countdown_text(&self) -> Option<Text> {
        (self.guesses_left).map(|left| say!("guesses-left", guesses = left))
    }

    /// The row that comes next.
    pub fn next_row(&self) -> RowNumber {
        RowNumber::from_index(self.rows.len())
    }

    /// A few words that ask for what it needs from a person.
    pub fn prompt_text(&self) -> Text {
        match self.need {
            Need::Secret => say!("prompt-secret", maker = self.maker_text()),
            Need::Feedback(guess) => say!("feedback-for", guess = self.variant.code_text(guess)),
            Need::Guess if matches!(self.role, Role::Solving | Role::Learning) => {
                say!("prompt-answer")
            }
            Need::Mending => say!("prompt-mend"),
            Need::Guess | Need::Thought | Need::Nothing(_) => {
                say!("guess-number", number = self.next_row())
            }
        }
    }

    pub(crate) fn maker_text(&self) -> Text {
        self.maker
            .as_ref()
            .map_or(say!("maker"), PlayerName::to_text)
    }

    /// What can be asked here without making a move.
    pub fn questions(&self) -> &[Action] {
        match (self.need, self.role) {
            (Need::Secret | Need::Nothing(_), _) | (_, Role::Watching | Role::Overtime) => &[],
            (_, Role::Learning) => &[Action::Hint],
            (_, Role::Scoring | Role::Assisted) => {
                &[Action::Hint, Action::Why, Action::Grid, Action::List]
            }
            _ => &[Action::Hint, Action::Why, Action::Grid],
        }
    }

    /// Whether a row of pegs can be checked against the rows here.
    pub(crate) fn takes_checks(&self) -> bool {
        self.need == Need::Guess
            && matches!(self.role, Role::Guessing | Role::Solving | Role::Practising)
    }

    /// The newest row's feedback in words, where that is news: `Row 2: 1 black, 1 white`.
    pub fn news_text(&self) -> Option<Text> {
        let is_played = !matches!(self.role, Role::Solving | Role::Practising | Role::Learning);
        let feedback = self.rows.last().filter(|_| is_played)?.feedback;
        Some(say!(
            "about-row",
            row = self.rows.len(),
            text = self.variant.terms().in_words(feedback)
        ))
    }

    /// What a black mark and a white one mean, in a few words each.
    pub fn legend(&self) -> [Text; 2] {
        let terms = self.variant.terms();
        let white = match self.variant.rules().scoring() {
            Scoring::Blacks => say!("legend-no-white"),
            _ => say!("legend-white", terms),
        };
        [say!("legend-black", terms), white]
    }

    /// The first of the rows before `index` that has `guess`.
    pub(crate) fn earlier_row_of(&self, guess: Code, index: usize) -> Option<RowNumber> {
        let earlier = self
            .rows
            .iter()
            .take(index)
            .position(|row| row.guess == guess);
        earlier.map(RowNumber::from_index)
    }

    /// What [`FollowUp::Again`] is called here.
    pub(crate) fn again_text(&self) -> Text {
        match self.role {
            Role::Solving => say!("another-puzzle"),
            Role::Practising => say!("next-position"),
            Role::Learning => say!("next-lesson"),
            _ => say!("play-again"),
        }
    }

    /// Reads a code that a person has typed. The reason for refusing a secret repeats none of it.
    ///
    /// # Errors
    /// A sentence that says what to type.
    pub fn read_code(&self, text: &str) -> Result<Code, InputError> {
        (self.variant.read_code(text)).map_err(|error| self.refusal(error.to_text()))
    }

    /// `reason`, unless it could give part of a secret away.
    pub(crate) fn refusal(&self, reason: Text) -> InputError {
        InputError(match self.need {
            Need::Secret => crate::code::secret_refusal(&self.variant),
            _ => reason,
        })
    }
}
