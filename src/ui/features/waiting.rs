//! The wait for a room's people, or for the league.

use std::sync::Arc;
use std::time::Duration;

use crate::lobby::{Destination, JoinStatus, PendingJoin, Visit};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Opening, Outcome, Visibility};
use crate::ui::narrate::lobby as words;
use crate::ui::page::{Block, Note, Page, Tone};
use crate::ui::talk;

struct WaitingRoom(PendingJoin);

#[derive(Clone)]
enum Command {
    StartNow,
    Withdraw,
}

/// The last few rows of talk, for a full screen that has room for them. Line mode has printed them.
pub fn latest_talk<'a>(visit: &Visit, rows: usize, context: &UiContext) -> Block<'a> {
    const COLUMNS: usize = 50;
    let rows = talk::latest_rows(visit, rows, COLUMNS, context.text());
    let heading = rows.first().map(|_| Block::Heading(context.text().talk()));
    Block::IfRoom(heading.into_iter().chain(rows.into_iter().map(Block::Text)).collect())
}

impl WaitingRoom {
    /// Whether its game can begin without them.
    fn is_slow(&self) -> bool {
        let view = self.0.visit.lobby_view();
        self.0.room.as_ref().and_then(|name| view.room(name)?.slow_clock).is_some()
    }
}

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
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        if self.0.may_start_now() {
            let start = Binding::new(Command::StartNow, text.key_start_now()).key('s');
            vec![start.words(["start", "開始"])]
        } else if self.is_slow() {
            let withdraw = Binding::new(Command::Withdraw, text.key_withdraw()).key('x');
            vec![withdraw.words(["withdraw", "取り下げ"])]
        } else {
            Vec::new()
        }
    }

    fn apply(&mut self, command: Command, _: &mut UiContext) -> Outcome {
        match command {
            Command::StartNow => {
                self.0.start_now();
                Outcome::Stay
            }
            Command::Withdraw => {
                self.0.withdraw();
                Outcome::Back
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let wait = &self.0;
        let (title, lines) =
            words::waiting(wait.room.as_ref(), &wait.visit.lobby_view(), context.text());
        let talk = latest_talk(&wait.visit, 8, context);
        let blocks = lines.into_iter().map(Block::Document).chain([talk]).collect();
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

    /// Only someone who was cut off keeps their seat, unless the game is slow.
    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed && !context.visiting.is_dismissed() && !self.is_slow() {
            self.0.withdraw();
        }
    }
}
