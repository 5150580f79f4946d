//! A page's blocks as plain lines.

use std::ops::Range;

use anstyle::{AnsiColor, Style};

use super::output::COLUMNS;
use crate::cards::Rank;
use crate::ogi::rules::{Piece, PieceKind, PositionSetup, Side, Square};
use crate::poker::coach::RangeGrid;
use crate::poker::starting_hand::StartingHand;
use crate::ui::command::CommandInfo;
use crate::ui::display::DisplayOptions;
use crate::ui::layout::{bars, table, thinned, wrapped};
use crate::ui::narrate::{advice, cards, old_maid, poker, rivals};
use crate::ui::page::{
    Block, CardGroup, FigureGrid, Graph, HeldHand, OpenHand, SeriesStyle, Table, heading_in,
};
use crate::ui::text::{Text, cells};
use crate::ui::title;

const GRAPH_COLUMNS: usize = 50;

/// `rows` are those of a list that are to be shown.
pub fn lines(
    block: &Block<'_>,
    rows: Range<usize>,
    commands: &[CommandInfo],
    display: &DisplayOptions,
) -> Vec<String> {
    let text = display.text;
    match block {
        Block::Banner => title::lines().to_vec(),
        Block::Heading(heading) => vec![heading.clone()],
        Block::Text(note) => wrapped(&note.text, COLUMNS),
        Block::Document(document) => wrapped(&without_heading_marks(document), COLUMNS),
        Block::Menu => menu(commands),
        Block::Table(list) => table_lines(list, rows),
        Block::Form(form) => {
            let row = |(number, [label, value]): (usize, &[String; 2])| {
                vec![number.to_string(), label.clone(), value.clone()]
            };
            table("><", &(1..).zip(&form.rows).map(row).collect::<Vec<_>>())
        }
        Block::Graph(graph) => graph_lines(graph),
        Block::Board(board) => board_lines(&board.pieces, board.bottom, display),
        Block::PieceNames => wrapped(&text.reading_the_board(), COLUMNS),
        Block::PokerTable(table) => poker::hand_so_far(table, text),
        Block::HandGrid { title, grid, .. } => {
            [vec![title.clone()], grid_lines(grid, text)].concat()
        }
        Block::FigureGrid(grid) => figure_grid_lines(grid),
        Block::Cards(groups) => groups.iter().filter_map(|group| card_group(group, text)).collect(),
        Block::Portrait(portrait) => {
            portrait.lines.iter().flat_map(|note| wrapped(&note.text, COLUMNS)).collect()
        }
        Block::HeldHand(hand) => wrapped(&held_hand(hand, text).join("\n"), COLUMNS),
        Block::OpenHands(hands) => hands.iter().map(|hand| open_hand(hand, text)).collect(),
        Block::Sightings(sightings) => {
            let line = |sighting| format!("[{}]", rivals::sighting_cells(sighting).join("|"));
            sightings.iter().map(line).chain([text.sightings_key()]).collect()
        }
        Block::Calendar(calendar) => {
            let cell = |date: Option<_>| date.map(|date| calendar.cell(date)).unwrap_or_default();
            let weeks =
                calendar.weeks().into_iter().map(|week| week.into_iter().map(cell).collect());
            table("<", &[cells(&text.weekdays())].into_iter().chain(weeks).collect::<Vec<_>>())
        }
        Block::Gauge(_)
        | Block::Podium(..)
        | Block::Moves(_)
        | Block::Variations(_)
        | Block::HandLog(_)
        | Block::IfRoom(_)
        | Block::InLinesOnly(_) => Vec::new(),
    }
}

