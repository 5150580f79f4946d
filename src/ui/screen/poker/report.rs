//! The end of a league: the ranking, the player's graph and figures, and a replayer for their hands.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::replayer::Replayer;
use crate::poker::league::{LeagueView, Report, SeenTable};
use crate::store::GameKind;
use crate::ui::narrate::poker::{self as words, score};
use crate::ui::screen::canvas::{Canvas, Hint, centre_of, centred, hint, width};
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::theme::{self, ACCENT, BOLD, FAINT, PLAIN};
use crate::ui::screen::widgets::{Graph, Scroll};
use crate::ui::text::{Text, cells};

/// The ranking opens with the player at most this far down the screen.
const ROWS_ABOVE_PLAYER: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Ranking,
    Figures,
    Replay,
}

impl Page {
    const ALL: [Self; 3] = [Self::Ranking, Self::Figures, Self::Replay];
}

pub struct ReportPages {
    page: Page,
    result: String,
    /// A heading, and a line for each entrant.
    ranking: Vec<String>,
    scroll: Scroll,
    reports: Vec<Arc<Report>>,
    /// Which of them is on show.
    chosen: usize,
    replayer: Replayer,
}

impl ReportPages {
    /// None until the league is over.
    pub fn new(view: &LeagueView, text: Text) -> Option<Self> {
        let outcome = view.outcome.as_ref()?;
        let rows = outcome.ranking.iter().map(|(standing, kind)| (standing, text.npc(*kind)));
        let mut ranking = words::ranking(rows, text);
        ranking[0].insert_str(0, "  ");
        for (line, (standing, _)) in ranking[1..].iter_mut().zip(outcome.ranking.iter()) {
            line.insert_str(0, if view.is_at_keyboard(standing.entrant) { "# ▸ " } else { "  " });
        }
        let first = view.keyboard.first()?.standing.entrant;
        let own_row = outcome.ranking.iter().position(|(standing, _)| standing.entrant == first)?;
        Some(Self {
            page: Page::Ranking,
            result: words::result(view, text),
            ranking,
            scroll: Scroll::to(own_row.saturating_sub(ROWS_ABOVE_PLAYER)),
            reports: outcome.reports.clone(),
            chosen: 0,
            replayer: Replayer::default(),
        })
    }

    /// Whether the key meant something here.
    pub fn press(&mut self, key: Key) -> bool {
        let pages = Page::ALL.len();
        match (key.command(), key.columns()) {
            (Key::Tab, _) => self.page = Page::ALL[(self.page as usize + 1) % pages],
            (Key::Char('1'..='3'), _) => self.page = Page::ALL[key.digit().unwrap_or(1) - 1],
            (Key::Char('p'), _) => self.choose_next_player(),
            _ if self.page == Page::Replay => {
                return self.replayer.press(key, hands_of(self.reports.get(self.chosen)));
            }
            (_, Some(by)) => self.page = Page::ALL[moved(self.page as usize, by, pages)],
            _ => return self.page == Page::Ranking && self.scroll.press(key),
        }
        true
    }

    fn choose_next_player(&mut self) {
        self.chosen = (self.chosen + 1) % self.reports.len().max(1);
        self.replayer.fit(hands_of(self.reports.get(self.chosen)));
    }

    pub fn keys(&self, text: Text) -> Vec<Hint> {
        let mut keys = vec![hint("Tab", text.key_page())];
        match self.page {
            Page::Ranking => keys.push(hint("↑↓", text.key_scroll())),
            Page::Replay => keys.extend([hint("↑↓", text.key_hand()), hint("←→", text.key_step())]),
            Page::Figures => {}
        }
        if self.page != Page::Ranking && self.reports.len() > 1 {
            keys.push(hint("p", text.key_player()));
        }
        keys
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.header(&canvas.text.game(GameKind::Poker), "");
        self.draw_tabs(canvas);
        let body = canvas.body();
        let inset = body.inner(Margin::new(2, 0));
        match (self.page, self.reports.get(self.chosen)) {
            (Page::Ranking, _) => self.draw_ranking(inset, canvas),
            (Page::Figures, Some(report)) => draw_figures(report, inset, canvas),
            (_, report) => self.replayer.draw(hands_of(report), body, canvas),
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas<'_>) {
        let area = canvas.area;
        let names = cells(&canvas.text.report_pages());
        let tabs: Vec<_> =
            ('1'..).zip(names).map(|(key, name)| (key, format!(" {key} {name} "))).collect();
        let mut x = area.right() - tabs.iter().map(|(_, tab)| width(tab) + 1).sum::<u16>();
        for (page, (key, tab)) in Page::ALL.into_iter().zip(tabs) {
            let style = if page == self.page { ACCENT } else { theme::selected(&canvas.look) };
            canvas.fill(Rect::new(x, area.y, width(&tab), 1), PLAIN);
            x = canvas.button(x, area.y, &tab, style, Key::Char(key)) + 1;
        }
    }

    fn draw_ranking(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let top =
            canvas.paragraph(Rect { y: area.y + 1, height: 8, ..area }, &self.result, BOLD) + 1;
        let column = centred(area, width(&self.ranking[0]) + 3, area.height);
        canvas.put(column.x, top, &self.ranking[0], FAINT);
        let list = Rect { y: top + 1, height: area.bottom() - top - 1, ..column };
        self.scroll.draw(&self.ranking[1..], list, canvas);
    }
}

/// An onlooker has no report, and so no hands.
fn hands_of(report: Option<&Arc<Report>>) -> &[SeenTable] {
    report.map_or(&[], |report| &report.hands)
}

fn draw_figures(report: &Report, area: Rect, canvas: &mut Canvas<'_>) {
    let text = canvas.text;
    let lines = words::figures(report, text);
    let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(lines.len() as u16)];
    let [title, graph, table] = Layout::vertical(rows).spacing(1).areas(area);
    canvas.rule(Rect { y: title.y + 1, ..title }, &text.score_graph(&report.name));

    let (low, high) = report.score_range();
    canvas.put_right(graph.x + 8, graph.y, &score(high), FAINT);
    canvas.put_right(graph.x + 8, graph.bottom() - 1, &score(low), FAINT);
    let values: Vec<_> = report.scores.iter().map(|&score| score as f64).collect();
    Graph { values: &values, range: (low as f64, high as f64) }
        .draw(Rect { x: graph.x + 9, width: graph.width - 9, ..graph }, canvas);

    let left = centre_of(table).saturating_sub(width(&lines[0]) / 2);
    for (row, line) in table.rows().zip(&lines) {
        canvas.put(left, row.y, line, if row.y == table.y { FAINT } else { PLAIN });
    }
}
