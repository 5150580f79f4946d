//! The title and the menu in line mode.

use super::console::Console;
use super::form::ask_field;
use super::games::{Outing, play_any};
use super::ogi::study::{self, Beginning};
use super::ogi::{lessons, puzzles};
use super::playing::Opening;
use super::streams::Flow;
use super::{coach, library, settings};
use crate::input::{fold, normalize};
use crate::name::Name;
use crate::ogi::handicap::Handicap;
use crate::room::{AnyLink, Request, RoomConfig};
use crate::store::GameKind;
use crate::store::choices::{Choices, Field};
use crate::store::player_stats::PlayerStats;
use crate::ui::menu::{Item, Shelves};
use crate::ui::narrate::{no_space, rating};
use crate::ui::statistics::{self, Forgetting};
use crate::ui::text::Text;
use crate::ui::{Subject, title};

/// By its key, by its name in either language, or by a shorter word.
pub fn item_named(answer: &str, last_game: GameKind) -> Option<Item> {
    let is_named = |&(key, item): &(char, Item)| {
        answer.chars().eq([key])
            || Text::ALL.iter().any(|&text| fold(&item.name(text)) == answer)
            || matches!(item, Item::Game(game) if game.name() == answer)
    };
    match answer {
        "" => Some(Item::Game(last_game)),
        "puzzles" => Some(Item::Puzzles),
        "lessons" | "入門" => Some(Item::Lessons),
        "analysis" | "検討" => Some(Item::Study),
        "coach" | "コーチ" => Some(Item::Coach),
        "games" | "library" => Some(Item::Library),
        "stats" => Some(Item::Statistics),
        "friends" | "host" => Some(Item::Hosting),
        _ => Item::ALL.into_iter().find(is_named).map(|(_, item)| item),
    }
}

/// Those of `items`, and then the way out.
pub fn keys_of(items: &[(char, Item)]) -> String {
    let keys: Vec<_> = items.iter().map(|(key, _)| key.to_string()).chain(["q".into()]).collect();
    keys.join(", ")
}

pub fn run(
    adjust: impl FnOnce(&mut Request),
    room_config: &RoomConfig,
    console: &mut Console,
) -> Flow {
    if !console.look.is_spoken() {
        console.say_all(title::lines().iter().cloned())?;
    }
    console.say(format!("Parlor {} · {}", title::VERSION, console.look.text.tagline()))?;
    let mut request =
        Request { choices: console.or_warn(room_config.home.choices()), ..Request::default() };
    adjust(&mut request);
    loop {
        // The settings may have changed since the last time round.
        let text = console.look.text;
        let room_config = &RoomConfig { speed: console.speed(), ..room_config.clone() };
        console.say("")?;
        console.say_menu(&rows_for(&Item::ALL, room_config, text))?;
        let last_game = request.choices.game;
        let answer = console.ask(&console.with_default(text.choose(), last_game as usize + 1))?;
        if forget_if_asked(&answer, room_config, console)? {
            continue;
        }
        let Some(item) = item_named(&fold(&answer), last_game) else {
            console.say(text.not_accepted(keys_of(&Item::ALL)))?;
            continue;
        };
        // A script's last line is then the result, and one that never stops answering still ends.
        if open(item, &mut request, room_config, console)? == Outing::Played && !console.attended {
            return Ok(());
        }
    }
}

pub fn open(
    item: Item,
    request: &mut Request,
    room_config: &RoomConfig,
    console: &mut Console,
) -> Flow<Outing> {
    let text = console.look.text;
    match item {
        Item::Resume => return library::resume(room_config, console),
        Item::Library => return library::browse(room_config, console),
        Item::Game(game) => return new_game(game, request, room_config, console),
        Item::Puzzles => puzzles::run(None, &room_config.home, console)?,
        Item::Lessons => lessons::run(None, &room_config.home, console)?,
        Item::Study => study::run(Subject::start(text), Beginning::Board, room_config, console)?,
        Item::Coach => coach::run(None, &room_config.home, console)?,
        Item::Statistics => show_statistics(room_config, console)?,
        Item::Settings => settings::run(&room_config.home, console)?,
        Item::Hosting => console.say_wrapped(&text.hosting_page())?,
    }
    let is_a_game = matches!(item, Item::Puzzles | Item::Lessons);
    Ok(if is_a_game { Outing::Played } else { Outing::NoGame })
}

/// `items`, and then the way out.
pub fn rows_for(items: &[(char, Item)], room_config: &RoomConfig, text: Text) -> Vec<Vec<String>> {
    let shelves = Shelves::of(&room_config.home);
    let row = |&(key, item): &(char, Item)| {
        [key.to_string(), item.name(text)].into_iter().chain(item.pitch(shelves, text)).collect()
    };
    items.iter().map(row).chain([vec!["q".into(), text.quit()]]).collect()
}

pub fn suggest_a_rung(choices: &Choices, room_config: &RoomConfig, console: &mut Console) -> Flow {
    let name = console.profile.clone().unwrap_or_else(|| choices.first_player());
    if let (GameKind::Ogi, Ok(profile)) = (choices.game, room_config.home.profiles().read(&name)) {
        console.say_all(rating::standing(&profile, console.look.text))?;
    }
    Ok(())
}

fn new_game(
    game: GameKind,
    request: &mut Request,
    room_config: &RoomConfig,
    console: &mut Console,
) -> Flow<Outing> {
    if let Err(cause) = room_config.home.check_space() {
        console.complain(&no_space(cause, console.look.text));
        return Ok(Outing::Failed);
    }
    request.choices.game = game;
    request.choices.fit();
    request.choices.handicap = Handicap::None;
    suggest_a_rung(&request.choices, room_config, console)?;
    for &field in Field::of(game) {
        ask_field(field, &mut request.choices, console)?;
    }
    console.or_warn(room_config.home.remember_game(&request.choices));
    request.seating = console.look.settings.seating;
    let link = AnyLink::start(request, room_config);
    request.seed = None;
    play_any(link, Opening::New, console).map(|()| Outing::Played)
}

fn show_statistics(room_config: &RoomConfig, console: &mut Console) -> Flow {
    let (portraits, file_errors) = PlayerStats::all(&room_config.home);
    file_errors.iter().for_each(|file_error| console.warn(file_error));
    Ok(console.say_all(statistics::lines(
        &portraits,
        |name| format!("forget {name}"),
        &console.zone,
        &console.look,
    ))?)
}

/// Obeys `forget Ann`, and says whether that is what was typed.
pub fn forget_if_asked(typed: &str, room_config: &RoomConfig, console: &mut Console) -> Flow<bool> {
    let typed = normalize(typed);
    let Some((word, name)) = typed.split_once(' ') else { return Ok(false) };
    let (Ok(name), "forget" | "忘れる") = (name.parse::<Name>(), fold(word).as_str()) else {
        return Ok(false);
    };
    match statistics::forget(&name, &room_config.home, console.look.text) {
        Ok(Forgetting::Done(words) | Forgetting::NeverMet(words)) => console.say(words)?,
        Err(file_error) => console.warn_again(&file_error),
    }
    Ok(true)
}
