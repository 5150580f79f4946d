//! Draws a page's blocks, one below another, with ratatui's widgets.

mod calendar;
mod cards;
mod figure_grid;
mod graph;
mod grid;
mod height;
mod menu;
mod moves;
mod table;
mod variations;

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{LineGauge, Paragraph};

pub use self::figure_grid::COLUMNS as GRID_COLUMNS;
use self::height::{Height, share_out};
pub use self::table::draw_form;
use super::canvas::{Canvas, below, centred, top_row, width};
use super::old_maid::blocks as old_maid;
use super::poker::Areas;
use super::theme::{self, ACCENT, FAINT, PLAIN};
use crate::ui::command::CommandInfo;
use crate::ui::layout::wrapped;
use crate::ui::narrate::poker::story;
use crate::ui::page::{Block, heading_in};
use crate::ui::title;

/// A list or a log with fewer rows than this is hardly worth showing.
const FEWEST_ROWS: u16 = 4;
const NARROWEST: u16 = 52;

/// How far a page that is longer than the screen has been scrolled.
#[derive(Default)]
pub struct Scroll {
    top: usize,
    /// How far there is to scroll, which depends on the window and so is found while drawing.
    furthest: Cell<usize>,
}

impl Scroll {
    pub fn by(&mut self, rows: isize) {
        let furthest = self.furthest.get();
        self.top = self.top.min(furthest).saturating_add_signed(rows).min(furthest);
    }

    pub fn is_needed(&self) -> bool {
        self.furthest.get() > 0
    }
}

/// What the blocks need to know of the screen that shows them.
#[derive(Clone, Copy, Default)]
pub struct Column<'a> {
    pub commands: &'a [CommandInfo],
    /// The place among `commands` of the menu's item that the cursor is on.
    pub menu_item: Option<usize>,
    /// With one, the whole column scrolls if it is too long. Without, its lists are cut short.
    pub scroll: Option<&'a Scroll>,
}

