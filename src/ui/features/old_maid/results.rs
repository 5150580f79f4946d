//! The end of a game: the podium, skill beside luck, and everyone's tells.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::replay::ReplayPage;
use super::{skill, tour_hunt};
use crate::name::Name;
use crate::old_maid::Seat;
use crate::old_maid::game::Mode;
use crate::old_maid::replay::Replay;
use crate::old_maid::tour::TABLES;
use crate::room::old_maid::View;
use crate::store::GameKind;
use crate::store::profile::Profile;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome, Visibility};
use crate::ui::features::rematch::Rematch;
use crate::ui::key::Key;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::page::{Block, Note, Page, Tone};
use crate::ui::text::{Text, cells};

const CONFETTI: Duration = Duration::from_secs(4);
const FRAME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Podium,
    Skill,
    Tells,
}

const TABS: [(Tab, &str); 3] =
    [(Tab::Podium, "podium"), (Tab::Skill, "skill"), (Tab::Tells, "tells")];

pub struct Results {
    view: Rc<View>,
    replay: Arc<Replay>,
    tab: Tab,
    /// Those of the players who are at this keyboard.
    profiles: Vec<(Seat, Profile)>,
    rematch: Option<Rematch>,
    confetti_until: Instant,
}

#[derive(Clone, Copy)]
pub enum Command {
    Open(Tab),
    Hunt,
    Replay,
    Rematch,
}

impl Results {
    /// None until the game is over.
    pub fn after_the_game(
        view: &View,
        rematch: Option<Rematch>,
        context: &UiContext,
    ) -> Option<Self> {
        let is_here =
            |name: &Name| context.profile.as_ref().is_none_or(|own| own.key() == name.key());
        // A profile that cannot be read was named when the game was kept.
        let profile = |seat: Seat| {
            let name = view.occupants[seat].human().filter(|name| is_here(name))?;
            Some((seat, context.home.profiles().read(name).ok()?))
        };
        Some(Self {
            replay: Arc::clone(&view.review.as_ref()?.replay),
            view: Rc::new(view.clone()),
            tab: Tab::Podium,
            profiles: view.seats().filter_map(profile).collect(),
            rematch,
            confetti_until: Instant::now() + CONFETTI,
        })
    }

    fn narrator(&self, text: Text) -> Narrator<'_> {
        Narrator::new(&self.view, text).revealing()
    }

    fn frames_left(&self) -> u64 {
        self.confetti_until.saturating_duration_since(Instant::now()).div_duration_f32(FRAME) as u64
    }

    /// The tour's table, if the player has a hunt to come there.
    fn table_with_a_hunt(&self) -> Option<usize> {
        let (table, (_, profile)) = self.view.tour_table.zip(self.profiles.first())?;
        profile.tour.as_ref()?.notes.get(table)?.hunt.as_ref().map(|_| table)
    }

    /// What to do next on the tour, and how each person did beside chance.
    fn news(&self, text: Text) -> Vec<Note> {
        let call = |table: usize| text.after_a_tour_game(text.rival(TABLES[table].rival));
        let call = self.table_with_a_hunt().map(|table| Note::new(call(table), Tone::Accent));
        let skills = self.narrator(text).skills_in_brief(&self.replay).into_iter();
        call.into_iter().chain(skills.map(|line| Note::new(line, Tone::Plain))).collect()
    }

    fn skill_blocks(&self, text: Text) -> Vec<Block<'_>> {
        let narrator = self.narrator(text);
        let mut blocks = skill::of_the_game(narrator, &self.replay);
        for (seat, profile) in &self.profiles {
            let skills = profile.skills();
            if skills.len() > 1 {
                blocks.push(skill::total(narrator.short_name(*seat), &skills, text));
            }
        }
        blocks.extend(skill::lures(narrator, &self.replay));
        blocks
    }
}

impl Feature for Results {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let tab = |(index, ((tab, word), label))| {
            Binding::new(Command::Open(tab), label).words([word]).tab(index, tab == self.tab)
        };
        // Where nobody knows the losing card, there is no skill to show.
        let has = |tab| tab != Tab::Skill || self.view.mode == Mode::Maid;
        let tabs =
            TABS.into_iter().zip(cells(&text.ending_pages())).filter(|((tab, _), _)| has(*tab));
        let mut commands: Vec<_> = tabs.enumerate().map(tab).collect();
        if self.table_with_a_hunt().is_some() {
            let hunt = Binding::new(Command::Hunt, text.key_hunt()).key(Key::Enter);
            commands.push(hunt.words(["find", "ババ当て"]));
        }
        let replay = Binding::new(Command::Replay, text.key_replay()).key('v');
        commands.push(replay.words(["replay", "リプレイ"]));
        if self.rematch.is_some() {
            let rematch = Binding::new(Command::Rematch, text.key_rematch()).key('r');
            commands.push(rematch.words(Rematch::WORDS));
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        match command {
            Command::Open(tab) => self.tab = tab,
            Command::Hunt if let Some(table) = self.table_with_a_hunt() => {
                let hunt = tour_hunt::page(&self.profiles[0].1, table);
                return hunt.map_or(Outcome::Stay, |it| Outcome::Replace(Next::page(it)));
            }
            Command::Replay => {
                let replay = ReplayPage::new(Rc::clone(&self.view), Arc::clone(&self.replay));
                return replay
                    .map_or_else(|| Outcome::say(text.nothing_to_replay()), Outcome::open);
            }
            Command::Rematch if let Some(rematch) = &self.rematch => return rematch.start(context),
            Command::Hunt | Command::Rematch => {}
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let narrator = self.narrator(text);
        let (blocks, status) = match self.tab {
            Tab::Podium => (vec![Block::Podium(&self.view, self.frames_left())], self.news(text)),
            Tab::Skill => (self.skill_blocks(text), Vec::new()),
            Tab::Tells => (vec![Block::Document(narrator.review().join("\n"))], Vec::new()),
        };
        let help = Some(text.rules(GameKind::OldMaid));
        Page { status, help, ..Page::new(narrator.title(), blocks) }
    }

    fn way_back(text: Text) -> String {
        text.key_close()
    }

    fn redraw_in(&self) -> Option<Duration> {
        (self.frames_left() > 0).then_some(FRAME)
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed {
            context.farewell = Some(self.narrator(context.text()).result());
        }
    }
}
