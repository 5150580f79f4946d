//! The choices before a game.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::level::LevelChoice;
use crate::lobby::{Destination, Visit};
use crate::ogi::game::Game;
use crate::ogi::handicap::Handicap;
use crate::ogi::ladder::Rung;
use crate::ogi::rules::Position;
use crate::old_maid::game::Mode;
use crate::room::{AnyLink, Request};
use crate::store::GameKind;
use crate::store::choices::Field;
use crate::store::profile::Profile;
use crate::ui::form::cycled;
use crate::ui::narrate;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::games::playing;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{BAD, FAINT, PLAIN};
use crate::ui::screen::waiting::waiting;
use crate::ui::screen::widgets::rows::draw_choice;
use crate::ui::screen::widgets::{Entry, Page, Typing};
use crate::ui::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    /// Which game a new room is for.
    Game,
    Choice(Field),
    /// Ōgi's first position, which is not remembered.
    Position,
}

/// What the choices are for.
pub enum Purpose {
    Once,
    /// The menu offers them again the next time.
    Remembered,
    Room(Arc<Visit>),
}

pub struct SetupForm {
    request: Request,
    purpose: Purpose,
    cursor: usize,
    entry: Option<Entry>,
    mistake: Option<String>,
    /// That of the first player, in Ōgi.
    profile: Option<Profile>,
}

fn read_position(typed: &str, text: Text) -> Result<Option<Position>, String> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let position = typed.parse().map_err(|cause| narrate::ogi::bad_position(&cause, text))?;
    if Game::new(position).is_over() { Err(text.position_is_over()) } else { Ok(Some(position)) }
}

impl SetupForm {
    pub fn new(mut request: Request, purpose: Purpose) -> Self {
        request.choices.fit();
        Self { request, purpose, cursor: 0, entry: None, mistake: None, profile: None }
    }

    fn rows(&self) -> Vec<Row> {
        let game = self.request.choices.game;
        let opponents = self.opponent_rows();
        if let Purpose::Room(_) = self.purpose {
            let fields = Field::of_a_room(game).iter().copied().map(Row::Choice);
            return [Row::Game].into_iter().chain(fields).chain(opponents).collect();
        }
        let applies = |field: &Field| *field != Field::Minutes || self.request.hands.is_none();
        let mut rows: Vec<_> =
            Field::of(game).iter().copied().filter(applies).map(Row::Choice).collect();
        if game == GameKind::Ogi {
            rows.insert(1, Row::Choice(Field::Rung));
            rows.extend([Row::Choice(Field::Handicap), Row::Position]);
        }
        rows.extend(opponents);
        rows
    }

    fn opponent_rows(&self) -> Vec<Row> {
        let choices = &self.request.choices;
        if choices.game != GameKind::OldMaid || choices.cpus == 0 {
            return Vec::new();
        }
        (0..choices.cpus).map(Field::Opponent).chain([Field::Kinds]).map(Row::Choice).collect()
    }

    fn row(&self) -> Row {
        self.rows()[self.cursor]
    }

    fn suggested_rung(&self) -> Option<Rung> {
        Some(self.profile.as_ref()?.rating()?.suggested_rung())
    }

    fn set_up_position(&self) -> Option<String> {
        self.request
            .position
            .filter(|&position| position != Position::start())
            .map(|position| position.feen())
    }

    /// Its label and its value.
    fn describe(&self, row: Row, text: Text) -> (String, String) {
        match row {
            Row::Game => (text.room_game(), text.game(self.request.choices.game)),
            Row::Choice(Field::Cpus) => {
                (text.field(Field::Cpus), self.request.choices.cpus.to_string())
            }
            Row::Choice(field @ Field::Opponent(cpu)) => (
                format!("{} {}", text.field(field), cpu + 1),
                field.value(&self.request.choices, text),
            ),
            Row::Choice(field) => (text.field(field), field.value(&self.request.choices, text)),
            Row::Position => (
                text.start_position(),
                self.set_up_position().unwrap_or_else(|| text.usual_start()),
            ),
        }
    }