impl Column<'_> {
    fn height_of(self, block: &Block<'_>, columns: u16, canvas: &Canvas<'_>) -> Height {
        let fewest = usize::from(FEWEST_ROWS);
        match block {
            Block::Banner => Height::exactly(title::lines().len() + 1),
            Block::Heading(_) | Block::Gauge(_) => Height::exactly(1),
            Block::Text(note) => Height::exactly(wrapped(&note.text, columns.into()).len()),
            Block::Document(text) => Height::exactly(wrapped(text, usize::from(columns) - 2).len()),
            Block::Menu => Height::between(fewest, menu::height(self.commands)),
            Block::Table(list)
                if list.selected.is_none() && (self.scroll.is_some() || list.len <= 8) =>
            {
                Height::exactly(table::height(list))
            }
            Block::Table(list) => Height::between(fewest, table::height(list)),
            Block::Form(form) => Height::between(fewest, form.rows.len()),
            Block::Graph(graph) => Height::between(
                graph::least_height(graph),
                if columns < NARROWEST { 10 } else { 24 },
            ),
            Block::Moves(_) | Block::Variations(_) => Height::between(fewest, u16::MAX.into()),
            Block::PieceNames => Height::between(0, moves::PIECE_NAME_ROWS),
            Block::HandLog(_) if Areas::of(canvas).streets.is_none() => {
                Height::between(0, u16::MAX.into())
            }
            Block::HandGrid { grid, .. } => grid::height(grid, columns, canvas),
            Block::FigureGrid(_) => Height::exactly(figure_grid::ROWS),
            Block::Cards(_) => Height::exactly(cards::ROWS),
            Block::Portrait(_) => Height::exactly(old_maid::portrait_rows(canvas)),
            Block::HeldHand(_) => Height::exactly(old_maid::held_hand_rows(canvas)),
            Block::OpenHands(hands) => Height::exactly(hands.len()),
            Block::Sightings(sightings) => Height::between(2, 2 * sightings.len() + 1),
            Block::Calendar(_) => Height::exactly(calendar::ROWS),
            // A board, a poker table and a podium have the screen's main part to themselves.
            Block::HandLog(_)
            | Block::Podium(..)
            | Block::Board(_)
            | Block::PokerTable(_)
            | Block::IfRoom(_)
            | Block::InLinesOnly(_) => Height::exactly(0),
        }
    }

    /// A heading has a blank row above it where there is room, unless it comes first.
    fn heights<'a, 'b: 'a>(
        self,
        blocks: impl IntoIterator<Item = &'a Block<'b>>,
        columns: u16,
        canvas: &Canvas<'_>,
    ) -> Vec<Height> {
        let height = |(index, block)| match block {
            &Block::Heading(_) if index > 0 => Height::between(1, 2),
            _ => self.height_of(block, columns, canvas),
        };
        blocks.into_iter().enumerate().map(height).collect()
    }

    /// How many rows `blocks` could use.
    pub fn height(self, blocks: &[Block<'_>], columns: u16, canvas: &Canvas<'_>) -> u16 {
        self.heights(blocks, columns, canvas)
            .iter()
            .fold(0, |rows, it| rows.saturating_add(it.most))
    }

    /// How many columns suit a page that has no table.
    pub fn width(self, blocks: &[Block<'_>], canvas: &Canvas<'_>) -> u16 {
        let of_one = |block: &Block<'_>| match block {
            Block::Menu => menu::width(self.commands),
            Block::Form(_) => 70,
            Block::Calendar(_) => calendar::COLUMNS,
            Block::FigureGrid(_) => GRID_COLUMNS,
            Block::Text(note) => note.text.lines().map(width).max().unwrap_or(0).min(70),
            _ => NARROWEST,
        };
        blocks.iter().map(of_one).max().unwrap_or(0).min(canvas.area.width - 2)
    }

    /// The blocks that are to be drawn in `area`, with the extras for which there is room.
    fn chosen<'a, 'b>(
        self,
        blocks: &'a [Block<'b>],
        area: Rect,
        canvas: &Canvas<'_>,
    ) -> Vec<&'a Block<'b>> {
        let least = |blocks: &[Block<'_>]| {
            blocks
                .iter()
                .map(|it| usize::from(self.height_of(it, area.width, canvas).least))
                .sum::<usize>()
        };
        let mut used = least(blocks);
        let mut chosen = Vec::new();
        for block in blocks {
            match block {
                Block::IfRoom(extras) if used + least(extras) <= area.height.into() => {
                    used += least(extras);
                    chosen.extend(extras);
                }
                _ => chosen.push(block),
            }
        }
        chosen
    }

    /// Returns what is left of `area`.
    pub fn draw(self, blocks: &[Block<'_>], area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let blocks = self.chosen(blocks, area, canvas);
        let heights = self.heights(blocks.iter().copied(), area.width, canvas);
        let rows = share_out(&heights, area.height);
        let total: usize = rows.iter().copied().map(usize::from).sum();
        let mut hidden = 0;
        if let Some(scroll) = self.scroll {
            scroll.furthest.set(total.saturating_sub(area.height.into()));
            hidden = scroll.top.min(scroll.furthest.get());
            canvas.scrollbar(Rect { width: area.width + 1, ..area }, hidden, total);
        }
        let mut rest = area;
        for (block, rows) in blocks.into_iter().zip(rows) {
            let skipped = hidden.min(rows.into()) as u16;
            hidden -= usize::from(skipped);
            let place = Rect { height: (rows - skipped).min(rest.height), ..rest };
            if !place.is_empty() {
                self.draw_block(block, skipped, place, canvas);
            }
            rest = below(rest, place.height);
        }
        rest
    }

    /// Its first `skipped` rows have scrolled away.
    fn draw_block(self, block: &Block<'_>, skipped: u16, area: Rect, canvas: &mut Canvas<'_>) {
        let lines = |lines: Vec<Line<'static>>| Paragraph::new(lines).scroll((skipped, 0));
        match block {
            Block::Banner => {
                let art = title::lines();
                let columns = art.iter().map(|line| width(line)).max().unwrap_or(0);
                let art = art.iter().map(|line| Line::styled(line.clone(), ACCENT)).collect();
                canvas.render(lines(art), centred(area, columns, area.height));
            }
            Block::Heading(heading) => canvas.rule(below(area, area.height - 1), heading),
            Block::Text(note) => {
                let rows = wrapped(&note.text, area.width.into()).into_iter();
                canvas.render(
                    lines(rows.map(|row| Line::styled(row, theme::of_tone(note.tone))).collect()),
                    area,
                );
            }
            Block::Document(text) => {
                let styled = |row: String| match heading_in(&row) {
                    Some(heading) => Line::styled(heading.to_owned(), ACCENT),
                    None => Line::styled(row, PLAIN),
                };
                canvas.render(
                    lines(
                        wrapped(text, usize::from(area.width) - 2)
                            .into_iter()
                            .map(styled)
                            .collect(),
                    ),
                    area,
                );
            }
            Block::Menu => menu::draw(self.commands, self.menu_item, area, canvas),
            Block::Table(list) => table::draw(list, skipped.into(), area, canvas),
            Block::Form(form) => draw_form(form, area, canvas),
            Block::Graph(graph) => graph::draw(graph, area, canvas),
            Block::Gauge(share) => {
                let gauge = LineGauge::default()
                    .ratio(share.clamp(0.0, 1.0))
                    .filled_symbol("█")
                    .unfilled_symbol("·");
                canvas.render(gauge.filled_style(ACCENT).unfilled_style(FAINT), area);
            }
            Block::Moves(list) => moves::draw(list, area, canvas),
            Block::Variations(paragraphs) => variations::draw(paragraphs, area, canvas),
            Block::PieceNames => moves::draw_piece_names(area, canvas),
            Block::HandLog(table) if area.height >= FEWEST_ROWS => {
                canvas.rule(top_row(area), &canvas.text.this_hand());
                canvas.log(below(area, 1), &story(&table.hand, canvas.text));
            }
            Block::HandGrid { title, grid, own } => grid::draw(title, grid, *own, area, canvas),
            Block::FigureGrid(grid) => figure_grid::draw(grid, area, canvas),
            Block::Cards(groups) => cards::draw(groups, area, canvas),
            Block::Calendar(month) => calendar::draw(month, area, canvas),
            Block::Portrait(portrait) => old_maid::draw_portrait(portrait, area, canvas),
            Block::HeldHand(hand) => old_maid::draw_held_hand(hand, area, canvas),
            Block::OpenHands(hands) => old_maid::draw_open_hands(hands, area, canvas),
            Block::Sightings(sightings) => old_maid::draw_sightings(sightings, area, canvas),
            Block::HandLog(_)
            | Block::Podium(..)
            | Block::Board(_)
            | Block::PokerTable(_)
            | Block::IfRoom(_)
            | Block::InLinesOnly(_) => {}
        }
    }
}
