//! `parlor games` and `parlor resume`.

use std::io::{self, Write};

use clap::Subcommand;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::play::{Launcher, own_streams, warn};
use super::tool::{Failure, Outcome, print, progress};
use crate::input::shown_path;
use crate::room::{Load, Wanted};
use crate::store::library::{Listing, NotFound, State};
use crate::ui::layout::table;
use crate::ui::narrate::{self, library as words};
use crate::ui::text::cells;
use crate::ui::{Entry, Surroundings, export, line, spoken};
use std::sync::Arc;
use std::time::Duration;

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

pub fn run(Args { action, json }: Args, launcher: &Launcher) -> Outcome {
    let surroundings = launcher.surroundings();
    match action {
        None => list(json, &surroundings),
        Some(Action::Show { id }) => show(find(&id, &surroundings)?, json, launcher),
        Some(_) if json => Err(Failure::Usage("--json goes with the list and with `show`".into())),
        Some(Action::Export { id }) => print_export(&find(&id, &surroundings)?, &surroundings),
        Some(Action::Delete { id, yes }) => delete(&id, yes, &surroundings),
    }
}

pub fn resume(id: Option<&str>, launcher: &Launcher) -> Outcome {
    let Some(id) = id else { return launcher.launch(Entry::Open(Wanted::Latest)) };
    let surroundings = launcher.surroundings();
    let listing = find(id, &surroundings)?;
    if listing.is_finished() {
        return Err(Failure::Data(surroundings.look.text.already_over(listing.id.short())));
    }
    launcher.launch(Entry::Open(Wanted::Game(Box::new(listing))))
}

fn find(id: &str, surroundings: &Surroundings) -> Outcome<Listing> {
    let found = surroundings.home.find_game(id);
    found.map_err(|cause| Failure::Data(words::not_found(id, &cause, surroundings.look.text)))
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
        State::Unfinished { progress, .. } => game["progress"] = json!(progress),
        State::Finished { finishes } => game["finishes"] = json!(finishes),
    }
    game
}

fn list(json: bool, surroundings: &Surroundings) -> Outcome {
    let Surroundings { home, look, zone, .. } = surroundings;
    let (listings, troubles) = home.games();
    warn(&troubles, surroundings)?;
    if json {
        let games: Vec<_> = listings.iter().map(as_json).collect();
        return print(true, &json!({ "games": games }), Vec::new);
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
    Ok(writeln!(io::stdout(), "{}", look.drawable(&lines.join("\n")))?)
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

fn show(listing: Listing, json: bool, launcher: &Launcher) -> Outcome {
    if listing.is_finished() && !json {
        return launcher.launch(Entry::Open(Wanted::Game(Box::new(listing))));
    }
    let surroundings = launcher.surroundings();
    warn(&[], &surroundings)?;
    let Surroundings { look, zone, .. } = surroundings;
    print(json, &as_json(&listing), || {
        let line = spoken::listing_line(&listing, &zone, &look);
        vec![look.drawable(&line).into_owned(), look.text.resume_it(listing.id.short())]
    })
}

fn print_export(listing: &Listing, surroundings: &Surroundings) -> Outcome {
    warn(&[], surroundings)?;
    let text = surroundings.look.text;
    let load = Load::exporting(listing, &(Arc::new(|| {}) as _));
    let bar = if surroundings.look.is_spoken() { ProgressBar::hidden() } else { progress(100) };
    let game = loop {
        match load.wait(Duration::from_millis(100)) {
            Some(game) => break game,
            None => bar.set_position((100.0 * load.share()) as u64),
        }
    };
    drop(bar);
    let game = game.map_err(|trouble| Failure::Data(narrate::trouble(&trouble, text)))?;
    Ok(io::stdout().write_all(export::text_of(game, text).as_bytes())?)
}

/// A file that cannot be read can be deleted too.
fn delete(id: &str, is_sure: bool, surroundings: &Surroundings) -> Outcome {
    let Surroundings { home, look, zone, .. } = surroundings;
    let text = look.text;
    let (game, question, path) = match home.find_game(id) {
        Ok(game) => {
            let line = spoken::listing_line(&game, zone, look);
            (line, words::deletion_question(&game, text), game.path)
        }
        Err(NotFound::Unusable(trouble)) => {
            (shown_path(&trouble.path), text.delete_unusable(), trouble.path)
        }
        Err(cause) => return Err(Failure::Data(words::not_found(id, &cause, text))),
    };
    if is_sure {
        warn(&[], surroundings)?;
    } else if !line::confirm(&format!("{game}\n{question}"), surroundings, own_streams())? {
        return Ok(writeln!(io::stdout(), "{}", text.not_deleted())?);
    }
    home.delete_game(&path).map_err(|trouble| Failure::Data(narrate::trouble(&trouble, text)))?;
    Ok(writeln!(io::stdout(), "{}", text.deleted())?)
}
