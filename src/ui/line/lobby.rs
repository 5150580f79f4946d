//! A host's lobby in line mode.

use std::sync::Arc;

use super::console::Console;
use super::form::ask_field;
use super::games::Outing;
use super::menu::{self, item_named, keys_of};
use super::streams::Flow;
use super::waiting::go;
use crate::input::{fold, normalize};
use crate::lobby::{Destination, LobbyView, Visit};
use crate::room::RoomConfig;
use crate::store::GameKind;
use crate::store::choices::Field;
use crate::ui::menu::Item;
use crate::ui::narrate::lobby as words;

/// Of the people, the rooms and the season's leaders.
const MOST_LISTED: usize = 20;

enum Choice {
    Look,
    Standings,
    NewRoom,
    Go(Destination),
    Item(Item),
}

fn choice_in(answer: &str) -> Option<Choice> {
    let answer = normalize(answer);
    let (word, name) = answer.split_once(' ').unwrap_or((&answer, ""));
    Some(match (fold(word).as_str(), name) {
        ("", _) => Choice::Look,
        ("t" | "standings" | "順位表", "") => Choice::Standings,
        ("n" | "new" | "新規", "") => Choice::NewRoom,
        ("f" | "league" | "リーグ", "") => Choice::Go(Destination::League),
        ("join" | "参加", name) => Choice::Go(Destination::Join(name.parse().ok()?)),
        ("watch" | "観戦", name) => Choice::Go(Destination::Watch(name.parse().ok()?)),
        _ => {
            let item = item_named(&fold(&answer), GameKind::default());
            Choice::Item(item.filter(|&item| item != Item::Hosting)?)
        }
    })
}

pub fn run(visit: &Arc<Visit>, room_config: &RoomConfig, console: &mut Console) -> Flow {
    let text = console.look.text;
    console.say(format!("Parlor · {}", text.welcome(&visit.person.name)))?;
    if visit.is_a_guest() {
        console.say(text.guests_keep_nothing())?;
    }
    loop {
        // The settings may have changed since the last time round.
        let text = console.look.text;
        let room_config = &RoomConfig { speed: console.speed(), ..room_config.clone() };
        console.help = text.lobby_help();
        show_board(visit, &visit.lobby_view(), console)?;
        show_choices(room_config, console)?;
        let choice = loop {
            let answer = console.ask(&text.choose())?;
            match choice_in(&answer) {
                // Listing the choices again would push the standings off the screen.
                Some(Choice::Standings) => {
                    _ = follow(Choice::Standings, visit, room_config, console)?
                }
                Some(choice) => break choice,
                None if menu::forget_if_asked(&answer, room_config, console)? => {}
                None => {
                    let keys = format!("f, n, join, watch, t, {}", keys_of(Item::on_a_host()));
                    console.say(text.not_accepted(keys))?;
                }
            }
        };
        // A script's last line is then the result, and one that never stops answering still ends.
        if follow(choice, visit, room_config, console)? == Outing::Played && !console.attended {
            return Ok(());
        }
    }
}

fn follow(
    choice: Choice,
    visit: &Arc<Visit>,
    room_config: &RoomConfig,
    console: &mut Console,
) -> Flow<Outing> {
    let destination = match choice {
        Choice::Look => return Ok(Outing::NoGame),
        Choice::Standings => {
            console.say_all(words::standings(&visit.standings(), &console.look))?;
            return Ok(Outing::NoGame);
        }
        Choice::NewRoom => ask_for_a_room(visit, console)?,
        Choice::Go(destination) => destination,
        Choice::Item(item) => match visit.seat().filter(|_| item == Item::Resume) {
            Some(seat) => seat,
            None => {
                let mut request = visit.request(console.or_warn(room_config.home.choices()));
                return menu::open(item, &mut request, room_config, console);
            }
        },
    };
    go(visit, destination, room_config, console)
}

fn ask_for_a_room(visit: &Visit, console: &mut Console) -> Flow<Destination> {
    let text = console.look.text;
    let games = words::numbered_games(text);
    let question = console.with_default(format!("{} ({games})", text.room_game()), 1);
    let game = loop {
        match item_named(&fold(&console.ask(&question)?), GameKind::OldMaid) {
            Some(Item::Game(game)) => break game,
            _ => console.say(text.not_accepted(&games))?,
        }
    };
    let mut request = visit.room_request(game);
    for &field in Field::of_a_room(game) {
        ask_field(field, &mut request.choices, console)?;
    }
    Ok(Destination::Room(visit.free_room_name(), Box::new(request)))
}

fn show_board(visit: &Visit, board: &LobbyView, console: &mut Console) -> Flow {
    let text = console.look.text;
    console.say("")?;
    console.say(text.labelled(text.the_league(), words::league_time(board.league, text)))?;
    console.say(words::league_terms(board, text))?;

    let whereabouts = |(name, activity): &(_, _)| format!("{name} ({})", text.activity(*activity));
    let mut here: Vec<_> = board.here.iter().take(MOST_LISTED).map(whereabouts).collect();
    if board.here.len() > MOST_LISTED {
        here.push(text.and_more(board.here.len() - MOST_LISTED));
    }
    console.say_wrapped(&format!("{} · {}", text.here(board.here.len()), text.list(here)))?;

    if board.rooms.is_empty() {
        console.say(text.no_rooms())?;
    }
    for room in board.rooms.iter().take(MOST_LISTED) {
        let game = format!("{} {}", text.short_game(room.game), words::seats_taken(room));
        let way = text.way(room.access_for(&visit.person.identity));
        let facts = [game.trim_end(), &words::people_in(room, text), &way].join(" · ");
        console.say_wrapped(&text.labelled(text.room_called(&room.name), facts))?;
    }
    console.say(text.season(&board.season.month))?;
    Ok(console.say_all(words::season(&board.season, 5, &console.look))?)
}

fn show_choices(room_config: &RoomConfig, console: &mut Console) -> Flow {
    let text = console.look.text;
    let mut rows = vec![
        vec!["f".into(), text.the_league()],
        vec!["n".into(), text.new_room(), text.new_room_pitch()],
        vec!["join NAME".into(), text.join_pitch()],
        vec!["watch NAME".into(), text.watch_pitch()],
        vec!["t".into(), text.league_tables()],
    ];
    rows.extend(menu::rows_for(Item::on_a_host(), room_config, text));
    console.say("")?;
    Ok(console.say_menu(&rows)?)
}
