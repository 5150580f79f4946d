//! The felt: the hand being drawn from above, and the viewer's own below.

use ratatui::layout::Rect;

use super::seats::histogram;
use super::{MaidScene, dealing, narrator};
use crate::driver::old_maid::Question;
use crate::old_maid::{Card, Draw, Event, Step};
use crate::ui::layout::clipped;
use crate::ui::screen::canvas::{Canvas, centre_of, width};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{BRIGHT_ON_FELT, ON_FELT};
use crate::ui::screen::widgets::cards::{self, Face, Row};

/// Each half has a caption, room to lift a card, the cards, and a line beneath them.
pub fn rows_needed(canvas: &Canvas<'_>) -> u16 {
    2 * (Row::height(canvas) + 3)
}

fn face(card: Card) -> Face {
    card.face().map_or(Face::Joker, Face::Up)
}

pub struct Felt<'a> {
    pub scene: &'a MaidScene<'a>,
    pub question: Option<&'a Question>,
    pub cursor: usize,
    /// Those that have come on show, with their hidden parts.
    pub events: &'a [Event],
}

/// A row of cards, one of which may be lifted.
struct Fan {
    faces: Vec<Face>,
    lifted: Option<usize>,
    /// What is written under each card.
    notes: Vec<String>,
    is_clickable: bool,
}

impl Fan {
    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let row = Row::new(self.faces.len(), area, area.y + 2, canvas);
        for (position, &face) in self.faces.iter().enumerate() {
            let (slot, lifted) = (row.slot(position), self.lifted == Some(position));
            cards::draw(face, Rect { y: slot.y - u16::from(lifted), ..slot }, canvas);
            canvas.put_centred(
                centre_of(slot),
                slot.bottom() - 1,
                if lifted { "▲" } else { "" },
                BRIGHT_ON_FELT,
            );
            let note = self.notes.get(position).cloned().unwrap_or_default();
            canvas.put_centred(
                centre_of(slot),
                slot.bottom(),
                &note,
                if lifted { BRIGHT_ON_FELT } else { ON_FELT },
            );
            if self.is_clickable {
                canvas.on_click(
                    Rect { y: slot.y - 1, height: slot.height + 2, ..slot },
                    Key::Pick(position),
                );
            }
        }
    }
}

fn numbers(count: usize) -> Vec<String> {
    (1..=count).map(|position| position.to_string()).collect()
}

