//! The settings in line mode, which take effect and are stored as they change.

use super::console::Console;
use super::streams::Flow;
use crate::input::{fold, shown_path};
use crate::store::Home;
use crate::ui::Look;
use crate::ui::settings::Setting;

pub fn run(home: &Home, console: &mut Console) -> Flow {
    list(home, console)?;
    loop {
        let text = console.look.text;
        let count = Setting::ALL.len();
        let answer = console.ask(&console.with_default(text.which_setting(count), "back"))?;
        if ["", "back", "戻る"].contains(&fold(&answer).as_str()) {
            return Ok(());
        }
        match Setting::read(&answer) {
            Some(setting) => ask(setting, home, console)?,
            None => console.say(text.not_accepted(text.accepts_range(1, count)))?,
        }
    }
}

fn list(home: &Home, console: &mut Console) -> Flow {
    let Look { settings, text, .. } = console.look;
    let row = |(number, setting): (usize, Setting)| {
        vec![number.to_string(), setting.name(text), setting.value(settings, text)]
    };
    console.say_menu(&(1..).zip(Setting::ALL).map(row).collect::<Vec<_>>())?;
    if !console.visiting.is_on_a_host() {
        console.say(text.settings_file(shown_path(&home.settings_file().path)))?;
    }
    Ok(())
}

fn ask(setting: Setting, home: &Home, console: &mut Console) -> Flow {
    let Look { settings, text, .. } = console.look;
    let choices = (1..).zip(setting.choices(settings, text));
    let accepted = text.list(choices.map(|(number, choice)| format!("{number} {}", choice.label)));
    let question = format!("{} ({accepted})", setting.name(text));
    loop {
        let answer =
            console.ask(&console.with_default(&question, setting.value(settings, text)))?;
        if fold(&answer).is_empty() {
            return Ok(());
        }
        match setting.read_choice(&answer) {
            Some(choice) => return change(setting, choice, home, console),
            None => console.say(text.not_accepted(&accepted))?,
        }
    }
}

fn change(setting: Setting, choice: usize, home: &Home, console: &mut Console) -> Flow {
    let mut settings = console.look.settings;
    setting.choose(choice, &mut settings);
    console.look = Look::new(settings, console.look.device);
    let text = console.look.text;
    console.help = text.menu_help();
    if let Err(file_error) = home.settings_file().change(|stored| setting.choose(choice, stored)) {
        console.warn_again(&file_error);
    }
    Ok(console.say(text.setting_is(setting.name(text), setting.value(settings, text)))?)
}
