//! `ogi analyse` and `ogi board`, which read games from a file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};

use super::rules::play;
use crate::cli::tool::{Failure, Outcome, Work, interruption, print, progress};
use crate::cli::values::{feen, number};
use crate::input::{Lines, decoded, shown_path};
use crate::ogi::game::Game;
use crate::ogi::notation::{BadRecord, Notation, Records};
use crate::ogi::review::{Cores, Review, Slip, review};
use crate::ui::narrate::{ogi as words, ogi_review};
use crate::ui::text::Text;
use crate::ui::{Look, Subject};

/// Gives each game in a file, or what is wrong with it, to `take` until that returns false.
fn read_games(path: &Path, mut take: impl FnMut(Result<Game, String>) -> Outcome<bool>) -> Outcome {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(|error| Failure::with_file(path, error))?)
    };
    let named = |bad: BadRecord| {
        format!("{}, line {}: {}", shown_path(path), bad.line, words::flaw(bad.flaw, Text::English))
    };
    let mut records = Records::default();
    for line in Lines::new(decoded(source)) {
        let line = line.map_err(|error| Failure::with_file(path, error))?;
        for part in line.split('\r') {
            if let Some(game) = records.read_line(part)
                && !take(game.map_err(named))?
            {
                return Ok(());
            }
        }
    }
    let last = records.finish().ok_or_else(|| Failure::with_file(path, "it has no game"))?;
    take(last.map_err(named)).map(drop)
}

#[derive(clap::Args)]
pub struct Analyse {
    /// An exported game, a list of moves, or `FEEN moves m1 m2` lines; - is stdin
    file: PathBuf,
    #[command(flatten)]
    work: Work,
}

impl Analyse {
    pub fn run(self, look: &Look) -> Outcome {
        self.work.start_threads()?;
        let stop = interruption()?;
        let mut number = 0;
        let mut has_failed = false;
        read_games(&self.file, |game| {
            number += 1;
            let game = match game {
                Ok(game) => game,
                Err(cause) => {
                    has_failed = true;
                    return self.report_error(&cause).map(|()| true);
                }
            };
            let bar = progress(game.past().len() as u64 + 1);
            let review = review(&game, Cores::All, &stop, || bar.inc(1));
            drop(bar);
            if stop.load(Relaxed) {
                return Err(Failure::Interrupted);
            }
            let lines = || for_a_person(number, &game, &review, look);
            print(self.work.json, &as_json(&game, &review), lines).map(|()| true)
        })?;
        if has_failed { Err(Failure::Reported) } else { Ok(()) }
    }

    /// In JSON, every game has its line.
    fn report_error(&self, cause: &str) -> Outcome {
        if self.work.json {
            print(true, &json!({"error": cause}), Vec::new)?;
        }
        Ok(writeln!(io::stderr(), "parlor: {cause}")?)
    }
}

fn for_a_person(number: usize, game: &Game, review: &Review, look: &Look) -> Vec<String> {
    let names = Subject::unnamed(game.clone(), look.text).names;
    let mut lines = vec![look.text.game_of_a_file(number, game.past().len())];
    lines.extend(ogi_review::lines(game, review, &names, look));
    lines.iter().map(|line| look.drawable(line).into_owned()).collect()
}

fn as_json(game: &Game, review: &Review) -> Value {
    let mut moves = Vec::new();
    for (ply, judgement) in game.past().iter().zip(&review.judgements) {
        let [played, best] = [&judgement.played, &judgement.best]
            .map(|line| Notation::Pmn.line(&ply.before, &line.moves));
        moves.push(json!({
            "pmn": played[0],
            "score": judgement.played.score,
            "best": best[0],
            "mark": judgement.slip.map(Slip::mark),
            "best_score": judgement.best.score,
            "best_line": best,
            "reply_line": played[1..],
        }));
    }
    json!({"feen": game.start(), "moves": moves})
}

#[derive(clap::Args)]
pub struct Board {
    /// A file that `ogi analyse` could read [default: begin with the board alone]
    file: Option<PathBuf>,
    /// Which of the file's games to open
    #[arg(long, value_name = "N", requires = "file", value_parser = number(1..=1_000_000usize))]
    game: Option<usize>,
    /// Begin from this position
    #[arg(long, value_name = "FEEN", conflicts_with = "file", allow_hyphen_values = true, value_parser = feen)]
    position: Option<String>,
    /// Moves to play first, separated by white space
    #[arg(long, conflicts_with = "file")]
    moves: Option<String>,
}

impl Board {
    pub fn game(self) -> Outcome<Game> {
        let Some(path) = &self.file else {
            let moves = self.moves.unwrap_or_default();
            return play(self.position.as_deref(), &moves).map_err(Failure::Data);
        };
        let mut count = 0;
        let mut latest = None;
        read_games(path, |game| {
            count += 1;
            // A second game is read only to find out that a choice is needed.
            if count <= self.game.unwrap_or(1) {
                latest = Some(game);
            }
            Ok(count < self.game.unwrap_or(2))
        })?;
        let game = latest.transpose().map_err(Failure::Data);
        match self.game {
            None if count > 1 && game.is_ok() => {
                Err(Failure::with_file(path, "it has several games; choose one with --game"))
            }
            Some(wanted) if count < wanted => {
                Err(Failure::with_file(path, format!("its last game is number {count}")))
            }
            _ => game?.ok_or_else(|| Failure::with_file(path, "it has no game")),
        }
    }
}
