//! Old Maid in line mode.

use super::console::Console;
use super::dialogue::{Dialogue, Scene};
use super::streams::Flow;
use crate::input::fold;
use crate::old_maid::{Event, Refusal};
use crate::room::Beat;
use crate::room::old_maid::{Intent, OldMaid, Question};
use crate::ui::narrate::old_maid::{Narrator, refusal};
use crate::ui::text::Text;

/// How many recent events are told again to whoever takes the keyboard.
const RECAP: usize = 16;

pub struct OldMaidDialogue;

fn narrator<'a>(scene: &Scene<'a, OldMaid>) -> Narrator<'a> {
    Narrator { view: scene.view, text: scene.text }
}

impl Dialogue<OldMaid> for OldMaidDialogue {
    fn introduce(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        Ok(console.say(narrator(scene).at_the_table())?)
    }

    fn show(&self, beat: &Beat<Event>, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let mut lines = narrator(scene).event(&beat.event);
        match &beat.event {
            Event::Shuffled { .. } => return Ok(console.spinner(&lines.concat(), beat.length)?),
            Event::Dealt { sizes, .. } => {
                let cards = sizes.iter().sum::<usize>() as u32;
                return Ok(console.bar(&lines.concat(), cards, beat.length)?);
            }
            Event::RoundOver { .. } if !scene.view.is_over() => {
                lines.push(String::new());
                lines.extend(narrator(scene).standings());
                lines.push(String::new());
            }
            _ => {}
        }
        console.say_all(lines)?;
        console.wait(beat.length);
        Ok(())
    }

    fn recap(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let events = &scene.view.log.events;
        for event in &events[events.len().saturating_sub(RECAP)..] {
            console.say_all(narrator(scene).event(event))?;
        }
        Ok(())
    }

    fn describe(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let narrator @ Narrator { view, text } = narrator(scene);
        let Some(own) = &view.own else { return Ok(()) };
        let count = |seat| format!("{} {}", narrator.short_name(seat), view.hand_sizes[seat]);
        console.say(text.cards_held(text.list(view.seats().map(count))))?;

        let hand = match &own.question {
            Some(Question::PlaceJoker { hand, .. } | Question::Look { hand }) => hand,
            _ => &own.hand,
        };
        let cards: Vec<_> = (1..)
            .zip(hand)
            .map(|(position, &card)| format!("{position}:{}", narrator.card(card)))
            .collect();
        console.say(format!("{}: {}", text.hand_of(narrator.name(own.seat)), cards.join(" ")))?;

        if let Some(Question::PlaceJoker { .. }) = own.question {
            let drawn = &view.histories[own.drawn_by].drawn[..hand.len()];
            let counts: Vec<_> = drawn.iter().map(ToString::to_string).collect();
            console.say(text.has_drawn_at(narrator.name(own.drawn_by), counts.join(" ")))?;
        }
        Ok(())
    }

    fn prompt(&self, scene: &Scene<'_, OldMaid>) -> String {
        let text = scene.text;
        match scene.view.question() {
            Some(&Question::Draw { from, of, position }) => {
                format!("{} [{}]", text.ask_draw(narrator(scene).name(from), of), position + 1)
            }
            Some(Question::PlaceJoker { hand, position }) => {
                format!("{} [{}]", text.ask_joker(hand.len()), position + 1)
            }
            Some(Question::Look { .. }) | None => text.ask_look(),
        }
    }

    fn answer(
        &mut self,
        line: &str,
        scene: &Scene<'_, OldMaid>,
        console: &mut Console,
    ) -> Flow<Option<Intent>> {
        let Some(question) = scene.view.question() else { return Ok(None) };
        let answer = fold(line);
        if answer.is_empty() || question.positions() == 0 {
            return Ok(Some(question.answer(question.default_position())));
        }
        if let Ok(position @ 1..) = answer.parse::<usize>() {
            return Ok(Some(question.answer(position - 1)));
        }
        console.say(scene.text.no_such_position(question.positions()))?;
        Ok(None)
    }

    fn refusal(&self, cause: Refusal, text: Text) -> String {
        refusal(cause, text)
    }

    fn conclude(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        Ok(console.say_all(narrator(scene).ending())?)
    }
}
