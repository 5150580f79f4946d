//! The wait for a room's people, or for the league.

use std::sync::Arc;
use std::time::Duration;

use crate::lobby::{Destination, JoinStatus, PendingJoin, Visit};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Opening, Outcome, Visibility};
use crate::ui::narrate::lobby as words;
use crate::ui::page::{Block, Note, Page, Tone};

struct WaitingRoom(PendingJoin);

#[derive(Clone)]
struct StartNow;

/// The error is why the visitor may not go there.
pub fn go_to(
    destination: Destination,
    visit: &Arc<Visit>,
    context: &UiContext,
) -> Result<Next, String> {
    match PendingJoin::begin(visit, destination, &context.room_config()) {
        Ok(wait) => Ok(Next::page(WaitingRoom(wait))),
        Err(refusal) => Err(context.text().turned_away(&refusal)),
    }
}

impl Feature for WaitingRoom {
    type Command = StartNow;

    fn commands(&self, context: &UiContext) -> Vec<Binding<StartNow>> {
        if !self.0.may_start_now() {
            return Vec::new();
        }
        vec![
            Binding::new(StartNow, context.text().key_start_now())
                .key('s')
                .words(["start", "開始"]),
        ]
    }

    fn apply(&mut self, _: StartNow, _: &mut UiContext) -> Outcome {
        self.0.start_now();
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let wait = &self.0;
        let (title, lines) =
            words::waiting(&wait.destination, &wait.visit.lobby_view(), context.text());
        let blocks = lines.into_iter().map(Block::Document).collect();
        let way_back = wait.visit.code.iter().map(|code| context.text().guests_way_back(code));
        Page {
            is_live: true,
            status: way_back.map(|it| Note::new(it, Tone::Faint)).collect(),
            ..Page::new(title, blocks)
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        match self.0.poll() {
            JoinStatus::NotYet => Outcome::Stay,
            JoinStatus::Admitted(link) => Outcome::Replace(Next::Game(link, Opening::New)),
            JoinStatus::RoomHasGone => {
                context.fail(context.text().room_has_gone());
                Outcome::Back
            }
        }
    }

    fn redraw_in(&self) -> Option<Duration> {
        words::until_league_time_changes(self.0.visit.lobby_view().league)
    }

    /// Only someone who was cut off keeps their seat.
    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed && !context.visiting.is_dismissed() {
            self.0.withdraw();
        }
    }
}
