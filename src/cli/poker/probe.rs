//! `poker probe`.

use crate::cli::tool::{Outcome, SimFlags, print, progress};
use crate::cli::values::{count, named};
use crate::poker::npc::Npc;
use crate::poker::pro::{Pro, Sizing};
use crate::poker::{Kind, training};
use crate::statistics::plus_or_minus;

const SIZINGS: [Sizing; 4] = [Sizing::Usual, Sizing::Tiny, Sizing::Large, Sizing::Huge];

#[derive(clap::Args)]
pub struct ProbeArgs {
    /// The kind of its five opponents
    #[arg(long, value_name = "KIND", value_parser = named(&Kind::ALL, Kind::name))]
    against: Kind,
    /// How many boards it learns on, with 48 deals each
    #[arg(long, value_name = "N", default_value = "5000", value_parser = count())]
    boards: u64,
    /// How many new hands it then plays
    #[arg(long, value_name = "N", default_value = "600000", value_parser = count())]
    hands: u64,
    /// The sizes of its bets
    #[arg(long, default_value = "usual", value_parser = named(&SIZINGS, Sizing::name))]
    sizes: Sizing,
    /// Play those hands against opponents who solve each spot, as they do for a person. It is far slower
    #[arg(long)]
    solve: bool,
    #[command(flatten)]
    simulation: SimFlags,
}

impl ProbeArgs {
    pub fn run(self) -> Outcome {
        let seed = self.simulation.begin()?;
        let probe =
            training::ExploitProbe::new(Pro::default(), || Npc::new(self.against), self.sizes);
        let bar = progress(self.boards);
        probe.train(self.boards, seed, || bar.inc(1));
        drop(bar);
        let bar = progress(self.hands);
        let rates = probe.measure(self.hands, seed, self.solve, |hands| bar.inc(hands));
        drop(bar);
        print(self.simulation.work.json, &rates, || {
            let rate = rates.bb_per_100;
            let interval = plus_or_minus(rates.ci95);
            vec![format!(
                "{rate:+.1} {interval} bb/100 against five of kind {}",
                self.against.name()
            )]
        })
    }
}
