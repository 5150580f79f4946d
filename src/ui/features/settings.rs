//! The settings, which take effect and are stored as they change.

use super::field::{Field, FormCommand, form};
use crate::input::shown_path;
use crate::store::settings::Settings;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::display::DisplayOptions;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::page::{Note, Page, Tone};
use crate::ui::text::Text;

#[derive(Default)]
pub struct SettingsForm {
    selected: usize,
}

fn fields(settings: Settings, text: Text) -> Vec<Field<Settings>> {
    type Row = Field<Settings>;
    let switch = |label, is_on, put: fn(&mut Settings, bool)| {
        Row::choice(label, is_on, &[true, false], Text::switch, put, text)
    };
    let Settings { lang, speed, color, pieces, .. } = settings;
    vec![
        Row::of_enum(text.setting_language(), lang, Text::language, |it, to| it.lang = to, text),
        Row::of_enum(text.setting_speed(), speed, Text::speed, |it, to| it.speed = to, text),
        Row::of_enum(text.setting_color(), color, Text::color_use, |it, to| it.color = to, text),
        switch(text.setting_ascii(), settings.ascii, |it, to| it.ascii = to),
        switch(text.setting_four_color(), settings.four_color, |it, to| it.four_color = to),
        Row::of_enum(text.setting_pieces(), pieces, Text::pieces, |it, to| it.pieces = to, text),
        switch(text.setting_screen_reader(), settings.screen_reader, |it, to| {
            it.screen_reader = to
        })
        .noting(text.screen_reader_needs_line_mode()),
        switch(text.setting_hud(), settings.hud, |it, to| it.hud = to),
        switch(text.setting_pmn(), settings.pmn, |it, to| it.pmn = to),
    ]
}

impl SettingsForm {
    fn field(&self, display: &DisplayOptions) -> Field<Settings> {
        fields(display.settings, display.text).swap_remove(self.selected)
    }
}

impl Feature for SettingsForm {
    type Command = FormCommand;

    fn commands(&self, context: &UiContext) -> Vec<Binding<FormCommand>> {
        self.field(&context.display).commands(context.text())
    }

    /// Only this one setting is stored, so that a flag given for one run is never stored with it.
    fn apply(&mut self, command: FormCommand, context: &mut UiContext) -> Outcome {
        let field = self.field(&context.display);
        let mut settings = context.display.settings;
        if let Err(cause) = field.apply(&command, &mut settings) {
            return Outcome::refuse(cause);
        }
        context.display = DisplayOptions::new(settings, context.display.device);
        if let Err(file_error) =
            context.home.settings_file().change(|stored| _ = field.apply(&command, stored))
        {
            context.warn_again(&file_error);
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let fields = fields(context.display.settings, text);
        let mut page = Page::new(text.settings(), vec![form(&fields, self.selected)]);
        // A host's folders are its own business.
        let path = (!context.visiting.is_on_a_host())
            .then(|| text.settings_file(shown_path(&context.home.settings_file().path)));
        let note = fields[self.selected].note.clone().or(path);
        page.status.extend(note.map(|note| Note::new(note, Tone::Faint)));
        page
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::Language;

    #[test]
    fn every_key_of_the_file_has_a_row() {
        let mut changed = Settings::default();
        for field in fields(Settings::default(), Text::English) {
            field.apply(&FormCommand::Step(1), &mut changed).unwrap();
        }
        let [before, after] =
            [Settings::default(), changed].map(|all| toml::Table::try_from(all).unwrap());
        for (key, value) in before {
            assert_ne!(after[&key], value, "{key}");
        }
    }

    #[test]
    fn a_choice_is_read_by_number_by_label_or_by_its_word_in_the_file() {
        let language = |typed: &str| {
            let mut settings = Settings::default();
            let field = &fields(settings, Text::English)[0];
            field.apply(&FormCommand::Set(typed.into()), &mut settings).map(|()| settings.lang).ok()
        };
        for typed in ["３", "Japanese", "日本語", " JA "] {
            assert_eq!(language(typed), Some(Language::Ja), "{typed}");
        }
        for typed in ["0", "4", "on"] {
            assert_eq!(language(typed), None, "{typed}");
        }
    }
}
