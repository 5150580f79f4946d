//! Old Maid in line mode.

mod gestures;
mod persona_guess;

use std::cell::Cell;

use self::gestures::{GestureCommand, listed_hand};
use super::console::Console;
use super::dialogue::{Dialogue, Scene};
use super::streams::Flow;
use crate::input::fold;
use crate::old_maid::history::DrawBias;
use crate::old_maid::{Card, Event, Refusal};
use crate::room::TimedEvent;
use crate::room::old_maid::{Intent, OldMaid, Question, View};
use crate::ui::narrate::old_maid::{Narrator, refusal};
use crate::ui::narrate::tells;
use crate::ui::spoken::{old_maid as spoken, time_to_answer};
use crate::ui::text::Text;

/// How many recent events are told again to someone who has missed some.
const RECAP: usize = 16;

#[derive(Default)]
pub struct OldMaidDialogue {
    /// Whether any of the game has been played here, and not merely looked up.
    has_seen_play: Cell<bool>,
    /// Where another person's hand was last said to be.
    hover: Option<usize>,
}

fn narrator<'a>(scene: &Scene<'a, OldMaid>) -> Narrator<'a> {
    Narrator::new(scene.view, scene.text)
}

fn tell(event: &Event, narrator: Narrator<'_>, console: &Console) -> Vec<String> {
    if console.context.display.is_spoken() {
        spoken::event(narrator, event)
    } else {
        narrator.event(event)
    }
}

fn standings(narrator: Narrator<'_>, console: &Console) -> Vec<String> {
    if console.context.display.is_spoken() {
        spoken::standings(narrator)
    } else {
        narrator.standings(|place| console.context.display.medal(place))
    }
}

fn hand_sizes(narrator: Narrator<'_>) -> String {
    let Narrator { view, text, .. } = narrator;
    let count = |seat| text.cards_of(narrator.short_name(seat), view.hand_sizes[seat]);
    text.cards_held(text.list(view.seats().map(count)))
}

/// The viewer's hand, and if the joker is to be placed, where the next player has drawn.
fn own_part(narrator: Narrator<'_>, is_spoken: bool) -> Vec<String> {
    let Narrator { view, text, .. } = narrator;
    let (Some(own), Some(hand)) = (&view.own, listed_hand(view)) else { return Vec::new() };
    let numbered = |(position, &card)| format!("{position}:{}", narrator.card(card));
    let cards: Vec<_> = (1..).zip(hand).map(numbered).collect();
    let mut lines = vec![if is_spoken {
        spoken::hand(narrator, own.seat, hand)
    } else {
        format!("{}: {}", text.hand_of(narrator.name(own.seat)), cards.join(" "))
    }];
    if let Some(Question::PlaceJoker { .. }) = view.question() {
        let drawer = narrator.name(own.drawn_by);
        let leaning = view.histories[own.drawn_by].leaning;
        lines.push(if leaning == DrawBias::default() {
            text.has_not_drawn(drawer)
        } else {
            text.has_drawn_at(drawer, tells::leaning_in_words(leaning, text))
        });
    }
    lines
}

fn ask(scene: &Scene<'_, OldMaid>, console: &Console) -> String {
    let text = scene.text;
    let Some(question) = scene.view.question() else { return text.ask_look() };
    let of = question.positions();
    let mut words = match (question, console.context.display.is_spoken()) {
        (&Question::Draw { from, .. }, false) => text.ask_draw(narrator(scene).name(from), of),
        (&Question::Draw { from, .. }, true) => {
            text.ask_draw_spoken(narrator(scene).name(from), of)
        }
        (Question::PlaceJoker { .. }, false) => text.ask_joker(of),
        (Question::PlaceJoker { .. }, true) => text.ask_joker_spoken(of),
        (Question::Look { .. }, _) if !scene.holds_everyone => return text.ask_to_go_on(),
        (Question::Look { .. }, _) => return text.ask_look(),
    };
    if let Some([drawer, _]) = scene.view.next_draw().filter(|_| scene.view.is_hot_seat) {
        words = text.ask_to_draw(narrator(scene).name(drawer), words);
    }
    console.with_default(words, question.default_position() + 1)
}

/// None if `line` is not one of the question's positions.
fn position_in(line: &str, question: &Question) -> Option<usize> {
    let answer = fold(line);
    if answer.is_empty() || question.positions() == 0 {
        return Some(question.default_position());
    }
    answer.parse::<usize>().ok()?.checked_sub(1).filter(|&position| position < question.positions())
}

impl Dialogue<OldMaid> for OldMaidDialogue {
    fn title(&self, scene: &Scene<'_, OldMaid>) -> String {
        narrator(scene).title()
    }

    fn introduce(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        console.say(narrator(scene).at_the_table())?;
        if !scene.view.is_over() {
            console.say_all(narrator(scene).remembered())?;
            console.say(scene.text.faces_tip())?;
        }
        Ok(())
    }

