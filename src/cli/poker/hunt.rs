//! `poker hunt`.

use crate::cli::tool::{Outcome, SimFlags, print, progress, tabulate};
use crate::cli::values::count;
use crate::poker::training::SizeHunter;
use crate::statistics::plus_or_minus;
use crate::ui::layout::percent;
use crate::ui::narrate::career::setting;
use crate::ui::text::Text;

const BLUFFS_LISTED: usize = 8;
const FEWEST_TRIALS_LISTED: u64 = 40;

#[derive(clap::Args)]
pub struct HuntArgs {
    /// How many hands it learns from
    #[arg(long, value_name = "N", default_value = "12000", value_parser = count())]
    learn: u64,
    /// How many new hands it then plays
    #[arg(long, value_name = "N", default_value = "18000", value_parser = count())]
    hands: u64,
    #[command(flatten)]
    simulation: SimFlags,
}

impl HuntArgs {
    pub fn run(self) -> Outcome {
        let seed = self.simulation.begin()?;
        let bar = progress(self.learn.saturating_add(self.hands));
        let hunter = SizeHunter::learn(self.learn, seed, || bar.inc(1));
        let rates = hunter.measure(self.hands, seed, || bar.inc(1));
        drop(bar);
        print(self.simulation.work.json, &rates, || {
            let mut lines = best_bluffs(&hunter);
            let interval = plus_or_minus(rates.ci95);
            lines.push(format!("{:+.1} {interval} bb/100 against five Pros", rates.bb_per_100));
            lines
        })
    }
}

/// The bets that won most while it learnt, counting nothing for the hands that they were made with.
fn best_bluffs(hunter: &SizeHunter) -> Vec<String> {
    let mut records: Vec<_> =
        hunter.sizes.iter().filter(|it| it.1.trials() >= FEWEST_TRIALS_LISTED).collect();
    records.sort_by(|one, other| other.1.bluff_gain()[0].total_cmp(&one.1.bluff_gain()[0]));
    let rows = records.into_iter().take(BLUFFS_LISTED).map(|(&(kind, size), record)| {
        let [gain, ci95] = record.bluff_gain();
        let folds = percent(record.folds as f64 / record.trials() as f64);
        vec![
            setting(kind, Text::English),
            format!("{size}%"),
            folds,
            format!("{gain:+.2} ± {ci95:.2}"),
        ]
    });
    tabulate("<>", "a bluff|size|folds|pots won", rows)
}
