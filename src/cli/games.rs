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
use crate::store::library::{CompletionStatus, Listing, NotFound};
use crate::ui::narrate::library as words;
use crate::ui::page::{Block, Table};
use crate::ui::{StartAt, UiContext, export, line};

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
    let mut context = command_io.context();
    match action {
        None => list(json, &mut context, command_io),
        Some(Action::Show { id }) => show(find(&id, &context)?, json, command_io),
        Some(_) if json => Err(Failure::Usage("--json goes with the list and with `show`".into())),
        Some(Action::Export { id } | Action::Delete { id, .. })
            if shared_game(&id, &context).is_some() =>
        {
            Err(Failure::Data(context.display.text.still_in_play(fold(&id))))
        }
        Some(Action::Export { id }) => print_export(&find(&id, &context)?, command_io),
        Some(Action::Delete { id, yes }) => delete(&id, yes, command_io),
    }
}

pub fn resume(id: Option<&str>, command_io: &impl CommandIo) -> Outcome {
    let context = command_io.context();
    if let Some(visit) = &context.visiting.0 {
        let way_to = |game: Listing| Destination::back_to(game.room);
        let seat = id.map_or_else(|| visit.seat(), |id| shared_game(id, &context).map(way_to));
        if let Some(seat) = seat {
            return command_io.launch(StartAt::Go(Arc::clone(visit), seat));
        }
    }
    let Some(id) = id else { return command_io.launch(StartAt::Open(GameToOpen::Latest)) };
    let listing = find(id, &context)?;
    if listing.is_finished() {
        let program = context.visiting.program();
        return Err(Failure::Data(context.display.text.already_over(program, listing.id.short())));
    }
    command_io.launch(StartAt::Open(GameToOpen::Game(Box::new(listing))))
}

/// The games in which a visitor has a seat. They are the host's until they are over.
fn shared_games(context: &UiContext) -> Vec<Listing> {
    context.visiting.0.as_deref().map(Visit::games_in_play).unwrap_or_default()
}

fn shared_game(id: &str, context: &UiContext) -> Option<Listing> {
    let is_meant =
        |game: &Listing| [game.id.as_str(), game.id.short()].contains(&fold(id).as_str());
    shared_games(context).into_iter().find(is_meant)
}

fn find(id: &str, context: &UiContext) -> Outcome<Listing> {
    let found = shared_game(id, context).map_or_else(|| context.home.library().find_game(id), Ok);
    found.map_err(|cause| not_found(id, &cause, context))
}

fn not_found(id: &str, cause: &NotFound, context: &UiContext) -> Failure {
    let program = context.visiting.program();
    match cause {
        NotFound::Unusable(file_error) => failure(file_error, context),
        _ => Failure::Data(words::not_found(id, cause, program, context.display.text)),
    }
}

fn failure(file_error: &FileError, context: &UiContext) -> Failure {
    Failure::Data(context.describe(file_error))
}

fn as_json(listing: &Listing) -> Value {
    let mut game = json!({
        "id": listing.id,
        "game": listing.game,
        "time": listing.time.as_second(),
        "players": listing.players,
        "level": listing.level,
        "rung": listing.rung,
        "finished": listing.is_finished(),
    });
    match &listing.state {
        CompletionStatus::Unfinished { progress, .. } => game["progress"] = json!(progress),
        CompletionStatus::Finished { finishes } => game["finishes"] = json!(finishes),
    }
    game
}

fn list(json: bool, context: &mut UiContext, command_io: &impl CommandIo) -> Outcome {
    let (own, file_errors) = context.home.library().games();
    let listings = [shared_games(context), own].concat();
    command_io.warn(&file_errors, context)?;
    if json {
        let games: Vec<_> = listings.iter().map(as_json).collect();
        return command_io.say(&json!({ "games": games }).to_string());
    }
    let text = context.text();
    if listings.is_empty() {
        return command_io.say(&text.no_games());
    }
    let row = |game: &Listing| {
        let mut row = words::row(game, &context.zone, text);
        row.cells.insert(0, game.id.short().into());
        row.in_words =
            row.in_words.map(|words| text.labelled(text.game_id(game.id.short()), words));
        row
    };
    let table =
        Table::new(&format!("ID|{}", text.library_heading()), "<", listings.iter().map(row));
    command_io.say(&line::text_of(&[Block::Table(table)], &context.display))
}

fn show(listing: Listing, json: bool, command_io: &impl CommandIo) -> Outcome {
    if listing.is_finished() && !json {
        return command_io.launch(StartAt::Open(GameToOpen::Game(Box::new(listing))));
    }
    let mut context = command_io.context();
    command_io.warn(&[], &mut context)?;
    if json {
        return command_io.say(&as_json(&listing).to_string());
    }
    let UiContext { display, zone, visiting, .. } = context;
    command_io.say(&display.drawable(&words::line(&listing, &zone, display.text)))?;
    command_io.say(&display.text.resume_it(visiting.program(), listing.id.short()))
}

fn print_export(listing: &Listing, command_io: &impl CommandIo) -> Outcome {
    let mut context = command_io.context();
    command_io.warn(&[], &mut context)?;
    let load = Export::load(listing, &(Arc::new(|| {}) as _));
    let shows_a_bar = !context.display.is_spoken() && !context.visiting.is_on_a_host();
    let bar = if shows_a_bar { progress(100) } else { ProgressBar::hidden() };
    let game = loop {
        match load.wait(Duration::from_millis(100)) {
            Some(game) => break game,
            None => bar.set_position((100.0 * load.fraction_done()) as u64),
        }
    };
    drop(bar);
    let game = game.map_err(|file_error| failure(&file_error, &context))?;
    let text = export::text_of(game, context.display.text);
    Ok(command_io.streams().output.write_all(text.as_bytes())?)
}

/// A file that cannot be read can be deleted too.
fn delete(id: &str, is_sure: bool, command_io: &impl CommandIo) -> Outcome {
    let mut context = command_io.context();
    command_io.warn(&[], &mut context)?;
    let UiContext { home, zone, visiting, .. } = &context;
    let text = context.text();
    let (game, question, path) = match home.library().find_game(id) {
        Ok(game) => {
            let line = words::line(&game, zone, text);
            (line, words::deletion_question(&game, home, text), game.path)
        }
        Err(NotFound::Unusable(file_error)) => (
            shown_path(&visiting.as_shown(&file_error).path),
            text.delete_unusable(),
            file_error.path,
        ),
        Err(cause) => return Err(not_found(id, &cause, &context)),
    };
    if !is_sure {
        let question = format!("{game}\n{question}");
        match line::confirm(&question, command_io.context(), command_io.streams())? {
            Some(false) => return command_io.say(&text.not_deleted()),
            // `ssh HOST COMMAND` has no terminal, so this may be a person backing out with Ctrl-D.
            None if visiting.is_on_a_host() => return Err(Failure::data(text.delete_unanswered())),
            Some(true) | None => {}
        }
    }
    home.library().delete_game(&path).map_err(|file_error| failure(&file_error, &context))?;
    command_io.say(&text.deleted())
}
