use mm_core::{Code, Feedback, ParseError, Round, Rules, Scoring};
use rstest::rstest;

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

#[rstest]
#[case("0123", "1100", ["1,1", "-BW-", "1"])]
#[case("0012", "1111", ["1,0", "--B-", "1"])]
#[case("0012", "3300", ["0,2", "--WW", "0"])]
#[case("0123", "1000", ["0,2", "WW--", "0"])]
#[case("5432", "5432", ["4,0", "BBBB", "4"])]
fn each_kind_of_scoring_has_its_own_text(
    #[case] secret: &str,
    #[case] guess: &str,
    #[case] texts: [&str; 3],
) {
    for (&scoring, text) in Scoring::ALL.iter().zip(texts) {
        assert_eq!(scoring.score(code(secret), code(guess)).to_string(), text);
    }
}

#[test]
fn every_kind_agrees_with_the_counts_and_is_allowed_only_by_its_own_rules() {
    let board = Rules::builder().pegs(3).colours(4);
    for &scoring in Scoring::ALL {
        let rules = board.scoring(scoring).build().unwrap();
        let all: Vec<Feedback> = rules.feedbacks().collect();
        assert!(all.is_sorted());
        assert_eq!(all.last(), Some(&rules.winning_feedback()));
        for (secret, guess) in rules
            .codes()
            .iter()
            .flat_map(|secret| rules.codes().iter().map(move |guess| (secret, guess)))
        {
            let (feedback, counts) = (rules.score(secret, guess), secret.score(guess));
            assert_eq!(feedback.black(), counts.black());
            assert_eq!(
                feedback.misplaced(),
                Some(counts.white()).filter(|_| scoring != Scoring::Blacks)
            );
            assert_eq!(feedback.to_string().parse(), Ok(feedback));
            assert!(all.contains(&feedback));
            assert_eq!(
                Round::new(rules).play(guess, counts).is_ok(),
                scoring == Scoring::Counts
            );
        }
    }
}

#[test]
fn a_code_of_any_colours_is_read_back() {
    let code = Rules::builder()
        .colours(26)
        .build()
        .unwrap()
        .code([0, 9, 10, 25])
        .unwrap();
    assert_eq!(format!("{code:>5}"), " 09ap");
    assert_eq!(" 09AP\n".parse(), Ok(code));
}

#[rstest]
fn other_text_is_refused(
    #[values("", "q", "1,", "1,2,3", "999,0", "가", "WWWWWWWWWWW")] text: &str,
) {
    assert_eq!(text.parse::<Code>(), Err(ParseError::Code));
    assert_eq!(text.parse::<Feedback>(), Err(ParseError::Feedback));
}

#[test]
fn a_round_lists_its_candidates() {
    let round = Round::new(Rules::default())
        .play(code("0011"), Feedback::new(0, 4))
        .unwrap();
    assert_eq!(Vec::from_iter(round.candidates()), [code("1100")]);
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_the_text() {
    let (json, pair) = (
        r#"["0011","-BW-"]"#,
        (
            code("0011"),
            Scoring::Places.score(code("0123"), code("1100")),
        ),
    );
    assert_eq!(serde_json::to_string(&pair).unwrap(), json);
    assert_eq!(
        serde_json::from_str::<(Code, Feedback)>(json).unwrap(),
        pair
    );
    assert!(serde_json::from_str::<Code>(r#""?""#).is_err());
}
