//! A member's keys and name.

use crate::lobby::{Account, KeyState, LobbyRefusal, SecretCode};
use crate::store::host_folder::KeyId;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::page::{Block, Page, Table};
use crate::ui::text::Text;

pub struct AccountPage {
    account: Account,
    /// As they were when the page last changed, so that a row's number keeps its meaning.
    keys: Vec<(KeyId, KeyState)>,
    selected: usize,
    code: Option<SecretCode>,
}

#[derive(Clone)]
pub enum Command {
    NewMachine,
    Remove,
    Rename(String),
}

pub fn key_table<'a>(keys: &[(KeyId, KeyState)], text: Text) -> Table<'a> {
    let rows = keys.iter().map(|(key, state)| vec![key.fingerprint(), text.key_state(*state)]);
    Table::new(&text.keys_heading(), "<", rows)
}

impl AccountPage {
    pub fn new(account: Account) -> Self {
        Self { keys: account.keys(), account, selected: 0, code: None }
    }

    fn obey(&mut self, command: Command) -> Result<(), LobbyRefusal> {
        match command {
            Command::NewMachine => self.code = Some(self.account.new_code()?),
            Command::Remove => {
                self.account.remove_key(&self.keys[self.selected].0)?;
                (self.keys, self.selected, self.code) = (self.account.keys(), 0, None);
            }
            Command::Rename(name) => self.account.rename(&name)?,
        }
        Ok(())
    }
}

impl Feature for AccountPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let remove = Binding::new(Command::Remove, text.key_remove_key()).key('d');
        let rename = Binding::with_text(Command::Rename, text.key_rename()).key('r');
        vec![
            Binding::new(Command::NewMachine, text.key_new_machine())
                .key('n')
                .words(["code", "コード"]),
            remove.words(["remove", "削除"]).for_a_row().confirmed_by(text.remove_this_key()),
            rename.words(["rename", "改名"]).asking(text.new_name(), String::new()),
        ]
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match self.obey(command) {
            Ok(()) => Outcome::Stay,
            Err(refusal) => Outcome::refuse(context.text().turned_away(&refusal)),
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let mut blocks = vec![Block::Table(key_table(&self.keys, text).selecting(self.selected))];
        if let Some(code) = &self.code {
            blocks.push(Block::Heading(text.new_machine()));
            blocks.push(Block::Document(text.how_to_link(code)));
        }
        Page { help: Some(text.remote_commands()), ..Page::new(text.account(), blocks) }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}
