//! Graphs.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType, Paragraph};

use crate::ui::page::{Graph, Series, SeriesStyle};
use crate::ui::screen::canvas::{Canvas, top_row, width};
use crate::ui::screen::theme::{ACCENT, BAD, FAINT, GREEN, HINTED, ORANGE, PLAIN, RED};

fn has_a_legend(graph: &Graph) -> bool {
    graph.series.iter().any(|series| !series.name.is_empty())
}

pub fn least_height(graph: &Graph) -> usize {
    2 + usize::from(has_a_legend(graph)) + usize::from(!graph.marks.is_empty())
}

pub fn draw(graph: &Graph, area: Rect, canvas: &mut Canvas<'_>) {
    use Constraint::{Fill, Length};
    let scale_columns =
        graph.scale.iter().flatten().map(|label| width(label) + 1).max().unwrap_or(0);
    let rows =
        [Length(has_a_legend(graph).into()), Fill(1), Length((!graph.marks.is_empty()).into())];
    let [legend, middle, marks] = Layout::vertical(rows).areas(area);
    let [scale, plot] = Layout::horizontal([Length(scale_columns), Fill(1)]).areas(middle);
    let count = graph.series[0].values.len();
    if plot.is_empty() || count == 0 {
        return;
    }
    draw_legend(&graph.series, legend, canvas);
    if let Some([low, high]) = &graph.scale {
        canvas.put_right(scale.right() - 1, scale.y, high, FAINT);
        canvas.put_right(scale.right() - 1, scale.bottom() - 1, low, FAINT);
    }
    if graph.series[0].style == SeriesStyle::Bars {
        return draw_bars(&graph.series[0].values, graph.range.1, plot, canvas);
    }
    draw_chart(graph, plot, canvas);
    let (steps, columns) = (count.max(2) - 1, usize::from(plot.width.max(2) - 1));
    for &(index, mark) in &graph.marks {
        let style = if mark == '?' { BAD } else { ACCENT };
        canvas.put(plot.x + (index * columns / steps) as u16, marks.y, &mark.to_string(), style);
    }
    if let Some(word) = graph.typed_by_a_click {
        for (along, column) in plot.columns().enumerate() {
            canvas.on_click_type(
                column,
                format!("{word} {}", (along * steps + columns / 2) / columns),
            );
        }
    }
}

fn draw_legend(series: &[Series], row: Rect, canvas: &mut Canvas<'_>) {
    let entry = |series: &Series| {
        let mark = if series.style == SeriesStyle::Line {
            Span::styled("● ", ACCENT)
        } else {
            Span::styled("█ ", PLAIN.fg(GREEN))
        };
        [mark, Span::raw(format!("{}  ", series.name))]
    };
    match series {
        _ if row.is_empty() => {}
        [only] => canvas.rule(top_row(row), &only.name),
        _ => canvas.render(Paragraph::new(Line::from_iter(series.iter().flat_map(entry))), row),
    }
}

/// A point for each column, so that an area has no gaps.
fn points(values: &[f64], columns: u16) -> Vec<(f64, f64)> {
    let point = |column: u16| {
        let along = (values.len() - 1) as f64 * f64::from(column) / f64::from(columns.max(2) - 1);
        let before = values[along as usize];
        let after = values.get(along as usize + 1).unwrap_or(&before);
        (f64::from(column), before + (after - before) * along.fract())
    };
    (0..columns).map(point).collect()
}

fn draw_chart(graph: &Graph, area: Rect, canvas: &mut Canvas<'_>) {
    let mut layers = Vec::new();
    for series in &graph.series {
        let points = points(&series.values, area.width);
        match series.style {
            // Over an area, dots let it show through.
            SeriesStyle::Line if graph.series.len() > 1 => {
                layers.push((
                    points.into_iter().step_by(2).collect(),
                    GraphType::Scatter,
                    Marker::Custom('●'),
                    ORANGE,
                ));
            }
            SeriesStyle::Line => layers.push((points, GraphType::Line, Marker::HalfBlock, GREEN)),
            SeriesStyle::Area | SeriesStyle::Bars => {
                let (above, below): (Vec<_>, Vec<_>) =
                    points.into_iter().partition(|&(_, value)| value >= 0.0);
                layers.push((above, GraphType::Bar, Marker::HalfBlock, GREEN));
                layers.push((below, GraphType::Bar, Marker::HalfBlock, RED));
            }
        }
    }
    let datasets = layers.iter().map(|(points, kind, marker, color)| {
        Dataset::default().data(points).graph_type(*kind).marker(*marker).style(PLAIN.fg(*color))
    });
    let (low, high) = graph.range;
    let chart = Chart::new(datasets.collect())
        .x_axis(Axis::default().bounds([0.0, f64::from(area.width.max(2) - 1)]))
        .y_axis(Axis::default().bounds([low, high.max(low + 1e-9)]));
    canvas.render(chart, area);
}

/// As many of the latest values as fit. Those that reach the top stand out.
fn draw_bars(values: &[f64], top: f64, area: Rect, canvas: &mut Canvas<'_>) {
    const FULL: f64 = 100.0;
    /// Even the worst game has a bar to be seen.
    const STUB: f64 = 7.0;
    let pitch = (usize::from(area.width) / values.len()).clamp(2, 4);
    let latest = &values[values.len().saturating_sub(usize::from(area.width) / pitch)..];
    let bar = |&value: &f64| {
        let style = PLAIN.fg(if value >= top { ORANGE } else { HINTED });
        Bar::new((FULL * value / top).max(STUB) as u64).text_value("").style(style)
    };
    let chart = BarChart::new(latest.iter().map(bar).collect::<Vec<_>>());
    canvas.render(chart.max(FULL as u64).bar_width(pitch as u16 - 1).bar_gap(1), area);
}
