//! Old Maid's personas as people type them, in either language.

use super::text::Text;
use crate::input::fold;
use crate::old_maid::Persona;
use crate::old_maid::setup::OpponentPreferences;

const HIDDEN: [&str; 3] = ["hidden", "かくす", "隠す"];

pub fn numbered(text: Text) -> String {
    let entry = |(key, persona)| format!("{key} {}", text.persona(persona));
    (1..).zip(Persona::ALL).map(entry).collect::<Vec<_>>().join(", ")
}

fn named(word: &str) -> Option<Persona> {
    let is_it =
        |&persona: &Persona| Text::ALL.iter().any(|text| fold(&text.persona(persona)) == word);
    Persona::ALL.into_iter().find(is_it)
}

/// By its name, or by its number in [`numbered`]. `answer` is folded.
pub fn chosen_by(answer: &str) -> Option<Persona> {
    named(answer)
        .or_else(|| Persona::ALL.get(answer.parse::<usize>().ok()?.checked_sub(1)?).copied())
}

/// How many CPUs, and which: `3`, `veteran,?,none` or `3 hidden`. `answer` is folded.
pub fn lineup(answer: &str) -> Option<(usize, OpponentPreferences)> {
    let words = answer.split([',', '、', ' ']).filter(|word| !word.is_empty());
    let (hidden, words): (Vec<_>, Vec<_>) = words.partition(|word| HIDDEN.contains(word));
    let are_hidden = !hidden.is_empty();
    if let Ok(count) = words.first()?.parse() {
        return (words.len() == 1)
            .then_some((count, OpponentPreferences { personas: Vec::new(), are_hidden }));
    }
    let wish = |word| if word == "?" { Some(None) } else { named(word).map(Some) };
    let personas: Vec<_> = words.into_iter().map(wish).collect::<Option<_>>()?;
    Some((personas.len(), OpponentPreferences { personas, are_hidden }))
}

/// The chosen personas and whether they are hidden, in the words that [`lineup`] reads.
pub fn wishes_in_words(cpus: usize, wishes: &OpponentPreferences, text: Text) -> String {
    let kind = |cpu| wishes.for_cpu(cpu).map_or("?".into(), |persona| text.persona(persona));
    let is_any_chosen = (0..cpus).any(|cpu| wishes.for_cpu(cpu).is_some());
    let mut words =
        if is_any_chosen { (0..cpus).map(kind).collect() } else { vec![cpus.to_string()] };
    words.extend(wishes.are_hidden.then(|| HIDDEN[text as usize].to_owned()));
    words.join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lineup_is_a_number_or_names_and_never_both() {
        let read = |typed| {
            lineup(&fold(typed)).map(|(cpus, it)| wishes_in_words(cpus, &it, Text::English))
        };
        assert_eq!(read("３　かくす").unwrap(), "3,hidden");
        assert_eq!(read("上級、NONE, ? ,mentalist").unwrap(), "Veteran,None,?,Mentalist");
        assert_eq!(["hidden", "2,3", "2 veteran", "master"].map(read), [None, None, None, None]);
    }
}
