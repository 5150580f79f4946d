//! The settings, which take effect and are stored as they change.

use std::time::Instant;

use clap::ValueEnum;
use ratatui::layout::Rect;

use super::rows::draw_choice;
use crate::input::shown_path;
use crate::store::settings::Settings;
use crate::ui::Look;
use crate::ui::form::cycled;
use crate::ui::layout::clipped;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::FAINT;
use crate::ui::text::{Text, cells};

const ROWS: usize = 7;

pub struct SettingsScreen {
    cursor: usize,
    path: String,
}

fn values(settings: Settings, text: Text) -> [String; ROWS] {
    let Settings { lang, speed, color, ascii, four_color, pieces, seating, .. } = settings;
    [
        text.language(lang),
        text.speed(speed),
        text.color_use(color),
        text.switch(ascii),
        text.switch(four_color),
        text.pieces(pieces),
        text.seating(seating),
    ]
}

/// Sets row `row` of `settings` to the value `by` steps from the one in `shown`.
fn change(settings: &mut Settings, shown: Settings, row: usize, by: isize) {
    fn next<T: ValueEnum + Copy + PartialEq>(value: T, by: isize) -> T {
        cycled(T::value_variants(), value, by)
    }
    match row {
        0 => settings.lang = next(shown.lang, by),
        1 => settings.speed = next(shown.speed, by),
        2 => settings.color = next(shown.color, by),
        3 => settings.ascii = !shown.ascii,
        4 => settings.four_color = !shown.four_color,
        5 => settings.pieces = next(shown.pieces, by),
        _ => settings.seating = next(shown.seating, by),
    }
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        Self { cursor: 0, path: shown_path(&context.home.settings_path()) }
    }

    /// Only this row is stored, so that a flag given for one run does not become a setting.
    fn step(&self, by: isize, context: &mut Context) {
        let (shown, mut settings) = (context.look.settings, context.look.settings);
        change(&mut settings, shown, self.cursor, by);
        context.look = Look::new(settings, context.look.device);
        context
            .or_warn(context.home.change_settings(|stored| change(stored, shown, self.cursor, by)));
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        canvas.header(&text.settings(), "");
        let inside = canvas.frame(centred(canvas.body(), 70, 2 * ROWS as u16 + 5), "", FAINT);
        let rows = cells(&text.setting_names()).into_iter().zip(values(canvas.look.settings, text));
        for (index, ((name, value), row)) in rows.zip(inside.rows().skip(1).step_by(2)).enumerate()
        {
            draw_choice(&name, &value, index, self.cursor, row, canvas);
        }
        canvas.paragraph(
            Rect { y: inside.bottom() - 2, height: 2, ..inside },
            &text.settings_file(clipped(&self.path, inside.width.into())),
            FAINT,
        );
        canvas.keys(&[
            hint("↑↓", text.key_move()),
            hint("←→", text.key_change()),
            hint("q", text.key_back()),
        ]);
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        match key.command() {
            Key::Esc | Key::Char('q') => return Transition::Back,
            Key::Left | Key::Right | Key::Enter => self.step(key.columns().unwrap_or(1), context),
            Key::Pick(index) => self.cursor = index,
            _ => self.cursor = moved(self.cursor, key.rows().unwrap_or(0), ROWS),
        }
        Transition::Stay
    }
}
