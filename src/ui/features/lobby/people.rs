//! Who is here, and whom the visitor has played: to challenge, or to mute.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::lobby::{Activity, HostStandings, Score, Talk, Visit};
use crate::name::Name;
use crate::store::GameKind;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome};
use crate::ui::features::new_game::{NewGame, Purpose};
use crate::ui::features::options_form::OptionsForm;
use crate::ui::key::Key;
use crate::ui::narrate::lobby::head_to_head;
use crate::ui::page::{Block, Page, Table};
use crate::ui::talk;

struct Listed {
    name: Name,
    /// None if they are away.
    activity: Option<Activity>,
    /// The visitor's against them, in all games.
    score: Option<Score>,
    is_muted: bool,
}

/// It does not change while it is open, so that a key acts on the person who was picked.
pub struct PeoplePage {
    visit: Arc<Visit>,
    people: Vec<Listed>,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Challenge,
    ChallengeByName(String),
    SetMuted(bool),
}

impl PeoplePage {
    pub fn new(visit: Arc<Visit>, context: &UiContext) -> Self {
        let mut people = BTreeMap::new();
        let blank = |name: &Name| {
            let is_muted = Talk(&visit).has_muted(name);
            Listed { name: name.clone(), activity: None, score: None, is_muted }
        };
        for (person, activity) in &visit.lobby_view().here {
            if person.identity != visit.person.identity {
                let listed = people.entry(person.name.key()).or_insert_with(|| blank(&person.name));
                listed.activity = Some(*activity);
            }
        }
        for line in HostStandings::for_visit(&visit, context.now().date()).ratings {
            if let Some(score) = line.head_to_head {
                let listed = people.entry(line.name.key()).or_insert_with(|| blank(&line.name));
                *listed.score.get_or_insert_default() += score;
            }
        }
        let mut people: Vec<_> = people.into_values().collect();
        people.sort_by_key(|listed| listed.activity.is_none());
        Self { visit, people, selected: 0 }
    }

    fn challenge(&self, with: Vec<Name>) -> Outcome {
        let options = self.visit.room_options(GameKind::Ogi);
        let purpose = Purpose::Room(Arc::clone(&self.visit), with);
        Outcome::Replace(Next::page(OptionsForm::new(NewGame::new(options, purpose))))
    }
}

impl Feature for PeoplePage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = Vec::new();
        if let Some(Listed { is_muted, .. }) = self.people.get(self.selected) {
            let challenge = Binding::new(Command::Challenge, text.key_challenge()).key(Key::Enter);
            let label = if *is_muted { text.key_unmute() } else { text.key_mute() };
            let mute = Binding::new(Command::SetMuted(!is_muted), label).key('m');
            commands.push(challenge.words(["challenge", "挑戦"]).for_a_row());
            commands.push(mute.words(["quiet", "消音"]).for_a_row());
        }
        let by_name = Binding::with_text(Command::ChallengeByName, text.key_by_name()).key('n');
        commands.push(by_name.words(["with", "名前"]).asking(text.challenge_whom(), String::new()));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        match command {
            Command::Challenge => self.challenge(vec![self.people[self.selected].name.clone()]),
            Command::ChallengeByName(typed) => match Name::list(&typed) {
                Ok(names) => self.challenge(names),
                Err(error) => Outcome::refuse(text.bad_name(&error)),
            },
            Command::SetMuted(is_muted) => {
                let listed = &mut self.people[self.selected];
                let told = talk::set_muted(&listed.name, is_muted, &self.visit, text);
                listed.is_muted = Talk(&self.visit).has_muted(&listed.name);
                told.map_or_else(Outcome::refuse, Outcome::say)
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        if self.people.is_empty() {
            return Page::saying(text.people_title(), text.nobody_else());
        }
        let row = move |index: usize| {
            let Listed { name, activity, score, is_muted } = &self.people[index];
            vec![
                name.to_string(),
                activity.map_or(text.is_away(), |activity| text.activity(activity)),
                head_to_head(*score),
                if *is_muted { text.muted() } else { String::new() },
            ]
        };
        let list = Table::long(&text.people_heading(), "<", self.people.len(), row);
        Page::new(text.people_title(), vec![Block::Table(list.selecting(self.selected))])
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}
