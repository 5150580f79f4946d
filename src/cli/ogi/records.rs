//! `ogi analyse` and `ogi board`, which read games from a file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::values::game_after;
use crate::cli::tool::{Failure, Outcome, ToolFlags, print, progress};
use crate::cli::values::{feen, number};
use crate::input::{Lines, decoded, shown, shown_path};
use crate::ogi::notation::{GameRecord, Notation, RecordError, RecordReader};
use crate::ogi::review::{GameReview, MoveMistake, Severity, review};
use crate::ui::features::ogi::{NamedGame, review::findings};
use crate::ui::narrate::ogi as words;
use crate::ui::narrate::ogi_review::Commentary;
use crate::ui::text::Text;
use crate::ui::{DisplayOptions, line};

/// Each game in a file as it is read, or what is wrong with it. There is at least one or the other.
fn games_in(path: &Path) -> Outcome<impl Iterator<Item = Result<GameRecord, String>>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(|error| Failure::with_file(path, error))?)
    };
    let file = shown_path(path);
    let mut lines = Lines::strict(decoded(source));
    let mut unread = Some(RecordReader::default());
    let ended_by_a_line = move || {
        let named = |game: Result<GameRecord, RecordError>| {
            game.map_err(|bad| {
                format!("{file}, line {}: {}", bad.line, words::flaw(bad.flaw, Text::English))
            })
        };
        let records = unread.as_mut().filter(|records| !records.has_stopped())?;
        Some(match lines.next() {
            Some(Ok(line)) => {
                line.split('\r').flat_map(|part| records.read_line(part)).map(named).collect()
            }
            Some(Err(error)) => {
                unread = None;
                vec![Err(format!("{file}: {error}"))]
            }
            None => unread.take()?.finish().into_iter().map(named).collect(),
        })
    };
    let mut games = std::iter::from_fn(ended_by_a_line).flatten();
    let first =
        games.next().unwrap_or_else(|| Err(format!("{}: it has no game", shown_path(path))));
    Ok(std::iter::once(first).chain(games))
}

#[derive(clap::Args)]
pub struct AnalyseArgs {
    /// Games as Parlor exports them, in the style of PGN or KIF, or as lists of moves; - is stdin
    file: PathBuf,
    #[command(flatten)]
    work: ToolFlags,
}

impl AnalyseArgs {
    pub fn run(self, display: &DisplayOptions) -> Outcome {
        self.work.start_threads()?;
        let mut has_failed = false;
        for (number, game) in (1..).zip(games_in(&self.file)?) {
            match game {
                Ok(game) => self.report(number, &game, display)?,
                Err(cause) => {
                    has_failed = true;
                    self.report_error(&cause)?;
                }
            }
        }
        if has_failed { Err(Failure::Reported) } else { Ok(()) }
    }

    fn report(&self, number: usize, record: &GameRecord, display: &DisplayOptions) -> Outcome {
        let game = &record.game;
        let bar = progress(100);
        let review = review(game, |share| bar.set_position((100.0 * share) as u64));
        drop(bar);
        print(self.work.json, &as_json(record, &review, display), || {
            for_a_person(number, record, &review, display)
        })
    }

    /// In JSON, every game has its line.
    fn report_error(&self, cause: &str) -> Outcome {
        if self.work.json {
            print(true, &json!({"error": cause}), Vec::new)?;
        }
        Ok(writeln!(io::stderr(), "parlor: {cause}")?)
    }
}

fn for_a_person(
    number: usize,
    record: &GameRecord,
    review: &GameReview,
    display: &DisplayOptions,
) -> Vec<String> {
    let named = NamedGame::of_record(record, display.text);
    let mut lines = vec![display.text.game_of_a_file(number, named.game.past().len())];
    if record.players.iter().any(Option::is_some) {
        let [sente, gote] = record.players.each_ref().map(|it| shown(it.as_deref().unwrap_or("?")));
        lines.push(display.text.players_of_a_game(sente, gote));
    }
    lines.push(line::text_of(&findings(&named, review, None, display), display));
    lines.iter().map(|line| display.drawable(line).into_owned()).collect()
}

fn as_json(record: &GameRecord, review: &GameReview, display: &DisplayOptions) -> Value {
    let GameRecord { game, players, .. } = record;
    let mut moves = Vec::new();
    for (number, (ply, judgement)) in game.past().iter().zip(&review.judgements).enumerate() {
        let mistake = judgement.mistake.as_ref();
        let [played, best] = [&judgement.played, &judgement.best]
            .map(|line| Notation::Pmn.line(&ply.before, &line.moves));
        moves.push(json!({
            "pmn": played[0],
            "score": judgement.played.score,
            "best": best[0],
            "mark": mistake.map(MoveMistake::mark),
            "grade": judgement.grade().map(Severity::name),
            "cause": mistake.map(|mistake| mistake.explanation.name()),
            "why": Commentary { game: game.until(number), judgement }.explanation(display),
            "best_score": judgement.best.score,
            "best_line": best,
            "reply_line": played[1..],
        }));
    }
    let mut json = json!({"feen": game.start(), "moves": moves});
    if players.iter().any(Option::is_some) {
        json["players"] = json!({"sente": players[0], "gote": players[1]});
    }
    json
}

#[derive(clap::Args)]
pub struct BoardArgs {
    /// A file that `ogi analyse` could read [default: begin with the board alone]
    #[arg(conflicts_with_all = ["position", "moves"])]
    file: Option<PathBuf>,
    /// Which of the file's games to open
    #[arg(long, value_name = "N", requires = "file", value_parser = number(1..=1_000_000usize))]
    game: Option<usize>,
    #[command(flatten)]
    position_args: PositionArgs,
}

#[derive(clap::Args)]
pub struct PositionArgs {
    /// Begin from this position
    #[arg(long, value_name = "FEEN", allow_hyphen_values = true, value_parser = feen)]
    position: Option<String>,
    /// Moves to play first, separated by white space
    #[arg(long)]
    moves: Option<String>,
}

impl PositionArgs {
    pub fn record(self) -> Outcome<GameRecord> {
        game_after(self.position.as_deref(), &self.moves.unwrap_or_default()).map(GameRecord::from)
    }
}

impl BoardArgs {
    pub fn record(self) -> Outcome<GameRecord> {
        match (&self.file, self.game) {
            (None, _) => self.position_args.record(),
            (Some(path), Some(number)) => numbered_game(path, number),
            (Some(path), None) => only_game(path),
        }
    }
}

fn numbered_game(path: &Path, wanted: usize) -> Outcome<GameRecord> {
    match (1..=wanted).zip(games_in(path)?).last() {
        Some((number, game)) if number == wanted => game.map_err(Failure::Data),
        // It may be why the file was read no further.
        Some((number, Err(cause))) => {
            Err(Failure::Data(format!("no game was read after number {number}: {cause}")))
        }
        last => {
            let count = last.map_or(0, |(number, _)| number);
            Err(Failure::with_file(path, format!("its last game is number {count}")))
        }
    }
}

fn only_game(path: &Path) -> Outcome<GameRecord> {
    let mut games: Vec<_> = games_in(path)?.take(2).collect();
    if games.len() == 1 {
        games.remove(0).map_err(Failure::Data)
    } else {
        Err(Failure::with_file(path, "it has several games; choose one with --game"))
    }
}
