//! The lists of games in line mode.

use super::coach;
use super::console::Console;
use super::games::{Outing, reopen};
use super::loading::wait_for;
use super::ogi::study::{self, Beginning};
use super::streams::Flow;
use crate::input::fold;
use crate::room::{Export, GameToOpen, RoomConfig};
use crate::store::library::{Completion, Listing};
use crate::store::{GameKind, Home};
use crate::study::LeagueEntry;
use crate::ui::layout::table;
use crate::ui::narrate::library as words;
use crate::ui::spoken::listing_line;
use crate::ui::typed::LibraryCommand;
use crate::ui::{Subject, export, spoken};

/// How many games are listed at a time.
const PAGE: usize = 15;

/// Games are numbered from 1, and `first` is how many come before these.
fn list(listings: &[Listing], first: usize, console: &mut Console) -> Flow {
    if console.look.is_spoken() {
        for (number, listing) in (first + 1..).zip(listings) {
            let words = spoken::listing(listing, &console.zone, console.look.text);
            console.say(console.look.text.labelled(number, words))?;
        }
        return Ok(());
    }
    let mut rows = Vec::new();
    for (number, listing) in (first + 1..).zip(listings) {
        let mut row = vec![number.to_string()];
        row.extend(words::cells(listing, &console.zone, console.look.text));
        rows.push(row);
    }
    Ok(console.say_all(table("><", &rows))?)
}

fn open(listing: &Listing, room_config: &RoomConfig, console: &mut Console) -> Flow<Outing> {
    let wanted = GameToOpen::Game(Box::new(listing.clone()));
    reopen(wanted, room_config, console)
}

pub fn resume(room_config: &RoomConfig, console: &mut Console) -> Flow<Outing> {
    let text = console.look.text;
    let (mut saves, file_errors) = room_config.home.library().unfinished_games();
    file_errors.iter().for_each(|file_error| console.warn(file_error));
    // One that another window is playing can be chosen, to be told so, but is never the default.
    saves.sort_by_key(|save| matches!(save.state, Completion::Unfinished { in_use: true, .. }));
    if saves.is_empty() {
        console.say(text.nothing_to_resume())?;
        return Ok(Outing::NoGame);
    }
    list(&saves, 0, console)?;
    loop {
        let answer = fold(&console.ask(&console.with_default(text.resume(), 1))?);
        match LibraryCommand::read(if answer.is_empty() { "1" } else { &answer }, saves.len()) {
            Some(LibraryCommand::Open(index)) => return open(&saves[index], room_config, console),
            Some(LibraryCommand::Back) => return Ok(Outing::NoGame),
            _ => {
                let numbers = text.accepts_range(1, saves.len());
                console.say(text.not_accepted(format!("{numbers}, back")))?;
            }
        }
    }
}

pub fn browse(room_config: &RoomConfig, console: &mut Console) -> Flow<Outing> {
    let text = console.look.text;
    let (games, file_errors) = room_config.home.library().games();
    file_errors.iter().for_each(|file_error| console.warn(file_error));
    if games.is_empty() {
        console.say(text.no_games())?;
        return Ok(Outing::NoGame);
    }
    let mut listed = list_page(&games, 0, console)?;
    loop {
        let answer = console.ask(&console.with_default(text.library_prompt(), "back"))?;
        match LibraryCommand::read(&answer, games.len()) {
            Some(LibraryCommand::Open(index)) => return open(&games[index], room_config, console),
            Some(LibraryCommand::Review(index)) => review(&games[index], room_config, console)?,
            Some(LibraryCommand::Export(index)) => print_export(&games[index], console)?,
            Some(LibraryCommand::Delete(index)) => {
                console.say(listing_line(&games[index], &console.zone, &console.look))?;
                let question = words::deletion_question(&games[index], text);
                if console.confirm(&question)? {
                    delete(&games[index], &room_config.home, console)?;
                } else {
                    console.say(text.not_deleted())?;
                }
                return Ok(Outing::NoGame);
            }
            Some(LibraryCommand::More) => {
                listed = list_page(&games, listed % games.len(), console)?
            }
            Some(LibraryCommand::Back) => return Ok(Outing::NoGame),
            None => console.say(text.library_mistake(games.len()))?,
        }
    }
}

/// Returns how many games have been listed.
fn list_page(games: &[Listing], first: usize, console: &mut Console) -> Flow<usize> {
    let end = games.len().min(first + PAGE);
    list(&games[first..end], first, console)?;
    if end < games.len() {
        console.say(console.look.text.more_games(games.len() - end))?;
    }
    Ok(end)
}

fn review(listing: &Listing, room_config: &RoomConfig, console: &mut Console) -> Flow {
    match listing.game {
        GameKind::Ogi => review_ogi(listing, room_config, console),
        GameKind::OldMaid | GameKind::Poker => review_hands(listing, &room_config.home, console),
    }
}

fn review_ogi(listing: &Listing, room_config: &RoomConfig, console: &mut Console) -> Flow {
    let text = console.look.text;
    if !listing.is_finished() {
        return Ok(console.say(text.only_finished_games())?);
    }
    match wait_for(&Export::load(listing, &room_config.waker), console)? {
        Ok(Export::Ogi(view)) => {
            study::run(Subject::of(&view, text), Beginning::Review, room_config, console)?
        }
        Ok(_) => {}
        Err(file_error) => console.warn_again(&file_error),
    }
    Ok(())
}

/// Each player's in turn.
fn review_hands(listing: &Listing, home: &Home, console: &mut Console) -> Flow {
    let entries = LeagueEntry::all_in(listing);
    if entries.is_empty() {
        console.say(console.look.text.nothing_to_review())?;
    }
    entries.iter().try_for_each(|entry| coach::review_league(entry, home, console))
}

fn print_export(listing: &Listing, console: &mut Console) -> Flow {
    match wait_for(&Export::load(listing, &console.keyboard.waker()), console)? {
        Ok(game) => console.write(&export::text_of(game, console.look.text))?,
        Err(file_error) => console.warn_again(&file_error),
    }
    Ok(())
}

fn delete(listing: &Listing, home: &Home, console: &mut Console) -> Flow {
    match home.library().delete_game(&listing.path) {
        Ok(()) => console.say(console.look.text.deleted())?,
        Err(file_error) => console.warn_again(&file_error),
    }
    Ok(())
}
