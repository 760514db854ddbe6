//! What counts as progress, and the pages of past games.

use std::sync::Arc;

use mm_coach::{MockCoaching, OutOfTime};
use mm_codegame::{Maker, Setup, Source};
use mm_config::Changes;
use mm_core::{Code, CodeMaker, Rules, Seed};
use mm_link::{Link, LinkKind};
use mm_progress::{Progress, judged_statistics};
use mm_records::{Filter, RecordId, Statistics};
use mm_screen::{Action, Block, Emphasis};
use mm_session::testing::{alone, classic, context, records, report};
use mm_session::{Context, Play, Reveal, Start};
use mm_words::Text;
use rstest::rstest;

struct HidesGogp;

impl CodeMaker for HidesGogp {
    fn hide(&self, _: Rules) -> Option<Code> {
        classic().read_code("GOGP").ok()
    }
}

fn predictable() -> Context {
    context().with_maker(Arc::new(HidesGogp))
}

fn usual() -> Setup {
    Setup::new(classic())
}

fn play(context: &Context, setup: Setup, guesses: &str) -> Play {
    setup.start(context).unwrap().after_codes(guesses)
}

fn figures(context: &Context) -> Statistics {
    judged_statistics(context, &Filter::all())
        .unwrap()
        .remove(0)
}

#[test]
fn a_game_is_saved_unjudged_and_statistics_judge_it() {
    let context = predictable();
    let won = play(&context, usual(), "BBBB GOGP");
    assert_eq!(
        (records(&context)[0].skill, records(&context)[0].lost),
        (None, None)
    );
    let figures = figures(&context);
    let review = won.recap().review.unwrap().unwrap().review;
    assert_eq!(
        (figures.judged, figures.estimated, figures.unjudged),
        (1, 0, 0)
    );
    assert!((figures.guesses_lost.unwrap().average - review.lost().guesses).abs() < 0.001);
    assert_eq!(
        figures.skill.unwrap().average,
        f64::from(review.skill().unwrap().get())
    );
}

#[rstest]
#[case::given(usual().source(Source::Given(HidesGogp.hide(Rules::default()).unwrap())), Reveal::Hidden, &[])]
#[case::revealed(usual(), Reveal::Shown, &[])]
#[case::hinted(usual(), Reveal::Hidden, &[Action::Hint, Action::Hint])]
fn a_game_with_help_is_counted_but_is_no_progress(
    #[case] setup: Setup,
    #[case] reveal: Reveal,
    #[case] help: &[Action],
) {
    let context = predictable().with_reveal(reveal);
    drop(
        setup
            .start(&context)
            .unwrap()
            .after(help)
            .after_codes("BBBB GOGP"),
    );
    let figures = figures(&context);
    assert_eq!((figures.won, figures.unjudged), (1, 0));
    assert_eq!((figures.guesses_lost, figures.skill), (None, None));
}

#[test]
fn giving_up_after_a_good_opening_is_no_progress() {
    let context = predictable();
    play(&context, usual(), "BBGO").act(Action::GiveUp).unwrap();
    assert_eq!(figures(&context).guesses_lost, None);
}

#[rstest]
#[case(usual().maker(Maker::Devious), 1)]
#[case(usual().source(Source::Seeded(Seed(1))), 0)]
fn an_unranked_game_is_honest_only_if_there_was_no_secret_to_know(
    #[case] setup: Setup,
    #[case] judged: usize,
) {
    let context = context();
    play(&context, setup, &["BBGG"; 12].join(" "));
    assert_eq!(figures(&context).judged, judged);
}

#[test]
fn a_daily_code_played_again_is_in_no_figure() {
    let context = context();
    for guesses in ["BBBB GOGP", "GOGP"] {
        play(
            &context,
            usual().source(Source::Daily(context.now().date())),
            guesses,
        );
    }
    assert_eq!((figures(&context).won, figures(&context).judged), (1, 1));
}

#[test]
fn statistics_do_not_wait_for_many_games_and_judging_can_be_stopped() {
    let context = predictable().with_player("Ada".parse().unwrap());
    let tiny = Changes::new()
        .pegs(1)
        .guesses(1)
        .apply(&classic(), context.registry())
        .unwrap();
    for _ in 0..31 {
        play(
            &context,
            Setup::new(tiny.clone()).maker(Maker::Devious),
            "B",
        );
    }
    // The background judges only the context's own player, who is now another.
    let context = context.with_player("Bo".parse().unwrap());
    assert_eq!(figures(&context).unjudged, 31);
    assert_eq!(
        context
            .archive()
            .judge(&Filter::all(), &std::time::Instant::now()),
        Ok(0)
    );
    assert_eq!(context.archive().judge(&Filter::all(), &()), Ok(31));
    assert_eq!(figures(&context).judged, 31);
}

#[test]
fn the_background_judges_a_game_and_leaves_it_the_last_played() {
    let context = predictable();
    let won = play(&context, usual(), "BBBB GOGP");
    let last = || {
        context
            .archive()
            .last_played(&context.own_filter())
            .unwrap()
            .unwrap()
    };
    let before = last().receipt;
    won.recap();
    let judged = (0..6000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        last().record.lost.map(|_| last().receipt)
    });
    assert_eq!(judged, Some(before));
}

#[test]
fn a_game_has_its_page_though_its_review_runs_out_of_time() {
    let mut coach = MockCoaching::new();
    coach.expect_ponder().return_const(());
    coach.expect_review().returning(|_, _| Err(OutOfTime));
    let context = predictable().with_coach(Arc::new(coach));
    play(&context, usual(), "BBBB GOGP");
    assert_eq!(
        (figures(&context).played, figures(&context).unjudged),
        (1, 1)
    );
    let progress = Progress {
        sections: |_| Ok(Vec::new()),
        review_of_record: |_, _| Vec::new(),
        describe_grid: |_, _| Text::NOTHING,
        name_grid_opponent: |_, _| Text::NOTHING,
    };
    let page =
        report(alone(&context, progress).follow(&Link::to_game(LinkKind::RECORD, RecordId(1))));
    assert_eq!(
        page.content.last(),
        Some(&Block::text(Emphasis::Plain, OutOfTime))
    );
}
