//! The title and the menu in line mode.

use super::console::{Console, Flow};
use super::{play_any, puzzles};
use crate::driver::{AnySession, Request};
use crate::input::fold;
use crate::name::Name;
use crate::ogi::tsume::Puzzle;
use crate::room::Venue;
use crate::store::GameKind;
use crate::store::choices::Choices;
use crate::ui::form::Field;
use crate::ui::layout::table;
use crate::ui::{narrate, title};

pub fn run(adjust: impl FnOnce(&mut Request), venue: &Venue, console: &mut Console) -> Flow {
    let text = console.look.text;
    console.say_all(title::lines().iter().cloned())?;
    console.say(format!("Parlor {} · {}", title::VERSION, text.tagline()))?;
    let choices =
        venue.home.choices().inspect_err(|trouble| console.warn(trouble)).unwrap_or_default();
    let mut request = Request { choices, ..Request::default() };
    adjust(&mut request);
    loop {
        show_entries(venue, console)?;
        let default = request.choices.game as usize + 1;
        let answer = fold(&console.ask(&format!("{} [{default}]", text.choose()))?);
        let is_named = |&game: &GameKind| {
            [game.name(), &fold(&text.game(game)), &(game as usize + 1).to_string()]
                .contains(&answer.as_str())
        };
        let played = match (answer.as_str(), GameKind::ALL.into_iter().find(is_named)) {
            ("", _) => {
                new_game(request.choices.game, &mut request, venue, console).map(|()| true)?
            }
            (_, Some(game)) => new_game(game, &mut request, venue, console).map(|()| true)?,
            ("4", _) => puzzles::run(None, &venue.home, console).map(|()| true)?,
            ("r" | "resume", _) => resume(venue, console)?,
            ("s" | "stats", _) => statistics(venue, console).map(|()| false)?,
            _ => console.say(text.not_accepted("1, 2, 3, 4, r, s, q")).map(|()| false)?,
        };
        // A script's last line is then the result, and one that never stops answering still ends.
        if played && !console.attended {
            return Ok(());
        }
    }
}

fn show_entries(venue: &Venue, console: &mut Console) -> Flow {
    let text = console.look.text;
    let (saves, troubles) = venue.home.saves();
    troubles.iter().for_each(|trouble| console.warn(trouble));
    let mut rows: Vec<_> = (1..)
        .zip(GameKind::ALL)
        .map(|(key, game)| vec![key.to_string(), text.game(game), text.pitch(game)])
        .collect();
    rows.extend([
        vec!["4".into(), text.puzzles(), text.puzzles_pitch(Puzzle::built_in().len())],
        vec!["r".into(), text.resume(), text.resume_pitch(saves.len())],
        vec!["s".into(), text.statistics()],
        vec!["q".into(), text.quit()],
    ]);
    console.say("")?;
    Ok(console.say_all(table("<", &rows))?)
}

pub fn ask_field(field: Field, choices: &mut Choices, console: &mut Console) -> Flow {
    let text = console.look.text;
    loop {
        let prompt = format!(
            "{} ({}) [{}]",
            text.field(field),
            field.accepts(choices, text),
            field.value(choices, text)
        );
        match field.set(choices, &console.ask(&prompt)?, text) {
            Ok(()) => return Ok(()),
            Err(cause) => console.say(cause)?,
        }
    }
}

fn new_game(game: GameKind, request: &mut Request, venue: &Venue, console: &mut Console) -> Flow {
    request.choices.game = game;
    request.choices.fit();
    Field::of(game)
        .iter()
        .try_for_each(|&field| ask_field(field, &mut request.choices, console))?;
    let _ = venue.home.remember_game(&request.choices).inspect_err(|trouble| console.warn(trouble));
    let session = AnySession::start(request, venue);
    request.seed = None;
    play_any(session, false, console)
}

/// Whether a game was played.
fn resume(venue: &Venue, console: &mut Console) -> Flow<bool> {
    let (text, (saves, _)) = (console.look.text, venue.home.saves());
    if saves.is_empty() {
        console.say(text.nothing_to_resume())?;
        return Ok(false);
    }
    console.say_all(
        (1..)
            .zip(narrate::saves(&saves, text))
            .map(|(number, line)| format!("{number:>2}  {line}")),
    )?;
    let listing = loop {
        let answer = fold(&console.ask(&format!("{} [1]", text.resume()))?);
        let number = if answer.is_empty() { Some(1) } else { answer.parse::<usize>().ok() };
        match number.and_then(|number| saves.get(number.checked_sub(1)?)) {
            Some(listing) => break listing,
            None => console.say(text.not_accepted(text.accepts_range(1, saves.len())))?,
        }
    };
    match AnySession::resume(listing, venue).inspect_err(|trouble| console.warn(trouble)) {
        Ok(session) => play_any(session, true, console).map(|()| true),
        Err(_) => Ok(false),
    }
}

fn statistics(venue: &Venue, console: &mut Console) -> Flow {
    let (records, trouble) = venue.home.records();
    trouble.inspect(|trouble| console.warn(trouble));
    Ok(console.say_all(narrate::statistics(&records, Name::WIDEST, console.look.text))?)
}
