//! A host's lobby: the league, the rooms, who is here, the season, and the main menu's items.

use std::sync::Arc;
use std::time::Duration;

use super::account::AccountPage;
use super::people::PeoplePage;
use crate::lobby::{
    Account, Activity, Destination, HostStandings, LobbyView, Person, Place, RoomAccess,
    RoomStatus, SlowGameStatus, Visit,
};
use crate::name::Name;
use crate::store::GameKind;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::features::main_menu::{self, MainMenu};
use crate::ui::features::new_game::{NewGame, Purpose};
use crate::ui::features::options_form::OptionsForm;
use crate::ui::features::standings::{StandingsPage, season_leaders};
use crate::ui::features::waiting::{go_to, latest_talk};
use crate::ui::layout::clock;
use crate::ui::narrate::lobby as words;
use crate::ui::page::{Block, Note, Page, Table, TableRow, Tone};
use crate::ui::text::Text;

/// Of the people who are here.
const MOST_LISTED: usize = 20;

pub struct LobbyPage {
    visit: Arc<Visit>,
    view: Arc<LobbyView>,
    slow_games: Vec<SlowGameStatus>,
    menu: MainMenu,
}

#[derive(Clone)]
pub enum Command {
    Go(Destination),
    Join(String),
    Watch(String),
    Decline(String),
    NewRoom,
    People,
    Account,
    Standings,
    Menu(main_menu::Command),
}

impl LobbyPage {
    pub fn new(visit: Arc<Visit>, context: &mut UiContext) -> Self {
        visit.presence.set_place(Some(Place::Lobby));
        let (view, slow_games) = (visit.lobby_view(), visit.slow_games());
        Self { visit, view, slow_games, menu: MainMenu::new(|_| {}, context) }
    }

    fn go(&self, destination: Destination, context: &UiContext) -> Outcome {
        go_to(destination, &self.visit, context).map_or_else(Outcome::refuse, Outcome::Open)
    }

    fn go_by_name(
        &self,
        typed: &str,
        way: fn(Name) -> Destination,
        context: &UiContext,
    ) -> Outcome {
        match typed.parse() {
            Ok(name) => self.go(way(name), context),
            Err(error) => Outcome::refuse(context.text().bad_name(&error)),
        }
    }

    fn access_to(&self, room: &RoomStatus) -> RoomAccess {
        room.access_for(&self.visit.person.identity)
    }

    fn room_item(&self, room: &RoomStatus, text: Text) -> Binding<Command> {
        let (name, way) = (room.name.clone(), self.access_to(room));
        let (word, destination) = match way {
            RoomAccess::Watch => ("watch", Destination::Watch(name)),
            _ => ("join", Destination::Join(name)),
        };
        let label = match room.people.first() {
            Some(maker) if way == RoomAccess::Accept => text.challenge_from(&maker.name),
            _ => text.room_called(&room.name),
        };
        let facts = [text.way(way), words::room_terms(room, text), words::people_in(room, text)];
        Binding::new(Command::Go(destination), label)
            .words([format!("{word} {}", room.name)])
            .in_menu(&text.section_together(), facts.join(" · "))
            .default_if(!matches!(way, RoomAccess::Watch | RoomAccess::Closed))
    }

    /// Challenges come first, then the visitor's slow games, and then the other rooms.
    fn room_items(&self, text: Text) -> Vec<Binding<Command>> {
        let is_slow = |room: &&RoomStatus| self.slow_games.iter().any(|it| it.room == room.name);
        let rooms = self.view.rooms.iter().filter(|room| !is_slow(room));
        let (challenges, others): (Vec<_>, Vec<_>) =
            rooms.partition(|room| self.access_to(room) == RoomAccess::Accept);
        let item = |room| self.room_item(room, text);
        let slow_games = self.slow_games.iter().map(|game| slow_game_item(game, text));
        challenges
            .into_iter()
            .map(item)
            .chain(slow_games)
            .chain(others.into_iter().map(item))
            .collect()
    }

    fn decline(&self, typed: &str, text: Text) -> Result<String, String> {
        let room = typed.parse().map_err(|error| text.bad_name(&error))?;
        self.visit.decline(&room).map_err(|refusal| text.turned_away(&refusal))?;
        Ok(text.you_declined())
    }

    fn who_is_here(&self, text: Text) -> Table<'_> {
        let here = &self.view.here;
        let row = |(Person { name, .. }, activity): &(Person, Activity)| TableRow {
            tone: if *name == self.visit.person.name { Tone::Accent } else { Tone::Plain },
            ..vec![name.to_string(), text.activity(*activity)].into()
        };
        let mut rows: Vec<_> = here.iter().take(MOST_LISTED).map(row).collect();
        if here.len() > MOST_LISTED {
            rows.push(vec![text.and_more(here.len() - MOST_LISTED)].into());
        }
        Table::new("", "<", rows)
    }
}

