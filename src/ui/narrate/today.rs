//! A day's score in words, and as a result to paste.

use jiff::civil::Date;

use crate::daily::{DayScore, Part};
use crate::store::GameKind;
use crate::ui::display::DisplayOptions;
use crate::ui::text::Text;

pub fn game_of(part: Part) -> GameKind {
    match part {
        Part::OldMaid => GameKind::OldMaid,
        Part::Poker => GameKind::Poker,
        Part::Ogi => GameKind::Ogi,
    }
}

pub fn name_of(part: Part, text: Text) -> String {
    text.game(game_of(part))
}

/// It is in words, since `10/11` would read as a date.
pub fn total(score: &DayScore, text: Text) -> String {
    text.drill_score(score.right(), DayScore::QUESTIONS)
}

/// `signs` are for a right answer, a wrong one, and one that is still to come.
fn row_of(signs: [&str; 3], score: &DayScore, part: Part) -> String {
    let sign = |question| match score.marks(part).get(question) {
        Some(true) => signs[0],
        Some(false) => signs[1],
        None => signs[2],
    };
    (0..part.questions()).map(sign).collect()
}

pub fn marks(score: &DayScore, part: Part, display: &DisplayOptions) -> String {
    let marks = score.marks(part);
    let in_words = match marks {
        [is_right] if part.questions() == 1 => display.text.problem_mark(*is_right),
        _ => display.text.drill_score(marks.iter().filter(|&&it| it).count(), marks.len()),
    };
    if display.is_spoken() {
        return in_words;
    }
    format!("{:10} {in_words}", row_of(["● ", "× ", "· "], score, part))
}

/// It says which answers were right, and nothing of what they were. `standing` is the streak, or
/// that the day did not count.
pub fn to_paste(
    date: Date,
    score: &DayScore,
    standing: String,
    display: &DisplayOptions,
) -> String {
    let signs = if display.has_emoji() { ["🟩", "🟥", ""] } else { ["o", "x", ""] };
    let row = |part| format!("{} {}", row_of(signs, score, part), name_of(part, display.text));
    let mut lines = vec![format!("Parlor {date}: {}", total(score, display.text))];
    lines.extend(Part::ALL.map(row));
    lines.push(standing);
    lines.join("\n")
}
