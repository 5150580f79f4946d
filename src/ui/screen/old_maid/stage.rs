//! A game of Old Maid in play: the table, the words under it, and the log.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::announcement::{self, Announcement};
use super::areas::Areas;
use super::controls::{self, Controls};
use super::dealing;
use super::guessing::{self, Guessing};
use super::shown_table::ShownTable;
use super::table::Table;
use crate::Millis;
use crate::old_maid::game::{ExpectedStep, Mode};
use crate::old_maid::{Event, Refusal, Seat};
use crate::room::old_maid::{Intent, OldMaid, Question, View};
use crate::ui::command::Binding;
use crate::ui::key::Key;
use crate::ui::layout::{clipped, until_clock_changes};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::screen::canvas::{Canvas, centre_of};
use crate::ui::screen::stage::{Reaction, Scene, Stage};
use crate::ui::screen::theme::{self, ACCENT, BLACK, BOLD, GOLD, PLAIN, WHITE};
use crate::ui::text::Text;

#[derive(Clone, Copy)]
pub enum Command {
    Controls(controls::Command),
    Guessing(guessing::Command),
}

pub struct OldMaidStage {
    /// How many of the game's events have come on show.
    shown: usize,
    /// Before the latest of them, and after it.
    before: ShownTable,
    after: ShownTable,
    controls: Controls,
    /// Whether any of the game has been played here, and not merely looked up.
    has_seen_play: bool,
    guessing: Option<Guessing>,
}

/// Not while events are still on show.
fn time_to_decide(scene: &Scene<'_, OldMaid>) -> Option<Millis> {
    scene.view.time_to_decide(scene.now).filter(|_| scene.on_show.is_none())
}

fn heading(scene: &Scene<'_, OldMaid>) -> String {
    let Scene { view, text, .. } = *scene;
    let is_to_come = scene.on_show.is_none() && matches!(view.need, ExpectedStep::Draw { .. });
    let turn = view.draws + usize::from(is_to_come);
    let mut heading = text.round_and_turn(view.round.max(1), view.rounds, turn.max(1));
    if let Some(left) = time_to_decide(scene) {
        heading += &format!(" · {}", text.seconds_to_act(left.div_ceil(1000)));
    }
    heading
}

/// What is wanted of the player, or whom they are waiting for.
fn instruction(question: Option<&Question>, scene: &Scene<'_, OldMaid>) -> Option<String> {
    let Scene { view, text, .. } = *scene;
    let narrator = Narrator::new(view, text);
    let next_draw = view.next_draw().map(|seats| seats.map(|seat| narrator.short_name(seat)));
    Some(match (question, next_draw) {
        (Some(_), Some([drawer, holder])) if view.is_hot_seat => text.is_to_draw(drawer, holder),
        (Some(&Question::Draw { from, .. }), _) if view.occupants[from].human().is_none() => {
            text.pick_and_watch(narrator.short_name(from))
        }
        (Some(&Question::Draw { from, .. }), _) => text.pick_a_card(narrator.short_name(from)),
        (Some(Question::PlaceJoker { .. }), _) => {
            text.place_the_joker(narrator.short_name(view.own.as_ref()?.drawn_by))
        }
        (Some(Question::Look { .. }), _) if view.mode == Mode::Man => text.look_without_a_joker(),
        (Some(Question::Look { .. }), _) if scene.holds_everyone => text.look_at_your_hand(),
        (Some(Question::Look { .. }), _) => text.look_and_go_on(),
        _ if scene.on_show.is_some() || scene.holds_everyone => return None,
        // The room has their answer, and is holding it back.
        _ if view.question().is_some() => text.hand_is_ready(),
        (None, Some([drawer, holder])) => text.is_choosing(drawer, holder),
        (None, None) => return None,
    })
}

/// What is said while dice roll or a card travels.
fn in_the_meantime(scene: &Scene<'_, OldMaid>) -> String {
    let Scene { view, text, .. } = *scene;
    let name = |seat| Narrator::new(view, text).short_name(seat);
    match scene.event() {
        Some(Event::Drew(draw)) if view.occupants[draw.seat].human().is_some() => String::new(),
        Some(Event::Drew(draw)) => text.is_choosing(name(draw.drawer()), name(draw.holder())),
        _ => text.rolling(),
    }
}

impl OldMaidStage {
    fn draw_table(&self, scene: &Scene<'_, OldMaid>, canvas: &mut Canvas<'_>) -> Areas {
        let Scene { view, text, .. } = *scene;
        canvas.header(&Self::title(scene), &heading(scene));
        let near = view.own.as_ref().map_or(Seat::FIRST, |own| own.seat);
        let areas = Areas::of(view.occupants.len(), near, canvas);
        let asked = self.controls.asked(scene);
        let table = Table { scene, before: &self.before, after: &self.after, asked, areas: &areas };
        table.draw(canvas);

        // Dice and cards are not told of until they have come to rest.
        let is_untold =
            table.is_in_suspense() || scene.on_show.as_ref().is_some_and(dealing::is_tumbling);
        let narrator = Narrator::new(view, text);
        let events = view.log.until(self.shown - usize::from(is_untold)).iter();
        let mut log = if view.log.earlier == 0 { narrator.remembered() } else { Vec::new() };
        log.extend(events.flat_map(|event| narrator.event(event)));
        let (words, style) = match instruction(asked.map(|(question, _)| question), scene) {
            Some(instruction) => (instruction, ACCENT),
            None if is_untold => (in_the_meantime(scene), PLAIN),
            None => (log.last().cloned().unwrap_or_default(), BOLD),
        };
        let row = areas.caption;
        canvas.put_centred(centre_of(row), row.y, &clipped(&words, row.width.into()), style);
        if let Some(area) = areas.log {
            canvas.log(area, &log);
        }
        areas
    }
}

