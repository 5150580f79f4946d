//! Beside the table: the clock, the player's rank, the leaders and a hand's log.

use ratatui::layout::Rect;

use crate::poker::league::{LeaderboardRow, LeagueView, PlayerStanding};
use crate::room::poker::Poker;
use crate::ui::layout::{clipped, clock};
use crate::ui::narrate::poker::{hand_number, score};
use crate::ui::screen::canvas::{Canvas, below, top_row, width};
use crate::ui::screen::stage::Scene;
use crate::ui::screen::theme::{ACCENT, BAD, BOLD, GOOD, PLAIN};
use crate::ui::text::Text;

/// A log with fewer rows than this is not worth its heading.
const LEAST_LOG_ROWS: u16 = 3;
/// The clock turns urgent with this many milliseconds left.
const LAST_MINUTE: u64 = 60_000;

/// The followed player's place and score, and the leaders', as they were at one moment.
pub struct Standings {
    own: PlayerStanding,
    leaders: Vec<LeaderboardRow>,
}

impl Standings {
    pub fn of(view: &LeagueView) -> Self {
        Self { own: view.own.clone(), leaders: view.leaders.clone() }
    }
}

/// Returns what is left of `area`. The leaders are shown only if that leaves room for a log.
pub fn draw_standings(
    scene: &Scene<'_, Poker>,
    standings: &Standings,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let Scene { view, text, .. } = *scene;
    let row = |index: u16| Rect { width: area.width - 1, ..top_row(below(area, index)) };
    if area.height < 2 {
        return area;
    }
    let (progress, style) = match view.time_left(scene.now) {
        Some(left) => (text.time_left(clock(left)), if left <= LAST_MINUTE { BAD } else { BOLD }),
        None => (hand_number(view, text), BOLD),
    };
    canvas.put(area.x, area.y, &progress, style);
    draw_own(&standings.own, view.entrants, row(1), canvas);
    let leaders = match area.height {
        ..15 => return below(area, 2),
        15..26 => 5,
        _ => 10,
    };
    canvas.rule(row(2), &text.leaders());
    for (index, leader) in (3..3 + leaders).zip(&standings.leaders) {
        draw_leader(leader, row(index), canvas);
    }
    below(area, 3 + leaders)
}

pub fn draw_log(title: &str, lines: &[String], area: Rect, canvas: &mut Canvas<'_>) {
    if area.height > LEAST_LOG_ROWS {
        let area = Rect { width: area.width - 1, ..area };
        canvas.rule(top_row(area), title);
        canvas.log(below(area, 1), lines);
    }
}

fn draw_own(own: &PlayerStanding, entrants: usize, row: Rect, canvas: &mut Canvas<'_>) {
    let figure = format!("{} bb", score(own.score));
    let rank = rank_within(room_beside(&figure, row), own.standing.place, entrants, canvas.text);
    canvas.put(row.x, row.y, &rank, BOLD);
    canvas.put_right(row.right(), row.y, &figure, if own.score < 0 { BAD } else { GOOD });
}

/// The fullest wording that fits in `columns`.
fn rank_within(columns: usize, place: usize, entrants: usize, text: Text) -> String {
    let wordings = [text.rank_of(text.place(place), entrants), format!("{place}/{entrants}")];
    let fitting = wordings.into_iter().find(|wording| usize::from(width(wording)) <= columns);
    fitting.unwrap_or_else(|| text.place(place))
}

fn draw_leader(leader: &LeaderboardRow, row: Rect, canvas: &mut Canvas<'_>) {
    let style = if leader.player.is_some() { ACCENT } else { PLAIN };
    let entry = format!("{:>2} {}", leader.place, canvas.text.entrant(&leader.shown_name()));
    let figure = score(leader.net);
    canvas.put(row.x, row.y, &clipped(&entry, room_beside(&figure, row)), style);
    canvas.put_right(row.right(), row.y, &figure, style);
}

fn room_beside(figure: &str, row: Rect) -> usize {
    row.width.saturating_sub(width(figure) + 1).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rank_in_a_large_field_is_reworded_and_not_cut() {
        let rank = |columns, text| rank_within(columns, 8625, 10_000, text);
        assert_eq!(rank(15, Text::English), "8625th of 10000");
        assert_eq!(rank(13, Text::English), "8625/10000");
        assert_eq!(rank(13, Text::Japanese), "8625/10000");
        assert_eq!(rank(9, Text::Japanese), "8625位");
    }
}
