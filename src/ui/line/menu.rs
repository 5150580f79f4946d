//! The title and the menu in line mode.

use super::console::Console;
use super::games::play_any;
use super::playing::Opening;
use super::streams::Flow;
use super::{library, puzzles, settings};
use crate::input::fold;
use crate::name::Name;
use crate::ogi::tsume::Puzzle;
use crate::room::{AnyLink, Request, Venue};
use crate::store::GameKind;
use crate::store::choices::{Choices, Field};
use crate::ui::menu::Item;
use crate::ui::text::Text;
use crate::ui::{narrate, spoken, title};

fn item_named(answer: &str, last_game: GameKind, text: Text) -> Option<Item> {
    for (key, game) in (1..).zip(GameKind::ALL) {
        if [game.name(), &fold(&text.game(game)), &key.to_string()].contains(&answer) {
            return Some(Item::Game(game));
        }
    }
    match answer {
        "" => Some(Item::Game(last_game)),
        "4" => Some(Item::Puzzles),
        "r" | "resume" => Some(Item::Resume),
        "g" | "games" | "library" => Some(Item::Library),
        "s" | "stats" => Some(Item::Statistics),
        "o" | "settings" | "設定" => Some(Item::Settings),
        _ => None,
    }
}

pub fn run(adjust: impl FnOnce(&mut Request), venue: &Venue, console: &mut Console) -> Flow {
    if !console.look.is_spoken() {
        console.say_all(title::lines().iter().cloned())?;
    }
    console.say(format!("Parlor {} · {}", title::VERSION, console.look.text.tagline()))?;
    let mut request =
        Request { choices: console.or_warn(venue.home.choices()), ..Request::default() };
    adjust(&mut request);
    loop {
        // The settings may have changed since the last time round.
        let text = console.look.text;
        let venue = &Venue { speed: console.speed(), ..venue.clone() };
        show_items(venue, console)?;
        let last_game = request.choices.game;
        let answer = console.ask(&console.with_default(text.choose(), last_game as usize + 1))?;
        let Some(item) = item_named(&fold(&answer), last_game, text) else {
            console.say(text.not_accepted("1, 2, 3, 4, r, g, s, o, q"))?;
            continue;
        };
        // A script's last line is then the result, and one that never stops answering still ends.
        if open(item, &mut request, venue, console)? && !console.attended {
            return Ok(());
        }
    }
}

/// Whether a game was played.
fn open(item: Item, request: &mut Request, venue: &Venue, console: &mut Console) -> Flow<bool> {
    match item {
        Item::Game(game) => new_game(game, request, venue, console).map(|()| true),
        Item::Puzzles => puzzles::run(None, &venue.home, console).map(|()| true),
        Item::Resume => library::resume(venue, console),
        Item::Library => library::browse(venue, console),
        Item::Statistics => statistics(venue, console).map(|()| false),
        Item::Settings => settings::run(&venue.home, console).map(|()| false),
    }
}

fn show_items(venue: &Venue, console: &mut Console) -> Flow {
    let text = console.look.text;
    let (unfinished, finished) = venue.home.count_games();
    let mut rows: Vec<_> = (1..)
        .zip(GameKind::ALL)
        .map(|(key, game)| vec![key.to_string(), text.game(game), text.pitch(game)])
        .collect();
    rows.extend([
        vec!["4".into(), text.puzzles(), text.puzzles_pitch(Puzzle::built_in().len())],
        vec!["r".into(), text.resume(), text.resume_pitch(unfinished)],
        vec!["g".into(), text.library(), text.library_pitch(unfinished + finished)],
        vec!["s".into(), text.statistics()],
        vec!["o".into(), text.settings()],
        vec!["q".into(), text.quit()],
    ]);
    console.say("")?;
    Ok(console.say_menu(&rows)?)
}

pub fn ask_field(field: Field, choices: &mut Choices, console: &mut Console) -> Flow {
    let text = console.look.text;
    loop {
        let question = format!("{} ({})", text.field(field), field.accepts(choices, text));
        let answer = console.ask(&console.with_default(question, field.value(choices, text)))?;
        match field.set(choices, &answer, text) {
            Ok(()) => return Ok(()),
            Err(cause) => console.say(cause)?,
        }
    }
}

fn new_game(game: GameKind, request: &mut Request, venue: &Venue, console: &mut Console) -> Flow {
    request.choices.game = game;
    request.choices.fit();
    for &field in Field::of(game) {
        ask_field(field, &mut request.choices, console)?;
    }
    console.or_warn(venue.home.remember_game(&request.choices));
    request.seating = console.look.settings.seating;
    let link = AnyLink::start(request, venue);
    request.seed = None;
    play_any(link, Opening::New, console)
}

fn statistics(venue: &Venue, console: &mut Console) -> Flow {
    let (records, trouble) = venue.home.records();
    if let Some(trouble) = &trouble {
        console.warn(trouble);
    }
    let text = console.look.text;
    let lines = if console.look.is_spoken() {
        spoken::statistics(&records, text)
    } else {
        narrate::statistics(&records, Name::WIDEST, text)
    };
    Ok(console.say_all(lines)?)
}
