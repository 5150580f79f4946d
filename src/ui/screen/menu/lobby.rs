//! A host's lobby: the league, the rooms, who is here, and the season.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::items::open;
use super::notices;
use super::setup::{Purpose, SetupForm};
use crate::lobby::{Destination, LobbyView, RoomAccess, RoomStatus, Visit};
use crate::name::Name;
use crate::store::GameKind;
use crate::ui::layout::{clipped, padded};
use crate::ui::menu::Item;
use crate::ui::narrate::lobby as words;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{FAINT, GOOD};
use crate::ui::screen::waiting::waiting;
use crate::ui::screen::widgets::Page;
use crate::ui::screen::widgets::rows::{draw_item, draw_row};

/// The rows before the first room's.
const FIRST_ROOM: usize = 2;
/// The menu's items stand in two columns of so many.
const ITEM_ROWS: usize = 6;

/// The cursor stays on its row while rooms come and go.
#[derive(Clone, PartialEq, Eq)]
enum Row {
    League,
    NewRoom,
    Room(Name),
    Item(Item),
}

pub struct LobbyScreen {
    visit: Arc<Visit>,
    board: Arc<LobbyView>,
    chosen: Row,
    /// The rows as they were last drawn, which is what a click refers to.
    drawn: RefCell<Vec<Row>>,
}

impl LobbyScreen {
    /// The cursor starts on a room that the visitor could join, if there is one.
    pub fn new(visit: Arc<Visit>) -> Self {
        let board = visit.lobby_view();
        let is_open = |room: &&RoomStatus| {
            matches!(room.access_for(&visit.person.identity), RoomAccess::Return | RoomAccess::Join)
        };
        let chosen = board
            .rooms
            .iter()
            .find(is_open)
            .map_or(Row::League, |room| Row::Room(room.name.clone()));
        Self { visit, board, chosen, drawn: RefCell::default() }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::League, Row::NewRoom];
        rows.extend(self.board.rooms.iter().map(|room| Row::Room(room.name.clone())));
        rows.extend(Item::on_a_host().iter().map(|&(_, item)| Row::Item(item)));
        rows
    }

    /// On `New room`, if the chosen room has gone.
    fn cursor(&self) -> usize {
        self.rows().iter().position(|row| *row == self.chosen).unwrap_or(FIRST_ROOM - 1)
    }

    fn chosen_room(&self) -> Option<&RoomStatus> {
        if let Row::Room(name) = &self.chosen { self.board.room(name) } else { None }
    }

    fn way_to(&self, room: &RoomStatus) -> RoomAccess {
        room.access_for(&self.visit.person.identity)
    }

    fn go(&self, destination: Destination, context: &mut Context) -> Transition {
        waiting(&self.visit, destination, context).map_or(Transition::Stay, Transition::Open)
    }

    fn choose(&mut self, row: Row, context: &mut Context) -> Transition {
        self.chosen = row.clone();
        match row {
            Row::League => self.go(Destination::League, context),
            Row::NewRoom => {
                let request = self.visit.room_request(GameKind::OldMaid);
                Transition::open(SetupForm::new(request, Purpose::Room(Arc::clone(&self.visit))))
            }
            Row::Room(name) => match self.chosen_room().map(|room| self.way_to(room)) {
                Some(RoomAccess::Watch) => self.go(Destination::Watch(name), context),
                _ => self.go(Destination::Join(name), context),
            },
            Row::Item(item) => match self.visit.seat().filter(|_| item == Item::Resume) {
                Some(seat) => self.go(seat, context),
                None => {
                    let request = self.visit.request(context.or_warn(context.home.choices()));
                    Transition::Open(open(item, &request, context))
                }
            },
        }
    }

    fn draw_league(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let row = Rect { height: 1, ..area };
        let when = words::league_time(self.board.league, text);
        draw_item('f', &text.the_league(), &when, 0, self.cursor(), row, canvas);
        canvas.put(area.x + 5, area.y + 1, &words::league_terms(&self.board, text), FAINT);
    }

    fn draw_rooms(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let cursor = self.cursor();
        let rows: Vec<_> = area.rows().collect();
        canvas.rule(rows[0], &text.rooms());
        draw_item('n', &text.new_room(), &text.new_room_pitch(), 1, cursor, rows[1], canvas);
        // The last row is for the people in the chosen room.
        let places = &rows[2..rows.len() - 1];
        let rooms = &self.board.rooms;
        let top = cursor.saturating_sub(FIRST_ROOM).min(rooms.len().saturating_sub(1))
            / places.len()
            * places.len();
        for ((index, room), &place) in rooms.iter().enumerate().skip(top).zip(places) {
            self.draw_room(room, FIRST_ROOM + index, cursor, place, canvas);
        }
        let note = match self.chosen_room() {
            Some(room) => words::people_in(room, text),
            None if rooms.len() > top + places.len() => "▼".into(),
            None => String::new(),
        };
        canvas.put(
            area.x + 5,
            places[0].y + (rooms.len() - top).min(places.len()) as u16,
            &clipped(&note, usize::from(area.width) - 5),
            FAINT,
        );
    }

    fn draw_room(
        &self,
        room: &RoomStatus,
        index: usize,
        cursor: usize,
        row: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let text = canvas.text;
        let way = self.way_to(room);
        let name = padded(&clipped(room.name.as_str(), 18), 20);
        let label = format!(
            "   {name}{}{}",
            padded(&text.short_game(room.game), 9),
            words::seats_taken(room)
        );
        draw_row(&format!("{}{}", padded(&label, 38), text.way(way)), index, cursor, row, canvas);
        if index != cursor {
            let style = if let RoomAccess::Join | RoomAccess::Return = way { GOOD } else { FAINT };
            canvas.put(row.x + 40, row.y, &text.way(way), style);
        }
    }

    fn draw_items(&self, area: Rect, canvas: &mut Canvas<'_>) {
        canvas.rule(Rect { height: 1, ..area }, &canvas.text.on_your_own());
        let first = FIRST_ROOM + self.board.rooms.len();
        let cursor = self.cursor();
        let width = area.width / 2;
        for (index, &(key, item)) in Item::on_a_host().iter().enumerate() {
            let x = area.x + (index / ITEM_ROWS) as u16 * width;
            let row = Rect::new(x, area.y + 1 + (index % ITEM_ROWS) as u16, width, 1);
            draw_item(key, &item.name(canvas.text), "", first + index, cursor, row, canvas);
        }
    }
}

