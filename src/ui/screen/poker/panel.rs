//! Beside the table: the clock, the player's rank, the leaders and the hand's log. Over it: the range hint.

use ratatui::layout::Rect;

use super::PokerScene;
use crate::cards::Rank;
use crate::poker::Chips;
use crate::poker::entrant::Entrant;
use crate::poker::league::League;
use crate::poker::npc::Style;
use crate::poker::starting::Starting;
use crate::poker::view::View;
use crate::ui::layout::{clipped, clock};
use crate::ui::narrate::cards;
use crate::ui::narrate::poker::score;
use crate::ui::screen::canvas::{Canvas, centred, width};
use crate::ui::screen::theme::{self, ACCENT, BAD, BLACK, BOLD, FAINT, GOLD, GOOD, PLAIN};

/// The clock turns urgent with this many milliseconds left.
const LAST_MINUTE: u64 = 60_000;

/// A human's place and score, and the leaders'. They are kept as they were while an all-in is run
/// out, since the league already knows who wins it.
pub struct Standings {
    own: Standing,
    leaders: Vec<Standing>,
}

#[derive(Clone, Copy)]
struct Standing {
    entrant: Entrant,
    place: usize,
    net: Chips,
}

impl Standings {
    const MOST_LEADERS: usize = 10;

    pub fn new(league: &League, human: Entrant) -> Self {
        let standing = |entrant: Entrant| Standing {
            entrant,
            place: league.rank_of(entrant),
            net: league.accounts[entrant].net,
        };
        Self {
            own: Standing { net: league.score_of(human), ..standing(human) },
            leaders: league.leaders(Self::MOST_LEADERS).into_iter().map(standing).collect(),
        }
    }
}

pub fn draw(
    scene: &PokerScene<'_>,
    standings: &Standings,
    log: &[String],
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let (text, game, league) = (scene.text, &scene.session.game, scene.session.game.league());
    let (area, leaders) =
        (Rect { width: area.width - 1, ..area }, if canvas.is_roomy() { 10 } else { 5 });
    let row = |index: u16| Rect { y: area.y + index, height: 1, ..area };
    match game.time_left(scene.session.moment()) {
        Some(left) => canvas.put(
            area.x,
            area.y + 1,
            &text.time_left(clock(left)),
            if left <= LAST_MINUTE { BAD } else { BOLD },
        ),
        None => canvas.put(area.x, area.y + 1, &super::narrator(scene).hand_number(), BOLD),
    };
    let Standing { place, net, .. } = standings.own;
    let rank = text.rank_of(text.place(place), league.accounts.len());
    let own = format!("{} bb", score(net));
    canvas.put(
        area.x,
        area.y + 2,
        &clipped(&rank, usize::from(area.width - width(&own)).saturating_sub(1)),
        BOLD,
    );
    canvas.put_right(area.right(), area.y + 2, &own, if net < 0 { BAD } else { GOOD });

    canvas.rule(row(3), &text.leaders());
    for (index, &Standing { entrant, place, net }) in (4..4 + leaders).zip(&standings.leaders) {
        let (style, net) = (if league.is_human(entrant) { ACCENT } else { PLAIN }, score(net));
        let entry = format!("{place:>2} {}", game.name(entrant));
        canvas.put(
            area.x,
            area.y + index,
            &clipped(&entry, usize::from(area.width - width(&net) - 1)),
            style,
        );
        canvas.put_right(area.right(), area.y + index, &net, style);
    }
    canvas.rule(row(4 + leaders), &text.this_hand());
    canvas.log(Rect { y: area.y + 5 + leaders, height: area.height - 5 - leaders, ..area }, log);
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
