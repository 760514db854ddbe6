//! The questions of a form that settle the rules: by picture, or by preset and in detail.

use mm_config::{
    Blanks, Changes, ColourChoice, PaletteKind, Preset, Terms, UnknownPreset, Variant, scoring_text,
};
use mm_core::{Feedback, Mode, Repeats, Rules, Scoring};
use mm_link::{BadLink, Link};
use mm_records::GameKind;
use mm_screen::{AnswerKind, Choice, Difficulty, FieldId, Item, Picture};
use mm_session::{Asker, Context};
use mm_solver::Effort;
use mm_words::{Text, ToText, say};

const PIECES: FieldId = FieldId("pieces");
const PEGS: FieldId = FieldId("pegs");
const COLOURS: FieldId = FieldId("colours");
const REPEATS: FieldId = FieldId("repeats");
const GUESSES: FieldId = FieldId("guesses");
const HARD_MODE: FieldId = FieldId("hardmode");
const BLANKS: FieldId = FieldId("blanks");
const SCORING: FieldId = FieldId("scoring");

/// A link to the form of `item`, with digits chosen if that is the `kind`.
pub fn form_link(item: Item, kind: PaletteKind) -> Link {
    let digits = (kind == PaletteKind::Digits).then_some("digits");
    item.link().with_any(PIECES.0, digits)
}

/// The effort of a `lookahead` search that `link` gives.
pub fn read_effort(link: &Link) -> Result<Effort, BadLink> {
    let effort = link.read("effort", |text| Effort::new(text.parse().ok()?))?;
    Ok(effort.unwrap_or_default())
}

/// For digits, the `baseball` preset. For colours, the default preset or else the first of colours.
pub fn default_variant(context: &Context, kind: PaletteKind) -> Result<Variant, UnknownPreset> {
    let default = context.variant((kind == PaletteKind::Digits).then_some("baseball"))?;
    if kind == PaletteKind::Digits || default.kind() == kind {
        return Ok(default);
    }
    let mut presets = context.presets().into_iter().map(|preset| preset.variant);
    Ok(presets.find(|it| it.kind() == kind).unwrap_or(default))
}

/// Asks for the rules, in the way that the form asks its other questions.
pub fn ask_for_rules(context: &Context, ask: &mut Asker) -> Result<Variant, Text> {
    ask_for_rules_by(context, ask, |ask| {
        let kind = ask_for_pieces(context, ask, PaletteKind::Colours);
        ask_for_size_on_a_screen(context, ask, kind)
    })
}

/// The same, with the original box as a choice of its own.
pub fn ask_for_rules_or_the_box(context: &Context, ask: &mut Asker) -> Result<Variant, Text> {
    let original = context
        .variant(Some("original"))
        .map_err(|error| error.to_text())?;
    ask_for_rules_by(context, ask, |ask| {
        let the_box = || {
            Choice::new("original", say!("original-box"), original.caption())
                .pictured(Picture::Code(original.clone()))
        };
        let describe = |kind: Option<PaletteKind>| {
            kind.map_or_else(the_box, |kind| pieces_choice(context, kind))
        };
        let all = [Some(PaletteKind::Colours), Some(PaletteKind::Digits), None];
        match ask.choice(PIECES, say!("play-with"), &all, describe, all[0]) {
            Some(kind) => ask_for_size_on_a_screen(context, ask, kind),
            None => Ok(original.clone()),
        }
    })
}

/// The line game shows no pictures, and starts from the default preset.
fn ask_for_size_on_a_screen(
    context: &Context,
    ask: &mut Asker,
    kind: PaletteKind,
) -> Result<Variant, Text> {
    match context.is_on_a_screen() {
        true => ask_for_size(context, ask, kind),
        false => context.variant(None).map_err(|error| error.to_text()),
    }
}

/// Asks for the rules by `pictures` or, among the further choices, by name.
pub fn ask_for_rules_by(
    context: &Context,
    ask: &mut Asker,
    pictures: impl Fn(&mut Asker) -> Result<Variant, Text>,
) -> Result<Variant, Text> {
    ask.by_picture_or_name(pictures, |ask, chosen| {
        ask_for_a_preset(context, ask, chosen?)
    })
}

/// Asks for a preset, or for changes to one. The default is `chosen`, which need not be a preset.
pub fn ask_for_a_preset(
    context: &Context,
    ask: &mut Asker,
    chosen: Variant,
) -> Result<Variant, Text> {
    let mut presets = Vec::from_iter(
        context
            .presets()
            .into_iter()
            .map(|it| (preset_choice(&it), it.variant)),
    );
    let default = presets
        .iter()
        .position(|(_, it)| *it == chosen)
        .unwrap_or_else(|| {
            presets.push((
                Choice::new("chosen", chosen.caption(), Text::NOTHING),
                chosen,
            ));
            presets.len() - 1
        });
    let own = || Choice::new("own", say!("own-rules"), say!("own-rules-about"));
    let describe = |place: usize| {
        presets
            .get(place)
            .map_or_else(own, |(choice, _)| choice.clone())
    };
    let places = Vec::from_iter(0..=presets.len());
    if let Some((_, variant)) =
        presets.get(ask.choice(FieldId::RULES, say!("rules"), &places, describe, default))
    {
        return Ok(variant.clone());
    }
    let (_, base) = &presets[ask.choice(
        FieldId("startfrom"),
        say!("start-from"),
        &places[..presets.len()],
        describe,
        default,
    )];
    ask.resets(&[PEGS, COLOURS, REPEATS, GUESSES, HARD_MODE, BLANKS, SCORING]);
    (ask_for_changes(ask, base)?.apply(base, context.registry())).map_err(|error| error.to_text())
}

