//! A career at a glance, and its statistics by seat.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::poker::coach::HandWinnings;
use crate::study::{CareerFindings, CoachedPlayer};
use crate::ui::layout::{clipped, thinned};
use crate::ui::narrate::career as words;
use crate::ui::narrate::poker::score;
use crate::ui::screen::canvas::{Canvas, centred, width};
use crate::ui::screen::poker::areas::{below, top_row};
use crate::ui::screen::theme::{ACCENT, BOLD, FAINT, GREEN, PLAIN, RED};
use crate::ui::screen::widgets::Graph;

const LEAKS: usize = 3;
const AXIS_COLUMNS: u16 = 9;

pub fn draw(
    pupil: &CoachedPlayer,
    findings: &CareerFindings,
    is_working: bool,
    canvas: &mut Canvas<'_>,
) {
    use Constraint::{Fill, Length};
    let text = canvas.text;
    let page = centred(canvas.body().inner(Margin::new(1, 0)), 120, 34);
    let [heading, graph, leaks] =
        Layout::vertical([Length(4), Fill(1), Length(LEAKS as u16 + 4)]).areas(page);
    let title = words::whose(pupil, findings.hands(), text);
    canvas.put(heading.x, heading.y + 1, &title, BOLD);
    canvas.put_right(heading.right(), heading.y + 1, &text.interval_note(), FAINT);
    let mut x = heading.x;
    let bars = if findings.totals.win_rate().mean < 0.0 { RED } else { GREEN };
    let marks = [("█", PLAIN.fg(bars)), ("●", ACCENT)];
    for ((mark, style), rate) in marks.into_iter().zip(words::rates(&findings.totals, text)) {
        x = canvas.put(x, heading.y + 2, mark, style);
        x = canvas.put(x + 1, heading.y + 2, &rate, PLAIN) + 2;
    }
    draw_graph(&findings.running, graph, canvas);

    let leaks = below(leaks, 1);
    canvas.rule(top_row(leaks), &text.biggest_leaks());
    for (row, leak) in leaks.rows().skip(1).zip(&findings.review.leaks).take(LEAKS) {
        let cost = format!("{:.1} bb/100", leak.cost);
        let room = row.width - width(&cost) - 1;
        canvas.put(row.x, row.y, &clipped(&words::habit(leak, text), room.into()), PLAIN);
        canvas.put_right(row.right(), row.y, &cost, BOLD);
    }
    if findings.review.leaks.is_empty() {
        canvas.paragraph(below(leaks, 1), &text.no_leak_yet(), PLAIN);
    }
    if let Some(oddities) = words::oddities(&findings.totals, leaks.width.into(), text) {
        canvas.put(leaks.x, leaks.bottom() - 2, &oddities, PLAIN);
    }
    let progress = words::progress(&findings.review, findings.hands(), is_working, text);
    canvas.put(leaks.x, leaks.bottom() - 1, &progress, FAINT);
}

fn draw_graph(running: &[HandWinnings], area: Rect, canvas: &mut Canvas<'_>) {
    let plot = Rect { x: area.x + AXIS_COLUMNS, width: area.width - AXIS_COLUMNS, ..area };
    let points = thinned(running, plot.width.into());
    let both = || points.iter().flat_map(|point| [point.won, point.expected]);
    let low = both().min().unwrap_or(0);
    let high = both().max().unwrap_or(0);
    canvas.put_right(plot.x - 1, area.y, &score(high), FAINT);
    canvas.put_right(plot.x - 1, area.bottom() - 1, &score(low), FAINT);
    let range = (low as f64, high as f64);
    let won: Vec<_> = points.iter().map(|point| point.won as f64).collect();
    let expected: Vec<_> = points.iter().map(|point| point.expected as f64).collect();
    Graph { values: &won, range }.draw(plot, canvas);
    Graph { values: &expected, range }.draw_dotted(plot, canvas);
}

pub fn draw_statistics(findings: &CareerFindings, canvas: &mut Canvas<'_>) {
    let lines = words::statistics(&findings.totals, canvas.text);
    let key = canvas.text.statistics_key();
    let widest = lines.iter().chain([&key]).map(|line| width(line)).max().unwrap_or(0);
    let area = centred(canvas.body(), widest, lines.len() as u16 + 2);
    for (row, line) in area.rows().zip(&lines) {
        canvas.put(row.x, row.y, line, if row.y == area.y { BOLD } else { PLAIN });
    }
    canvas.put(area.x, area.bottom() - 1, &key, FAINT);
}
