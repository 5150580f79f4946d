//! Where a line may break. Unicode allows that between any two Japanese characters, which splits
//! words, so here it is only between phrases.

use textwrap::core::Word;

/// A phrase ends in one of these kana, if what follows is not kana too.
const ENDINGS: &str = "はがをにでとのもへやばてらるたな";
const CLOSING: &str = "、。！？…」）・";
const OPENING: &str = "「（";

fn is_hiragana(c: char) -> bool {
    ('ぁ'..='ゖ').contains(&c)
}

fn may_break(before: char, after: char) -> bool {
    let is_a_particle_of_a_quote = before == '」' && is_hiragana(after);
    if after == ' ' || after == ')' || CLOSING.contains(after) || is_a_particle_of_a_quote {
        return false;
    }
    // と金 is a piece's name.
    let ends_a_phrase =
        ENDINGS.contains(before) && !is_hiragana(after) && [before, after] != ['と', '金'];
    before == ' '
        || before == 'を'
        || CLOSING.contains(before)
        || OPENING.contains(after)
        || ends_a_phrase
}

pub fn phrases(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let mut start = 0;
    for (before, (at, after)) in line.chars().zip(line.char_indices().skip(1)) {
        let is_within_a_name = line[..at].ends_with("CPU ") && after.is_ascii_digit();
        if may_break(before, after) && !is_within_a_name {
            words.push(Word::from(&line[start..at]));
            start = at;
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_breaks_between_phrases_and_english_at_spaces() {
        let parts = |line| phrases(line).map(|word| word.word).collect::<Vec<_>>().join("/");
        assert_eq!(
            parts("打ち歩詰めです。持ち駒のと金を「おかあさん」がファストフォールド…"),
            "打ち歩詰めです。/持ち駒のと金を/「おかあさん」が/ファストフォールド…"
        );
        assert_eq!(parts("a well-known  move"), "a/well-known/move");
        assert_eq!(parts("1回戦はCPU 2の負け"), "1回戦は/CPU 2の/負け");
    }
}