    fn show(
        &self,
        timed: &TimedEvent<Event>,
        scene: &Scene<'_, OldMaid>,
        console: &mut Console,
    ) -> Flow {
        self.has_seen_play.set(true);
        let mut lines = tell(&timed.event, narrator(scene), console);
        match &timed.event {
            Event::Shuffled { .. } => return Ok(console.spinner(&lines.concat(), timed.length)?),
            Event::Dealt { sizes, .. } => {
                let cards = sizes.iter().sum::<usize>() as u32;
                return Ok(console.bar(&lines.concat(), cards, timed.length)?);
            }
            Event::RoundOver { .. } if !scene.view.is_over() => {
                lines.push(String::new());
                lines.extend(standings(narrator(scene), console));
                lines.push(String::new());
            }
            _ => {}
        }
        console.say_all(lines)?;
        console.wait(timed.length);
        Ok(())
    }

    /// At a shared keyboard all was seen but the cards, so only those of the last two draws are told.
    fn recap(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let mut events: Vec<_> = scene.view.log.events.iter().rev().take(RECAP).collect();
        if scene.view.is_hot_seat {
            let of_this_round = events.iter().take_while(|it| !matches!(it, Event::Dealt { .. }));
            let own =
                of_this_round.filter(|it| matches!(it, Event::Drew(draw) if draw.card.is_some()));
            events = own.take(2).copied().collect();
        }
        for event in events.into_iter().rev() {
            console.say_all(tell(event, narrator(scene), console))?;
        }
        Ok(())
    }

    fn shows_cards(view: &View) -> bool {
        view.own.is_some()
    }

    fn glance(&mut self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let view = scene.view;
        let has_moved = std::mem::replace(&mut self.hover, view.hover) != view.hover;
        let (Some(position), Some([drawer, holder])) = (view.hover, view.next_draw()) else {
            return Ok(());
        };
        if has_moved && view.own.as_ref().is_some_and(|own| own.seat == holder) {
            let card = narrator(scene).card_at(position, view.hand_sizes[holder]);
            console.say(scene.text.hovers_at(narrator(scene).name(drawer), card))?;
        }
        Ok(())
    }

    fn describe(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let narrator = narrator(scene);
        let is_spoken = console.context.display.is_spoken();
        console.say(if is_spoken { spoken::hand_sizes(narrator) } else { hand_sizes(narrator) })?;
        console.say_all(scene.view.card_to_look_at().map(|card| match card {
            Card::JOKER => scene.text.got_the_joker(),
            _ => scene.text.got_a_card(narrator.card(card)),
        }))?;
        Ok(console.say_all(own_part(narrator, is_spoken))?)
    }

    fn prompt(&self, scene: &Scene<'_, OldMaid>, console: &Console) -> String {
        let Some(left) = scene.view.time_to_decide(scene.now) else { return ask(scene, console) };
        let left = time_to_answer(left, &console.context.display);
        format!("{} ({left})", ask(scene, console))
    }

    fn answer(
        &mut self,
        line: &str,
        scene: &Scene<'_, OldMaid>,
        console: &mut Console,
    ) -> Flow<Option<Intent>> {
        let Some(question) = scene.view.question() else { return Ok(None) };
        if let Some(command) = GestureCommand::read(line) {
            let (words, gesture) = command.response(narrator(scene));
            console.say(words)?;
            return Ok(gesture.map(Intent::Gesture));
        }
        let Some(position) = position_in(line, question) else {
            console.say(scene.text.no_such_position(question.positions()))?;
            return Ok(None);
        };
        Ok(Some(question.answer(position)))
    }

    fn is_a_gesture(intent: &Intent) -> bool {
        matches!(intent, Intent::Gesture(_))
    }

    /// A card may be pushed up while another person chooses.
    fn interject(
        &self,
        line: &str,
        scene: &Scene<'_, OldMaid>,
        console: &mut Console,
    ) -> Flow<Option<Intent>> {
        let response = GestureCommand::read(line).map(|command| command.response(narrator(scene)));
        let Some((words, Some(gesture))) = response else { return Ok(None) };
        console.say(words)?;
        Ok(Some(Intent::Gesture(gesture)))
    }

    fn refusal(&self, cause: Refusal, text: Text) -> String {
        refusal(cause, text)
    }

    fn conclude(&self, scene: &Scene<'_, OldMaid>, console: &mut Console) -> Flow {
        let narrator = narrator(scene);
        // The game is over, so someone who stops answering is still told the result.
        let guessing =
            if self.has_seen_play.get() { persona_guess::run(narrator, console) } else { Ok(()) };
        let lines = if console.context.display.is_spoken() {
            spoken::ending(narrator.revealing())
        } else {
            narrator.ending(|place| console.context.display.medal(place))
        };
        console.say_all(lines)?;
        guessing
    }
}
