//! Old Maid in line mode.

use super::console::Console;
use super::dialogue::{Dialogue, Scene};
use super::streams::Flow;
use crate::input::fold;
use crate::old_maid::{Card, Event, Refusal};
use crate::room::Beat;
use crate::room::old_maid::{Intent, OldMaid, Own, Question, View};
use crate::ui::narrate::old_maid::{Narrator, refusal};
use crate::ui::spoken::{old_maid as spoken, time_to_answer};
use crate::ui::text::Text;

/// How many recent events are told again to whoever takes the keyboard.
const RECAP: usize = 16;

pub struct OldMaidDialogue;

fn narrator<'a>(scene: &Scene<'a, OldMaid>) -> Narrator<'a> {
    Narrator { view: scene.view, text: scene.text }
}

fn tell(event: &Event, narrator: Narrator<'_>, console: &Console) -> Vec<String> {
    if console.look.is_spoken() { spoken::event(narrator, event) } else { narrator.event(event) }
}

fn standings(narrator: Narrator<'_>, console: &Console) -> Vec<String> {
    if console.look.is_spoken() { spoken::standings(narrator) } else { narrator.standings() }
}

fn hand_in_question(own: &Own) -> &[Card] {
    match &own.question {
        Some(Question::PlaceJoker { hand, .. } | Question::Look { hand }) => hand,
        _ => &own.hand,
    }
}

/// Where the next player has drawn so far, if the joker is to be placed.
fn draws_to_weigh<'a>(view: &'a View, own: &Own) -> Option<&'a [u32]> {
    let Some(Question::PlaceJoker { hand, .. }) = &own.question else { return None };
    Some(&view.histories[own.drawn_by].drawn[..hand.len()])
}

fn written_table(narrator: Narrator<'_>, own: &Own) -> Vec<String> {
    let Narrator { view, text } = narrator;
    let count = |seat| format!("{} {}", narrator.short_name(seat), view.hand_sizes[seat]);
    let cards: Vec<_> = (1..)
        .zip(hand_in_question(own))
        .map(|(position, &card)| format!("{position}:{}", narrator.card(card)))
        .collect();
    let mut lines = vec![
        text.cards_held(text.list(view.seats().map(count))),
        format!("{}: {}", text.hand_of(narrator.name(own.seat)), cards.join(" ")),
    ];
    if let Some(counts) = draws_to_weigh(view, own) {
        let counts: Vec<_> = counts.iter().map(ToString::to_string).collect();
        lines.push(text.has_drawn_at(narrator.name(own.drawn_by), counts.join(" ")));
    }
    lines
}

fn spoken_table(narrator: Narrator<'_>, own: &Own) -> Vec<String> {
    let mut lines =
        vec![spoken::hand_sizes(narrator), spoken::hand(narrator, own.seat, hand_in_question(own))];
    if let Some(counts) = draws_to_weigh(narrator.view, own) {
        lines.extend(spoken::next_drawer(narrator, own.drawn_by, counts));
    }
    lines
}

fn ask(scene: &Scene<'_, OldMaid>, console: &Console) -> String {
    let text = scene.text;
    let Some(question) = scene.view.question() else { return text.ask_look() };
    let of = question.positions();
    let words = match (question, console.look.is_spoken()) {
        (&Question::Draw { from, .. }, false) => text.ask_draw(narrator(scene).name(from), of),
        (&Question::Draw { from, .. }, true) => {
            text.ask_draw_spoken(narrator(scene).name(from), of)
        }
        (Question::PlaceJoker { .. }, false) => text.ask_joker(of),
        (Question::PlaceJoker { .. }, true) => text.ask_joker_spoken(of),
        (Question::Look { .. }, _) if !scene.holds_everyone => return text.ask_to_go_on(),
        (Question::Look { .. }, _) => return text.ask_look(),
    };
    console.with_default(words, question.default_position() + 1)
}

impl Dialogue<OldMaid> for OldMaidDialogue {
    fn introduce(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        Ok(console.say(narrator(scene).at_the_table())?)
    }

    fn show(&self, beat: &Beat<Event>, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let mut lines = tell(&beat.event, narrator(scene), console);
        match &beat.event {
            Event::Shuffled { .. } => return Ok(console.spinner(&lines.concat(), beat.length)?),
            Event::Dealt { sizes, .. } => {
                let cards = sizes.iter().sum::<usize>() as u32;
                return Ok(console.bar(&lines.concat(), cards, beat.length)?);
            }
            Event::RoundOver { .. } if !scene.view.is_over() => {
                lines.push(String::new());
                lines.extend(standings(narrator(scene), console));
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
            console.say_all(tell(event, narrator(scene), console))?;
        }
        Ok(())
    }

    fn describe(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let Some(own) = &scene.view.own else { return Ok(()) };
        let lines = if console.look.is_spoken() {
            spoken_table(narrator(scene), own)
        } else {
            written_table(narrator(scene), own)
        };
        Ok(console.say_all(lines)?)
    }

    fn prompt(&self, scene: &Scene<'_, OldMaid>, console: &Console) -> String {
        let Some(left) = scene.view.time_to_decide(scene.now) else { return ask(scene, console) };
        let left = time_to_answer(left, &console.look);
        format!("{} ({left})", ask(scene, console))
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
        let narrator = narrator(scene);
        let lines =
            if console.look.is_spoken() { spoken::ending(narrator) } else { narrator.ending() };
        Ok(console.say_all(lines)?)
    }
}
