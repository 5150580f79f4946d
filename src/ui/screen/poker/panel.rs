//! Beside the table: the clock, the player's rank, the leaders and the hand's log. Over it: the range hint.

use ratatui::layout::Rect;

use crate::cards::Rank;
use crate::poker::league::{LeagueView, PlayerStanding, Standing};
use crate::poker::npc::Style;
use crate::poker::starting::Starting;
use crate::poker::view::View;
use crate::room::poker::Poker;
use crate::ui::layout::{clipped, clock};
use crate::ui::narrate::cards;
use crate::ui::narrate::poker::{hand_number, score};
use crate::ui::screen::canvas::{Canvas, centred, width};
use crate::ui::screen::stage::Scene;
use crate::ui::screen::theme::{self, ACCENT, BAD, BLACK, BOLD, FAINT, GOLD, GOOD, PLAIN};
use crate::ui::text::Text;

/// The clock turns urgent with this many milliseconds left.
const LAST_MINUTE: u64 = 60_000;

/// The followed player's place and score, and the leaders', as they were at one moment.
pub struct Standings {
    own: PlayerStanding,
    leaders: Vec<Standing>,
}

impl Standings {
    pub fn of(view: &LeagueView) -> Self {
        Self { own: view.own.clone(), leaders: view.leaders.clone() }
    }
}

pub fn draw(
    scene: &Scene<'_, Poker>,
    standings: &Standings,
    log: &[String],
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let Scene { view, text, .. } = *scene;
    let area = Rect { width: area.width - 1, ..area };
    let leaders = if canvas.is_roomy() { 10 } else { 5 };
    let row = |index: u16| Rect { y: area.y + index, height: 1, ..area };

    let (progress, style) = match view.time_left(scene.now) {
        Some(left) => (text.time_left(clock(left)), if left <= LAST_MINUTE { BAD } else { BOLD }),
        None => (hand_number(view, text), BOLD),
    };
    canvas.put(area.x, area.y + 1, &progress, style);
    draw_own(&standings.own, view.entrants, row(2), canvas);
    canvas.rule(row(3), &text.leaders());
    for (index, leader) in (4..4 + leaders).zip(&standings.leaders) {
        draw_leader(leader, row(index), canvas);
    }
    canvas.rule(row(4 + leaders), &text.this_hand());
    canvas.log(Rect { y: area.y + 5 + leaders, height: area.height - 5 - leaders, ..area }, log);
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

fn draw_leader(leader: &Standing, row: Rect, canvas: &mut Canvas<'_>) {
    let style = if leader.player.is_some() { ACCENT } else { PLAIN };
    let entry = format!("{:>2} {}", leader.place, leader.name);
    let figure = score(leader.net);
    canvas.put(row.x, row.y, &clipped(&entry, room_beside(&figure, row)), style);
    canvas.put_right(row.right(), row.y, &figure, style);
}

fn room_beside(figure: &str, row: Rect) -> usize {
    row.width.saturating_sub(width(figure) + 1).into()
}

/// The 13×13 grid of the hands that the Regular opens from the viewer's seat.
pub fn draw_range(view: &View<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    let (percent, ranking) = Style::REGULAR.opening_range(view.seat);
    let inside = canvas.frame(
        centred(area, 13 * 4 + 5, 15),
        &canvas.text.hint_range(view.seat.name(), percent),
        PLAIN,
    );
    // The grid covers the table, so its lower edge carries the cards.
    let held = [&view.hole[..], view.table.board()].map(cards).join(" · ");
    canvas.put(inside.x, inside.bottom(), &format!(" {} ", held.trim_end_matches(" · ")), BOLD);
    for (y, row) in (inside.y..).zip(Rank::all().rev()) {
        for (x, column) in (inside.x..).step_by(4).zip(Rank::all().rev()) {
            let hand = Starting::at(row, column);
            let is_in = ranking.is_in_top(hand, percent);
            if hand == Starting::of(view.hole) {
                canvas.put(
                    x,
                    y,
                    &format!("{}{hand:<3}", if is_in { '▸' } else { '×' }, hand = hand.to_string()),
                    theme::block(BLACK, GOLD, &canvas.look),
                );
            } else {
                canvas.put(
                    x + 1,
                    y,
                    &if is_in { hand.to_string() } else { " ·".into() },
                    if is_in { GOOD } else { FAINT },
                );
            }
        }
    }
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