fn slow_game_item(game: &SlowGameStatus, text: Text) -> Binding<Command> {
    let SlowGameStatus { is_their_turn, time_left, room, opponent } = game;
    let label =
        if *is_their_turn { text.your_turn_against(opponent) } else { text.their_turn(opponent) };
    Binding::new(Command::Go(Destination::Join(room.clone())), label)
        .words([format!("join {room}")])
        .in_menu(&text.section_together(), text.slow_game_in(room, clock(*time_left)))
        .default_if(*is_their_turn)
}

impl Feature for LobbyPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let section = text.section_together();
        let rooms = self.room_items(text);
        let mut commands = vec![
            Binding::new(Command::Go(Destination::League), text.the_league())
                .key('f')
                .words(["league", "リーグ"])
                .in_menu(&section, words::league_terms(&self.view, text)),
            Binding::new(Command::NewRoom, text.new_room())
                .key('n')
                .words(["new", "新規"])
                .in_menu(&section, text.new_room_pitch())
                .default_if(!rooms.iter().any(|room| room.info.is_default())),
        ];
        commands.extend(rooms);
        let on_ones_own = self.menu.commands(context).into_iter();
        commands.extend(on_ones_own.map(|item| item.default_if(false).map(Command::Menu)));
        let naming_a_room = |command: fn(String) -> Command, label, words: [&str; 2]| {
            Binding::with_text(command, label).words(words).asking(text.which_room(), String::new())
        };
        let challenge = self.view.rooms.iter().find(|it| self.access_to(it) == RoomAccess::Accept);
        let suggestion = challenge.map(|room| room.name.to_string()).unwrap_or_default();
        let decline = Binding::with_text(Command::Decline, text.key_decline()).key('x');
        let decline = decline.words(["decline", "断る"]).asking(text.which_room(), suggestion);
        commands.push(decline.shown_if(challenge.is_some()));
        commands.extend([
            Binding::new(Command::People, text.key_people()).key('p').words(["people", "メンバー"]),
            Binding::new(Command::Account, text.key_account()).key('y').words(["keys", "鍵"]),
            naming_a_room(Command::Join, text.key_join(), ["join", "参加"]),
            naming_a_room(Command::Watch, text.key_watch(), ["watch", "観戦"]).key('w'),
            Binding::new(Command::Standings, text.key_standings())
                .key('t')
                .words(["standings", "順位表"]),
        ]);
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        match command {
            Command::Decline(room) => {
                self.decline(&room, text).map_or_else(Outcome::refuse, Outcome::say)
            }
            Command::People => Outcome::open(PeoplePage::new(Arc::clone(&self.visit), context)),
            Command::Account => match Account::of(&self.visit) {
                Ok(account) => Outcome::open(AccountPage::new(account)),
                Err(refusal) => Outcome::refuse(text.turned_away(&refusal)),
            },
            Command::Go(destination) => self.go(destination, context),
            Command::Join(name) => self.go_by_name(&name, Destination::Join, context),
            Command::Watch(name) => self.go_by_name(&name, Destination::Watch, context),
            Command::NewRoom => {
                let options = self.visit.room_options(GameKind::OldMaid);
                let purpose = Purpose::Room(Arc::clone(&self.visit), Vec::new());
                Outcome::open(OptionsForm::new(NewGame::new(options, purpose)))
            }
            Command::Standings => {
                let standings = HostStandings::for_visit(&self.visit, context.now().date());
                Outcome::open(StandingsPage::new(standings))
            }
            Command::Menu(main_menu::Command::Resume) if let Some(seat) = self.visit.seat() => {
                self.go(seat, context)
            }
            Command::Menu(command) => {
                let outcome = self.menu.apply(command, context);
                if let Outcome::Open(_) = outcome {
                    self.visit.presence.set_place(None);
                }
                outcome
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let (view, own) = (&self.view, &self.visit.person.name);
        let league = text.labelled(text.the_league(), words::league_time(view, text));
        let mut page = Page {
            subtitle: text.welcome(own),
            side: vec![
                Block::Heading(text.here(view.here.len())),
                Block::Table(self.who_is_here(text)),
                Block::Heading(text.season(&view.season.month)),
                season_leaders(&view.season, own, text),
            ],
            help: Some(text.remote_commands()),
            ..Page::new(
                format!("Parlor · {}", text.lobby()),
                vec![
                    Block::text(league, Tone::Strong),
                    Block::Menu,
                    latest_talk(&self.visit, 3, context),
                ],
            )
        };
        if let Some(code) = &self.visit.code {
            page.status = [text.guests_keep_nothing(), text.guests_way_back(code)]
                .map(|it| Note::new(it, Tone::Faint))
                .into();
        }
        page
    }

    fn update(&mut self, _: &mut UiContext) -> Outcome {
        let view = self.visit.lobby_view();
        if !Arc::ptr_eq(&view, &self.view) {
            (self.view, self.slow_games) = (view, self.visit.slow_games());
        }
        Outcome::Stay
    }

    fn redraw_in(&self) -> Option<Duration> {
        words::until_league_time_changes(self.view.league)
    }

    fn way_back(text: Text) -> String {
        text.key_quit()
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::ShownAgain {
            self.visit.presence.set_place(Some(Place::Lobby));
        }
        self.menu.visibility_changed(visibility, context);
    }
}
