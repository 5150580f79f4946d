//! A decision that has been made, with its grade, its options and what led to it.

use super::advice_panel::AdvicePanel;
use super::consultation::Consultation;
use super::replayer::SPARE_ROWS;
use crate::poker::league::TableView;
use crate::ui::narrate::poker::story;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::poker::areas::Areas;
use crate::ui::screen::poker::felt::Felt;
use crate::ui::screen::poker::panel::draw_log;

pub fn draw_graded(
    table: &TableView,
    consultation: &Consultation,
    advice_panel: &AdvicePanel,
    canvas: &mut Canvas<'_>,
) {
    let areas = Areas::of(canvas);
    Felt::at_rest(table).draw(&areas, canvas);
    let Some(view) = table.hand.own_view() else { return };
    consultation.draw_verdict(&view, areas.status, canvas);
    // Before the flop the table shows all that has happened, and the chart says more.
    let spare = if view.table.board().is_empty() { 0 } else { SPARE_ROWS };
    let rest = advice_panel.draw(&view, Some(consultation), areas.panel, spare, canvas);
    if areas.streets.is_none() {
        draw_log(&canvas.text.this_hand(), &story(&table.hand, canvas.text), rest, canvas);
    }
}
