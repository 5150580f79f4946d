//! `parlor ogi` and its tools.

mod engine;
mod records;
mod rules;
mod training;
mod values;

use clap::Subcommand;

#[cfg(feature = "host")]
pub use self::records::PositionArgs;
use self::values::{mate_length, read_position, rung};
use super::flags::GameArgs;
use super::play::{CommandIo, Launcher};
use super::tool::{Failure, Outcome};
use super::values::{feen, number, one_of};
use crate::name::Name;
use crate::ogi::game::{Game, GameStatus};
use crate::ogi::handicap::Handicap;
use crate::ogi::ladder::Rung;
use crate::ogi::lessons::COURSE;
use crate::ogi::time_control::TimeControl;
use crate::ogi::tsume::Puzzle;
use crate::store::GameKind;
use crate::store::game_options::{GameOptions, SideChoice};
use crate::store::problem_book::Series;
use crate::ui::StartAt;

const EXAMPLES: &str = "Examples:
  parlor ogi --level medium --side gote --clock 5+3
  parlor ogi --rung 4 --handicap rook --clock 10b30
  parlor ogi lessons
  parlor ogi puzzles
  parlor ogi analyse game.txt
  parlor ogi moves --moves 'e2e4 Nf6'
  parlor ogi best --movetime 500
  parlor ogi mate 'k^7/8/2N5/8/8/8/8/1R5K^ R/ J/j'";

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
    /// The side of the first human; sente moves first
    #[arg(long, default_value = "sente", value_parser = one_of::<SideChoice>())]
    side: SideChoice,
    /// Start from this position
    #[arg(long, value_name = "FEEN", allow_hyphen_values = true, value_parser = feen)]
    position: Option<String>,
    /// The pieces that gote gives up; it then moves first
    #[arg(long, value_name = "PIECES", conflicts_with = "position", value_parser = one_of::<Handicap>())]
    handicap: Option<Handicap>,
    /// The CPU's place on the ladder, from 1 to 15, in place of a level; with it, play starts at once
    #[arg(long, value_name = "N", value_parser = rung())]
    rung: Option<Rung>,
    /// Minutes for each side, and seconds added after each move, such as 5+3; or seconds of byoyomi, such as 5b30; or days a move on a host, such as 3d
    #[arg(long, value_name = "M+S")]
    clock: Option<TimeControl>,
}

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The problem to start with [default: the one after the last you tried]
    #[arg(long, value_name = "N", value_parser = number(1..=Puzzle::built_in_count()))]
    number: Option<usize>,
    /// Only mates of this many plies: 1, 3, 5 or 7
    #[arg(long, value_name = "PLIES", conflicts_with = "number", value_parser = mate_length)]
    length: Option<u8>,
}

#[derive(clap::Args)]
pub struct LessonArgs {
    /// The lesson to start with [default: the one after the last you did]
    #[arg(long, value_name = "N", value_parser = number(1..=COURSE.len()))]
    number: Option<usize>,
}

#[derive(Subcommand)]
enum Tool {
    /// Solve mate problems
    Puzzles {
        #[command(flatten)]
        args: PuzzleArgs,
        /// Whose progress to follow [default: the menu's first player]
        #[arg(long, value_name = "NAME")]
        player: Option<Name>,
    },
    /// Rated problems, best-move problems, your own slips, and a timed run
    Training {
        /// Whose progress to follow [default: the menu's first player]
        #[arg(long, value_name = "NAME")]
        player: Option<Name>,
    },
    /// Learn the game on the board
    Lessons {
        #[command(flatten)]
        args: LessonArgs,
        /// Whose progress to follow [default: the menu's first player]
        #[arg(long, value_name = "NAME")]
        player: Option<Name>,
    },
    /// Open the analysis board
    Board(records::BoardArgs),
    /// List the studies that the analysis board has saved
    Studies,
    /// Review the games in a file
    #[command(alias = "analyze")]
    Analyse(records::AnalyseArgs),
    /// List the legal moves, and say whether the game has ended
    Moves(rules::MovesArgs),
    /// Count the legal move sequences of a given length
    Perft(rules::PerftArgs),
    /// Search for the best move
    Best(engine::BestArgs),
    /// Find the shortest mate by checks (tsume)
    Mate(engine::MateArgs),
    /// Speak the Sashité Engine Interface on stdin and stdout
    Engine(engine::EngineArgs),
    /// Learn the evaluation network by self-play
    Train(training::TrainNetworkArgs),
    /// Play a match between two configurations of the engine
    Duel(training::DuelArgs),
    /// Generate and prove problems
    Compose(training::ComposeArgs),
}

impl Flags {
    pub fn apply(self, options: &mut GameOptions) -> Outcome {
        options.side = self.side;
        options.clock = self.clock;
        if options.is_slow() && !(options.is_shared && options.players.len() == 2) {
            let cause = "a clock of days is for two people on a host, with --room or --with";
            return Err(Failure::Usage(cause.into()));
        }
        options.handicap = self.handicap.unwrap_or_default();
        if let Some(rung) = self.rung {
            options.set_rung(rung);
            // Even a rung that is a named level is kept as a rung, to show that one was given.
            options.rung = Some(rung);
        }
        let Some(feen) = self.position else { return Ok(()) };
        let position = read_position(Some(&feen)).map_err(Failure::Data)?;
        options.position = Some(position);
        match Game::new(position).status() {
            GameStatus::Ongoing => Ok(()),
            ended => Err(Failure::Data(format!("the position is already over: {}", ended.name()))),
        }
    }
}

impl PuzzleArgs {
    pub fn start(self) -> StartAt {
        let series = self.length.map_or(Series::Mates, Series::MatesIn);
        StartAt::Problems(series, self.number.map(|number| number - 1))
    }
}

impl LessonArgs {
    pub fn start(self) -> StartAt {
        StartAt::Lessons(self.number.map(|number| number - 1))
    }
}

impl Args {
    pub fn is_a_tool(&self) -> bool {
        self.tool.is_some()
    }
}

pub fn run(args: Args, mut launcher: Launcher) -> Outcome {
    match args.tool {
        Some(Tool::Puzzles { args, player }) => {
            launcher.profile = player;
            launcher.launch(args.start())
        }
        Some(Tool::Training { player }) => {
            launcher.profile = player;
            launcher.launch(StartAt::Training)
        }
        Some(Tool::Studies) => launcher.launch(StartAt::Studies),
        Some(Tool::Lessons { args, player }) => {
            launcher.profile = player;
            launcher.launch(args.start())
        }
        Some(Tool::Board(tool)) => launcher.launch(StartAt::Analysis(Box::new(tool.record()?))),
        Some(Tool::Analyse(tool)) => tool.run(&launcher.context().display),
        Some(Tool::Moves(tool)) => tool.run(),
        Some(Tool::Perft(tool)) => tool.run(),
        Some(Tool::Best(tool)) => tool.run(),
        Some(Tool::Mate(tool)) => tool.run(),
        Some(Tool::Engine(tool)) => tool.run(),
        Some(Tool::Train(tool)) => tool.run(),
        Some(Tool::Duel(tool)) => tool.run(),
        Some(Tool::Compose(tool)) => tool.run(),
        None => launcher.play(GameKind::Ogi, args.game, |options| args.flags.apply(options)),
    }
}
