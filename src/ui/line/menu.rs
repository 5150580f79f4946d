//! The title and the menu in line mode.

use super::console::Console;
use super::games::play_any;
use super::ogi::study::{self, Beginning};
use super::ogi::{lessons, puzzles};
use super::playing::Opening;
use super::streams::Flow;
use super::{coach, library, settings};
use crate::input::{fold, normalize};
use crate::name::Name;
use crate::ogi::handicap::Handicap;
use crate::room::{AnyLink, Request, Venue};
use crate::store::GameKind;
use crate::store::choices::{Choices, Field};
use crate::ui::menu::{Item, Shelves};
use crate::ui::narrate::rating;
use crate::ui::text::Text;
use crate::ui::{Subject, statistics, title};

pub fn item_named(answer: &str, last_game: GameKind, text: Text) -> Option<Item> {
    for (key, game) in (1..).zip(GameKind::ALL) {
        if [game.name(), &fold(&text.game(game)), &key.to_string()].contains(&answer) {
            return Some(Item::Game(game));
        }
    }
    match answer {
        "" => Some(Item::Game(last_game)),
        "4" => Some(Item::Puzzles),
        "5" | "lessons" | "入門" => Some(Item::Lessons),
        "6" | "analysis" | "検討" => Some(Item::Study),
        "c" | "coach" | "コーチ" => Some(Item::Coach),
        "r" | "resume" => Some(Item::Resume),
        "g" | "games" | "library" => Some(Item::Library),
        "s" | "stats" => Some(Item::Statistics),
        "o" | "settings" | "設定" => Some(Item::Settings),
        "f" | "friends" | "host" => Some(Item::Hosting),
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
        console.say("")?;
        console.say_menu(&rows_for(&Item::ALL, venue, text))?;
        let last_game = request.choices.game;
        let answer = console.ask(&console.with_default(text.choose(), last_game as usize + 1))?;
        if forget_if_asked(&answer, venue, console)? {
            continue;
        }
        let Some(item) = item_named(&fold(&answer), last_game, text) else {
            console.say(text.not_accepted("1, 2, 3, 4, 5, 6, c, r, g, s, o, f, q"))?;
            continue;
        };
        // A script's last line is then the result, and one that never stops answering still ends.
        if open(item, &mut request, venue, console)? && !console.attended {
            return Ok(());
        }
    }
}

/// Whether a game was played.
pub fn open(item: Item, request: &mut Request, venue: &Venue, console: &mut Console) -> Flow<bool> {
    match item {
        Item::Game(game) => new_game(game, request, venue, console).map(|()| true),
        Item::Puzzles => puzzles::run(None, &venue.home, console).map(|()| true),
        Item::Lessons => lessons::run(None, &venue.home, console).map(|()| true),
        Item::Study => {
            study::run(Subject::start(console.look.text), Beginning::Board, venue, console)
                .map(|()| false)
        }
        Item::Coach => coach::run(None, &venue.home, console).map(|()| false),
        Item::Resume => library::resume(venue, console),
        Item::Library => library::browse(venue, console),
        Item::Statistics => show_statistics(venue, console).map(|()| false),
        Item::Settings => settings::run(&venue.home, console).map(|()| false),
        Item::Hosting => {
            console.say_wrapped(&console.look.text.hosting_page())?;
            Ok(false)
        }
    }
}

/// `items`, and then the way out.
pub fn rows_for(items: &[(char, Item)], venue: &Venue, text: Text) -> Vec<Vec<String>> {
    let shelves = Shelves::of(&venue.home);
    let row = |&(key, item): &(char, Item)| {
        [key.to_string(), item.name(text)].into_iter().chain(item.pitch(shelves, text)).collect()
    };
    items.iter().map(row).chain([vec!["q".into(), text.quit()]]).collect()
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

pub fn suggest_a_rung(choices: &Choices, venue: &Venue, console: &mut Console) -> Flow {
    let name = console.profile.clone().unwrap_or_else(|| choices.first_player());
    if let (GameKind::Ogi, Ok(profile)) = (choices.game, venue.home.profile(&name)) {
        console.say_all(rating::standing(&profile, console.look.text))?;
    }
    Ok(())
}

fn new_game(game: GameKind, request: &mut Request, venue: &Venue, console: &mut Console) -> Flow {
    request.choices.game = game;
    request.choices.fit();
    request.choices.handicap = Handicap::None;
    suggest_a_rung(&request.choices, venue, console)?;
    for &field in Field::of(game) {
        ask_field(field, &mut request.choices, console)?;
    }
    console.or_warn(venue.home.remember_game(&request.choices));
    request.seating = console.look.settings.seating;
    let link = AnyLink::start(request, venue);
    request.seed = None;
    play_any(link, Opening::New, console)
}

fn show_statistics(venue: &Venue, console: &mut Console) -> Flow {
    let (portraits, troubles) = venue.home.portraits();
    troubles.iter().for_each(|trouble| console.warn(trouble));
    Ok(console.say_all(statistics::lines(&portraits, "forget", &console.zone, &console.look))?)
}

/// Obeys `forget Ann`, and says whether that is what was typed.
pub fn forget_if_asked(typed: &str, venue: &Venue, console: &mut Console) -> Flow<bool> {
    let typed = normalize(typed);
    let Some((word, name)) = typed.split_once(' ') else { return Ok(false) };
    let (Ok(name), "forget" | "忘れる") = (name.parse::<Name>(), fold(word).as_str()) else {
        return Ok(false);
    };
    match statistics::forget(&name, &venue.home, console.look.text) {
        Ok(Ok(words) | Err(words)) => console.say(words)?,
        Err(trouble) => console.warn_again(&trouble),
    }
    Ok(true)
}
