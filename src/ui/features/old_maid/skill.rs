//! Skill beside luck, as a game's results and the statistics show it.

use crate::old_maid::Seat;
use crate::old_maid::replay::Replay;
use crate::old_maid::skill::Skill;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::narrate::old_maid_replay::{skill_cells, skill_score};
use crate::ui::page::{Block, Graph, SeriesStyle, Table, TableRow, Tone};
use crate::ui::text::Text;

/// Every seat's score, and what it means.
pub fn of_the_game<'a>(narrator: Narrator<'_>, replay: &Replay) -> Vec<Block<'a>> {
    let Narrator { view, text, .. } = narrator;
    let row = |seat: Seat| TableRow {
        tone: if view.occupants[seat].human().is_some() { Tone::Strong } else { Tone::Plain },
        ..skill_cells(narrator.short_name(seat), Skill::of(replay, seat), text).into()
    };
    vec![
        Block::Heading(text.skill_title()),
        Block::Table(Table::new(&text.skill_heading(), "<>", view.seats().map(row))),
        Block::text(text.skill_note(), Tone::Faint),
    ]
}

/// Who grinned and pushed cards up, and how honestly.
pub fn lures<'a>(narrator: Narrator<'_>, replay: &Replay) -> Vec<Block<'a>> {
    let Narrator { view, text, .. } = narrator;
    let rows: Vec<_> = view.seats().filter_map(|seat| narrator.lure_cells(replay, seat)).collect();
    if rows.is_empty() {
        return Vec::new();
    }
    vec![
        Block::Heading(text.lures_title()),
        Block::Table(Table::new(&text.lures_heading(), "<>", rows)),
    ]
}

/// `skills` are those of one player's latest games.
pub fn total<'a>(name: String, skills: &[Skill], text: Text) -> Block<'a> {
    let total = Skill::total(skills.iter().copied());
    let score = text.skill_over_time(name, text.latest_games(skills.len()), skill_score(total));
    Block::text(text.sentences([score, text.skill_verdict(total.verdict())]), Tone::Strong)
}

/// The same with its parts, and a graph of it.
pub fn over_time<'a>(name: String, skills: &[Skill], text: Text) -> Vec<Block<'a>> {
    let heading = Block::Heading(text.skill_title());
    if skills.is_empty() {
        return vec![heading, Block::text(text.no_skill_yet(), Tone::Plain)];
    }
    let so_far = |games| Skill::total(skills[..games].iter().copied());
    let scores: Vec<_> = (0..=skills.len()).map(|games| so_far(games).score()).collect();
    let reach = scores.iter().fold(1.0, |reach: f64, score| reach.max(score.abs())).ceil();
    let graph = Graph::new(scores, SeriesStyle::Area, (-reach, reach));
    let parts = skill_cells(name.clone(), so_far(skills.len()), text);
    vec![
        heading,
        total(name, skills, text),
        Block::Table(Table::new(&text.skill_heading(), "<>", [parts])),
        Block::text(text.skill_note(), Tone::Faint),
        Block::Heading(text.skill_graph()),
        Block::Graph(graph.with_scale(|score| format!("{score:+.0}"))),
    ]
}