    fn note(&self, text: Text) -> String {
        let choices = &self.request.choices;
        let standing = self.profile.as_ref().and_then(|it| narrate::rating::standing(it, text));
        match self.row() {
            Row::Game => narrate::lobby::numbered_games(text),
            Row::Choice(Field::Level) => {
                let opposition = match (choices.game, choices.mode) {
                    (GameKind::OldMaid, Mode::Man) => text.level_without_a_joker(),
                    _ => text.opposition((choices.game, choices.level())),
                };
                format!(
                    "{opposition}\n{}",
                    standing.unwrap_or_else(|| Field::Level.accepts(choices, text))
                )
            }
            Row::Choice(Field::Rung) => {
                format!("{}\n{}", text.about_rungs(), standing.unwrap_or_default())
            }
            Row::Choice(Field::Handicap) if choices.handicap == Handicap::None => text.even_game(),
            Row::Choice(Field::Handicap) => {
                text.handicap_means(text.what_is_given(choices.handicap))
            }
            Row::Choice(field @ Field::Opponent(cpu)) => match choices.opponents.for_cpu(cpu) {
                Some(persona) => text.portrait_of((persona, choices.mode)),
                None => field.accepts(choices, text),
            },
            Row::Choice(field) => {
                format!("{}: {}", text.field(field), field.accepts(choices, text))
            }
            Row::Position => text.accepts_position(),
        }
    }

    fn set(&mut self, typed: &str, text: Text) -> Result<(), String> {
        match self.row() {
            Row::Game => {}
            Row::Choice(field) => field.set(&mut self.request.choices, typed, text)?,
            Row::Position => self.request.position = read_position(typed, text)?,
        }
        Ok(())
    }

    fn type_key(&mut self, mut entry: Entry, key: Key, text: Text) {
        let typing = entry.press(key);
        self.mistake =
            if typing == Typing::Done { self.set(entry.text(), text).err() } else { None };
        if typing == Typing::GoesOn || self.mistake.is_some() {
            self.entry = Some(entry);
        }
    }

    fn change_game(&mut self, key: Key) {
        let numbered =
            key.digit().and_then(|digit| GameKind::ALL.get(digit.checked_sub(1)?).copied());
        let stepped = key.columns().map(|by| cycled(&GameKind::ALL, self.request.choices.game, by));
        if let (Purpose::Room(visit), Some(game)) = (&self.purpose, numbered.or(stepped)) {
            self.request = visit.room_request(game);
        }
    }

    fn change(&mut self, key: Key, text: Text) {
        let row = self.row();
        if row == Row::Game {
            return self.change_game(key);
        }
        let choices = &mut self.request.choices;
        match (row, key.command()) {
            (Row::Choice(field), Key::Left) => field.step(choices, -1),
            (Row::Choice(field), Key::Right) => field.step(choices, 1),
            (Row::Position, Key::Left | Key::Right) => self.request.position = None,
            (Row::Choice(field), Key::Char('e')) => {
                self.entry = Some(Entry::suggesting(field.as_typed(choices, text)))
            }
            (Row::Position, Key::Char('e')) => {
                self.entry = Some(Entry::suggesting(self.set_up_position().unwrap_or_default()))
            }
            (_, Key::Char(first)) => {
                let level = LevelChoice::ALL.into_iter().find(|level| level.key() == first);
                match level.filter(|_| row == Row::Choice(Field::Level)) {
                    Some(level) => choices.set_level(level),
                    None => self.entry = Some(Entry::starting(first)),
                }
            }
            _ => {}
        }
    }

    fn start(&self, context: &mut Context) -> Transition {
        match &self.purpose {
            Purpose::Once => {}
            Purpose::Remembered => {
                context.has_begun_a_game = true;
                context.or_warn(context.home.remember_game(&self.request.choices))
            }
            Purpose::Room(visit) => {
                let room =
                    Destination::Room(visit.free_room_name(), Box::new(self.request.clone()));
                return waiting(visit, room, context).map_or(Transition::Back, Transition::Replace);
            }
        }
        let request = Request { seating: context.look.settings.seating, ..self.request.clone() };
        Transition::Replace(playing(AnyLink::start(&request, &context.room_config()), context))
    }
}

