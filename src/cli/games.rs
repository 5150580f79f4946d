//! `parlor games` and `parlor resume`.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use clap::Subcommand;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::play::CommandIo;
use super::tool::{Failure, Outcome, progress};
use crate::input::{fold, shown_path};
use crate::lobby::{Destination, Visit};
use crate::room::{Export, GameToOpen};
use crate::store::FileError;
use crate::store::library::{Completion, Listing, NotFound};
use crate::ui::layout::table;
use crate::ui::narrate::library as words;
use crate::ui::text::cells;
use crate::ui::{Entry, Surroundings, export, line, spoken};

const EXAMPLES: &str = "Examples:
  parlor games
  parlor games show 36fee6cd
  parlor games export 36fee6cd > league.phhs

An ID is a game's whole ID, or its last eight digits as the list shows them.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON: the list, or with `show` the one game
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Open a finished game in its report or review
    Show { id: String },
    /// Print a game: PHH for a league, a line of moves for Ōgi, a transcript for Old Maid
    Export { id: String },
    /// Delete a game, after a question
    Delete {
        id: String,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
}

pub fn run(Args { action, json }: Args, command_io: &impl CommandIo) -> Outcome {
    let surroundings = command_io.surroundings();
    match action {
        None => list(json, &surroundings, command_io),
        Some(Action::Show { id }) => show(find(&id, &surroundings)?, json, command_io),
        Some(_) if json => Err(Failure::Usage("--json goes with the list and with `show`".into())),
        Some(Action::Export { id } | Action::Delete { id, .. })
            if shared_game(&id, &surroundings).is_some() =>
        {
            Err(Failure::Data(surroundings.look.text.still_in_play(fold(&id))))
        }
        Some(Action::Export { id }) => print_export(&find(&id, &surroundings)?, command_io),
        Some(Action::Delete { id, yes }) => delete(&id, yes, command_io),
    }
}

pub fn resume(id: Option<&str>, command_io: &impl CommandIo) -> Outcome {
    let surroundings = command_io.surroundings();
    if let Some(visit) = &surroundings.visiting.0 {
        let way_to = |game: Listing| Destination::back_to(game.room);
        let seat = id.map_or_else(|| visit.seat(), |id| shared_game(id, &surroundings).map(way_to));
        if let Some(seat) = seat {
            return command_io.launch(Entry::Go(Arc::clone(visit), seat));
        }
    }
    let Some(id) = id else { return command_io.launch(Entry::Open(GameToOpen::Latest)) };
    let listing = find(id, &surroundings)?;
    if listing.is_finished() {
        let program = surroundings.visiting.program();
        return Err(Failure::Data(
            surroundings.look.text.already_over(program, listing.id.short()),
        ));
    }
    command_io.launch(Entry::Open(GameToOpen::Game(Box::new(listing))))
}

/// The games in which a visitor has a seat. They are the host's until they are over.
fn shared_games(surroundings: &Surroundings) -> Vec<Listing> {
    surroundings.visiting.0.as_deref().map(Visit::games_in_play).unwrap_or_default()
}

fn shared_game(id: &str, surroundings: &Surroundings) -> Option<Listing> {
    let is_meant =
        |game: &Listing| [game.id.as_str(), game.id.short()].contains(&fold(id).as_str());
    shared_games(surroundings).into_iter().find(is_meant)
}

fn find(id: &str, surroundings: &Surroundings) -> Outcome<Listing> {
    let found =
        shared_game(id, surroundings).map_or_else(|| surroundings.home.library().find_game(id), Ok);
    found.map_err(|cause| not_found(id, &cause, surroundings))
}

fn not_found(id: &str, cause: &NotFound, surroundings: &Surroundings) -> Failure {
    let program = surroundings.visiting.program();
    match cause {
        NotFound::Unusable(file_error) => failure(file_error, surroundings),
        _ => Failure::Data(words::not_found(id, cause, program, surroundings.look.text)),
    }
}

fn failure(file_error: &FileError, surroundings: &Surroundings) -> Failure {
    Failure::Data(surroundings.visiting.file_error(file_error, surroundings.look.text))
}

