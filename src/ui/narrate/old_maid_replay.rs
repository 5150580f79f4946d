//! What a finished game shows once every card is face up: grins, bait, and skill beside luck.

use super::old_maid::Narrator;
use crate::old_maid::replay::{Replay, Turn};
use crate::old_maid::skill::{JokerDraws, Skill};
use crate::old_maid::{Face, Seat};
use crate::ui::text::Text;

/// Such as `+1.5 ± 2.1`.
pub fn skill_score(skill: Skill) -> String {
    // Adding zero turns a negative zero into a plain one.
    format!("{:+.1} ± {:.1}", (10.0 * skill.score()).round() / 10.0 + 0.0, skill.margin())
}

/// The cells that stand under [`Text::skill_heading`].
pub fn skill_cells(name: String, skill: Skill, text: Text) -> Vec<String> {
    let told = |it: JokerDraws| match it.draws {
        0 => ["-".into(), "-".into()],
        draws => [text.so_many_of(it.taken, draws), format!("{:.1}", it.by_chance)],
    };
    let score = if skill.is_empty() { "-".into() } else { skill_score(skill) };
    [&[name][..], &told(skill.drawing), &told(skill.holding), &[score]].concat()
}

/// Of several grins, the one over the joker is the one that matters.
fn grin(turn: &Turn) -> Option<usize> {
    let over_the_joker =
        turn.joker().filter(|&joker| turn.faces.get(joker) == Some(&Face::Pleased));
    over_the_joker.or(turn.position_of(Face::Pleased)).filter(|_| turn.draw.of > 1)
}

impl Narrator<'_> {
    /// A line for each person whose skill was put to the test.
    pub fn skills(self, replay: &Replay) -> Vec<String> {
        let text = self.text;
        let told = |seat| {
            let skill = Some(Skill::of(replay, seat)).filter(|skill| !skill.is_empty())?;
            let score = text.skill_is(self.short_name(seat), skill_score(skill));
            Some(text.sentences([score, text.skill_verdict(skill.verdict())]))
        };
        self.view.people().filter_map(told).collect()
    }

    /// The same on one line, which is all that a podium leaves for several people.
    pub fn skills_in_brief(self, replay: &Replay) -> Vec<String> {
        let lines = self.skills(replay);
        if lines.len() <= 1 {
            return lines;
        }
        let told =
            |seat| format!("{} {}", self.short_name(seat), skill_score(Skill::of(replay, seat)));
        vec![self.text.skills_are(self.text.list(self.view.people().map(told)))]
    }

    /// The cells that stand under [`Text::lures_heading`]. None if `seat` never grinned or baited.
    pub fn lure_cells(self, replay: &Replay, seat: Seat) -> Option<Vec<String>> {
        let held = || replay.turns().filter(|turn| turn.draw.holder() == seat);
        let grins: Vec<_> = held().filter_map(|turn| Some((turn, grin(turn)?))).collect();
        let baits: Vec<_> = held().filter_map(|turn| Some((turn, turn.draw.bait?))).collect();
        let jokers = |lures: &[(&Turn, usize)]| {
            lures.iter().filter(|(turn, at)| turn.joker() == Some(*at)).count()
        };
        let taken = baits.iter().filter(|(turn, at)| turn.draw.position == *at).count();
        let counts = [grins.len(), jokers(&grins), baits.len(), jokers(&baits), taken];
        let cells = [self.name(seat)].into_iter().chain(counts.map(|count| count.to_string()));
        (counts != [0; 5]).then(|| cells.collect())
    }

    /// A line for the holder's grin and one for their bait, each with what the drawer made of it.
    pub fn lures(self, turn: &Turn) -> Vec<String> {
        let text = self.text;
        let holder = self.short_name(turn.draw.holder());
        let grin = grin(turn).map(|position| match turn.joker() {
            Some(joker) if joker == position => (text.grin_was_honest(&holder), position),
            Some(_) => (text.grin_was_a_bluff(&holder, position + 1), position),
            None => (text.grin_was_empty(&holder), position),
        });
        let bait = turn.draw.bait.map(|position| match turn.joker() {
            Some(joker) if joker == position => (text.bait_was_the_joker(&holder), position),
            _ => (text.bait_was_safe(&holder), position),
        });
        let told = |(lure, position)| text.sentences([lure, self.response(turn, position)]);
        grin.into_iter().chain(bait).map(told).collect()
    }

    fn response(self, turn: &Turn, lure: usize) -> String {
        let (text, drawer) = (self.text, self.short_name(turn.draw.drawer()));
        match (turn.draw.position == lure, turn.joker() == Some(turn.draw.position)) {
            (true, true) => text.fell_for_it(drawer),
            (true, false) => text.took_it_safely(drawer),
            (false, true) => text.shied_into_the_joker(drawer),
            (false, false) => text.left_it_alone(drawer),
        }
    }
}
