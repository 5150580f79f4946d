//! Where the parts of a page go on the full screen.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::blocks::{Column, GRID_COLUMNS};
use super::canvas::{Canvas, below, centred, top_row, width};
use super::ogi::{self, BoardControl};
use super::old_maid::podium;
use super::poker::{Areas, Felt};
use super::widgets::TextField;
use crate::ui::layout::wrapped;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::page::{Block, Note, Page};

const SIDE_COLUMNS: u16 = 26;
/// A page of text or choices is no wider than is comfortable to read. Graphs and hands may be wider.
const READING_COLUMNS: u16 = 96;
const GRAPH_COLUMNS: u16 = 120;
/// In a tall window, what is asked about a rival stays near them.
const RIVAL_ROWS: u16 = 34;

/// What stands under a page.
pub struct Status<'a> {
    /// Text that is being typed, after its label.
    pub field: Option<(String, &'a TextField)>,
    pub notes: Vec<Note>,
}

impl Status<'_> {
    fn draw(&self, mut area: Rect, canvas: &mut Canvas<'_>) {
        if let Some((label, field)) = &self.field {
            field.draw(label, top_row(area), canvas);
            area = below(area, 1);
        }
        canvas.notes(area, &self.notes);
    }

    fn rows(&self, columns: u16) -> u16 {
        let notes = self.notes.iter().map(|note| wrapped(&note.text, columns.into()).len() as u16);
        u16::from(self.field.is_some()) + notes.sum::<u16>()
    }
}

pub fn draw(
    page: &Page<'_>,
    column: Column<'_>,
    control: &BoardControl,
    status: &Status<'_>,
    canvas: &mut Canvas<'_>,
) {
    let beside = Column { scroll: None, ..column };
    match page.main.first() {
        Some(Block::Board(board)) => {
            let areas = ogi::areas(canvas);
            control.draw(board, &areas, canvas);
            beside.draw(&page.side, areas.panel, canvas);
            status.draw(areas.status, canvas);
        }
        Some(Block::PokerTable(table)) => {
            let areas = Areas::of(canvas);
            Felt::at_rest(table).draw(&areas, canvas);
            beside.draw(&page.side, areas.panel, canvas);
            status.draw(areas.status, canvas);
        }
        Some(&Block::Podium(view, frame)) => {
            let under = podium::draw(Narrator::new(view, canvas.text).revealing(), frame, canvas);
            let columns = status.notes.iter().map(|note| width(&note.text)).max().unwrap_or(0);
            status.draw(centred(under, columns.max(40).min(under.width), under.height), canvas);
        }
        _ => draw_in_columns(page, column, status, canvas),
    }
}

fn draw_in_columns(
    page: &Page<'_>,
    column: Column<'_>,
    status: &Status<'_>,
    canvas: &mut Canvas<'_>,
) {
    use Constraint::{Fill, Length};
    let has = |is_it: fn(&Block<'_>) -> bool| page.blocks().any(is_it);
    let body = canvas.body().inner(Margin::new(1, 0));
    let is_a_list = has(|block| {
        matches!(block, Block::Table(_) | Block::Graph(_) | Block::Document(_) | Block::Cards(_))
            || matches!(block, Block::Portrait(_) | Block::HeldHand(_))
    });
    let columns = match is_a_list {
        true if has(|block| matches!(block, Block::Graph(_) | Block::HeldHand(_))) => GRAPH_COLUMNS,
        true => READING_COLUMNS,
        false => column.width(&page.main, canvas),
    };
    let mut area = centred(body, columns, body.height);
    if has(|block| matches!(block, Block::Portrait(_) | Block::HeldHand(_))) {
        area.height = area.height.min(RIVAL_ROWS);
    }
    // Notes come and go, and the page above them should stay where it is.
    let takes_notes =
        has(|block| matches!(block, Block::Form(_) | Block::Menu)) || page.selection().is_some();
    let status_rows = status.rows(area.width).max(if takes_notes { 2 } else { 0 }).min(4);
    let wanted = column.height(&page.main, area.width, canvas);
    let area = match is_a_list {
        true if wanted.saturating_add(status_rows) < area.height || canvas.is_roomy() => {
            below(area, 1)
        }
        true => area,
        false => centred(area, area.width, wanted + 1 + if takes_notes { 4 } else { status_rows }),
    };
    let upper =
        if is_a_list { Fill(1) } else { Length((wanted + 1).min(area.height - status_rows)) };
    let lower = if is_a_list { Length(status_rows) } else { Fill(1) };
    let [upper, lower] = Layout::vertical([upper, lower]).areas(area);
    if page.side.is_empty() {
        let scroll = column.scroll.filter(|_| !takes_notes);
        Column { scroll, ..column }.draw(&page.main, upper, canvas);
    } else {
        let [main, side] = match page.main.first() {
            Some(Block::FigureGrid(_)) => {
                Layout::horizontal([Length(GRID_COLUMNS), Fill(1)]).spacing(1)
            }
            _ => Layout::horizontal([Fill(1), Length(SIDE_COLUMNS)]).spacing(2),
        }
        .areas(upper);
        let column = Column { scroll: None, ..column };
        column.draw(&page.main, main, canvas);
        column.draw(&page.side, side, canvas);
    }
    status.draw(lower, canvas);
}
