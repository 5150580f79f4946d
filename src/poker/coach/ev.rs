//! What an action gains over folding, in chips, and how well that is known.

#[derive(Clone)]
pub struct Ev {
    pub mean: f64,
    /// A gain for each deal that was tried. There are none if it was worked out.
    samples: Vec<f32>,
}

impl Ev {
    pub fn exact(mean: f64) -> Self {
        Self { mean, samples: Vec::new() }
    }

    pub fn sampled(samples: Vec<f32>) -> Self {
        let sum: f64 = samples.iter().copied().map(f64::from).sum();
        Self { mean: sum / samples.len() as f64, samples }
    }

    pub fn is_exact(&self) -> bool {
        self.samples.is_empty()
    }

    /// The standard error of the gap to another worth, from the same deals.
    pub fn error_against(&self, other: &Self) -> f64 {
        let deals = self.samples.len().max(other.samples.len());
        let stray = |deal: usize| (self.stray_in(deal) - other.stray_in(deal)).powi(2);
        (0..deals).map(stray).sum::<f64>().sqrt() / deals.max(1) as f64
    }

    fn stray_in(&self, deal: usize) -> f64 {
        self.samples.get(deal).map_or(0.0, |&gain| f64::from(gain) - self.mean)
    }
}
