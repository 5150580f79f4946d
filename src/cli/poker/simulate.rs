//! `poker sim` and `poker league`.

use std::borrow::Cow;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use super::{Field, open_history};
use crate::cli::tool::{Failure, Outcome, Simulation, print, progress, tabulate};
use crate::cli::values::{count, history, named, one_of};
use crate::level::LevelChoice;
use crate::name::Name;
use crate::poker::figures::Figures;
use crate::poker::hand::Hand;
use crate::poker::history::NamedHand;
use crate::poker::league::{Floor, Length, Next, Pace, Setup, Standing};
use crate::poker::npc::Npc;
use crate::poker::seat::{Seat, Seats};
use crate::poker::sim::{seating, simulate};
use crate::poker::{Chips, Kind, Rates, TABLE};
use crate::statistics::plus_or_minus;
use crate::ui::layout::percent;
use crate::ui::narrate::poker::score;

#[derive(clap::Args)]
pub struct Sim {
    /// Six kinds of NPC, such as shark,regular,regular,fish,station,maniac
    #[arg(long, required = true, value_name = "KINDS", value_delimiter = ',', value_parser = named(&Kind::ALL, Kind::name))]
    seats: Vec<Kind>,
    /// How many hands to play
    #[arg(long, value_name = "N", default_value = "100000", value_parser = count())]
    hands: u64,
    /// Add every hand to this file: PHH for .phhs, PokerStars text for .txt
    #[arg(long, value_name = "FILE", value_parser = history)]
    history: Option<PathBuf>,
    #[command(flatten)]
    simulation: Simulation,
}

#[derive(Serialize)]
struct SimRow {
    npc: Kind,
    #[serde(flatten)]
    rates: Rates,
}

impl Sim {
    pub fn run(self) -> Outcome {
        let wrong_count = |_| {
            Failure::Usage(format!("--seats takes exactly {TABLE} kinds, not {}", self.seats.len()))
        };
        let kinds: [Kind; TABLE] = self.seats[..].try_into().map_err(wrong_count)?;
        let (seed, bar, players) =
            (self.simulation.begin()?, progress(self.hands), || kinds.map(Npc::new));
        let results = match &self.history {
            None => simulate(
                players,
                self.hands,
                seed,
                |_, _| (),
                |played| {
                    bar.inc(played.len() as u64);
                    Outcome::Ok(())
                },
            )?,
            Some(path) => {
                let mut file = open_history(path)?;
                let names: [_; TABLE] =
                    std::array::from_fn(|player| format!("{}{}", kinds[player].name(), player + 1));
                let write = |played: Vec<(u64, Hand)>| {
                    bar.inc(played.len() as u64);
                    let entries = played.iter().map(|(number, hand)| NamedHand {
                        hand: Cow::Borrowed(hand),
                        names: seating(*number).map(|player| names[player.index()].as_str()),
                        known: Seats::first(TABLE),
                        hero: Seat::ALL
                            .into_iter()
                            .find(|&seat| seating(*number)[seat].index() == 0),
                    });
                    file.append(entries).map_err(|error| Failure::with_file(path, error))
                };
                simulate(players, self.hands, seed, |number, hand| (number, hand), write)?
            }
        };
        drop(bar);
        let seats: Vec<_> = kinds
            .into_iter()
            .zip(results)
            .map(|(npc, seats)| SimRow { npc, rates: Figures::total(&seats).rates() })
            .collect();
        print(self.simulation.work.json, &json!({"hands": self.hands, "seats": seats}), || {
            let cells = |SimRow { npc, rates }: &SimRow| {
                vec![
                    npc.name().into(),
                    format!("{:+.1} {}", rates.bb_per_100, plus_or_minus(rates.ci95)),
                    percent(rates.vpip),
                    percent(rates.pfr),
                ]
            };
            [
                tabulate("<>", "npc|bb/100|VPIP|PFR", seats.iter().map(cells)),
                vec![format!("{} hands", self.hands)],
            ]
            .concat()
        })
    }
}

#[derive(clap::Args)]
pub struct League {
    /// The field's level group
    #[arg(long, default_value = "medium", value_parser = one_of::<LevelChoice>())]
    level: LevelChoice,
    #[command(flatten)]
    field: Field,
    #[command(flatten)]
    simulation: Simulation,
}

#[derive(Serialize)]
struct LeagueRow {
    name: Name,
    npc: &'static str,
    hands: u64,
    net: Chips,
}

impl League {
    /// Each table depends on who the others have let go, so a league runs on one thread.
    pub fn run(self) -> Outcome {
        let (seed, length) = (self.simulation.begin()?, Length::Minutes(self.field.minutes as u32));
        let mut floor = Floor::new(
            Setup::new(&[], self.field.entrants, self.level.resolve(seed), length, seed),
            seed,
        );
        let (bar, mut shown) = (progress(length.end().unwrap_or(0)), 0);
        while let Next::Step(at, step) = floor.next(Pace::Stepped, 0, |_| 0) {
            floor.apply(at, &step).expect("the floor only proposes legal steps");
            if at >= shown + 1000 {
                shown = at;
                bar.set_position(at);
            }
        }
        drop(bar);
        let league = &floor.league;
        let row = |Standing { entrant, name, hands, net, .. }| LeagueRow {
            name,
            npc: league.setup.entrants[entrant].npc.map_or("", Kind::name),
            hands,
            net,
        };
        let standings: Vec<_> = league.leaders(usize::MAX).into_iter().map(row).collect();
        print(
            self.simulation.work.json,
            &json!({"hands": league.hands_dealt, "standings": standings}),
            || {
                let cells = |(place, row): (usize, &LeagueRow)| {
                    vec![
                        place.to_string(),
                        row.name.to_string(),
                        row.npc.into(),
                        row.hands.to_string(),
                        score(row.net),
                    ]
                };
                [
                    tabulate("><<>", "|name|npc|hands|bb", (1..).zip(&standings).map(cells)),
                    vec![format!("{} hands", league.hands_dealt)],
                ]
                .concat()
            },
        )
    }
}
