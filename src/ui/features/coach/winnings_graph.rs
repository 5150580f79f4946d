//! A player's winnings over their hands, beside what their all-ins were worth.

use crate::poker::coach::HandWinnings;
use crate::ui::layout::thinned;
use crate::ui::narrate::poker::score;
use crate::ui::page::{Graph, Series, SeriesStyle};
use crate::ui::text::Text;

/// More than any screen has columns.
const GRAPH_POINTS: usize = 300;

/// `running` has the sums so far.
pub fn winnings_graph(running: &[HandWinnings], text: Text) -> Graph {
    let points = thinned(running, GRAPH_POINTS);
    let both = || points.iter().flat_map(|point| [point.won, point.expected]);
    let range = (both().min().unwrap_or(0).min(0) as f64, both().max().unwrap_or(0).max(0) as f64);
    let series = |name, style, chips: fn(&HandWinnings) -> _| Series {
        name,
        values: points.iter().map(|point| chips(point) as f64).collect(),
        style,
    };
    let series = vec![
        series(text.winnings(), SeriesStyle::Area, |point| point.won),
        series(text.expected_winnings(), SeriesStyle::Line, |point| point.expected),
    ];
    Graph { series, ..Graph::new(Vec::new(), SeriesStyle::Area, range) }
        .with_scale(|chips| score(chips as _))
}
