//! The end of a league: the ranking, the player's graph and figures, and a replayer for their hands.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::felt::Felt;
use super::{PokerScene, narrator};
use crate::player::PlayerId;
use crate::poker::hand::Hand;
use crate::poker::league::{Report, Table};
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::store::GameKind;
use crate::ui::narrate::cards;
use crate::ui::narrate::poker::{figures, hint as advice, score};
use crate::ui::screen::canvas::{Canvas, Hint, centre_of, centred, hint, width};
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::theme::{self, ACCENT, BOLD, FAINT, PLAIN};
use crate::ui::screen::widgets::{Graph, Scroll};
use crate::ui::text::cells;

const RANKING: usize = 0;
const FIGURES: usize = 1;
const REPLAY: usize = 2;
const PAGES: usize = 3;

pub struct ReportPages {
    page: usize,
    human: PlayerId,
    report: Report,
    ranking: Vec<String>,
    scroll: Scroll,
    /// The hand being replayed, and how many of its actions have been taken.
    hand: usize,
    actions: usize,
}

impl ReportPages {
    pub fn new(scene: &PokerScene<'_>) -> Self {
        let league = scene.session.game.league();
        let order = league.leaders(usize::MAX);
        let mut ranking = narrator(scene).ranking(&order);
        for (line, &entrant) in ranking[1..].iter_mut().zip(&order) {
            line.insert_str(0, if league.is_human(entrant) { "# ▸ " } else { "  " });
        }
        ranking[0].insert_str(0, "  ");
        // The list opens where the player is, if that is off the first screen.
        let scroll = Scroll::to(
            order
                .iter()
                .position(|&entrant| entrant == league.entrant_of(PlayerId::FIRST))
                .unwrap_or(0)
                .saturating_sub(12),
        );
        Self {
            page: RANKING,
            human: PlayerId::FIRST,
            report: Report::new(league, PlayerId::FIRST),
            ranking,
            scroll,
            hand: 0,
            actions: 0,
        }
    }

