//! What the Mentalists keep of a person between games.

use serde::{Deserialize, Serialize};

use super::bait::is_drawn_to_it;
use crate::old_maid::habit::{Belief, ChoiceKind, FEWEST_CHOICES, Tell, Tells};
use crate::old_maid::history::ChoiceCount;

/// Less likely habits are not worth keeping.
const LEAST_CONFIDENCE: f32 = 0.01;
/// The chance that a person has changed a habit by the next game.
const CHANGE_BETWEEN_GAMES: f32 = 0.1;
/// A greater count is damage.
pub(super) const MOST_COUNTED: f32 = 1e6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MentalistMemory {
    /// How many games it comes from.
    pub games: u32,
    pub(super) hides: Vec<Tell>,
    pub(super) draws: Vec<Tell>,
    /// How many choices each of those two rests on. A file may lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) choices: Option<[f32; 2]>,
    /// How often they took the card that a Mentalist grinned at, and the one that it pushed up.
    pub(super) grins: ChoiceCount,
    pub(super) baits: ChoiceCount,
}

pub(super) fn worth_keeping(belief: &Belief) -> Vec<Tell> {
    let mut tells = belief.tells();
    tells.retain(|tell| tell.confidence >= LEAST_CONFIDENCE);
    tells
}

impl MentalistMemory {
    /// Whether its numbers are in range. This is checked on loading.
    pub fn is_sound(&self) -> bool {
        let mut tells = self.hides.iter().chain(&self.draws);
        let counts = [self.grins, self.baits].map(|tally| [tally.chosen, tally.by_chance]);
        tells.all(|tell| (0.0..=1.001).contains(&tell.confidence))
            && counts
                .iter()
                .chain(&self.choices)
                .flatten()
                .all(|count| (0.0..=MOST_COUNTED).contains(count))
    }

    fn belief(&self, act: ChoiceKind) -> Belief {
        let [hidings, draws] = self.choices.unwrap_or([FEWEST_CHOICES * self.games as f32; 2]);
        match act {
            ChoiceKind::Hiding => Belief::recalling(act, &self.hides, hidings),
            ChoiceKind::Drawing => Belief::recalling(act, &self.draws, draws),
        }
    }

    /// What to expect of them in a new game.
    pub(super) fn expectation(&self, act: ChoiceKind) -> Belief {
        let mut belief = self.belief(act);
        belief.allow_for_change(CHANGE_BETWEEN_GAMES);
        belief
    }

    pub fn tells(&self) -> Tells {
        let recalled = |act, tells: &[Tell]| (!tells.is_empty()).then(|| self.belief(act));
        Tells {
            hides: recalled(ChoiceKind::Hiding, &self.hides)
                .and_then(|it| it.likeliest_by_elimination()),
            draws: recalled(ChoiceKind::Drawing, &self.draws).and_then(|it| it.likeliest()),
        }
    }

    /// Whether they shun a card that makes its holder grin. None if that is not clear.
    pub fn trusts_faces(&self) -> Option<bool> {
        is_drawn_to_it(self.grins).map(|takes_it| !takes_it)
    }

    pub fn takes_bait(&self) -> Option<bool> {
        is_drawn_to_it(self.baits)
    }
}
