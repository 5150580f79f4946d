//! A visitor's `keys` command.

use std::io::{BufRead, Read};

use serde_json::json;

use crate::cli::play::CommandIo;
use crate::cli::tool::{Failure, Outcome};
use crate::host::public_key_in;
use crate::input::{decoded, normalize};
use crate::lobby::Account;
use crate::store::host_folder::KeyId;
use crate::ui::features::lobby::key_table;
use crate::ui::line;
use crate::ui::page::Block;

/// The largest RSA key takes a fifth of this.
const LONGEST_KEY: u64 = 16 << 10;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add the public key that is on stdin
    Add,
    /// Remove a key, by its number in the list or by its fingerprint
    Remove { key: String },
    /// Print a code with which a new machine adds its own key
    Code,
}

impl Args {
    pub fn run(self, account: &Account, command_io: &impl CommandIo) -> Outcome {
        let context = command_io.context();
        let (text, keys) = (context.text(), account.keys());
        let refused = |refusal| Failure::Data(text.turned_away(&refusal));
        command_io.say(&match self.action {
            None if self.json => {
                let each = keys
                    .iter()
                    .map(|(key, state)| json!({"fingerprint": key.fingerprint(), "state": state}));
                json!({"keys": each.collect::<Vec<_>>()}).to_string()
            }
            None => {
                let list = key_table(&keys, text).selecting(0);
                line::text_of(&[Block::Table(list)], &context.display)
            }
            Some(Action::Add) => {
                let key = read_key(command_io)?.map_err(|it| Failure::Data(text.not_a_key(it)))?;
                account.add_key(key.clone()).map_err(refused)?;
                text.key_is_added(key.fingerprint(), account.name())
            }
            Some(Action::Remove { key: typed }) => {
                let typed = normalize(&typed);
                let is_meant = |(number, (key, _)): &(usize, &(KeyId, _))| {
                    let fingerprint = key.fingerprint();
                    [&number.to_string(), &fingerprint, &fingerprint["SHA256:".len()..]]
                        .contains(&&*typed)
                };
                let meant = (1..).zip(&keys).find(is_meant);
                let (_, (key, _)) = meant.ok_or_else(|| Failure::Data(text.no_such_key()))?;
                account.remove_key(key).map_err(refused)?;
                text.key_is_removed(key.fingerprint())
            }
            Some(Action::Code) => text.how_to_link(account.new_code().map_err(refused)?),
        })
    }
}

/// The inner error is why the input is not one key.
fn read_key(command_io: &impl CommandIo) -> Outcome<Result<KeyId, String>> {
    let streams = command_io.streams();
    let mut input = decoded(streams.input).take(LONGEST_KEY + 1);
    let mut typed = String::new();
    if streams.attended {
        command_io.say(&command_io.context().text().paste_a_key())?;
        input.read_line(&mut typed)?;
    } else {
        input.read_to_string(&mut typed)?;
    }
    if input.limit() == 0 {
        return Ok(Err("the input is longer than the limit of 16 KiB".into()));
    }
    Ok(public_key_in(&typed))
}
