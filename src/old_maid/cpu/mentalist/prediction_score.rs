//! Whether one kind of prediction about one player has lately beaten chance.

/// Older predictions count for this share less with each new one.
const FADING: f32 = 0.15;
/// The Mentalist stops acting on its predictions once chance has done e to this power better.
const PATIENCE: f32 = 1.0;

#[derive(Clone, Copy, Default)]
pub struct PredictionScore {
    /// The logarithm of how much likelier its predictions made what happened than chance did.
    lead: f32,
}

impl PredictionScore {
    /// Both are the chances that were given to what happened.
    pub fn note(&mut self, predicted: f32, by_chance: f32) {
        if predicted > 0.0 && by_chance > 0.0 {
            self.lead = (1.0 - FADING) * self.lead + (predicted / by_chance).ln();
        }
    }

    pub fn is_trusted(self) -> bool {
        self.lead > -PATIENCE
    }
}
