//! A page for each player: their results, streaks and tells, and what the Mentalist remembers.

use std::time::Instant;

use jiff::tz::TimeZone;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::rating;
use crate::store::GameKind;
use crate::store::player_stats::PlayerStats;
use crate::store::results::Finish;
use crate::ui::layout::{bars, clipped};
use crate::ui::narrate::{self, portrait as words};
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::{Key, tab_after};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{ACCENT, BOLD, FAINT, HINTED, ORANGE, PLAIN};
use crate::ui::screen::widgets::Scroll;

const FACT_COLUMNS: u16 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Results,
    Tells,
    Everyone,
    Rating,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Results, Self::Tells, Self::Everyone, Self::Rating];
}

pub struct Statistics {
    /// The one on show is the first.
    portraits: Vec<PlayerStats>,
    tab: Tab,
    scroll: Scroll,
    is_asking_to_forget: bool,
    zone: TimeZone,
}

impl Statistics {
    pub fn new(context: &mut Context) -> Self {
        let (portraits, file_errors) = PlayerStats::all(&context.home);
        file_errors.iter().for_each(|file_error| context.warn(file_error));
        Self {
            portraits,
            tab: Tab::Results,
            scroll: Scroll::default(),
            is_asking_to_forget: false,
            zone: context.zone.clone(),
        }
    }

    fn may_forget(&self) -> bool {
        self.tab == Tab::Tells
            && self.portraits.first().is_some_and(|it| it.profile.memory.is_some())
    }

    fn forget(&mut self, context: &mut Context) {
        let profile = &mut self.portraits[0].profile;
        match context.home.profiles().erase_memory_of(&profile.name) {
            Ok(()) => profile.memory = None,
            Err(file_error) => context.warn_again(&file_error),
        }
    }

    fn draw_tells(&self, portrait: &PlayerStats, page: Rect, canvas: &mut Canvas<'_>) {
        use Constraint::{Fill, Length};
        let text = canvas.text;
        let [memory_title, memory, title, list, key] =
            Layout::vertical([Length(1), Length(4), Length(1), Fill(1), Length(1)]).areas(page);
        canvas.rule(memory_title, &text.memory_title());
        canvas.paragraph(memory, &words::memory(portrait, text), PLAIN);
        canvas.rule(title, &text.tells_over_time());
        if portrait.profile.tells_records.is_empty() {
            canvas.paragraph(list, &text.no_tells_yet(), PLAIN);
            return;
        }
        let mut lines = words::showings(portrait, usize::MAX, &self.zone, text);
        lines.iter_mut().for_each(|line| *line = clipped(line, usize::from(list.width) - 1));
        lines[0].insert_str(0, "# ");
        self.scroll.draw(&lines, list, canvas);
        canvas.put(key.x, key.y, &text.leaning_key(), FAINT);
    }

    fn draw_everyone(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let mut lines = narrate::statistics(&PlayerStats::all_records(&self.portraits), 10, text);
        lines[0].insert_str(0, "# ");
        lines.extend([String::new(), text.statistics_note()]);
        self.scroll.draw_text(&lines.join("\n"), canvas.body(), canvas);
    }
}

fn draw_results(portrait: &PlayerStats, page: Rect, canvas: &mut Canvas<'_>) {
    use Constraint::{Fill, Length};
    let text = canvas.text;
    let [old_maid, poker, ogi, key] =
        Layout::vertical([Fill(1), Fill(1), Fill(1), Length(1)]).areas(page);
    for (game, area) in GameKind::ALL.into_iter().zip([old_maid, poker, ogi]) {
        let [title, rest, _] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        let [facts, graph] =
            Layout::horizontal([Length(FACT_COLUMNS), Fill(1)]).spacing(1).areas(rest);
        canvas.rule(title, &text.game(game));
        let Some([wins, streaks, by_level]) = words::results(portrait, game, text) else {
            canvas.put(facts.x, facts.y, &text.not_played(), FAINT);
            continue;
        };
        canvas.put(facts.x, facts.y, &wins, BOLD);
        canvas.paragraph(
            Rect { y: facts.y + 1, ..facts },
            &format!("{streaks}\n{by_level}"),
            PLAIN,
        );
        draw_places(&portrait.finishes(game), graph, canvas);
    }
    canvas.put(key.x, key.y, &text.places_graph(), FAINT);
}

/// A bar for each of the latest games. A win reaches the top.
fn draw_places(finishes: &[&Finish], area: Rect, canvas: &mut Canvas<'_>) {
    let pitch = (usize::from(area.width) / finishes.len()).clamp(2, 4);
    let latest = &finishes[finishes.len().saturating_sub(usize::from(area.width) / pitch)..];
    for (x, finish) in (area.x..).step_by(pitch).zip(latest) {
        let rows = (finish.merit() * f64::from(area.height)).max(0.2);
        let style = PLAIN.fg(if finish.is_a_win() { ORANGE } else { HINTED });
        for row in 0..rows.ceil() as u16 {
            let bar = bars([rows - f64::from(row)]).repeat(pitch - 1);
            canvas.put(x, area.bottom() - 1 - row, &bar, style);
        }
    }
}

impl Screen for Statistics {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        canvas.header(&text.statistics(), "");
        let Some(portrait) = self.portraits.first() else {
            canvas.message(&text.no_results());
            return canvas.keys(&[hint("q", text.key_back())]);
        };
        canvas.tabs(&text.statistics_pages(), self.tab as usize);
        let area = centred(canvas.body().inner(Margin::new(1, 0)), 120, 40);
        let page = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let name = text.name(&portrait.profile.name);
        if self.tab != Tab::Everyone {
            canvas.put(area.x, area.y, &name, ACCENT);
        }
        match self.tab {
            Tab::Results => draw_results(portrait, page, canvas),
            Tab::Tells => self.draw_tells(portrait, page, canvas),
            Tab::Rating => rating::draw(&portrait.profile, page, canvas),
            Tab::Everyone => self.draw_everyone(canvas),
        }
        if self.is_asking_to_forget {
            canvas.message(&text.confirm_forgetting(name));
            return canvas.keys(&[hint("y", text.key_yes()), hint("n", text.key_no())]);
        }
        let mut keys = vec![hint("Tab", text.key_page())];
        if self.portraits.len() > 1 && self.tab != Tab::Everyone {
            keys.push(hint("←→", text.key_player()));
        }
        if matches!(self.tab, Tab::Tells | Tab::Everyone) {
            keys.push(hint("↑↓", text.key_scroll()));
        }
        if self.may_forget() {
            keys.push(hint("x", text.key_forget()));
        }
        keys.push(hint("q", text.key_back()));
        canvas.keys(&keys);
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        let was_asking = std::mem::take(&mut self.is_asking_to_forget);
        match (key.command(), tab_after(key, self.tab as usize, Tab::ALL.len())) {
            (Key::Char('y'), _) if was_asking => self.forget(context),
            _ if was_asking => {}
            (_, Some(tab)) => {
                self.tab = Tab::ALL[tab];
                self.scroll = Scroll::default();
            }
            (Key::Enter | Key::Esc | Key::Char('q'), _) => return Transition::Back,
            (Key::Char('x'), _) => self.is_asking_to_forget = self.may_forget(),
            (Key::Left, _) if !self.portraits.is_empty() => self.portraits.rotate_right(1),
            (Key::Right, _) if !self.portraits.is_empty() => self.portraits.rotate_left(1),
            _ => _ = self.scroll.press(key),
        }
        Transition::Stay
    }
}
