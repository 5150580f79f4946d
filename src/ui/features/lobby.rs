//! A host's lobby: the league, the rooms, who is here, the season, and the main menu's items.

use std::sync::Arc;
use std::time::Duration;

use super::main_menu::{self, MainMenu};
use super::new_game::{NewGame, Purpose};
use super::options_form::OptionsForm;
use super::standings::{StandingsPage, season_leaders};
use super::waiting::go_to;
use crate::lobby::{Destination, LobbyView, RoomAccess, RoomStatus, Visit};
use crate::name::Name;
use crate::store::GameKind;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::narrate::lobby as words;
use crate::ui::page::{Block, Note, Page, Table, TableRow, Tone};
use crate::ui::text::Text;

/// Of the people who are here.
const MOST_LISTED: usize = 20;

pub struct LobbyPage {
    visit: Arc<Visit>,
    view: Arc<LobbyView>,
    menu: MainMenu,
}

#[derive(Clone)]
pub enum Command {
    Go(Destination),
    Join(String),
    Watch(String),
    NewRoom,
    Standings,
    Menu(main_menu::Command),
}

impl LobbyPage {
    pub fn new(visit: Arc<Visit>, context: &mut UiContext) -> Self {
        Self { view: visit.lobby_view(), visit, menu: MainMenu::new(|_| {}, context) }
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

    fn room_item(&self, room: &RoomStatus, text: Text) -> Binding<Command> {
        let name = room.name.clone();
        let way = room.access_for(&self.visit.person.identity);
        let (word, destination) = match way {
            RoomAccess::Watch => ("watch", Destination::Watch(name)),
            RoomAccess::Return | RoomAccess::Join | RoomAccess::Closed => {
                ("join", Destination::Join(name))
            }
        };
        let game = format!("{} {}", text.short_game(room.game), words::seats_taken(room));
        let facts = [&text.way(way), game.trim_end(), &words::people_in(room, text)].join(" · ");
        Binding::new(Command::Go(destination), text.room_called(&room.name))
            .words([format!("{word} {}", room.name)])
            .in_menu(&text.section_together(), facts)
            .default_if(matches!(way, RoomAccess::Return | RoomAccess::Join))
    }

    fn who_is_here(&self, text: Text) -> Table<'_> {
        let here = &self.view.here;
        let row = |(name, activity): &(Name, _)| TableRow {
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

impl Feature for LobbyPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let section = text.section_together();
        let rooms: Vec<_> = self.view.rooms.iter().map(|room| self.room_item(room, text)).collect();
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
        commands.extend([
            naming_a_room(Command::Join, text.key_join(), ["join", "参加"]),
            naming_a_room(Command::Watch, text.key_watch(), ["watch", "観戦"]).key('w'),
            Binding::new(Command::Standings, text.key_standings())
                .key('t')
                .words(["standings", "順位表"]),
        ]);
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Go(destination) => self.go(destination, context),
            Command::Join(name) => self.go_by_name(&name, Destination::Join, context),
            Command::Watch(name) => self.go_by_name(&name, Destination::Watch, context),
            Command::NewRoom => {
                let options = self.visit.room_options(GameKind::OldMaid);
                let purpose = Purpose::Room(Arc::clone(&self.visit));
                Outcome::open(OptionsForm::new(NewGame::new(options, purpose)))
            }
            Command::Standings => Outcome::open(StandingsPage(self.visit.standings())),
            Command::Menu(main_menu::Command::Resume) if let Some(seat) = self.visit.seat() => {
                self.go(seat, context)
            }
            Command::Menu(command) => self.menu.apply(command, context),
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
                vec![Block::text(league, Tone::Strong), Block::Menu],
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
        self.view = self.visit.lobby_view();
        Outcome::Stay
    }

    fn redraw_in(&self) -> Option<Duration> {
        words::until_league_time_changes(self.view.league)
    }

    fn way_back(text: Text) -> String {
        text.key_quit()
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        self.menu.visibility_changed(visibility, context);
    }
}