    fn table<'a>(&self, scene: &PokerScene<'a>) -> Option<&'a Table> {
        self.report.hands.get(self.hand).map(|&record| &scene.session.game.league().records[record])
    }

    /// Whether the key meant something here.
    pub fn press(&mut self, key: Key, scene: &PokerScene<'_>) -> bool {
        let league = scene.session.game.league();
        match (key.command(), key.rows(), key.columns()) {
            (Key::Tab, ..) => self.page = (self.page + 1) % PAGES,
            (Key::Char('1'..='3'), ..) => self.page = key.digit().unwrap_or(1) - 1,
            (Key::Char('p'), ..) => {
                self.human =
                    league.players().find(|&next| next > self.human).unwrap_or(PlayerId::FIRST);
                self.report = Report::new(league, self.human);
            }
            (Key::Pick(hand), ..) => (self.hand, self.actions) = (hand, 0),
            (_, Some(by), _) if self.page == REPLAY => {
                (self.hand, self.actions) = (moved(self.hand, by, self.report.hands.len()), 0)
            }
            (_, _, Some(by)) if self.page == REPLAY => {
                self.actions = moved(
                    self.actions,
                    by,
                    self.table(scene).map_or(0, |table| table.hand.log.len()) + 1,
                )
            }
            (_, _, Some(by)) => self.page = moved(self.page, by, PAGES),
            _ => return self.page == RANKING && self.scroll.press(key),
        }
        true
    }

    pub fn keys(&self, scene: &PokerScene<'_>) -> Vec<Hint> {
        let text = scene.text;
        let mut keys = vec![hint("Tab", text.key_page())];
        match self.page {
            RANKING => keys.push(hint("↑↓", text.key_scroll())),
            REPLAY => keys.extend([hint("↑↓", text.key_hand()), hint("←→", text.key_step())]),
            _ => {}
        }
        keys.extend(
            (self.page != RANKING && scene.session.is_hot_seat())
                .then(|| hint("p", text.key_player())),
        );
        keys
    }

    pub fn draw(&self, scene: &PokerScene<'_>, canvas: &mut Canvas<'_>) {
        let (text, area) = (scene.text, canvas.area);
        canvas.header(&text.game(GameKind::Poker), "");
        let tabs: Vec<_> = (1..)
            .zip(cells(&text.report_pages()))
            .map(|(key, name)| format!(" {key} {name} "))
            .collect();
        let mut x = area.right() - tabs.iter().map(|tab| width(tab) + 1).sum::<u16>();
        for (page, (key, tab)) in ('1'..).zip(tabs).enumerate() {
            canvas.fill(Rect::new(x, area.y, width(&tab), 1), PLAIN);
            x = canvas.button(
                x,
                area.y,
                &tab,
                if page == self.page { ACCENT } else { theme::selected(&canvas.look) },
                Key::Char(key),
            ) + 1;
        }
        let body = canvas.body();
        match self.page {
            RANKING => self.draw_ranking(scene, body.inner(Margin::new(2, 0)), canvas),
            FIGURES => self.draw_figures(scene, body.inner(Margin::new(2, 0)), canvas),
            _ => self.draw_replay(scene, body, canvas),
        }
    }

    fn draw_ranking(&self, scene: &PokerScene<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        let top = canvas.paragraph(
            Rect { y: area.y + 1, height: 8, ..area },
            &narrator(scene).result(),
            BOLD,
        ) + 1;
        let list = Rect {
            y: top,
            height: area.bottom() - top,
            ..centred(area, width(&self.ranking[0]) + 3, area.height)
        };
        canvas.put(list.x, list.y, &self.ranking[0], FAINT);
        self.scroll.draw(
            &self.ranking[1..],
            Rect { y: list.y + 1, height: list.height - 1, ..list },
            canvas,
        );
    }

    fn draw_figures(&self, scene: &PokerScene<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        let lines = figures(&self.report, scene.text);
        let rows =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(lines.len() as u16)];
        let [title, graph, table] = Layout::vertical(rows).spacing(1).areas(area);
        canvas.rule(
            Rect { y: title.y + 1, ..title },
            &scene.text.score_graph(scene.session.name_of(self.human.index())),
        );
        let (low, high) = self.report.score_range();
        canvas.put_right(graph.x + 8, graph.y, &score(high), FAINT);
        canvas.put_right(graph.x + 8, graph.bottom() - 1, &score(low), FAINT);
        let values: Vec<_> = self.report.scores.iter().map(|&score| score as f64).collect();
        Graph { values: &values, range: (low as f64, high as f64) }
            .draw(Rect { x: graph.x + 9, width: graph.width - 9, ..graph }, canvas);
        let left = centre_of(table).saturating_sub(width(&lines[0]) / 2);
        table.rows().zip(&lines).for_each(|(row, line)| {
            _ = canvas.put(left, row.y, line, if row.y == table.y { FAINT } else { PLAIN })
        });
    }

    fn draw_replay(&self, scene: &PokerScene<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        let Some(table) = self.table(scene) else {
            return canvas.dialog("", &[scene.text.no_hands()]);
        };
        let (hand, seat) = (
            table.hand.until(self.actions),
            table.seat_of(scene.session.game.league().entrant_of(self.human)).unwrap_or(Seat::SB),
        );
        let [felt, list, status] = super::split(area);
        Felt {
            narrator: narrator(scene),
            table,
            hand: &hand,
            anchor: seat,
            viewer: Some(seat),
            board_cards: usize::MAX,
            is_paid: true,
            timer: None,
        }
        .draw(felt, canvas);
        self.draw_hand_list(scene, list, canvas);
        status
            .rows()
            .zip(Self::commentary(scene, table, &hand, seat))
            .for_each(|(row, line)| _ = canvas.put(row.x, row.y, &line, PLAIN));
    }

    /// The last action; and then the payout, or the player's equity beside the pot odds.
    fn commentary(scene: &PokerScene<'_>, table: &Table, hand: &Hand, seat: Seat) -> Vec<String> {
        let last = hand
            .log
            .last()
            .map(|played| narrator(scene).played(table.lineup[played.spot.seat], played));
        let rest = match (hand.is_over(), hand.betting.live.has(seat)) {
            (true, _) => narrator(scene).payout(table),
            (false, true) => advice(&View::new(hand, seat), scene.text)
                .into_iter()
                .take(1 + usize::from(hand.to_act() == Some(seat)))
                .collect(),
            (false, false) => Vec::new(),
        };
        [vec![last.unwrap_or_default()], rest].concat()
    }

    fn draw_hand_list(&self, scene: &PokerScene<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        let records = &scene.session.game.league().records;
        let rows = usize::from(area.height) - 1;
        let top =
            self.hand.saturating_sub(rows / 2).min(self.report.hands.len().saturating_sub(rows));
        for (row, (index, &record)) in
            area.rows().skip(1).zip(self.report.hands.iter().enumerate().skip(top))
        {
            let (table, is_chosen) = (&records[record], index == self.hand);
            let seat = table
                .seat_of(scene.session.game.league().entrant_of(self.human))
                .unwrap_or(Seat::SB);
            let (hole, net) =
                (cards(&View::new(&table.hand, seat).hole), score(table.hand.nets()[seat]));
            let line = format!(
                "{}{:>4} {hole:<7} {net:>7} ",
                if is_chosen { '▸' } else { ' ' },
                index + 1
            );
            canvas.button(
                row.x,
                row.y,
                &line,
                if is_chosen { theme::selected(&canvas.look) } else { PLAIN },
                Key::Pick(index),
            );
        }
    }
}
