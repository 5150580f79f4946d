//! `ogi moves` and `ogi perft`.

use std::io;

use serde_json::json;

use super::values::read_position;
use crate::cli::tool::{Failure, Outcome, ToolFlags, print, progress};
use crate::cli::values::{feen, number};
use crate::input::{Lines, decoded, normalize, quoted};
use crate::ogi::game::Game;
use crate::ogi::notation::{RecordErrorKind, read_record};
use crate::ogi::rules::perft_in_parallel;
use crate::ui::layout::wrapped;
use crate::ui::narrate::ogi::{flaw, move_error};
use crate::ui::text::Text;

#[derive(clap::Args)]
pub struct MovesArgs {
    /// The position [default: the start]; or - to read `FEEN` or `FEEN moves m1 m2` from each line of stdin
    #[arg(allow_hyphen_values = true, value_parser = feen)]
    feen: Option<String>,
    /// Moves to play first, separated by white space
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl MovesArgs {
    pub fn run(self) -> Outcome {
        if self.feen.as_deref() != Some("-") {
            return match play(self.feen.as_deref(), &self.moves) {
                Ok(game) => self.report(&game, "\n"),
                Err(error) if self.json => self.report_error(&error).and(Err(Failure::Data(error))),
                Err(error) => Err(Failure::Data(error)),
            };
        }
        let mut first_error = None;
        for (number, line) in (1..).zip(Lines::strict(decoded(io::stdin().lock()))) {
            let line = normalize(&line.map_err(|error| Failure::Data(format!("stdin: {error}")))?);
            let mut words = line.split_whitespace().peekable();
            // A comment starts a word, since a move may end in `#`.
            let is_of_the_feen =
                |word: &&str| !word.starts_with('#') && !word.eq_ignore_ascii_case("moves");
            let feen: Vec<_> = std::iter::from_fn(|| words.next_if(is_of_the_feen)).collect();
            let feen = feen.join(" ");
            let moves = format!("{}\n{}", words.collect::<Vec<_>>().join(" "), self.moves);
            match play(Some(&feen), &moves)
                .map_err(|error| format!("stdin, line {number}: {error}"))
            {
                _ if line.is_empty() || line.starts_with('#') => {}
                Ok(game) => self.report(&game, " | ")?,
                Err(error) => {
                    self.report_error(&error).map(|()| _ = first_error.get_or_insert(error))?
                }
            }
        }
        first_error.map_or(Ok(()), |error| Err(Failure::Data(error)))
    }

    fn report(&self, game: &Game, separator: &str) -> Outcome {
        let position = game.position();
        let status = game.status().name();
        let mut moves = Vec::new();
        if status == "ongoing" {
            moves = position.legal_moves().into_iter().map(|mv| (position.pmn(mv), mv)).collect();
        }
        moves.sort_by(|a, b| a.0.cmp(&b.0));
        let entries: Vec<_> = moves.iter().map(|(pmn, mv)| json!({"pmn": pmn, "json": mv.as_triple(), "feen": position.after(*mv).feen()})).collect();
        print(
            self.json,
            &json!({"feen": position.feen(), "status": status, "moves": entries}),
            || {
                let list = moves.iter().map(|(pmn, _)| pmn.as_str()).collect::<Vec<_>>().join(" ");
                let list = if separator == "\n" { wrapped(&list, 79) } else { vec![list] };
                vec![
                    [vec![position.feen(), format!("{status}, {} moves", moves.len())], list]
                        .concat()
                        .join(separator),
                ]
            },
        )
    }

    fn report_error(&self, error: &str) -> Outcome {
        print(self.json, &json!({"error": error}), || vec![error.to_owned()])
    }
}

fn play(feen: Option<&str>, moves: &str) -> Result<Game, String> {
    let refused = |number, mv: &str, cause| format!("move {number}, {}: {cause}", quoted(mv));
    read_record(moves, &Game::new(read_position(feen)?)).map_err(|bad| match bad.flaw {
        RecordErrorKind::Move(number, mv, error) => {
            refused(number, &mv, move_error(error, Text::English))
        }
        RecordErrorKind::AfterTheEnd(number, mv, status) => {
            refused(number, &mv, format!("the game has already ended: {}", status.name()))
        }
        other => flaw(other, Text::English),
    })
}

#[derive(clap::Args)]
pub struct PerftArgs {
    /// Plies to count
    #[arg(value_parser = number(0..=20u32))]
    depth: u32,
    /// The position [default: the start]
    #[arg(allow_hyphen_values = true, value_parser = feen)]
    feen: Option<String>,
    #[command(flatten)]
    work: ToolFlags,
}

impl PerftArgs {
    pub fn run(self) -> Outcome {
        let position = read_position(self.feen.as_deref()).map_err(Failure::Data)?;
        self.work.start_threads()?;
        let bar = progress(position.count_moves().into());
        let nodes = perft_in_parallel(&position, self.depth, || bar.inc(1));
        drop(bar);
        print(self.work.json, &json!({"nodes": nodes}), || vec![nodes.to_string()])
    }
}
