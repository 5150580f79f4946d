//! The end of a league: the ranking, the player's graph and figures, and the coach's review.

use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::coach::LeagueReview;
use crate::poker::league::{Intent, LeagueView, PlayerReport};
use crate::room::poker::Poker;
use crate::store::{FileError, GameKind};
use crate::ui::narrate::poker::{self as words, score};
use crate::ui::screen::canvas::{Canvas, Hint, centre_of, centred, hint, width};
use crate::ui::screen::input::{Key, moved, tab_after};
use crate::ui::screen::stage::{Reaction, Scene};
use crate::ui::screen::theme::{BOLD, FAINT, PLAIN};
use crate::ui::screen::widgets::{Graph, Scroll};
use crate::ui::text::Text;

/// The ranking opens with the player at most this far down the screen.
const ROWS_ABOVE_PLAYER: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Ranking,
    Figures,
    Review,
    Leaks,
}

impl Page {
    const ALL: [Self; 4] = [Self::Ranking, Self::Figures, Self::Review, Self::Leaks];
}

pub struct ReportPages {
    page: Page,
    result: String,
    /// A heading, and a line for each entrant.
    ranking: Vec<String>,
    scroll: Scroll,
    reports: Vec<Arc<PlayerReport>>,
    /// Which of them is on show.
    chosen: usize,
    review: Option<LeagueReview>,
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
            review: None,
        })
    }

    /// A host has many people at the end of a league, and reviews only for those who look.
    pub fn update(&mut self, scene: &Scene<'_, Poker>) {
        let is_wanted = !scene.is_hosted || matches!(self.page, Page::Review | Page::Leaks);
        if self.review.is_none() && is_wanted {
            self.review = self.reports.get(self.chosen).map(|it| LeagueReview::start(it, scene));
        }
        if let Some(review) = &mut self.review {
            review.update(self.page == Page::Review, scene.waker);
        }
    }

    pub fn take_file_errors(&mut self) -> Vec<FileError> {
        self.review.as_mut().map(LeagueReview::take_file_errors).unwrap_or_default()
    }

    pub fn press(&mut self, key: Key, scene: &Scene<'_, Poker>) -> Reaction<Intent> {
        let pages = Page::ALL.len();
        let along = key.columns().filter(|_| self.page != Page::Review);
        let tab = tab_after(key, self.page as usize, pages);
        if let Some(tab) = tab.or(along.map(|by| moved(self.page as usize, by, pages))) {
            self.page = Page::ALL[tab];
        } else if key.command() == Key::Char('p') && self.reports.len() > 1 {
            self.chosen = (self.chosen + 1) % self.reports.len();
            self.review = None;
        } else {
            return match (self.page, &mut self.review) {
                (Page::Ranking, _) if self.scroll.press(key) => Reaction::Used,
                (Page::Review, Some(review)) => review.press_among_hands(key, scene.home),
                (Page::Leaks, Some(review)) => review.press_among_leaks(key, scene.home),
                _ => Reaction::Ignored,
            };
        }
        Reaction::Used
    }

    pub fn keys(&self, text: Text) -> Vec<Hint> {
        let mut keys = vec![hint("Tab", text.key_page())];
        match (self.page, &self.review) {
            (Page::Ranking, _) => keys.push(hint("↑↓", text.key_scroll())),
            (Page::Review, Some(review)) => keys.extend(review.keys_among_hands(text)),
            (Page::Leaks, Some(review)) => keys.extend(review.keys_among_leaks(text)),
            _ => {}
        }
        if self.page != Page::Ranking && self.reports.len() > 1 {
            keys.push(hint("p", text.key_player()));
        }
        keys
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.header(&canvas.text.game(GameKind::Poker), "");
        canvas.tabs(&canvas.text.report_pages(), self.page as usize);
        let inset = canvas.body().inner(Margin::new(2, 0));
        match (self.page, self.reports.get(self.chosen), &self.review) {
            (Page::Ranking, ..) => self.draw_ranking(inset, canvas),
            (Page::Figures, Some(report), _) => draw_figures(report, inset, canvas),
            (Page::Review, _, Some(review)) => review.draw_hands(canvas),
            (Page::Leaks, _, Some(review)) => review.draw_leaks(canvas),
            // An onlooker has no report.
            _ => canvas.message(&canvas.text.no_hands()),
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

fn draw_figures(report: &PlayerReport, area: Rect, canvas: &mut Canvas<'_>) {
    let text = canvas.text;
    let lines = words::figures(report, text);
    let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(lines.len() as u16)];
    let [title, graph, table] = Layout::vertical(rows).spacing(1).areas(area);
    canvas.rule(Rect { y: title.y + 1, ..title }, &text.score_graph(text.name(&report.name)));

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
