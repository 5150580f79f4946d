//! The settings, which take effect and are stored as they change.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::input::shown_path;
use crate::store::settings::Settings;
use crate::ui::Look;
use crate::ui::layout::clipped;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::FAINT;
use crate::ui::screen::widgets::rows::draw_choice;
use crate::ui::settings::Setting;
use crate::ui::text::Text;

const ROWS: usize = Setting::ALL.len();

pub struct SettingsScreen {
    cursor: usize,
    /// None on a host, whose folders are its own business.
    path: Option<String>,
}

fn value(setting: Setting, settings: Settings, text: Text) -> String {
    let value = setting.value(settings, text);
    // It needs line mode, which is chosen as the program starts.
    if setting == Setting::ScreenReader && settings.screen_reader {
        text.after_a_restart(value)
    } else {
        value
    }
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        let is_own = !context.visiting.is_on_a_host();
        Self { cursor: 0, path: is_own.then(|| shown_path(&context.home.settings_file().path)) }
    }

    fn step(&self, by: isize, context: &mut Context) {
        let setting = Setting::ALL[self.cursor];
        let mut settings = context.look.settings;
        let choice = setting.step(settings, by);
        setting.choose(choice, &mut settings);
        context.look = Look::new(settings, context.look.device);
        if let Err(file_error) =
            context.home.settings_file().change(|stored| setting.choose(choice, stored))
        {
            context.warn_again(&file_error);
        }
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        canvas.header(&text.settings(), "");
        let inside = canvas.frame(centred(canvas.body(), 70, 2 * ROWS as u16 + 5), "", FAINT);
        let rows = Setting::ALL.into_iter().zip(inside.rows().skip(1).step_by(2));
        for (index, (setting, row)) in rows.enumerate() {
            let value = value(setting, canvas.look.settings, text);
            draw_choice(&setting.name(text), &value, index, self.cursor, row, canvas);
        }
        if let Some(path) = &self.path {
            let note = text.settings_file(clipped(path, inside.width.into()));
            canvas.paragraph(Rect { y: inside.bottom() - 2, height: 2, ..inside }, &note, FAINT);
        }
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