impl Screen for SetupForm {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let game = self.request.choices.game;
        let rows = self.rows();
        match (game, self.request.choices.mode) {
            (GameKind::OldMaid, Mode::Man) => canvas.header(&text.title_of(Mode::Man), ""),
            _ => canvas.header(&text.game(game), &text.pitch(game)),
        }
        let spacing = if 2 * rows.len() + 7 <= canvas.body().height.into() { 2 } else { 1 };
        let area = centred(canvas.body(), 70, (spacing * rows.len()) as u16 + 7);
        let (title, start) = match self.purpose {
            Purpose::Room(_) => (text.new_room(), text.key_open_room()),
            Purpose::Once | Purpose::Remembered => (text.new_game(), text.key_start()),
        };
        let inside = canvas.frame(area, &title, FAINT);
        for (index, (&row, place)) in
            rows.iter().zip(inside.rows().skip(1).step_by(spacing)).enumerate()
        {
            let (label, value) = self.describe(row, text);
            match self.entry.as_ref().filter(|_| index == self.cursor) {
                Some(entry) => entry.draw(&format!("▸ {label}"), place, canvas),
                None => draw_choice(&label, &value, index, self.cursor, place, canvas),
            }
        }
        let notes = Rect { y: inside.bottom() - 3, height: 3, ..inside };
        match &self.mistake {
            Some(mistake) => canvas.paragraph(notes, mistake, BAD),
            None => canvas.paragraph(notes, &self.note(text), PLAIN),
        };
        if self.entry.is_some() {
            return canvas
                .keys(&[hint("Enter", text.key_choose()), hint("Esc", text.key_cancel())]);
        }
        let mut keys = vec![
            hint("Enter", start),
            hint("↑↓", text.key_move()),
            hint("←→", text.key_change()),
            hint("e", text.key_type()),
        ];
        keys.extend(self.suggested_rung().map(|_| hint("s", text.key_suggested())));
        keys.extend([hint("?", text.key_rules()), hint("q", text.key_back())]);
        canvas.keys(&keys);
    }

    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        let choices = &self.request.choices;
        let name = context.profile.clone().unwrap_or_else(|| choices.first_player());
        let meets_the_cpu = choices.game == GameKind::Ogi && choices.needs_a_level();
        self.profile = meets_the_cpu.then(|| context.home.profiles().read(&name).ok()).flatten();
        // A game begins from a handicap or from a position, whichever was chosen last.
        if self.row() == Row::Position && self.request.position.is_some() {
            self.request.choices.handicap = Handicap::None;
        } else if self.request.choices.handicap != Handicap::None {
            self.request.position = None;
        }
        None
    }

    /// The rows that are text take a paste without being opened first.
    fn paste(&mut self, text: &str, _: &Context) {
        if self.entry.is_some() || matches!(self.row(), Row::Position | Row::Choice(Field::Players))
        {
            self.entry.get_or_insert_default().paste(text);
        }
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        let text = context.look.text;
        if let Some(entry) = self.entry.take() {
            self.type_key(entry, key, text);
            return Transition::Stay;
        }
        let rows = self.rows().len();
        // Capitals are never commands here, so that Ken and Quinn can be typed as they are.
        if let Key::Char(first) = key
            && first.is_uppercase()
            && self.row() != Row::Game
        {
            self.entry = Some(Entry::starting(first));
            return Transition::Stay;
        }
        match key.command() {
            Key::Enter => return self.start(context),
            Key::Esc | Key::Char('q') => return Transition::Back,
            Key::Char('?') => {
                return Transition::open(Page::rules(self.request.choices.game, text));
            }
            Key::Char('s') if let Some(rung) = self.suggested_rung() => {
                self.request.choices.set_rung(rung);
            }
            Key::Tab => self.cursor = (self.cursor + 1) % rows,
            Key::Pick(index) => self.cursor = index,
            _ => match key.rows() {
                Some(by) => self.cursor = moved(self.cursor, by, rows),
                None => self.change(key, text),
            },
        }
        Transition::Stay
    }
}
