//! `poker sim`.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::json;

use super::bot::Bots;
use super::histories::open_history;
use crate::cli::tool::{self, Failure, Outcome, print, progress, tabulate};
use crate::cli::values::{count, history, named};
use crate::poker::betting::Action;
use crate::poker::entrant::Lineup;
use crate::poker::entrant::rotation;
use crate::poker::hand::Hand;
use crate::poker::history::NamedHand;
use crate::poker::npc::Npc;
use crate::poker::seat::{Seat, Seats};
use crate::poker::sim::{Forfeit, STINT, SimPlayer, SimResults, SimTurn, Simulation};
use crate::poker::view::PublicView;
use crate::poker::{Kind, Rates, TABLE};
use crate::random::SeededRng;
use crate::statistics::plus_or_minus;
use crate::ui::layout::percent;

#[derive(clap::Args)]
pub struct SimArgs {
    /// Six kinds of player, such as pro,shark,regular,fish,station,maniac
    #[arg(long, required = true, value_name = "KINDS", value_delimiter = ',', value_parser = named(&SITTERS, SeatArg::name))]
    seats: Vec<SeatArg>,
    /// The command that plays the seats called bot. It is run without a shell
    #[arg(long, value_name = "COMMAND")]
    bot: Option<String>,
    /// How many hands to play
    #[arg(long, value_name = "N", default_value = "100000", value_parser = count())]
    hands: u64,
    /// Narrow the intervals: play each deal from all six seats, and pay all-ins by equity
    #[arg(long)]
    duplicate: bool,
    /// Have Pros and Sharks solve every spot, as they do against a person or a bot. It is far slower
    #[arg(long)]
    solve: bool,
    /// Add every hand to this file: PHH for .phhs, PokerStars text for .txt
    #[arg(long, value_name = "FILE", value_parser = history)]
    history: Option<PathBuf>,
    #[command(flatten)]
    simulation: tool::SimFlags,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SeatArg {
    Npc(Kind),
    Bot,
}

static SITTERS: LazyLock<Vec<SeatArg>> =
    LazyLock::new(|| Kind::ALL.into_iter().map(SeatArg::Npc).chain([SeatArg::Bot]).collect());

impl SeatArg {
    fn name(self) -> &'static str {
        match self {
            Self::Npc(kind) => kind.name(),
            Self::Bot => "bot",
        }
    }
}

enum NpcOrBot<'a> {
    Npc(Npc),
    Bot(&'a Bots),
}

impl SimPlayer for NpcOrBot<'_> {
    #[inline]
    fn act(&self, turn: &SimTurn<'_>, rng: &mut SeededRng) -> Result<Action, String> {
        match self {
            Self::Npc(npc) => npc.act(turn, rng),
            Self::Bot(bots) => bots.act(turn),
        }
    }

    fn review(&mut self, hand: PublicView<'_>, seat: Seat, lineup: &Lineup) {
        if let Self::Npc(npc) = self {
            npc.review(hand, seat, lineup);
        }
    }

    fn is_a_guest(&self) -> bool {
        matches!(self, Self::Bot(_))
    }
}

impl From<Forfeit> for Failure {
    fn from(forfeit: Forfeit) -> Self {
        Self::data(forfeit)
    }
}

#[derive(Serialize)]
struct SimRow {
    npc: &'static str,
    #[serde(flatten)]
    rates: Rates,
}

impl SimArgs {
    pub fn run(self) -> Outcome {
        let wrong_count = |_| {
            Failure::Usage(format!("--seats takes exactly {TABLE} kinds, not {}", self.seats.len()))
        };
        let sitters: [SeatArg; TABLE] = self.seats[..].try_into().map_err(wrong_count)?;
        let dealing = if self.duplicate { Simulation::duplicate } else { Simulation::new };
        let simulation = dealing(self.hands, self.simulation.begin()?).deliberating(self.solve);
        let bots = self.start_bots()?;
        let player = |occupant| match occupant {
            SeatArg::Npc(kind) => NpcOrBot::Npc(Npc::new(kind)),
            SeatArg::Bot => NpcOrBot::Bot(bots.as_ref().expect("a bot's seat has a command")),
        };
        let players = || sitters.map(player);
        let results = match &self.history {
            None => play(simulation, players)?,
            Some(path) => play_and_write(simulation, players, sitters, path)?,
        };
        let row =
            |place: usize| SimRow { npc: sitters[place].name(), rates: results[place].rates() };
        self.report(&std::array::from_fn(row), simulation.hands)
    }

    fn start_bots(&self) -> Outcome<Option<Bots>> {
        match (&self.bot, self.seats.contains(&SeatArg::Bot)) {
            (Some(command), true) => Bots::start(command, self.simulation.work.threads())
                .map(Some)
                .map_err(Failure::Data),
            (None, false) => Ok(None),
            (None, true) => Err(Failure::Usage("a seat called bot needs --bot COMMAND".into())),
            (Some(_), false) => Err(Failure::Usage("--bot needs a seat called bot".into())),
        }
    }

    fn report(&self, rows: &[SimRow; TABLE], hands: u64) -> Outcome {
        print(self.simulation.work.json, &json!({"hands": hands, "seats": rows}), || {
            let cells = |SimRow { npc, rates }: &SimRow| {
                vec![
                    npc.to_string(),
                    format!("{:+.1} {}", rates.bb_per_100, plus_or_minus(rates.ci95)),
                    percent(rates.vpip),
                    percent(rates.pfr),
                ]
            };
            let mut lines = tabulate("<>", "npc|bb/100|VPIP|PFR", rows.iter().map(cells));
            lines.push(format!("{hands} hands"));
            lines
        })
    }
}

fn play<'a>(
    simulation: Simulation,
    players: impl Fn() -> [NpcOrBot<'a>; TABLE] + Sync,
) -> Outcome<SimResults> {
    let bar = progress(simulation.hands);
    simulation.run(players, |number, _| note_progress(&bar, number), |_| Ok(()))
}

fn play_and_write<'a>(
    simulation: Simulation,
    players: impl Fn() -> [NpcOrBot<'a>; TABLE] + Sync,
    sitters: [SeatArg; TABLE],
    path: &Path,
) -> Outcome<SimResults> {
    let mut file = open_history(path)?;
    let bar = progress(simulation.hands);
    let names: [_; TABLE] =
        std::array::from_fn(|player| format!("{}{}", sitters[player].name(), player + 1));
    let keep = |number, hand| {
        note_progress(&bar, number);
        (number, hand)
    };
    let write = |played: Vec<(u64, Hand)>| {
        let entries = played.iter().map(|(number, hand)| NamedHand {
            hand: Cow::Borrowed(hand),
            names: rotation(*number).map(|player| names[player.index()].as_str()),
            known: Seats::first(TABLE),
            hero: Seat::ALL.into_iter().find(|&seat| rotation(*number)[seat].index() == 0),
        });
        file.append(entries).map_err(|error| Failure::with_file(path, error))
    };
    simulation.run(players, keep, write)
}

/// Telling the bar of every hand would take longer than playing it.
fn note_progress(bar: &ProgressBar, number: u64) {
    if (number + 1).is_multiple_of(STINT) {
        bar.inc(STINT);
    }
}
