//! The coach's word on one decision.

use crate::poker::betting::Action;
use crate::poker::coach::{Advice, DecisionPoint, RangeGrid};
use crate::poker::in_bb;
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::task::on_the_pool;
use crate::ui::layout::table;
use crate::ui::line::console::{Console, Flow};
use crate::ui::narrate::advice as words;
use crate::ui::narrate::cards;
use crate::ui::narrate::poker::{situation, story};

pub fn advice_on(view: &View<'_>, played: Option<Action>) -> Advice {
    on_the_pool(|| Advice::on(Pro::default(), view, played))
}

pub fn show_hint(view: &View<'_>, console: &mut Console) -> Flow {
    show_chart(view, console)?;
    show_options(view, &advice_on(view, None), console)
}

/// Nothing, after the flop.
pub fn show_chart(view: &View<'_>, console: &mut Console) -> Flow {
    let text = console.look.text;
    let Some(title) = words::chart_title(view, text) else { return Ok(()) };
    console.say(text.chart_for(title))?;
    let lists = words::chart_lists(view, &RangeGrid::of_chart(Pro::default(), view), text);
    Ok(console.say_wrapped(&lists.join("\n"))?)
}

fn show_options(view: &View<'_>, advice: &Advice, console: &mut Console) -> Flow {
    let text = console.look.text;
    let options = words::options(view, advice, text);
    console.say(words::source(advice, text))?;
    if console.look.is_spoken() {
        console.say_all(options.iter().map(|it| text.option_is(&it[0], &it[1], &it[2])))?;
    } else {
        console.say_all(table("<>", &options).iter().map(|line| format!("  {line}")))?;
    }
    Ok(console.say(words::equity(view, advice, text))?)
}

pub fn show_grade(view: &View<'_>, advice: &Advice, played: Action, console: &mut Console) -> Flow {
    show_options(view, advice, console)?;
    Ok(console.say(words::verdict(view, advice, played, console.look.text))?)
}

/// What led to a decision, and what the player held.
pub fn show_spot(question: &DecisionPoint, console: &mut Console) -> Flow {
    let text = console.look.text;
    let hand = question.hand();
    let seat = question.spot.seat;
    console.say("")?;
    console.say_all(story(&hand, text))?;
    let facts = [
        format!("{} ({}) {}", text.you(), seat.name(), cards(&question.hole)),
        text.pot(in_bb(question.spot.pot)),
        text.stack(in_bb(hand.betting.stacks[seat])),
    ];
    Ok(console.say_all([facts.join(" · "), question.with_view(|view| situation(view, text))])?)
}

/// That of one seat, or of each that has acted and is still in.
pub fn show_ranges(view: &View<'_>, seat: Option<Seat>, console: &mut Console) -> Flow {
    let text = console.look.text;
    let seats = seat.map_or_else(|| RangeGrid::seats_to_show(view), |seat| vec![seat]);
    if seats.is_empty() {
        return show_chart(view, console);
    }
    for seat in seats {
        if !view.table.betting().live.has(seat) {
            return Ok(console.say(text.seat_has_folded(seat.name()))?);
        }
        let grid = RangeGrid::of_range(Pro::default(), view.table, seat);
        console.say(words::range_title(view, seat, &grid, text))?;
        show_grid(&grid, console)?;
    }
    if !console.look.is_spoken() {
        console.say(text.range_marks())?;
    }
    Ok(())
}

pub fn show_grid(grid: &RangeGrid, console: &mut Console) -> Flow {
    if console.look.is_spoken() {
        Ok(console.say_all(words::hand_list(|hand| grid.at(hand).weight(), console.look.text))?)
    } else {
        Ok(console.say_all(words::range_rows(grid))?)
    }
}
