//! Sets one spot after another, and grades each answer at once.

use std::time::{Duration, Instant};

use super::advice_panel::AdvicePanel;
use super::consultation::Consultation;
use super::graded::draw_graded;
use crate::name::Name;
use crate::poker::betting::Action;
use crate::poker::coach::{Advice, Drill, DrillKind};
use crate::poker::league::TableView;
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::random::Seed;
use crate::study::note_mastery;
use crate::ui::narrate::advice as words;
use crate::ui::narrate::poker::{situation, story};
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::poker::areas::{Areas, below};
use crate::ui::screen::poker::felt::Felt;
use crate::ui::screen::poker::panel::draw_log;
use crate::ui::screen::theme::{ACCENT, BOLD, PLAIN};
use crate::ui::text::Text;

struct Spot {
    table: TableView,
    /// It has something played once it is answered.
    consultation: Consultation,
    advice_panel: AdvicePanel,
}

pub struct DrillScreen {
    drill: Drill,
    name: Name,
    spot: Option<Spot>,
}

impl DrillScreen {
    pub fn new(course: DrillKind, name: Name) -> Self {
        Self { drill: Drill::new(course, Seed::fresh()), name, spot: None }
    }

    fn next_spot(&mut self, context: &Context) -> Option<Spot> {
        let question = self.drill.next(Pro::default())?;
        // A limp is an answer too, though the Pro has none.
        let mut consultation =
            question.with_view(|view| Consultation::new(view, Some(Action::Call), &context.waker));
        consultation.played = None;
        let table = words::table_for(&question, context.look.text);
        Some(Spot { table, consultation, advice_panel: AdvicePanel::default() })
    }

    fn answer(&mut self, key: Key, context: &mut Context) {
        let Some(Spot { consultation, .. }) = &mut self.spot else { return };
        let Some(advice) = &consultation.advice else { return };
        let Some(action) = action_for(key, advice) else { return };
        consultation.played = Some(action);
        if let Some(question) = advice.choice_for(action).and_then(|it| self.drill.mark(it)) {
            let noted = note_mastery(&self.name, question, &context.home);
            context.or_warn(noted);
        }
    }

    fn change_seat(&mut self) {
        if let DrillKind::Preflop(seat) = &mut self.drill.course {
            let next = seat.map_or(0, |seat| usize::from(seat.preflop_turn()) + 1);
            *seat = Seat::PREFLOP_ORDER.get(next).copied();
            self.spot = None;
        }
    }

    fn is_answered(&self) -> bool {
        self.spot.as_ref().is_some_and(|spot| spot.consultation.played.is_some())
    }

    fn keys(&self, text: Text) -> Vec<Hint> {
        let mut keys = Vec::new();
        if self.is_answered() {
            keys.extend([hint("Enter", text.key_next_spot()), hint("g", text.key_ranges())]);
        } else if self.spot.is_some() {
            keys.push(hint("1 2 3 f c r", text.key_answer()));
        }
        if let DrillKind::Preflop(_) = self.drill.course {
            keys.push(hint("Tab", text.key_seat()));
        }
        keys.push(hint("q", text.key_back()));
        keys
    }
}

fn action_for(key: Key, advice: &Advice) -> Option<Action> {
    let mut actions = advice.choices.iter().map(|choice| choice.action);
    match key.command() {
        Key::Char('f') => actions.find(|&action| action == Action::Fold),
        Key::Char('c') => Some(Action::Call),
        Key::Char('r' | 'b') => actions.find(|&action| action > Action::Call),
        Key::Pick(nth) => actions.nth(nth),
        _ => actions.nth(key.digit()?.checked_sub(1)?),
    }
}

fn draw_question(Spot { table, consultation, .. }: &Spot, canvas: &mut Canvas<'_>) {
    let text = canvas.text;
    let areas = Areas::of(canvas);
    Felt::at_rest(table).draw(&areas, canvas);
    let Some(view) = table.hand.own_view() else { return };
    canvas.put(areas.status.x, areas.status.y, &situation(&view, text), BOLD);
    canvas.put(areas.panel.x, areas.panel.y, &text.drill_question(), BOLD);
    let choices = consultation.advice.iter().flat_map(|advice| &advice.choices);
    for ((nth, choice), row) in choices.enumerate().zip(areas.panel.rows().skip(1)) {
        let x = canvas.put(row.x, row.y, &format!("[{}] ", nth + 1), ACCENT);
        canvas.put(x, row.y, &words::option(&view, choice.action, text), PLAIN);
        canvas.on_click(row, Key::Pick(nth));
    }
    if areas.streets.is_none() {
        let rest = below(areas.panel, consultation.rows() + 2);
        draw_log(&text.this_hand(), &story(&table.hand, text), rest, canvas);
    }
}

impl Screen for DrillScreen {
    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        if self.spot.is_none() {
            self.spot = self.next_spot(context);
        }
        self.spot.as_mut()?.consultation.update();
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let [title, score] = words::drill(&self.drill, text);
        canvas.header(&title, &score);
        match &self.spot {
            Some(spot) if self.is_answered() => {
                draw_graded(&spot.table, &spot.consultation, &spot.advice_panel, canvas);
            }
            Some(spot) => draw_question(spot, canvas),
            None => canvas.message(&text.drill_done()),
        }
        canvas.keys(&self.keys(text));
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        let is_answered = self.is_answered();
        match (key.command(), &mut self.spot) {
            (Key::Esc | Key::Char('q'), _) | (Key::Enter, None) => return Transition::Back,
            (Key::Tab, _) => self.change_seat(),
            (Key::Enter, _) if is_answered => self.spot = None,
            (Key::Char('g'), Some(spot)) if is_answered => spot.advice_panel.next_grid(),
            _ if !is_answered => self.answer(key, context),
            _ => {}
        }
        Transition::Stay
    }
}
