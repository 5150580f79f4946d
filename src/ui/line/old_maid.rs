//! Old Maid in line mode.

use super::console::{Console, Flow};
use super::play::Dialogue;
use crate::driver::Session;
use crate::driver::old_maid::{OldMaid, Question};
use crate::input::fold;
use crate::old_maid::game::Need;
use crate::old_maid::{Event, Refusal, Step};
use crate::ui::narrate::old_maid::Narrator;

pub struct OldMaidDialogue;

fn narrator<'a>(session: &'a Session<OldMaid>, console: &Console) -> Narrator<'a> {
    Narrator { game: &session.game, text: console.look.text }
}

impl Dialogue<OldMaid> for OldMaidDialogue {
    fn introduce(&self, session: &Session<OldMaid>, console: &mut Console) -> Flow {
        let narrator @ Narrator { game, text } = narrator(session, console);
        Ok(console.say(text.at_the_table(
            text.list((0..game.setup.players.len()).map(|seat| narrator.name(seat))),
        ))?)
    }

    fn show(&mut self, event: &Event, session: &Session<OldMaid>, console: &mut Console) -> Flow {
        let narrator = narrator(session, console);
        // A script has no hand-over to be told behind, so it is told of its own draw at once.
        let viewer = match event {
            Event::Drew(draw) if !console.attended && session.is_hot_seat() => {
                Some(draw.seat).filter(|&seat| session.game.setup.players[seat].human().is_some())
            }
            _ => session.viewer(),
        };
        let lines = narrator.event(event, viewer);
        match event {
            Event::Shuffled { passes, .. } => console.spinner(
                &lines.concat(),
                console.look.settings.speed.pause(100 * u64::from(*passes) + 100),
            )?,
            Event::Dealt { sizes, .. } => console.bar(
                &lines.concat(),
                sizes.iter().sum::<usize>() as u32,
                console.look.settings.speed.pause(800),
            )?,
            _ => console.say_all(lines)?,
        }
        match event {
            Event::Rolled { .. } => _ = console.pause(700),
            Event::Drew(_) => {
                _ = console.pause(if session.game.humans_are_out() { 120 } else { 700 })
            }
            Event::RoundOver { .. } if session.game.table.game.need() != Need::Nothing => {
                console.say_all(
                    [vec![String::new()], narrator.standings(), vec![String::new()]].concat(),
                )?;
                console.pause(2000);
            }
            _ => {}
        }
        Ok(())
    }

    fn recap(&self, event: &Event, session: &Session<OldMaid>, console: &Console) -> Vec<String> {
        narrator(session, console).event(event, session.viewer())
    }

    fn describe(&self, human: usize, session: &Session<OldMaid>, console: &mut Console) -> Flow {
        let narrator @ Narrator { game, text } = narrator(session, console);
        let (view, question) = (game.table.view(human), game.question());
        let hand = match &question {
            Some(Question::PlaceJoker { hand, .. } | Question::Look { hand }) => hand,
            _ => view.hand(),
        };
        let counts = (0..view.seats())
            .map(|seat| format!("{} {}", narrator.short_name(seat), view.hand_size(seat)));
        console.say(text.cards_held(text.list(counts)))?;
        let cards: Vec<_> = (1..)
            .zip(hand)
            .map(|(position, &card)| format!("{position}:{}", narrator.card(card)))
            .collect();
        console.say(format!("{}: {}", text.hand_of(narrator.name(human)), cards.join(" ")))?;
        if let Some(Question::PlaceJoker { .. }) = question {
            let counts: Vec<_> = view.history(view.drawn_by()).drawn[..hand.len()]
                .iter()
                .map(ToString::to_string)
                .collect();
            console.say(text.has_drawn_at(narrator.name(view.drawn_by()), counts.join(" ")))?;
        }
        Ok(())
    }

    fn prompt(&self, _: usize, session: &Session<OldMaid>, console: &Console) -> String {
        let narrator @ Narrator { game, text } = narrator(session, console);
        match game.question() {
            Some(Question::Draw { from, of, position }) => {
                format!("{} [{}]", text.ask_draw(narrator.name(from), of), position + 1)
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
        _: usize,
        session: &Session<OldMaid>,
        console: &mut Console,
    ) -> Flow<Option<Step>> {
        let Some(question) = session.game.question() else { return Ok(None) };
        let (answer, (count, default)) = (fold(line), question.options());
        let typed =
            || answer.parse::<usize>().ok()?.checked_sub(1).filter(|&position| position < count);
        let position = if answer.is_empty() || count == 0 { Some(default) } else { typed() };
        if position.is_none() {
            console.say(console.look.text.no_such_position(count))?;
        }
        Ok(position.map(|position| question.answer(position)))
    }

    fn refusal(&self, refusal: Refusal, session: &Session<OldMaid>, console: &Console) -> String {
        narrator(session, console).refusal(refusal)
    }

    fn conclude(&self, session: &Session<OldMaid>, console: &mut Console) -> Flow {
        let (narrator, gap) = (narrator(session, console), || vec![String::new()]);
        Ok(console.say_all(
            [gap(), narrator.review(), gap(), narrator.standings(), vec![narrator.result()]]
                .concat(),
        )?)
    }
}
