//! How clearly a player sees a position. Lower rungs see less; none picks a move at random.

use super::heuristic::DisabledHeuristics;
use super::score::DECISIVE;
use crate::ogi::eval::{Evaluator, material};
use crate::ogi::rules::Position;
use crate::random::{Seed, scramble};

#[derive(Clone, Copy, Debug)]
pub struct Weakening {
    /// How much of the judgement is the network's, in percent. The rest only counts material.
    pub insight: i32,
    /// Each position is misjudged by up to this many hundredths of a fu.
    pub blur: i32,
    /// How many captures in a row are followed beyond the search's depth.
    pub exchanges: i32,
    pub disabled: DisabledHeuristics,
    /// Fixes which way each position is misjudged.
    pub seed: Seed,
}

impl Default for Weakening {
    fn default() -> Self {
        Self {
            insight: 100,
            blur: 0,
            exchanges: i32::MAX,
            disabled: DisabledHeuristics::default(),
            seed: Seed(0),
        }
    }
}

impl Weakening {
    pub(super) fn judge(&self, evaluator: &mut Evaluator, position: &Position) -> i32 {
        let mut score = evaluator.evaluate(position);
        if self.insight < 100 {
            score = (score * self.insight + material(position) * (100 - self.insight)) / 100;
        }
        if self.blur > 0 {
            let spread = 2 * self.blur as u64 + 1;
            score += (scramble(position.key() ^ self.seed.0) % spread) as i32 - self.blur;
        }
        score.clamp(-DECISIVE / 2, DECISIVE / 2)
    }
}