pub fn without_heading_marks(document: &str) -> String {
    let lines = document.lines().map(|line| heading_in(line).unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}

/// What is typed to choose an item of a menu: its key, or else its word.
pub fn menu_choice(command: &CommandInfo) -> String {
    command
        .keys
        .first()
        .map(|key| key.name())
        .or(command.words.first().cloned())
        .unwrap_or_default()
}

fn menu(commands: &[CommandInfo]) -> Vec<String> {
    let items: Vec<_> =
        commands.iter().filter_map(|command| Some((command, command.menu_item()?))).collect();
    let rows = items.iter().map(|(command, item)| {
        vec![menu_choice(command), command.label.clone(), item.description.clone()]
    });
    let mut lines = Vec::new();
    let mut section = "";
    for ((_, item), row) in items.iter().zip(table("<", &rows.collect::<Vec<_>>())) {
        if item.section != section {
            section = &item.section;
            lines.push(section.to_owned());
        }
        lines.push(format!("  {row}"));
    }
    lines
}

/// The rows of a list have numbers, by which they are chosen.
fn table_lines(list: &Table<'_>, rows: Range<usize>) -> Vec<String> {
    let numbered = |number: String, cells: Vec<String>| {
        list.selected.map(|_| number).into_iter().chain(cells).collect()
    };
    let mut cells: Vec<Vec<String>> = Vec::new();
    if !list.heading.is_empty() {
        cells.push(numbered(String::new(), list.heading.clone()));
    }
    cells.extend(rows.map(|index| numbered((index + 1).to_string(), (list.row)(index).cells)));
    table(&format!("{}{}", if list.selected.is_some() { ">" } else { "" }, list.align), &cells)
}

fn graph_lines(graph: &Graph) -> Vec<String> {
    let (low, high) = graph.range;
    let rows = graph.series.iter().map(|series| {
        let values = match series.style {
            SeriesStyle::Bars => {
                series.values[series.values.len().saturating_sub(GRAPH_COLUMNS)..].to_vec()
            }
            SeriesStyle::Area | SeriesStyle::Line => thinned(&series.values, GRAPH_COLUMNS),
        };
        let heights = values.into_iter().map(|value| (value - low) / (high - low).max(1e-9));
        let name = (!series.name.is_empty()).then(|| format!("{}:", series.name));
        name.into_iter().chain([bars(heights)]).collect()
    });
    let mut lines = table("<", &rows.collect::<Vec<_>>());
    if let (Some(last), Some([low, high])) = (lines.last_mut(), &graph.scale) {
        *last += &format!(" ({low} … {high})");
    }
    lines
}

/// A chart as lists of hands, and a range as the 13×13 grid.
fn grid_lines(grid: &RangeGrid, text: Text) -> Vec<String> {
    if grid.is_a_chart() {
        return wrapped(&advice::chart_lists(grid, text).join("\n"), COLUMNS);
    }
    let mut lines = advice::range_rows(grid);
    if lines.iter().any(|line| line.contains('?')) {
        lines.push(text.range_marks());
    }
    lines
}

fn figure_grid_lines(grid: &FigureGrid) -> Vec<String> {
    let ranks = || Rank::all().rev().map(Rank::letter);
    let figure = |hand| format!("{:>4}", grid.at(hand).map_or(".", |cell| &cell.figure));
    let mut lines = vec![
        grid.title.clone(),
        format!(" {}", ranks().map(|rank| format!("{rank:>4}")).collect::<String>()),
    ];
    for (rank, hands) in ranks().zip(StartingHand::by_rows()) {
        lines.push(format!("{rank}{}", hands.map(figure).collect::<String>()));
    }
    lines
}

/// Its caption, what can be seen of it, and its cards if all are face up.
pub fn held_hand(hand: &HeldHand, text: Text) -> Vec<String> {
    let numbered = |(position, card): (usize, &Option<_>)| {
        Some(format!("{position}:{}", old_maid::card((*card)?, text)))
    };
    let cards: Option<Vec<_>> = (1..).zip(&hand.cards).map(numbered).collect();
    let signs = text.sentence(rivals::signs(&hand.signs(), None, text));
    [hand.caption.clone(), signs].into_iter().chain(cards.map(|cards| cards.join(" "))).collect()
}

pub fn open_hand(hand: &OpenHand, text: Text) -> String {
    let cards: Vec<_> = hand.cards.iter().map(|&card| old_maid::card(card, text)).collect();
    text.labelled(&hand.label.text, if cards.is_empty() { text.is_out() } else { cards.join(" ") })
}

/// None if they are face down.
pub fn card_group(group: &CardGroup, text: Text) -> Option<String> {
    let faces: Option<Vec<_>> = group.cards.iter().copied().collect();
    Some(text.labelled(&group.label, cards(&faces?)))
}

/// The board as `bottom` sees it, between the two hands.
pub fn board_lines(pieces: &PositionSetup, bottom: Side, display: &DisplayOptions) -> Vec<String> {
    let text = display.text;
    let kanji = display.kanji();
    // As in shogi diagrams, a `v` marks gote's kanji.
    let label = |piece: Piece| match (kanji, piece.side) {
        (true, Side::Sente) => format!(" {}", piece.kind.kanji()),
        (true, Side::Gote) => format!("v{}", piece.kind.kanji()),
        (false, _) => format!(" {}", piece.letter()),
    };
    let coloured = |piece: Piece| {
        let is_tinted = display.color && piece.side == Side::Gote;
        let style = Style::new().fg_color(is_tinted.then_some(AnsiColor::Magenta.into()));
        format!("{style}{}{style:#}", label(piece))
    };
    let blank = |mark: char| if kanji { format!(" {mark} ") } else { format!(" {mark}") };
    let hand = |side: Side| {
        let counted =
            |kind| format!("{}×{}", label(Piece::new(side, kind)).trim(), pieces.held(side, kind));
        let held: Vec<_> = PieceKind::DROPPABLE
            .into_iter()
            .filter(|&kind| pieces.held(side, kind) > 0)
            .map(counted)
            .collect();
        text.in_hand(
            text.side(side),
            if held.is_empty() { text.empty_hand() } else { held.join(" ") },
        )
    };
    let square = |column, row| Square::on_screen(column, row, bottom);
    let rank = |row| {
        let cell =
            |column| pieces.board[square(column, row).index()].map_or_else(|| blank('.'), coloured);
        format!("  {} {}", square(0, row).rank() + 1, (0..8).map(cell).collect::<String>())
    };
    let files: String = (0..8).map(|column| blank(square(column, 0).file_letter())).collect();
    let mut lines = vec![hand(!bottom)];
    lines.extend((0..8).map(rank));
    lines.extend([format!("    {files}"), hand(bottom)]);
    lines
}
