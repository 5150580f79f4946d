//! A command with the keys and the words that give it. The footer, the help page, clicks and line
//! mode's prompt are all made from these, so none of them can drift.

use super::key::Key;
use super::text::Text;
use crate::input::fold;

/// Where a command is shown. The help page lists them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In the full screen's footer, and in line mode's prompt.
    Footer,
    HelpOnly,
    Menu(MenuItem),
    Tab {
        is_open: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MenuItem {
    /// The heading that it stands under. It may be empty.
    pub section: String,
    pub description: String,
    /// Whether the cursor starts on it, and a bare Enter chooses it in line mode.
    pub is_default: bool,
}

/// The text that a command takes.
#[derive(Clone, Debug, Default)]
pub struct TextArgument {
    /// What is asked if the command comes without it. None if the text may be left out.
    pub prompt: Option<String>,
    /// What the text is taken to be until something else is typed.
    pub suggestion: String,
    /// Whether text that names no other command is meant for this one.
    pub is_catch_all: bool,
}

/// All that a renderer knows of a command.
#[derive(Clone, Debug)]
pub struct CommandInfo {
    pub label: String,
    /// The first of each is the one that is shown.
    pub keys: Vec<Key>,
    pub words: Vec<String>,
    pub placement: Placement,
    pub argument: Option<TextArgument>,
    /// Whether it acts on the selected row of the page's list, which a typed number selects.
    pub is_for_a_row: bool,
    /// What must be answered with a yes first.
    pub question: Option<String>,
    /// Whether it only goes on from a pause, which a script is spared.
    pub is_automatic_in_scripts: bool,
}

impl CommandInfo {
    pub fn has_key(&self, key: Key) -> bool {
        self.keys.contains(&key) || self.keys.contains(&key.command())
    }

    /// `folded` has been through [`fold`]. What stands in a menu also goes by its label.
    pub fn has_word(&self, folded: &str) -> bool {
        let is_named = matches!(self.placement, Placement::Menu(_) | Placement::Tab { .. });
        self.words.iter().chain(is_named.then_some(&self.label)).any(|word| fold(word) == folded)
    }

    pub fn menu_item(&self) -> Option<&MenuItem> {
        if let Placement::Menu(item) = &self.placement { Some(item) } else { None }
    }

    pub fn is_default(&self) -> bool {
        self.menu_item().is_some_and(|item| item.is_default)
    }

    pub fn is_catch_all(&self) -> bool {
        self.argument.as_ref().is_some_and(|argument| argument.is_catch_all)
    }

    pub fn prompt(&self) -> Option<&str> {
        self.argument.as_ref()?.prompt.as_deref()
    }
}

pub struct Binding<Command> {
    pub info: CommandInfo,
    make: Box<dyn Fn(String) -> Command>,
}

impl<Command: Clone + 'static> Binding<Command> {
    pub fn new(command: Command, label: String) -> Self {
        Self { info: plain_info(label), make: Box::new(move |_| command.clone()) }
    }

    /// Goes on from a pause.
    pub fn to_continue(command: Command, text: Text) -> Self {
        let binding = Self::new(command, text.key_continue()).key(Key::Enter);
        binding.words(["continue", "続ける"]).automatic_in_scripts()
    }

    /// The text is empty if none was typed after the command's word.
    pub fn with_text(command: fn(String) -> Command, label: String) -> Self {
        let info = CommandInfo { argument: Some(TextArgument::default()), ..plain_info(label) };
        Self { info, make: Box::new(command) }
    }

    pub fn key(mut self, key: impl Into<Key>) -> Self {
        self.info.keys.push(key.into());
        self
    }

    pub fn words(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.info.words.extend(words.into_iter().map(Into::into));
        self
    }

    pub fn help_only(mut self) -> Self {
        self.info.placement = Placement::HelpOnly;
        self
    }

    /// A command that cannot be used now is still answered, with the reason.
    pub fn shown_if(self, is_usable: bool) -> Self {
        if is_usable { self } else { self.help_only() }
    }

    pub fn in_menu(mut self, section: &str, description: String) -> Self {
        let item = MenuItem { section: section.into(), description, is_default: false };
        self.info.placement = Placement::Menu(item);
        self
    }

    pub fn default_if(mut self, is_default: bool) -> Self {
        if let Placement::Menu(item) = &mut self.info.placement {
            item.is_default = is_default;
        }
        self
    }

    /// Tabs have the digits as their keys, from 1.
    pub fn tab(self, index: usize, is_open: bool) -> Self {
        self.tab_on(char::from(b'1' + index as u8), is_open)
    }

    pub fn tab_on(mut self, key: char, is_open: bool) -> Self {
        self.info.placement = Placement::Tab { is_open };
        self.key(key)
    }

    pub fn asking(mut self, prompt: String, suggestion: String) -> Self {
        let argument = self.info.argument.get_or_insert_default();
        argument.prompt = Some(prompt);
        argument.suggestion = suggestion;
        self
    }

    pub fn catch_all(mut self) -> Self {
        self.info.argument.get_or_insert_default().is_catch_all = true;
        self
    }

    pub fn for_a_row(mut self) -> Self {
        self.info.is_for_a_row = true;
        self
    }

    pub fn confirmed_by(mut self, question: String) -> Self {
        self.info.question = Some(question);
        self
    }

    pub fn automatic_in_scripts(mut self) -> Self {
        self.info.is_automatic_in_scripts = true;
        self
    }

    /// For a feature that offers the commands of one of its parts.
    pub fn map<Outer: 'static>(self, wrap: fn(Command) -> Outer) -> Binding<Outer> {
        let Self { info, make } = self;
        Binding { info, make: Box::new(move |text| wrap(make(text))) }
    }

    pub fn command(&self, text: String) -> Command {
        (self.make)(text)
    }
}

fn plain_info(label: String) -> CommandInfo {
    CommandInfo {
        label,
        keys: Vec::new(),
        words: Vec::new(),
        placement: Placement::Footer,
        argument: None,
        is_for_a_row: false,
        question: None,
        is_automatic_in_scripts: false,
    }
}

pub fn infos<Command>(bindings: Vec<Binding<Command>>) -> Vec<CommandInfo> {
    bindings.into_iter().map(|binding| binding.info).collect()
}

/// The command that `key` gives. Tab gives the tab after the open one.
pub fn command_for<Command: Clone + 'static>(
    key: Key,
    bindings: &[Binding<Command>],
) -> Option<Command> {
    let infos: Vec<_> = bindings.iter().map(|binding| binding.info.clone()).collect();
    Some(bindings[index_for(key, &infos)?].command(String::new()))
}

pub fn index_for(key: Key, commands: &[CommandInfo]) -> Option<usize> {
    let is_a_tab = |&index: &usize| matches!(commands[index].placement, Placement::Tab { .. });
    let tabs: Vec<_> = (0..commands.len()).filter(is_a_tab).collect();
    let open =
        tabs.iter().position(|&tab| commands[tab].placement == Placement::Tab { is_open: true });
    match open {
        Some(open) if key == Key::Tab => Some(tabs[(open + 1) % tabs.len()]),
        _ => commands.iter().position(|command| command.has_key(key)),
    }
}