fn pieces_choice(context: &Context, kind: PaletteKind) -> Choice {
    let choice = match kind {
        PaletteKind::Digits => Choice::new("digits", say!("digits"), say!("baseball")),
        PaletteKind::Colours => Choice::new("colours", say!("colours"), say!("mastermind")),
    };
    Choice {
        picture: default_variant(context, kind).ok().map(Picture::Code),
        ..choice.in_sight()
    }
}

/// Asks whether to play with colours or with digits.
pub fn ask_for_pieces(context: &Context, ask: &mut Asker, default: PaletteKind) -> PaletteKind {
    let kinds = [PaletteKind::Colours, PaletteKind::Digits];
    ask.choice(
        PIECES,
        say!("play-with"),
        &kinds,
        |kind| pieces_choice(context, kind),
        default,
    )
}

/// Asks how large a code of this kind is to be. The default is the size that was last played.
pub fn ask_for_size(
    context: &Context,
    ask: &mut Asker,
    kind: PaletteKind,
) -> Result<Variant, Text> {
    let medium = default_variant(context, kind).map_err(|error| error.to_text())?;
    let last = context.archive().last_set_up(GameKind::of(&medium));
    let last = (last.as_ref()).and_then(|it| Some(it.record.moves.variant()?.code_set()));
    let variant = |size: Difficulty| sized(context, &medium, size);
    let was_played = |size: &Difficulty| variant(*size).is_ok_and(|it| Some(it.code_set()) == last);
    let default = Difficulty::ALL.into_iter().find(was_played);
    let describe =
        |size: Difficulty| size.choice(variant(size).map(|it| it.caption()).unwrap_or_default());
    variant(ask.choice(
        FieldId("size"),
        say!("the-code"),
        &Difficulty::ALL,
        describe,
        default.unwrap_or(Difficulty::Medium),
    ))
}

fn sized(context: &Context, medium: &Variant, size: Difficulty) -> Result<Variant, Text> {
    let (pegs, colours) = match (size, medium.kind()) {
        (Difficulty::Medium, _) => return Ok(medium.clone()),
        (Difficulty::Easy, PaletteKind::Digits) => (3, 6),
        (Difficulty::Easy, _) => return context.variant(Some("junior")).map_err(|it| it.to_text()),
        (Difficulty::Hard, PaletteKind::Digits) => (4, 10),
        (Difficulty::Hard, _) => (5, 8),
    };
    let changes = (Changes::new().pegs(pegs)).colours(ColourChoice::First(colours));
    (changes.apply(medium, context.registry())).map_err(|error| error.to_text())
}

/// `4 pegs, 6 colours, 12 guesses`, and the words for feedback where those tell two presets apart.
fn preset_choice(Preset { name, variant, .. }: &Preset) -> Choice {
    let terms = variant.terms();
    let words = (terms != Terms::Pegs && variant.unusual_scoring().is_none())
        .then(|| say!("scored-as", feedback = terms.in_words(Feedback::new(1, 2))));
    let limit = say!("guess-limit", guesses = variant.rules().guesses());
    let about = Text::join([variant.caption(), limit, words.to_text()], ", ");
    Choice::new(name, say!("preset", name = Text::key(name)), about)
}

fn ask_for_changes(ask: &mut Asker, base: &Variant) -> Result<Changes, Text> {
    let (rules, solid) = (base.rules(), base.palette().solid().len());
    let (label, note, most) = match base.kind() {
        PaletteKind::Digits => (say!("how-many-digits"), say!("digits-note"), solid),
        PaletteKind::Colours => (
            say!("how-many-colours"),
            say!("colours-note"),
            Rules::MAX_COLOURS,
        ),
    };
    let pegs = ask.number(PEGS, say!("pegs"), 1..=Rules::MAX_PEGS, rules.pegs());
    let counts = AnswerKind::Text((2..=most).map(|count| count.to_string()).collect());
    let colours = ask.text(COLOURS, label, counts, solid).parse().ok();
    ask.note(note);
    let repeats = match ask.switch(
        REPEATS,
        say!("repeats"),
        rules.repeats() == Repeats::Allowed,
    ) {
        true => Repeats::Allowed,
        false => Repeats::Forbidden,
    };
    let guesses = ask.number(
        GUESSES,
        say!("guesses-allowed"),
        1..=Rules::MAX_GUESSES,
        rules.guesses(),
    );
    let mode = ask_for_mode(ask, rules.mode());
    let blanks = match ask.switch(
        BLANKS,
        say!("blanks"),
        base.palette().blanks() == Blanks::Allowed,
    ) {
        true => Blanks::Allowed,
        false => Blanks::Forbidden,
    };
    ask.note(say!("blanks-note"));
    let describe = |it: Scoring| Choice::new(it.name(), scoring_text(it), Text::NOTHING);
    let scoring = ask.choice(
        SCORING,
        say!("a-guess-earns"),
        Scoring::ALL,
        describe,
        rules.scoring(),
    );
    // A preset's own number of colours stands for its own colours, whichever they are.
    let colours = colours.filter(|choice| *choice != ColourChoice::First(solid));
    let changes = Changes::new()
        .pegs(pegs?)
        .colours(colours)
        .guesses(guesses?);
    Ok((changes.repeats(repeats).blanks(blanks).mode(mode)).scoring(scoring))
}

/// Asks whether to play in hard mode.
pub fn ask_for_mode(ask: &mut Asker, default: Mode) -> Mode {
    let is_hard = ask.switch(HARD_MODE, say!("hard-mode"), default == Mode::Hard);
    ask.note(say!("hard-mode-note"));
    if is_hard { Mode::Hard } else { Mode::Normal }
}
