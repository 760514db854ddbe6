//! Which techniques real positions call for, and how long explanations and puzzles take.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use mm_candidates::Survey;
use mm_config::{BuiltIn, Changes, ColourChoice, Settings, Variant};
use mm_core::{Code, Dice, Row, Seed};
use mm_tutor::{Explanation, Findings, Hinter, Level, Puzzle, Rating, Technique};
use mm_words::Text;

fn preset(name: &str) -> Variant {
    Settings::default()
        .variant(Some(name), &BuiltIn)
        .expect("a built-in preset")
}

/// One to four rows of a game whose guesses are drawn from the codes that fit.
fn position(variant: &Variant, seed: u64) -> Vec<Row> {
    let (codes, mut dice) = (variant.rules().codes(), Dice::seeded(Seed(seed)));
    let (secret, mut rows) = (codes.draw(&mut dice), Vec::<Row>::new());
    for _ in 0..=seed % 4 {
        let fits = |&code: &Code| code != secret && rows.iter().all(|row| row.admits(code));
        let fitting: Vec<Code> = codes.iter().filter(fits).collect();
        rows.extend(
            dice.pick(fitting.into_iter())
                .map(|guess| Row::scored(secret, guess)),
        );
    }
    rows
}

fn techniques(name: &str, positions: u64) {
    let (variant, mut slowest) = (preset(name), Duration::ZERO);
    let (mut used, mut steps, mut short) = (BTreeMap::<Technique, usize>::new(), 0, 0);
    for seed in 0..positions {
        let (rows, start) = (position(&variant, seed), Instant::now());
        let explanation = Explanation::of(&variant, &rows);
        slowest = slowest.max(start.elapsed());
        for step in explanation.steps() {
            *used.entry(step.technique).or_default() += 1;
            steps += 1;
            short += usize::from(step.rows.len() <= 2);
        }
    }
    let share = |count: usize| format!("{:.1}%", 100.0 * count as f64 / steps as f64);
    let named = steps - used.get(&Technique::Cases).unwrap_or(&0);
    println!(
        "{name}: {steps} steps in {positions} positions; {} are not by cases, {} cite at most two rows; slowest {slowest:.1?}",
        share(named),
        share(short)
    );
    let shares = used
        .iter()
        .map(|(technique, &count)| format!("{technique} {}", share(count)));
    println!("  {}", shares.collect::<Vec<_>>().join(", "));
}

/// The longest argument that Why gives when it is asked again and again.
fn longest_argument(variant: &Variant, rows: &[Row], survey: &Survey) -> usize {
    let (mut told, mut longest) = (Findings::new(variant.rules()), 0);
    while let Some(hint) = Hinter::new(variant, rows, survey).after(told).find() {
        told = (hint.lines.last())
            .map_or(told, |last| last.findings)
            .and(hint.summary.findings);
        longest = longest.max(hint.lines.len());
    }
    longest
}

/// The lengths of first hints, with the count of the codes that a game adds, and of their arguments.
fn hints(name: &str, positions: u64) {
    let (variant, mut slowest) = (preset(name), Duration::ZERO);
    let (mut words, mut lines, mut line_words) = (Vec::new(), Vec::new(), Vec::new());
    let mut longest = 0;
    let count = |text: &Text| text.to_string().split_whitespace().count();
    for seed in 0..positions {
        let (rows, start) = (position(&variant, seed), Instant::now());
        let survey = Survey::of(variant.rules(), &rows, start + Duration::from_secs(600))
            .expect("a preset is listed");
        let hint = Hinter::new(&variant, &rows, &survey)
            .for_the_guesser()
            .find();
        slowest = slowest.max(start.elapsed());
        longest = longest.max(longest_argument(&variant, &rows, &survey));
        if let Some(hint) = hint {
            words.push(count(&hint.summary.text.then(&survey)));
            lines.push(hint.lines.len());
            line_words.extend(hint.lines.iter().map(|line| count(&line.text)));
        }
    }
    let short = lines.iter().filter(|&&lines| lines <= 4).count();
    println!(
        "{name}: {} hints in {positions} positions, {short} argued in at most four lines; the longest argument of any later hint has {longest}; slowest {slowest:.1?}",
        lines.len()
    );
    for (what, mut all) in [
        ("words a hint", words),
        ("lines an argument", lines),
        ("words a line", line_words),
    ] {
        all.sort_unstable();
        println!(
            "  {what}: median {}, most {}",
            all[all.len() / 2],
            all[all.len() - 1]
        );
    }
}

fn rated_puzzles(name: &str, count: u64) {
    let variant = preset(name);
    for aim in [400, 500, 600, 800, 1200, 1600, 2000, 2400].map(Rating) {
        let make = |seed| {
            let start = Instant::now();
            let puzzle = Puzzle::near(&variant, aim, &mut Dice::seeded(Seed(seed)))
                .expect("a preset is listed");
            (puzzle.rating(), start.elapsed())
        };
        let (mut ratings, mut times): (Vec<_>, Vec<_>) = (0..count).map(make).unzip();
        ratings.sort();
        times.sort();
        let [low, median, high] = [1, 5, 9].map(|tenths| ratings[ratings.len() * tenths / 10]);
        let (usual, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{name}, near {aim}: rated {median} ({low} to {high}); median {usual:.1?}, slowest {slowest:.1?}"
        );
    }
}

fn puzzles(name: &str, count: u64) {
    rated_puzzles(name, count);
    let variant = preset(name);
    for level in (1..=5).filter_map(Level::new) {
        let (mut slowest, mut on_level, mut rows, mut steps) = (Duration::ZERO, 0, 0, 0);
        for seed in 0..count {
            let start = Instant::now();
            let puzzle = Puzzle::make(&variant, level, &mut Dice::seeded(Seed(seed)))
                .expect("a preset is listed");
            slowest = slowest.max(start.elapsed());
            on_level += u64::from(puzzle.level() == level);
            rows += puzzle.rows().len();
            steps += puzzle.solution().steps().len();
        }
        let [rows, steps] = [rows, steps].map(|sum| sum as f64 / count as f64);
        println!(
            "{name}, level {level}: {on_level} of {count} at that level, {rows:.1} rows, {steps:.1} steps; slowest {slowest:.1?}"
        );
    }
}

fn large(pegs: usize, colours: usize) {
    let changes = Changes::new()
        .pegs(pegs)
        .colours(ColourChoice::First(colours));
    let variant = changes
        .apply(&preset("classic"), &BuiltIn)
        .expect("legal rules");
    let (codes, mut dice, mut slowest) = (
        variant.rules().codes(),
        Dice::seeded(Seed(1)),
        Duration::ZERO,
    );
    for length in [1, 3, 6, 12, 99] {
        let secret = codes.draw(&mut dice);
        let rows: Vec<Row> = (0..length)
            .map(|_| Row::scored(secret, codes.draw(&mut dice)))
            .collect();
        let start = Instant::now();
        std::hint::black_box(Explanation::of(&variant, &rows));
        slowest = slowest.max(start.elapsed());
    }
    println!("{pegs}x{colours}: slowest explanation {slowest:.1?}");
}

fn main() {
    techniques("classic", 1000);
    techniques("lock", 200);
    techniques("super", 100);
    hints("classic", 1000);
    hints("baseball", 200);
    hints("super", 100);
    puzzles("classic", 200);
    puzzles("lock", 200);
    puzzles("super", 50);
    for (pegs, colours) in [(6, 8), (8, 12), (10, 26)] {
        large(pegs, colours);
    }
}
