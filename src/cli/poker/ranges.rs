//! `poker range`, `poker equity` and `poker rank`.

use serde_json::json;

use crate::cards::Card;
use crate::cli::tool::{Failure, Outcome, SimFlags, print, progress, tabulate};
use crate::cli::values::{count, number};
use crate::input::{fold, normalize};
use crate::poker::coach::RangeGrid;
use crate::poker::equity::{DEFAULT_SAMPLES, equities};
use crate::poker::range;
use crate::poker::starting_hand::{PreflopRanking, StartingHand, TABLE_SIZES, equity_table};
use crate::ui::narrate::advice::{range_rows, range_size};
use crate::ui::text::Text;

#[derive(clap::Args)]
pub struct RangeArgs {
    /// The percentage of all hands to include
    #[arg(long, value_name = "PERCENT", value_parser = number(0.0..=100.0))]
    vpip: f64,
    /// Rank by equity at a table of this many
    #[arg(long, value_name = "N", default_value = "6", value_parser = number(TABLE_SIZES))]
    table: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl RangeArgs {
    pub fn run(self) -> Outcome {
        let top = PreflopRanking::for_table(self.table).top(self.vpip);
        let hands: Vec<_> = top.map(|hand| hand.to_string()).collect();
        print(self.json, &json!({"hands": hands}), || {
            let grid = RangeGrid::of_the_top(self.vpip, self.table);
            [range_rows(&grid), vec![range_size(&grid, Text::English)]].concat()
        })
    }
}

#[derive(clap::Args)]
pub struct EquityArgs {
    /// 2 to 10 hands or ranges: AhKh, QQ+,AKs, A2s-A5s, 15% or random
    #[arg(required = true, num_args = 2..=10, value_name = "RANGE")]
    players: Vec<String>,
    /// The flop, turn or river, such as 2h7hQc
    #[arg(long, value_name = "CARDS", default_value = "", hide_default_value = true)]
    board: String,
    /// How many deals to sample, when there are too many to count
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SAMPLES, value_parser = count())]
    samples: u64,
    #[command(flatten)]
    simulation: SimFlags,
}

pub fn read_board(text: &str) -> Outcome<Vec<Card>> {
    Card::list(&fold(text)).map_err(|error| Failure::Data(format!("the board: {error}")))
}

fn on_one_line(text: &str) -> String {
    normalize(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

impl EquityArgs {
    pub fn run(self) -> Outcome {
        let read = |(player, text): (usize, &String)| {
            text.parse().map_err(|error| Failure::Data(format!("player {player}: {error}")))
        };
        let ranges: Vec<range::Range> =
            (1..).zip(&self.players).map(read).collect::<Outcome<_>>()?;
        let board = read_board(&self.board)?;
        let found = equities(&ranges, &board, self.samples, self.simulation.begin()?)
            .map_err(Failure::data)?;
        let players: Vec<_> = found.shares.iter().map(|equity| json!({"equity": equity})).collect();
        print(self.simulation.work.json, &json!({"exact": found.exact, "players": players}), || {
            let rows =
                self.players.iter().zip(&found.shares).map(|(range, share)| {
                    vec![on_one_line(range), format!("{:.2}%", 100.0 * share)]
                });
            let method = if found.exact {
                "exact".into()
            } else {
                format!("from {} sampled deals", self.samples)
            };
            [tabulate("<>", "range|equity", rows), vec![method]].concat()
        })
    }
}

#[derive(clap::Args)]
pub struct RankArgs {
    /// Deals for each starting hand
    #[arg(long, value_name = "N", default_value = "4000000", value_parser = count())]
    deals: u64,
    #[command(flatten)]
    simulation: SimFlags,
}

impl RankArgs {
    pub fn run(self) -> Outcome {
        let bar = progress(StartingHand::COUNT as u64);
        let table = equity_table(self.deals, self.simulation.begin()?, || bar.inc(1));
        drop(bar);
        let rows: Vec<_> = table
            .iter()
            .map(|(hand, equity)| json!({"hand": hand.to_string(), "equity": equity}))
            .collect();
        print(self.simulation.work.json, &rows, || {
            let row = |(hand, equities): &(StartingHand, [f64; 5])| {
                format!("{hand},{}", equities.map(|equity| format!("{equity:.5}")).join(","))
            };
            ["hand,2,3,4,5,6".into()].into_iter().chain(table.iter().map(row)).collect()
        })
    }
}
