//! Habits in words.

use crate::old_maid::cpu::MentalistMemory;
use crate::old_maid::game::Mode;
use crate::old_maid::habit::{Cycle, Habit, Shift, Tell, Tells};
use crate::old_maid::history::{ChoiceCount, DrawBias, HandThird};
use crate::ui::layout::{bars, percent};
use crate::ui::text::{Text, cells};

/// A reading that is more likely wrong than right is not named.
const LEAST_CONFIDENCE: f32 = 0.5;

/// So many times as often as by chance.
const CLEAR_LIKING: f32 = 1.3;

fn habit(habit: Habit, text: Text) -> String {
    match habit {
        Habit::None => text.no_habit(),
        Habit::At(place) => text.place_in_hand(place),
        Habit::After(cue, shift) => {
            let cue = text.cue(cue);
            match shift {
                Shift::By(1..) | Shift::Round(1..) => text.right_of(cue),
                Shift::By(..0) | Shift::Round(..0) => text.left_of(cue),
                Shift::By(0) | Shift::Round(0) | Shift::SameFromRight => text.at_the(cue),
                Shift::Mirror | Shift::FurtherEnd => text.opposite(cue),
                Shift::NearerEnd => text.end_near(cue),
                Shift::Beside => text.next_to(cue),
                Shift::Avoid => text.away_from(cue),
                Shift::Anywhere => text.no_habit(),
            }
        }
        Habit::UnlessItPaired(_) => text.stays_after_a_pair(),
        Habit::InTurn { cycle, .. } | Habit::HidesInTurn { cycle, .. } => text.cycle(cycle),
        Habit::MovesTheJoker { shift, .. } => text.cycle(match shift {
            Shift::Round(1..) => Cycle::CardsRightwards,
            Shift::Round(_) => Cycle::CardsLeftwards,
            _ => Cycle::EachEnd,
        }),
        Habit::LeavesIt { .. } => text.leaves_it(),
    }
}

pub fn tell(tell: Option<Tell>, text: Text) -> String {
    match tell.filter(|tell| tell.confidence >= LEAST_CONFIDENCE) {
        Some(it) => {
            format!("{} ({})", habit(it.habit, text), percent(it.confidence.min(0.99).into()))
        }
        None => text.habit_unseen(),
    }
}

/// Without a joker nothing is hidden.
pub fn facts(tells: Tells, mode: Mode, text: Text) -> Vec<String> {
    let mut facts = Vec::new();
    if mode == Mode::Maid {
        facts.push(text.hides_the_joker(tell(tells.hides, text)));
    }
    facts.push(text.draws_by(tell(tells.draws, text)));
    facts
}

pub fn memory(memory: &MentalistMemory, mode: Mode, text: Text) -> String {
    let mut facts = facts(memory.tells(), mode, text);
    facts.extend(memory.trusts_faces().map(|trusts| text.trust_in_faces(trusts)));
    facts.extend(memory.takes_bait().map(|takes| text.taste_for_bait(takes)));
    facts.join(&text.semicolon())
}

/// It is half full for no more than chance.
pub fn bar(tally: ChoiceCount) -> String {
    bars([f64::from(tally.liking().min(2.0)) * 3.0 / 7.0])
}

/// The third of a hand that has been drawn from clearly more than by chance, if one has.
pub fn favourite_side(leaning: DrawBias, text: Text) -> String {
    let liking = |side: &HandThird| leaning.to(*side).liking();
    let favourite = HandThird::ALL.into_iter().max_by(|a, b| liking(a).total_cmp(&liking(b)));
    // A few draws lean one way by chance alone.
    let is_clear = |side: &HandThird| {
        let ChoiceCount { chosen, by_chance } = leaning.to(*side);
        liking(side) >= CLEAR_LIKING && chosen - by_chance > 2.0 * by_chance.sqrt()
    };
    text.favourite_side(favourite.filter(is_clear))
}

pub fn leaning_in_words(leaning: DrawBias, text: Text) -> String {
    let told = |(name, side): (String, HandThird)| {
        let ChoiceCount { chosen, by_chance } = leaning.to(side);
        text.side_tally(name, chosen, format!("{by_chance:.1}"))
    };
    text.list(cells(&text.sides()).into_iter().zip(HandThird::ALL).map(told))
}
