//! The tour's tables, and how far the player has come.

use super::notebook::{Notebook, portrait};
use super::tour_hunt;
use crate::name::Name;
use crate::old_maid::Chance;
use crate::old_maid::joker_hunt::JokerHunt;
use crate::old_maid::tour::{TABLES, Tour};
use crate::random::Seed;
use crate::room::AnyLink;
use crate::store::FileError;
use crate::store::profile::Profile;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Opening, Outcome, Visibility};
use crate::ui::features::other_player;
use crate::ui::key::Key;
use crate::ui::narrate::{no_space, rivals};
use crate::ui::page::{Block, Note, Page, Table, TableRow, Tone};
use crate::ui::text::Text;

pub struct TourPage {
    profile: Profile,
    tour: Tour,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    /// A hunt if one is waiting, and otherwise a game.
    GoOn,
    Notebook,
    Player(String),
}

impl TourPage {
    /// A player's giveaways are drawn when they first come here.
    pub fn of(player: &Name, context: &UiContext) -> Result<Self, FileError> {
        let profiles = context.home.profiles();
        let mut profile = profiles.read(player)?;
        let tour = match profile.tour.clone() {
            Some(tour) => tour,
            None => {
                let mut tour = Tour::new(&mut Chance::new(Seed::fresh().0));
                profiles.change(player, |it| tour = it.tour.get_or_insert(tour.clone()).clone())?;
                profile.tour = Some(tour.clone());
                tour
            }
        };
        Ok(Self { selected: tour.next_table().unwrap_or(TABLES.len() - 1), profile, tour })
    }

    fn row(&self, table: usize, text: Text) -> TableRow {
        let (rival, notes) = (TABLES[table].rival, &self.tour.notes[table]);
        let (state, tone) = match notes.hunt {
            _ if notes.is_proved => (rivals::giveaway(notes.giveaway, text), Tone::Plain),
            _ if !self.tour.is_open(table) => (text.who_is(rival), Tone::Faint),
            Some(_) => (text.hunt_awaits(), Tone::Accent),
            None if notes.has_failed() => (text.table_was_failed(), Tone::Accent),
            None => (text.table_is_next(), Tone::Accent),
        };
        let mark = if notes.is_proved { "★" } else { "" };
        TableRow { tone, ..vec![rivals::labelled(rival, text), mark.into(), state].into() }
    }

    fn play(&self, context: &UiContext) -> Outcome {
        let setup = self.tour.setup(self.selected, &self.profile.name);
        match AnyLink::start_old_maid(setup, &context.room_config()) {
            Ok(link) => Outcome::Open(Next::Game(link, Opening::New)),
            Err(cause) => Outcome::refuse(no_space(cause, context.text())),
        }
    }
}

impl Feature for TourPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let has_a_hunt = self.tour.notes[self.selected].hunt.is_some();
        let label = if has_a_hunt { text.key_hunt() } else { text.key_play_table() };
        let notebook = Binding::new(Command::Notebook, text.key_notebook()).key('n');
        let mut commands = vec![
            Binding::new(Command::GoOn, label).key(Key::Enter).words(["play", "対戦"]).for_a_row(),
            notebook.words(["notebook", "ノート"]).for_a_row(),
        ];
        commands.extend(other_player::binding(Command::Player, context));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        match (command, self.tour.next_table()) {
            (Command::Player(typed), _) => other_player::read(&typed, context)
                .and_then(|name| Self::of(&name, context).map_err(|it| context.describe(&it)))
                .map_or_else(Outcome::refuse, |page| Outcome::Replace(Next::page(page))),
            (_, Some(next)) if self.selected > next => {
                Outcome::refuse(text.table_is_closed(text.rival(TABLES[next].rival)))
            }
            (Command::GoOn, _) => tour_hunt::page(&self.profile, self.selected)
                .map_or_else(|| self.play(context), Outcome::open),
            (Command::Notebook, _) => {
                Outcome::open(Notebook { tour: self.tour.clone(), table: self.selected })
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let rows = (0..TABLES.len()).map(|table| self.row(table, text));
        let list = Table::new("", "<", rows).selecting(self.selected);
        let proved = self.tour.proved();
        let status = match self.tour.next_table().map(|next| text.rival(TABLES[next].rival)) {
            Some(rival) => {
                Note::new(text.how_to_go_on(rival, JokerHunt::PROOF, JokerHunt::HANDS), Tone::Plain)
            }
            None => Note::new(text.tour_is_over(), Tone::Good),
        };
        Page {
            subtitle: format!(
                "{} · {}",
                text.name(&self.profile.name),
                text.tour_progress(proved, TABLES.len())
            ),
            status: vec![status],
            help: Some([text.tour_page(), text.hunt_page()].join("\n\n")),
            ..Page::new(
                text.tour(),
                vec![portrait(&self.tour, self.selected, text), Block::Table(list)],
            )
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility != Visibility::ShownAgain {
            return;
        }
        match Self::of(&self.profile.name, context) {
            Ok(now) if now.tour.next_table() != self.tour.next_table() => *self = now,
            Ok(now) => *self = Self { selected: self.selected, ..now },
            Err(file_error) => context.warn(&file_error),
        }
    }
}
