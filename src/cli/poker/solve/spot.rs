//! The flags that describe a spot and its tree.

use super::super::ranges::read_board;
use crate::cli::tool::{Failure, Outcome};
use crate::cli::values::number;
use crate::poker::pro::PreflopLine;
use crate::poker::range::Range;
use crate::poker::solver::{
    BetSize, BetSizes, CHIPS, MOST_POTS_BEHIND, Precision, RIVER, Rake, SizeLists, SolveConfig,
    TreeConfig,
};
use crate::store::read_users_file;
use crate::store::solves::SolveRequest;
use crate::ui::narrate::file_error;
use crate::ui::text::Text;

const STREETS: [&str; 3] = ["flop", "turn", "river"];

#[derive(clap::Args)]
#[group(id = "spot", conflicts_with = "open")]
pub struct SpotArgs {
    /// The flop, turn or river, such as Td9d6h
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,
    /// Take the ranges, pot and stack from the Pro's play, such as btn-bb or co-btn-3bet
    #[arg(long, value_name = "LINE")]
    preflop: Option<PreflopLine>,
    /// The range that acts first, such as 66+,AJs+,KQs:0.5, or @FILE
    #[arg(long, value_name = "RANGE")]
    oop: Option<String>,
    /// The range that acts last
    #[arg(long, value_name = "RANGE")]
    ip: Option<String>,
    /// The chips in the pot
    #[arg(long, value_name = "CHIPS", value_parser = number(CHIPS))]
    pot: Option<f64>,
    /// The chips that each player has behind
    #[arg(long, value_name = "CHIPS", value_parser = number(CHIPS))]
    stack: Option<f64>,
    /// The bets: percentages of the pot, allin or none; 50/33,75 gives each player their own [default: 50,100]
    #[arg(long, value_name = "SIZES", value_parser = SizeLists::of_bets)]
    bets: Vec<SizeLists>,
    /// The flop's bets, in place of --bets
    #[arg(long, value_name = "SIZES", value_parser = SizeLists::of_bets)]
    flop_bets: Vec<SizeLists>,
    /// The turn's bets
    #[arg(long, value_name = "SIZES", value_parser = SizeLists::of_bets)]
    turn_bets: Vec<SizeLists>,
    /// The river's bets
    #[arg(long, value_name = "SIZES", value_parser = SizeLists::of_bets)]
    river_bets: Vec<SizeLists>,
    /// The raises: percentages of the pot after calling, multiples such as 2.5x, allin or none [default: allin]
    #[arg(long, value_name = "SIZES", value_parser = SizeLists::of_raises)]
    raises: Vec<SizeLists>,
    /// The flop's raises, in place of --raises
    #[arg(long, value_name = "SIZES", value_parser = SizeLists::of_raises)]
    flop_raises: Vec<SizeLists>,
    /// The turn's raises
    #[arg(long, value_name = "SIZES", value_parser = SizeLists::of_raises)]
    turn_raises: Vec<SizeLists>,
    /// The river's raises
    #[arg(long, value_name = "SIZES", value_parser = SizeLists::of_raises)]
    river_raises: Vec<SizeLists>,
    /// The percentage of the matched pot that the house takes
    #[arg(long, value_name = "PERCENT", value_parser = number(Rake::PERCENTAGES))]
    rake: Option<f64>,
    /// The most chips that it takes
    #[arg(long, value_name = "CHIPS", requires = "rake", value_parser = number(0.0..=*CHIPS.end()))]
    rake_cap: Option<f64>,
}

impl SpotArgs {
    pub fn request(&self, accuracy: f64) -> Outcome<SolveRequest> {
        let start = self.preflop.map(|line| line.play());
        let missing =
            |flag: &str| Failure::Usage(format!("{flag} is needed; see parlor poker solve --help"));
        let board = read_board(self.board.as_ref().ok_or_else(|| missing("--board"))?)?;
        let range = |flag: &str, text: &Option<String>, seat: usize| match (text, &start) {
            (Some(text), _) => {
                read_range(text).map_err(|cause| Failure::Data(format!("{flag}: {cause}")))
            }
            (None, Some(start)) if start.ranges[seat].0.is_empty() => Err(Failure::Data(format!(
                "the Pro never plays that line from {}; give {flag}",
                start.seats[seat].name()
            ))),
            (None, Some(start)) => Ok(start.ranges[seat].clone()),
            (None, None) => Err(missing(flag)),
        };
        let pot = self.pot.or(start.as_ref().map(|it| it.pot)).ok_or_else(|| missing("--pot"))?;
        let stack =
            self.stack.or(start.as_ref().map(|it| it.stack)).ok_or_else(|| missing("--stack"))?;
        let ranges = [range("--oop", &self.oop, 0)?, range("--ip", &self.ip, 1)?];
        if stack > MOST_POTS_BEHIND * pot {
            return Err(Failure::Usage(format!("--stack is at most {MOST_POTS_BEHIND} pots")));
        }
        let config = SolveConfig::new(
            &board,
            ranges,
            self.tree(pot, stack),
            Precision::for_accuracy(accuracy),
        );
        let players = start.map_or(["OOP", "IP"], |start| start.seats.map(|seat| seat.name()));
        Ok(SolveRequest::new(config, players, accuracy))
    }

    fn tree(&self, pot: f64, stack: f64) -> TreeConfig {
        let bets = vec![BetSize::Pot(0.5), BetSize::Pot(1.0)];
        let mut tree = TreeConfig::new(
            pot,
            stack,
            &BetSizes { bets, raises: vec![BetSize::AllIn], most_sized: None },
        );
        let bets = [&self.flop_bets, &self.turn_bets, &self.river_bets];
        let raises = [&self.flop_raises, &self.turn_raises, &self.river_raises];
        for street in 0..=RIVER {
            if let Some(bets) = joined(bets[street]).or(joined(&self.bets)) {
                tree.set_bets(street, bets);
            }
            if let Some(raises) = joined(raises[street]).or(joined(&self.raises)) {
                tree.set_raises(street, raises);
            }
        }
        tree.rake = Rake { share: self.rake.unwrap_or(0.0) / 100.0, cap: self.rake_cap };
        tree
    }
}

/// `@` goes before the name of a file.
fn read_range(text: &str) -> Result<Range, String> {
    let text = match text.strip_prefix('@') {
        Some(path) => {
            read_users_file(path.as_ref()).map_err(|cause| file_error(&cause, Text::English))?
        }
        None => text.to_owned(),
    };
    text.parse::<Range>().map_err(|cause| cause.to_string())
}

/// A flag that is given twice has the sizes of both.
fn joined(lists: &[SizeLists]) -> Option<SizeLists> {
    let of = |seat: usize| lists.iter().flat_map(|it| it.0[seat].clone()).collect();
    (!lists.is_empty()).then(|| SizeLists([of(0), of(1)]))
}

/// The flags that give `tree` its sizes from the street `first` on.
pub fn flags_for(tree: &TreeConfig, first: usize) -> String {
    let flags = |kind: &str, sizes: fn(&TreeConfig, usize) -> SizeLists| {
        if (first..RIVER).all(|street| sizes(tree, street) == sizes(tree, RIVER)) {
            return format!("--{kind} {}", sizes(tree, RIVER));
        }
        let flag = |street: usize| format!("--{}-{kind} {}", STREETS[street], sizes(tree, street));
        (first..=RIVER).map(flag).collect::<Vec<_>>().join(" ")
    };
    format!("{} {}", flags("bets", TreeConfig::bets), flags("raises", TreeConfig::raises))
}
