//! `parlor poker` and its tools.

mod advise;
mod bot;
mod coach;
mod errors;
mod hero;
mod histories;
mod hunt;
mod import;
mod league;
mod probe;
mod rake;
mod ranges;
mod replay;
mod review;
mod simulate;
mod solve;
mod tracker;
mod train;
mod train_values;

use std::path::PathBuf;

use clap::Subcommand;

use self::histories::open_history;
use self::league::LeagueOptions;
use super::flags::GameArgs;
use super::play::{CommandIo, Launcher};
use super::tool::{Failure, Outcome};
use super::values::{history, number, one_of};
use crate::poker::TABLE;
use crate::poker::league::LeagueLength;
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::store::settings::Seating;

const EXAMPLES: &str = "Examples:
  parlor poker --level veteran --minutes 10 --history mine.phhs
  parlor poker sim --seats pro,shark,regular,regular,fish,maniac --hands 20000
  parlor poker sim --seats bot,pro,pro,pro,pro,pro --bot \"python3 mine.py\" --hands 6000
  parlor poker range --vpip 14 --table 6
  parlor poker equity AhKh QQ+,AKs random --board 2h7hQc
  parlor poker solve --board Ks9h7d4c2s --oop AA,33 --ip QQ --pot 100 --stack 100
  parlor poker import ~/Downloads/hands.zip
  parlor poker review mine.phhs
  parlor poker replay mine.phhs";

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    tool: Option<Tool>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    flags: Flags,
    /// Add your hands to this file: PHH for .phhs, PokerStars text for .txt
    #[arg(long, value_name = "FILE", value_parser = history)]
    history: Option<PathBuf>,
}

// The game's own flags, but for the one that names a file.
#[derive(clap::Args, Clone, Copy)]
pub struct Flags {
    #[command(flatten)]
    field: LeagueOptions,
    /// End after this many of your hands instead, with no clock and no action timer
    #[arg(long, value_name = "N", conflicts_with = "minutes", value_parser = number(LeagueLength::HANDS))]
    hands: Option<usize>,
    /// Whether --players share a table, or take a hand each in turn [default: together]
    #[arg(long, value_parser = one_of::<Seating>())]
    seating: Option<Seating>,
}

#[derive(Subcommand)]
enum Tool {
    /// Open the coach: your career, leaks, drills and starting hands
    Coach(coach::CoachArgs),
    /// Keep the hands that you played on PokerStars or GGPoker, and find your leaks in them
    ///
    /// On a terminal it goes on to the tracker. Through a pipe or with --json it prints a report.
    Import(import::ImportArgs),
    /// Show the results, statistics and leaks of the hands that you imported
    Tracker(tracker::TrackerArgs),
    /// Grade every decision in hand histories, or in your library
    Review(review::ReviewArgs),
    /// Give the Pro's options for whoever is to act in unfinished hands
    Advise(advise::AdviseArgs),
    /// Play many hands between six NPCs or bots, and report their win rates
    Sim(simulate::SimArgs),
    /// Run a league of NPCs at full speed
    League(league::LeagueArgs),
    /// Show the top of the starting hands
    Range(ranges::RangeArgs),
    /// Work out each hand's or range's share of the pot
    Equity(ranges::EquityArgs),
    /// Solve a heads-up spot on the flop, turn or river, and study it
    ///
    /// On a terminal it opens the study screen. Through a pipe or with --json it prints one decision.
    Solve(Box<solve::SolveArgs>),
    /// Play through hand histories, and report the stacks or the next decision
    Replay(replay::ReplayArgs),
    /// Sample the table of equities that ranks the starting hands, as CSV
    Rank(ranges::RankArgs),
    /// Learn the Pro's blueprint by self-play
    Train(train::TrainBlueprintArgs),
    /// Learn the networks with which the Pro's solves value the streets to come
    TrainValues(train_values::TrainValuesArgs),
    /// Learn to beat a table of one kind of NPC, and report by how much
    ///
    /// Threads learn from each other as they go, so a seed gives the same result only with --threads 1.
    Probe(probe::ProbeArgs),
    /// Learn which bet sizes pay against the Pro as people meet it, and report by how much
    Hunt(hunt::HuntArgs),
}

impl Flags {
    pub fn apply(self, options: &mut GameOptions) -> Outcome {
        if self.seating == Some(Seating::Together) && options.players.len() > TABLE {
            return Err(Failure::Usage(format!("--seating together takes 1 to {TABLE} players")));
        }
        Failure::unless_within("--entrants", self.field.entrants, options.entrant_range())?;
        options.minutes = self.field.minutes;
        options.entrants = self.field.entrants;
        options.stacks = self.field.stacks;
        options.hands = self.hands;
        options.seating = self.seating.or(options.seating);
        Ok(())
    }
}

impl Args {
    fn apply(self, options: &mut GameOptions) -> Outcome {
        self.flags.apply(options)?;
        // A history that cannot be kept is better known before the first hand.
        self.history.as_deref().map(open_history).transpose()?;
        options.history = self.history;
        Ok(())
    }

    pub fn is_a_tool(&self) -> bool {
        self.tool.is_some()
    }
}

pub fn run(args: Args, launcher: Launcher) -> Outcome {
    match args.tool {
        Some(Tool::Coach(tool)) => tool.run(launcher),
        Some(Tool::Import(tool)) => tool.run(&launcher),
        Some(Tool::Tracker(tool)) => tool.run(&launcher),
        Some(Tool::Review(tool)) => tool.run(&launcher),
        Some(Tool::Advise(tool)) => tool.run(&launcher.context().display),
        Some(Tool::Sim(tool)) => tool.run(),
        Some(Tool::League(tool)) => tool.run(),
        Some(Tool::Range(tool)) => tool.run(),
        Some(Tool::Equity(tool)) => tool.run(),
        Some(Tool::Replay(tool)) => tool.run(),
        Some(Tool::Rank(tool)) => tool.run(),
        Some(Tool::Solve(tool)) => tool.run(&launcher),
        Some(Tool::Train(tool)) => tool.run(),
        Some(Tool::TrainValues(tool)) => tool.run(),
        Some(Tool::Probe(tool)) => tool.run(),
        Some(Tool::Hunt(tool)) => tool.run(),
        None => launcher.play(GameKind::Poker, args.game.clone(), |options| args.apply(options)),
    }
}