impl Felt<'_> {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        canvas.fill(area, ON_FELT);
        if !canvas.look.color {
            canvas.put(area.x, area.y, &"─".repeat(area.width.into()), ON_FELT);
        }
        if dealing::draw(self.scene, area, canvas) {
            return;
        }
        let (half, spare) = (rows_needed(canvas) / 2, area.height - rows_needed(canvas));
        let upper = Rect { y: area.y + spare / 3, height: half, ..area };
        let lower = Rect { y: area.bottom() - half - spare / 3, ..upper };
        self.draw_upper(upper, canvas);
        self.draw_discards(lower, canvas);
        self.scene.session.viewer().inspect(|&viewer| self.draw_own(viewer, lower, canvas));
    }

    /// The draw on show, as the viewer may know it.
    fn draw_on_show(&self) -> Option<Draw> {
        match self.scene.beat.as_ref()?.event.seen_by(self.scene.session.viewer()) {
            Event::Drew(draw) => Some(draw),
            _ => None,
        }
    }

    fn draw_upper(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (narrator, text, viewer) =
            (narrator(self.scene), self.scene.text, self.scene.session.viewer());
        let backs = |count, lifted, is_clickable| Fan {
            faces: vec![Face::Down; count],
            lifted: Some(lifted),
            notes: numbers(count),
            is_clickable,
        };
        let told = || {
            self.scene
                .beat
                .as_ref()
                .and_then(|beat| narrator.event(beat.event, viewer).pop())
                .unwrap_or_default()
        };
        let caption = match (self.question, self.draw_on_show()) {
            (Some(&Question::Draw { from, of, .. }), _) => {
                backs(of, self.cursor, true).draw(area, canvas);
                text.pick_a_card(narrator.name(from))
            }
            (Some(Question::PlaceJoker { .. }), _) => {
                canvas.put_centred(centre_of(area), area.y + 2, &text.their_draws(), ON_FELT);
                text.place_the_joker(viewer.map_or_else(String::new, |viewer| {
                    narrator.name(narrator.game.table.view(viewer).drawn_by())
                }))
            }
            (Some(Question::Look { .. }), _) => text.look_at_your_hand(),
            (None, Some(draw)) if Some(draw.from) != viewer => {
                let mut fan = backs(draw.of, draw.position, false);
                fan.faces[draw.position] =
                    draw.card.or(draw.pair.map(|[_, drawn]| drawn)).map_or(Face::Down, face);
                fan.draw(area, canvas);
                told()
            }
            (None, _)
                if self
                    .scene
                    .beat
                    .as_ref()
                    .is_some_and(|beat| matches!(beat.event, Event::RoundOver { .. })) =>
            {
                String::new()
            }
            (None, _) => told(),
        };
        canvas.put_centred(
            centre_of(area),
            area.y,
            &clipped(&format!(" {caption} "), area.width.into()),
            BRIGHT_ON_FELT,
        );
    }

    fn draw_discards(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let discards = &self.scene.session.game.table.game.discards;
        let label = self.scene.text.discard_pile(discards.len());
        let end = canvas.put(area.right() - width(&label) - 10, area.y, &label, ON_FELT);
        discards
            .last()
            .inspect(|pair| _ = cards::draw_small(&pair.map(face), end + 1, area.y, canvas));
    }

    fn draw_own(&self, viewer: usize, area: Rect, canvas: &mut Canvas<'_>) {
        let (narrator, text) = (narrator(self.scene), self.scene.text);
        let view = narrator.game.table.view(viewer);
        let hand = match self.question.map(|question| question.answer(self.cursor)) {
            Some(Step::Arrange(hand)) => hand,
            _ => view.hand().to_vec(),
        };
        let mut fan = Fan {
            faces: hand.iter().copied().map(face).collect(),
            lifted: None,
            notes: Vec::new(),
            is_clickable: false,
        };
        match (self.question, self.draw_on_show()) {
            (Some(Question::PlaceJoker { .. }), _) => {
                let bars = histogram(&view.history(view.drawn_by()).drawn[..hand.len()]);
                fan.notes = numbers(hand.len())
                    .into_iter()
                    .zip(bars)
                    .map(|(number, bar)| format!("{number} {bar}"))
                    .collect();
                (fan.lifted, fan.is_clickable) = (Some(self.cursor), true);
            }
            (_, Some(Draw { from, position, card: Some(card), .. })) if from == viewer => {
                fan.faces.insert(position, face(card));
                (fan.lifted, fan.notes) = (Some(position), numbers(fan.faces.len()));
            }
            _ => {}
        }
        fan.draw(area, canvas);
        canvas.put(area.x + 2, area.y, &text.hand_of(narrator.name(viewer)), ON_FELT);
        if let Some(Draw { position, of, card: Some(card), .. }) =
            self.last_loss(viewer).filter(|_| fan.notes.is_empty())
        {
            canvas.put_centred(
                centre_of(area),
                area.bottom() - 1,
                &text.last_taken(narrator.card(card), position + 1, of),
                ON_FELT,
            );
        }
    }

    /// The latest draw from the viewer in this round.
    fn last_loss(&self, viewer: usize) -> Option<Draw> {
        let this_round =
            self.events.iter().rev().take_while(|event| !matches!(event, Event::Dealt { .. }));
        this_round
            .filter_map(|event| if let Event::Drew(draw) = *event { Some(draw) } else { None })
            .find(|draw| draw.from == viewer)
    }
}
