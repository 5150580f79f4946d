//! The page of statistics that shows a player's rating at Ōgi.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::store::profile::{Profile, RatedGame};
use crate::ui::layout::clipped;
use crate::ui::narrate::rating as words;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{BOLD, FAINT, PLAIN};
use crate::ui::screen::widgets::Graph;

const LATEST_GAMES: usize = 3;

pub fn draw(profile: &Profile, page: Rect, canvas: &mut Canvas<'_>) {
    use Constraint::{Fill, Length};
    let text = canvas.text;
    let [title, standing, plot, _, latest, note] =
        Layout::vertical([Length(1), Length(2), Fill(1), Length(1), Length(1), Length(1)])
            .areas(page);
    canvas.rule(title, &text.rating_title());
    let Some(words) = words::standing(profile, text) else {
        canvas.paragraph(standing, &text.no_rating_yet(), PLAIN);
        return;
    };
    canvas.paragraph(standing, &words, BOLD);
    draw_graph(&words::history(profile), plot, canvas);
    let told = |game: &RatedGame| text.rated_game(game.rung, text.rated_outcome(game.outcome));
    let games = text.list(profile.rated_games.iter().rev().take(LATEST_GAMES).map(told));
    let games = clipped(&text.labelled(text.latest_rated_games(), games), latest.width.into());
    canvas.put(latest.x, latest.y, &games, PLAIN);
    canvas.put(note.x, note.y, &text.rating_note(), FAINT);
}

fn draw_graph(history: &[f64], area: Rect, canvas: &mut Canvas<'_>) {
    let (lowest, highest) = words::bounds(history);
    let low = (lowest / 100.0).ceil() * 100.0 - 100.0;
    let high = (highest / 100.0).floor() * 100.0 + 100.0;
    let [scale, plot] =
        Layout::horizontal([Constraint::Length(6), Constraint::Fill(1)]).areas(area);
    canvas.put_right(scale.right() - 1, scale.y, &format!("{high:.0}"), FAINT);
    canvas.put_right(scale.right() - 1, scale.bottom() - 1, &format!("{low:.0}"), FAINT);
    Graph { values: history, range: (low, high) }.draw_line(plot, canvas);
}
