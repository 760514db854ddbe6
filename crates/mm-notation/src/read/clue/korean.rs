//! The words of a clue in Korean, put into the order that the grammar of clues reads.

use super::words::Word::{self, All, Among, Count, Gap, Others, Place, Right, Wrong};

/// Stems, particles and endings. An ending that closes a statement is a gap.
const PIECES: &[(&str, &[Word])] = &[
    ("하나 한", &[Count(1)]),
    ("둘 두", &[Count(2)]),
    ("셋 세", &[Count(3)]),
    ("넷 네", &[Count(4)]),
    ("다섯", &[Count(5)]),
    ("둘다", &[Among, Count(2)]),
    ("모두 모든 전부 아무것도 하나도", &[All]),
    ("나머지", &[Others]),
    (
        "맞 맞았 올바른 올바르 정확한 정확히 정확하 정확 옳",
        &[Right],
    ),
    ("일치 정답 맞음 맞습니다 맞아 올바름", &[Right, Gap]),
    (
        "안맞 부정확 틀린 틀리 틀렸 잘못된 잘못되었 잘못됐 다른 다르",
        &[Wrong],
    ),
    (
        "틀림 틀려 틀립니다 다름 달라 다릅니다 불일치 오답 잘못됨",
        &[Wrong, Gap],
    ),
    ("위치 자리", &[Place]),
    ("제자리 제위치", &[Gap, Right, Place]),
    (
        "지만 으나 나 는데 은데 그중 그중에 그중에서 그러나",
        &[Among],
    ),
    (
        "숫자 번호 색깔 색 고 으며 며 음 다 요 어 아 습니다 합니다 입니다 함 임 그리고",
        &[Gap],
    ),
    ("개 이 가 은 는 도 만 의 에 을 를 있 하 것 게 그", &[]),
];

/// Phrases whose spaces would hide their meaning.
const SPELLINGS: [(&str, &str); 6] = [
    ("안 맞", "안맞"),
    ("그 중", "그중"),
    (" 않", "않"),
    ("둘 다", "둘다"),
    (" 다 ", " 모두 "),
    ("제 자리", "제자리"),
];

const DENIALS: [&str; 5] = ["지않", "지는않", "아님", "아니", "아닙니다"];
const ABSENT: &str = "없";

pub(super) fn is_korean(text: &str) -> bool {
    text.contains(|c: char| ('가'..='힣').contains(&c))
}

fn longest_piece(text: &str) -> Option<(&'static str, &'static [Word])> {
    let all = PIECES
        .iter()
        .flat_map(|&(pieces, meaning)| pieces.split_whitespace().map(move |it| (it, meaning)));
    all.filter(|(piece, _)| text.starts_with(piece))
        .max_by_key(|(piece, _)| piece.len())
}

/// Adds the meaning of what `text` starts with, and gives the rest.
fn take<'a>(text: &'a str, words: &mut Vec<Word>) -> Option<&'a str> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if let Ok(count) = text[..text.len() - after_digits.len()].parse() {
        words.push(Count(count));
        return Some(after_digits);
    }
    // A denial follows what it denies.
    if let Some(rest) = DENIALS.iter().find_map(|denial| text.strip_prefix(denial)) {
        // `모두 맞지는 않음` says only that not all are right.
        let is_partial = text.starts_with("지는") && words.contains(&All);
        let last = words
            .iter()
            .rposition(|it| *it != Gap)
            .filter(|_| !is_partial)?;
        match &mut words[..=last] {
            [.., denied @ Right] | [.., denied @ Right, Place] => *denied = Wrong,
            _ => return None,
        }
        return Some(rest);
    }
    if let Some(rest) = text.strip_prefix(ABSENT) {
        (words.iter().all(|it| matches!(it, Right | All | Gap)) && !words.is_empty())
            .then_some(())?;
        *words = vec![Count(0), Right];
        return Some(rest);
    }
    let (piece, meaning) = longest_piece(text)?;
    // In `위치는 모두 틀림`, all are those that have just been counted.
    let follows_a_count = matches!(
        words.iter().rfind(|it| **it != Gap),
        Some(Count(_) | Others)
    );
    if meaning != [All] || !(follows_a_count || words.last() == Some(&Place)) {
        words.extend(meaning);
    }
    Some(&text[piece.len()..])
}

/// `두 자리 숫자` is two digits. Alone, `두 자리` may be two digits or two places, and is the error.
fn without_counted_places(text: &str) -> Result<String, String> {
    let mut text = format!(" {text}").replace(" 자리", "자리");
    for count in ["한", "두", "세", "네", "1", "2", "3", "4"] {
        let phrase = format!(" {count}자리");
        text = text.replace(&format!("{phrase} 숫자"), &format!(" {count} 숫자"));
        if text.contains(&phrase) {
            return Err(phrase.trim().to_owned());
        }
    }
    Ok(text)
}

/// Tokenises `text`. The error is the first word that is not understood.
pub(super) fn words(text: &str) -> Result<Vec<Word>, String> {
    let text = (SPELLINGS.iter()).fold(text.to_owned(), |text, (spaced, usual)| {
        text.replace(spaced, usual)
    });
    let text = without_counted_places(&text)?;
    let mut words = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric()) {
        let mut rest = word;
        while !rest.is_empty() {
            rest = take(rest, &mut words).ok_or(word)?;
        }
    }
    // `맞는 숫자 하나` has its count last.
    if let [Right, Gap, Count(_), ..] = words[..] {
        words.swap(0, 2);
        words.insert(3, Gap);
    }
    Ok(words)
}
