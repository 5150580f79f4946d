//! A page's blocks in words, for a screen reader: no art, and a sentence for each row of a table.

use std::ops::Range;

use super::blocks::{card_group, held_hand, menu_choice, open_hand, without_heading_marks};
use crate::old_maid::giveaway::Sighting;
use crate::poker::coach::RangeGrid;
use crate::poker::starting_hand::StartingHand;
use crate::ui::command::CommandInfo;
use crate::ui::narrate::{advice, ogi, poker, rivals};
use crate::ui::page::{Block, Board, FigureGrid, Table};
use crate::ui::spoken;
use crate::ui::text::Text;

/// `rows` are those of a list that are to be read. A sentence is never broken over lines.
pub fn lines(
    block: &Block<'_>,
    rows: Range<usize>,
    commands: &[CommandInfo],
    text: Text,
) -> Vec<String> {
    let by_line = |all: &str| all.lines().map(|line| line.trim_start().to_owned()).collect();
    match block {
        Block::Heading(heading) => vec![heading.clone()],
        Block::Text(note) => by_line(&note.text),
        Block::Document(document) => by_line(&without_heading_marks(document)),
        Block::Menu => commands.iter().filter_map(menu_item).collect(),
        Block::Table(table) => rows.map(|index| row(table, index, text)).collect(),
        Block::Form(form) => (1..)
            .zip(&form.rows)
            .map(|(number, [label, value])| format!("{number}: {label}: {value}"))
            .collect(),
        Block::Graph(graph) => {
            graph.scale.iter().map(|[low, high]| text.graph_runs_between(low, high)).collect()
        }
        Block::Board(board) => board_lines(board, text),
        Block::PokerTable(table) => poker::hand_so_far(table, text),
        Block::HandGrid { title, grid, .. } => {
            [vec![title.clone()], grid_lines(grid, text)].concat()
        }
        Block::FigureGrid(grid) => figure_grid_lines(grid, text),
        Block::Cards(groups) => groups.iter().filter_map(|group| card_group(group, text)).collect(),
        Block::Portrait(portrait) => portrait.lines.iter().map(|note| note.text.clone()).collect(),
        Block::HeldHand(hand) => held_hand(hand, text),
        Block::OpenHands(hands) => hands.iter().map(|hand| open_hand(hand, text)).collect(),
        Block::Sightings(sightings) => {
            let told =
                |it: &Sighting| text.sentence(rivals::signs(&it.signs, Some(it.joker), text));
            sightings.iter().map(told).collect()
        }
        Block::Calendar(calendar) => {
            calendar.notes.iter().map(|(date, note)| text.labelled(date, &note.text)).collect()
        }
        Block::Banner
        | Block::Podium(..)
        | Block::Gauge(_)
        | Block::Moves(_)
        | Block::Variations(_)
        | Block::PieceNames
        | Block::HandLog(_)
        | Block::IfRoom(_)
        | Block::InLinesOnly(_) => Vec::new(),
    }
}

fn menu_item(command: &CommandInfo) -> Option<String> {
    let mut parts =
        vec![menu_choice(command), command.label.clone(), command.menu_item()?.description.clone()];
    parts.retain(|part| !part.is_empty());
    Some(parts.join(": "))
}

/// A row of a list begins with its number, and any other with its first cell.
fn row(table: &Table<'_>, index: usize, text: Text) -> String {
    let row = (table.row)(index);
    if let Some(words) = row.in_words {
        return if table.selected.is_some() { text.labelled(index + 1, words) } else { words };
    }
    let is_a_graph = |cell: &str| cell.contains(|c| ('▁'..='█').contains(&c));
    let with_its_heading = |(column, cell): (usize, &String)| match table.heading.get(column) {
        Some(heading) if !heading.is_empty() => format!("{heading} {cell}"),
        _ => cell.clone(),
    };
    let (name, skipped) = match table.selected {
        Some(_) => ((index + 1).to_string(), 0),
        None => (row.cells[0].trim_start_matches(['?', '!', ' ']).to_owned(), 1),
    };
    let cells = row.cells.iter().enumerate().skip(skipped);
    let facts: Vec<_> = cells
        .filter(|(_, cell)| !cell.is_empty() && !is_a_graph(cell))
        .map(with_its_heading)
        .collect();
    if facts.is_empty() { name } else { text.labelled(name, text.list(facts)) }
}

fn board_lines(board: &Board, text: Text) -> Vec<String> {
    match board.pieces.clone().into_position() {
        Ok(position) => spoken::ogi::position(&position, text),
        Err(error) => vec![ogi::bad_setup(&error, text)],
    }
}

fn grid_lines(grid: &RangeGrid, text: Text) -> Vec<String> {
    if grid.is_a_chart() {
        return advice::chart_lists(grid, text);
    }
    Vec::from_iter(advice::hand_list(|hand| grid.at(hand).weight(), text))
}

/// A line for each row that has any hands.
fn figure_grid_lines(grid: &FigureGrid, text: Text) -> Vec<String> {
    let hand = |hand: StartingHand| Some(text.labelled(hand, &grid.at(hand)?.in_words));
    let rows =
        StartingHand::by_rows().map(|hands| hands.filter_map(hand).collect::<Vec<_>>().join(" "));
    [grid.title.clone()].into_iter().chain(rows.filter(|row| !row.is_empty())).collect()
}
