//! Old Maid for a screen reader.

use super::series;
use crate::old_maid::scoring::Standing;
use crate::old_maid::{Card, Event, Seat};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::narrate::tells;

pub fn event(narrator: Narrator<'_>, event: &Event) -> Vec<String> {
    let text = narrator.text;
    match *event {
        Event::Shuffled { dealer, technique, passes } => {
            let dealer = narrator.name(Seat::new(dealer));
            vec![text.shuffles_spoken(dealer, text.technique(technique), text.times(passes.into()))]
        }
        _ => narrator.event(event),
    }
}

pub fn hand_sizes(narrator: Narrator<'_>) -> String {
    let Narrator { view, text, .. } = narrator;
    let holds = |seat: Seat| {
        text.holds_cards(narrator.short_name(seat), text.cards_counted(view.hand_sizes[seat]))
    };
    text.sentence(text.list(view.seats().map(holds)))
}

pub fn hand(narrator: Narrator<'_>, seat: Seat, hand: &[Card]) -> String {
    let text = narrator.text;
    let cards =
        (1..).zip(hand).map(|(position, &card)| text.card_at(position, narrator.card(card)));
    text.labelled(text.hand_of_spoken(narrator.name(seat)), series(cards, text))
}

pub fn standings(narrator: Narrator<'_>) -> Vec<String> {
    narrator.view.standings.iter().map(|row| standing(narrator, row)).collect()
}

fn standing(narrator: Narrator<'_>, standing: &Standing) -> String {
    let text = narrator.text;
    let mut facts = vec![text.place_is(text.place(standing.place))];
    for (round, points) in (1..).zip(&standing.score.points) {
        facts.push(text.round_points(round, points));
    }
    if narrator.has_bonus() {
        facts.push(text.joker_turns_are(standing.score.joker_turns));
        facts.push(text.bonus_is(standing.bonus));
    }
    facts.push(text.total_is(standing.total));
    let medal = text.medal(standing.place);
    if narrator.view.is_over() && !medal.is_empty() {
        facts.push(text.medal_is(medal));
    }
    text.labelled(narrator.name(standing.seat), text.list(facts))
}

/// The review, the final standings and the result.
pub fn ending(narrator: Narrator<'_>) -> Vec<String> {
    let Narrator { view, text, .. } = narrator;
    let mut lines = Vec::new();
    if let Some(review) = &view.review {
        lines.push(text.tells_title());
        for (seat, &found) in view.seats().zip(&review.tells) {
            let facts = series(tells::facts(found, view.mode, text), text);
            lines.push(text.labelled(narrator.name(seat), facts));
        }
        lines.extend(narrator.readings_and_trails(review));
        lines.extend(narrator.skills(&review.replay));
    }
    lines.push(text.final_table());
    lines.extend(standings(narrator));
    lines.push(narrator.result());
    lines
}