impl Screen for LobbyScreen {
    fn update(&mut self, _: &mut Context) -> Option<Duration> {
        self.board = self.visit.lobby_view();
        words::until_league_time_changes(self.board.league)
    }

    fn uncover(&mut self, context: &mut Context) {
        context.farewell = None;
        context.has_failed = false;
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        use Constraint::{Fill, Length};
        let text = canvas.text;
        self.drawn.replace(self.rows());
        canvas
            .header(&format!("Parlor · {}", text.lobby()), &text.welcome(&self.visit.person.name));
        let body = centred(canvas.body(), 100, 34).inner(Margin::new(1, 0));
        let [_, league, upper, lower, note] = Layout::vertical([
            Length(1),
            Length(3),
            Fill(1),
            Length(ITEM_ROWS as u16 + 2),
            Length(if self.visit.is_a_guest() { 2 } else { 1 }),
        ])
        .areas(body);
        let columns = Layout::horizontal([Length(48), Fill(1)]).spacing(2);
        let ([rooms, here], [items, season]) = (columns.areas(upper), columns.areas(lower));
        self.draw_league(league, canvas);
        self.draw_rooms(rooms, canvas);
        self.draw_items(items, canvas);
        notices::draw_here(&self.board, &self.visit.person.name, here, canvas);
        notices::draw_season(&self.board.season, &self.visit.person.name, season, canvas);
        if let Some(code) = &self.visit.code {
            canvas.put(note.x, note.y + 1, &text.guests_way_back(code), FAINT);
            canvas.put(note.x, note.y, &text.guests_keep_nothing(), FAINT);
        }
        let mut keys = vec![hint("↑↓", text.key_move()), hint("Enter", text.key_choose())];
        if self.chosen_room().is_some_and(|room| room.game != GameKind::Poker) {
            keys.push(hint("w", text.key_watch()));
        }
        keys.extend([hint("t", text.key_standings()), hint("q", text.key_quit())]);
        canvas.keys(&keys);
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        let rows = self.rows();
        let text = context.look.text;
        if let Some(by) = key.rows() {
            self.chosen = rows[moved(self.cursor(), by, rows.len())].clone();
        }
        let row = match (key.command(), &self.chosen) {
            (Key::Char('q'), _) => return Transition::Back,
            (Key::Char('t'), _) => {
                let lines = words::standings(&self.visit.standings(), &context.look);
                return Transition::open(Page::new(text.league_tables(), lines.join("\n")));
            }
            (Key::Char('?'), _) => {
                return Transition::open(Page::new(text.lobby(), text.remote_commands()));
            }
            (Key::Char('w'), Row::Room(name)) => {
                return self.go(Destination::Watch(name.clone()), context);
            }
            (Key::Enter, _) => Some(rows[self.cursor()].clone()),
            (Key::Pick(index), _) => self.drawn.borrow().get(index).cloned(),
            (Key::Char('f'), _) => Some(Row::League),
            (Key::Char('n'), _) => Some(Row::NewRoom),
            (Key::Char(letter), _) => Item::on_a_host()
                .iter()
                .find(|&&(key, _)| key == letter)
                .map(|&(_, item)| Row::Item(item)),
            _ => None,
        };
        row.map_or(Transition::Stay, |row| self.choose(row, context))
    }
}
