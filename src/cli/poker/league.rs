//! `poker league`.

use serde::Serialize;
use serde_json::json;

use crate::cli::tool::{Outcome, SimFlags, print, progress, tabulate};
use crate::cli::values::{number, one_of};
use crate::level::LevelChoice;
use crate::name::Name;
use crate::poker::league::{
    ClockMode, ENTRANTS, LeaderboardRow, LeagueLength, LeagueRunner, NextStep, Setup, StackRule,
};
use crate::poker::{Chips, Kind};
use crate::ui::narrate::poker::score;

#[derive(clap::Args, Clone, Copy)]
pub struct LeagueOptions {
    /// How long the league lasts
    #[arg(long, value_name = "N", default_value = "30", value_parser = number(LeagueLength::MINUTES))]
    pub minutes: usize,
    /// How many take part
    #[arg(long, value_name = "N", default_value = "60", value_parser = number(ENTRANTS))]
    pub entrants: usize,
    /// What each hand begins with
    #[arg(long, default_value = "reset", value_parser = one_of::<StackRule>())]
    pub stacks: StackRule,
}

#[derive(clap::Args)]
pub struct LeagueArgs {
    /// The field's level group
    #[arg(long, default_value = "medium", value_parser = one_of::<LevelChoice>())]
    level: LevelChoice,
    #[command(flatten)]
    field: LeagueOptions,
    #[command(flatten)]
    simulation: SimFlags,
}

#[derive(Serialize)]
struct LeagueRow {
    name: Name,
    npc: &'static str,
    hands: u64,
    net: Chips,
}

impl LeagueArgs {
    /// Each table depends on who the others have let go, so a league runs on one thread.
    pub fn run(self) -> Outcome {
        let seed = self.simulation.begin()?;
        let length = LeagueLength::Minutes(self.field.minutes as u32);
        let setup = Setup::new(&[], self.field.entrants, self.level.resolve(seed), length, seed);
        let mut floor = LeagueRunner::new(Setup { stacks: self.field.stacks, ..setup }, seed);
        let bar = progress(length.end().unwrap_or(0));
        let mut shown = 0;
        while let NextStep::Step(at, step) = floor.next(ClockMode::Stepped, 0, |_| 0) {
            floor.apply(at, &step).expect("the floor only proposes legal steps");
            if at >= shown + 1000 {
                shown = at;
                bar.set_position(at);
            }
        }
        drop(bar);
        let league = &floor.league;
        let row = |LeaderboardRow { entrant, name, hands, net, .. }| LeagueRow {
            name,
            npc: league.setup.entrants[entrant].npc.map_or("", Kind::name),
            hands,
            net,
        };
        let standings: Vec<_> =
            LeaderboardRow::leaders(league, usize::MAX).into_iter().map(row).collect();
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