/// What the viewer drew and what was taken from them, which nobody saw on the shared screen.
fn draw_private_look(narrator: Narrator<'_>, areas: &Areas, canvas: &mut Canvas<'_>) {
    if let Some(announcement) = Announcement::of_a_private_look(narrator) {
        announcement.draw(0.0, areas, canvas);
    }
    let (words, ground) = match narrator.view.last_loss() {
        Some(card) if card.is_joker() => (narrator.text.lost_the_joker(), GOLD),
        Some(card) => (narrator.text.last_taken(narrator.card(card)), WHITE),
        None => return,
    };
    let style = theme::block(BLACK, ground, &canvas.display);
    canvas.put_centred(centre_of(areas.middle), areas.middle.y, &format!(" {words} "), style);
}

impl Stage<OldMaid> for OldMaidStage {
    type Command = Command;

    fn new(view: &View) -> Self {
        Self {
            shown: view.log.count(),
            before: ShownTable::of(view),
            after: ShownTable::of(view),
            controls: Controls::default(),
            has_seen_play: !view.is_over(),
            guessing: None,
        }
    }

    fn catch_up(&mut self, view: &View) {
        *self = Self { has_seen_play: self.has_seen_play, ..Self::new(view) };
    }

    fn show(&mut self, event: &Event, view: &View, _: Text) {
        self.shown = view.log.count().min(self.shown + 1);
        let next = self.after.after(event, view);
        self.before = std::mem::replace(&mut self.after, next);
        // A card that goes up while the player is choosing leaves their hand where it is.
        if !matches!(event, Event::Offered { .. }) {
            self.controls = Controls::default();
        }
    }

    fn update(&mut self, scene: &Scene<'_, OldMaid>) -> Option<Duration> {
        if scene.is_over {
            let narrator = Narrator::new(scene.view, scene.text);
            self.guessing.get_or_insert_with(|| Guessing::new(narrator, self.has_seen_play));
            return None;
        }
        self.controls.update(scene);
        time_to_decide(scene).map(until_clock_changes)
    }

    fn is_done(&self) -> bool {
        self.guessing.as_ref().is_some_and(Guessing::is_done)
    }

    fn commands(&self, scene: &Scene<'_, OldMaid>) -> Vec<Binding<Command>> {
        match &self.guessing {
            Some(guessing) => guessing
                .commands(scene.text)
                .into_iter()
                .map(|it| it.map(Command::Guessing))
                .collect(),
            None => self
                .controls
                .commands(scene)
                .into_iter()
                .map(|it| it.map(Command::Controls))
                .collect(),
        }
    }

    fn apply(
        &mut self,
        command: Command,
        at: Instant,
        scene: &Scene<'_, OldMaid>,
    ) -> Reaction<Intent> {
        match (command, &mut self.guessing) {
            (Command::Controls(command), _) => self.controls.apply(command, at, scene),
            (Command::Guessing(command), Some(guessing)) => guessing.apply(command, at),
            (Command::Guessing(_), None) => Reaction::Ignored,
        }
    }

    fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, OldMaid>) -> Reaction<Intent> {
        match (key, &mut self.guessing) {
            (_, Some(guessing)) => guessing.press(key),
            (Key::Pick(pick), None)
                if let Some(command) = self.controls.command_for_pick(pick, scene) =>
            {
                self.controls.apply(command, at, scene)
            }
            _ => Reaction::Ignored,
        }
    }

    /// The cursor can only rest on positions that exist.
    fn refused(&mut self, _: Refusal, _: &Scene<'_, OldMaid>) {}

    fn draw(&self, scene: &Scene<'_, OldMaid>, canvas: &mut Canvas<'_>) {
        let narrator = Narrator::new(scene.view, scene.text);
        if let Some(guessing) = &self.guessing {
            return guessing.draw(narrator, canvas);
        }
        let areas = self.draw_table(scene, canvas);
        if scene.view.is_hot_seat && scene.is_asked {
            draw_private_look(narrator, &areas, canvas);
        }
        if let Some(event) = scene.event() {
            announcement::draw_end_of_round(event, narrator, &areas, canvas);
        }
    }

    fn title(scene: &Scene<'_, OldMaid>) -> String {
        Narrator::new(scene.view, scene.text).title()
    }

    fn draw_hand_over(&self, name: &str, scene: &Scene<'_, OldMaid>, canvas: &mut Canvas<'_>) {
        let text = scene.text;
        let hand = self.draw_table(scene, canvas).near_hand;
        let area = Rect::new(centre_of(hand) - 28, hand.y - 1, 56, 4);
        let inside = canvas.frame(area, "", ACCENT);
        canvas.put_centred(centre_of(inside), inside.y, &text.turn_to_look(name), ACCENT);
        canvas.put_centred(centre_of(inside), inside.y + 1, &text.look_away(), PLAIN);
        canvas.on_click(area, Key::Enter);
    }

    fn result(view: &View, text: Text) -> String {
        Narrator::new(view, text).result()
    }
}
