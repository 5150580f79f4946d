//! `parlor old-maid` and its tools.

use clap::Subcommand;
use serde::Serialize;
use serde_json::json;

use super::flags::GameArgs;
use super::play::{CommandIo, Launcher};
use super::tool::{Failure, Outcome, SimFlags, print, progress, tabulate};
use super::values::{count, named, number, one_of};
use crate::name::Name;
use crate::old_maid::Persona;
use crate::old_maid::game::{Mode, ROUNDS, Rules, SEATS};
use crate::old_maid::shuffle::{ShuffleQuality, quality};
use crate::old_maid::sim::{BluffSetting, play_games};
use crate::statistics::plus_or_minus;
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::ui::StartAt;

const EXAMPLES: &str = "Examples:
  parlor old-maid --level master --rounds 5
  parlor old-maid --players Ann,Ben --cpus 2 --mode man
  parlor old-maid --opponents veteran,none,mentalist --guess
  parlor old-maid tour
  parlor old-maid sim --seats mentalist,veteran,beginner --games 2000";

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    tool: Option<Tool>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    flags: Flags,
}

// The game's own flags.
#[derive(clap::Args)]
pub struct Flags {
    /// How many CPUs play; the table has 2 to 8 seats [default: 3]
    #[arg(long, value_name = "N", value_parser = number(0..=7usize))]
    cpus: Option<usize>,
    /// The CPUs' personas in seat order, such as veteran,none,mentalist
    #[arg(long, conflicts_with = "cpus", value_name = "PERSONAS", value_delimiter = ',', value_parser = named(&Persona::ALL, Persona::name))]
    opponents: Vec<Persona>,
    /// Hide the CPUs' personas until the end, and guess them
    #[arg(long)]
    guess: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(clap::Args, Clone, Copy)]
struct Format {
    /// Rounds in a game
    #[arg(long, value_name = "N", default_value = "3", value_parser = number(ROUNDS))]
    rounds: usize,
    /// Which deck to use
    #[arg(long, default_value = "maid", value_parser = one_of::<Mode>())]
    mode: Mode,
}

#[derive(Subcommand)]
enum Tool {
    /// Go round twelve tables, and find out each rival's tell
    Tour {
        /// Whose progress to follow [default: the menu's first player]
        #[arg(long, value_name = "NAME")]
        player: Option<Name>,
    },
    /// Play many games between personas, and report who loses
    Sim {
        /// 2 to 8 personas in seat order, such as veteran,beginner
        #[arg(long, required = true, value_name = "PERSONAS", value_delimiter = ',', value_parser = named(&Persona::ALL, Persona::name))]
        seats: Vec<Persona>,
        /// How many games to play
        #[arg(long, value_name = "N", default_value = "10000", value_parser = count())]
        games: u64,
        /// Let them make faces and push cards up
        #[arg(long)]
        bluffs: bool,
        #[command(flatten)]
        format: Format,
        #[command(flatten)]
        simulation: SimFlags,
    },
    /// Measure how well each persona mixes a fresh deck
    Shuffle {
        /// Shuffles for each persona
        #[arg(long, value_name = "N", default_value = "20000", value_parser = count())]
        trials: u64,
        #[command(flatten)]
        simulation: SimFlags,
    },
}

#[derive(Serialize)]
struct Row<T> {
    persona: Persona,
    #[serde(flatten)]
    figures: T,
}

impl Flags {
    pub fn apply(self, options: &mut GameOptions) -> Outcome {
        options.cpus = self.cpus.unwrap_or(options.cpus);
        options.rounds = self.format.rounds;
        options.mode = self.format.mode;
        options.opponents.are_hidden = self.guess;
        if self.opponents.is_empty() {
            return Failure::unless_within("--cpus", options.cpus, options.cpu_range());
        }
        options.cpus = self.opponents.len();
        options.opponents.personas = self.opponents.into_iter().map(Some).collect();
        Failure::unless_within("the number of --opponents", options.cpus, options.cpu_range())
    }
}

impl Args {
    pub fn is_a_tool(&self) -> bool {
        self.tool.is_some()
    }
}

pub fn run(args: Args, mut launcher: Launcher) -> Outcome {
    match args.tool {
        Some(Tool::Tour { player }) => {
            launcher.profile = player;
            launcher.launch(StartAt::Tour)
        }
        Some(Tool::Sim { seats, games, bluffs, format, simulation }) => {
            let bluffs = if bluffs { BluffSetting::With } else { BluffSetting::Without };
            simulate(&seats, games, bluffs, format, simulation)
        }
        Some(Tool::Shuffle { trials, simulation }) => shuffle(trials, simulation),
        None => launcher.play(GameKind::OldMaid, args.game, |options| args.flags.apply(options)),
    }
}

fn simulate(
    personas: &[Persona],
    games: u64,
    bluffs: BluffSetting,
    Format { rounds, mode }: Format,
    simulation: SimFlags,
) -> Outcome {
    if !SEATS.contains(&personas.len()) {
        return Err(Failure::Usage(format!(
            "--seats takes {} to {} personas",
            SEATS.start(),
            SEATS.end()
        )));
    }
    let rules = Rules { seats: personas.len(), rounds, mode };
    let bar = progress(games);
    let summary = play_games(
        rules,
        bluffs,
        games,
        simulation.begin()?,
        |seat| personas[seat].strategy(),
        || bar.inc(1),
    )
    .map_err(Failure::data)?;
    drop(bar);
    let seats: Vec<_> = personas
        .iter()
        .zip(summary.seats)
        .map(|(&persona, figures)| Row { persona, figures })
        .collect();
    print(
        simulation.work.json,
        &json!({"rounds": summary.rounds, "mean_draws": summary.mean_draws, "seats": seats}),
        || {
            let rows = seats.iter().map(|Row { persona, figures }| {
                let lost = format!(
                    "{:.1}% {}",
                    100.0 * figures.loss_rate,
                    plus_or_minus(100.0 * figures.ci95)
                );
                vec![persona.name().into(), lost, format!("{:.2}", figures.mean_points)]
            });
            let total =
                format!("{} rounds, of {:.1} draws on average", summary.rounds, summary.mean_draws);
            [tabulate("<>", "persona|rounds lost|points a game", rows), vec![total]].concat()
        },
    )
}

fn shuffle(trials: u64, simulation: SimFlags) -> Outcome {
    let seed = simulation.begin()?;
    let personas = Persona::ALL;
    let measure = |&persona: &Persona| Row {
        persona,
        figures: quality(&persona.strategy().deck_shuffle(), trials, seed),
    };
    let rows: Vec<_> =
        progress(personas.len() as u64).wrap_iter(personas.iter()).map(measure).collect();
    print(simulation.work.json, &rows, || {
        let cells = |Row { persona, figures }: &Row<ShuffleQuality>| {
            vec![
                persona.name().into(),
                format!("{:.1}", figures.neighbours_kept),
                format!("{:.1}", figures.rising_sequences),
            ]
        };
        tabulate(
            "<>",
            "dealer|neighbours kept, of 52|rising sequences (uniform: 27)",
            rows.iter().map(cells),
        )
    })
}
