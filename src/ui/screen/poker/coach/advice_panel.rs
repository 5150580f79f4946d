//! The coach's part of the panel: the options at a decision, and a chart or a range.

use ratatui::layout::Rect;

use super::consultation::Consultation;
use super::grid;
use crate::poker::coach::RangeGrid;
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::View;
use crate::ui::layout::clipped;
use crate::ui::narrate::advice as words;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::poker::areas::{below, top_row};
use crate::ui::screen::theme::BOLD;

enum Sheet {
    /// With its title.
    Chart(String),
    Range(Seat),
}

#[derive(Default)]
pub struct AdvicePanel {
    /// How many times the player has asked for the next grid.
    turns: usize,
}

impl AdvicePanel {
    pub fn next_grid(&mut self) {
        self.turns += 1;
    }

    /// Returns what is left of `area`. Until a grid is asked for, one is shown only if that leaves
    /// `spare` rows.
    pub fn draw(
        &self,
        view: &View<'_>,
        consultation: Option<&Consultation>,
        area: Rect,
        spare: u16,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let chart =
            consultation.and_then(|_| words::chart_title(view, canvas.text)).map(Sheet::Chart);
        let ranges = RangeGrid::seats_to_show(view).into_iter().map(Sheet::Range);
        let sheets: Vec<_> = chart.into_iter().chain(ranges).collect();
        let options = consultation.map_or(0, Consultation::rows);
        let least = |sheet: &Sheet| {
            grid::rows(area, canvas) + if let Sheet::Range(_) = sheet { 2 } else { 0 }
        };
        let sheet = match sheets.first() {
            Some(first) if options + least(first) + spare <= area.height => {
                sheets.get(self.turns % sheets.len())
            }
            _ => sheets.get((self.turns + sheets.len()) % (sheets.len() + 1)),
        };

        let mut room = area.height.saturating_sub(sheet.map_or(0, least));
        let mut rest = area;
        if let Some(consultation) = consultation.filter(|_| options <= room) {
            if room >= options + 2 {
                Consultation::draw_heading(top_row(rest), canvas);
                rest = below(rest, 1);
                room -= 1;
            }
            consultation.draw_options(view, rest, canvas);
            let gap = u16::from(room > options + 2);
            rest = below(rest, options + gap);
        }
        sheet.map_or(rest, |sheet| draw_sheet(sheet, view, rest, canvas))
    }
}

fn draw_sheet(sheet: &Sheet, view: &View<'_>, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let own = StartingHand::of(view.hole);
    let (title, cells, own) = match *sheet {
        Sheet::Chart(ref title) => {
            (title.clone(), RangeGrid::of_chart(Pro::default(), view), Some(own))
        }
        Sheet::Range(seat) => {
            let range = RangeGrid::of_range(Pro::default(), view.table, seat);
            let title = words::range_title(view, seat, &range, canvas.text);
            (title, range, Some(own).filter(|_| seat == view.seat))
        }
    };
    let rows = grid::rows(area, canvas);
    let mut rest = area;
    if area.height > rows {
        canvas.put(area.x, area.y, &clipped(&title, area.width.into()), BOLD);
        rest = below(rest, 1);
    }
    grid::draw(&cells, own, rest, canvas);
    rest = below(rest, rows);
    if let Sheet::Range(_) = sheet {
        grid::draw_key(top_row(rest), canvas);
        rest = below(rest, 1);
    }
    below(rest, 1)
}