fn as_json(listing: &Listing) -> Value {
    let mut game = json!({
        "id": listing.id,
        "game": listing.game,
        "time": listing.time.as_second(),
        "players": listing.players,
        "level": listing.level,
        "finished": listing.is_finished(),
    });
    match &listing.state {
        Completion::Unfinished { progress, .. } => game["progress"] = json!(progress),
        Completion::Finished { finishes } => game["finishes"] = json!(finishes),
    }
    game
}

fn list(json: bool, surroundings: &Surroundings, command_io: &impl CommandIo) -> Outcome {
    let Surroundings { home, look, zone, .. } = surroundings;
    let (own, file_errors) = home.library().games();
    let listings = [shared_games(surroundings), own].concat();
    command_io.warn(&file_errors, surroundings)?;
    if json {
        let games: Vec<_> = listings.iter().map(as_json).collect();
        return command_io.say(&json!({ "games": games }).to_string());
    }
    let text = look.text;
    let lines = if listings.is_empty() {
        vec![text.no_games()]
    } else if look.is_spoken() {
        let row = |game: &Listing| {
            text.labelled(text.game_id(game.id.short()), spoken::listing(game, zone, text))
        };
        listings.iter().map(row).collect()
    } else {
        as_table(&listings, surroundings)
    };
    command_io.say(&look.drawable(&lines.join("\n")))
}

fn as_table(listings: &[Listing], Surroundings { look, zone, .. }: &Surroundings) -> Vec<String> {
    let mut rows = vec![cells(&format!("ID|{}", look.text.library_heading()))];
    for listing in listings {
        let mut row = vec![listing.id.short().to_owned()];
        row.extend(words::cells(listing, zone, look.text));
        rows.push(row);
    }
    table("<", &rows)
}

fn show(listing: Listing, json: bool, command_io: &impl CommandIo) -> Outcome {
    if listing.is_finished() && !json {
        return command_io.launch(Entry::Open(GameToOpen::Game(Box::new(listing))));
    }
    let surroundings = command_io.surroundings();
    command_io.warn(&[], &surroundings)?;
    if json {
        return command_io.say(&as_json(&listing).to_string());
    }
    let Surroundings { look, zone, visiting, .. } = surroundings;
    command_io.say(&look.drawable(&spoken::listing_line(&listing, &zone, &look)))?;
    command_io.say(&look.text.resume_it(visiting.program(), listing.id.short()))
}

fn print_export(listing: &Listing, command_io: &impl CommandIo) -> Outcome {
    let surroundings = command_io.surroundings();
    command_io.warn(&[], &surroundings)?;
    let load = Export::load(listing, &(Arc::new(|| {}) as _));
    let shows_a_bar = !surroundings.look.is_spoken() && !surroundings.visiting.is_on_a_host();
    let bar = if shows_a_bar { progress(100) } else { ProgressBar::hidden() };
    let game = loop {
        match load.wait(Duration::from_millis(100)) {
            Some(game) => break game,
            None => bar.set_position((100.0 * load.fraction_done()) as u64),
        }
    };
    drop(bar);
    let game = game.map_err(|file_error| failure(&file_error, &surroundings))?;
    let text = export::text_of(game, surroundings.look.text);
    Ok(command_io.streams().output.write_all(text.as_bytes())?)
}

/// A file that cannot be read can be deleted too.
fn delete(id: &str, is_sure: bool, command_io: &impl CommandIo) -> Outcome {
    let surroundings = &command_io.surroundings();
    let Surroundings { home, look, zone, visiting, .. } = surroundings;
    let text = look.text;
    let (game, question, path) = match home.library().find_game(id) {
        Ok(game) => {
            let line = spoken::listing_line(&game, zone, look);
            (line, words::deletion_question(&game, text), game.path)
        }
        Err(NotFound::Unusable(file_error)) => (
            shown_path(&visiting.as_shown(&file_error).path),
            text.delete_unusable(),
            file_error.path,
        ),
        Err(cause) => return Err(not_found(id, &cause, surroundings)),
    };
    if is_sure {
        command_io.warn(&[], surroundings)?;
    } else if !line::confirm(&format!("{game}\n{question}"), surroundings, command_io.streams())? {
        return command_io.say(&text.not_deleted());
    }
    home.library().delete_game(&path).map_err(|file_error| failure(&file_error, surroundings))?;
    command_io.say(&text.deleted())
}
