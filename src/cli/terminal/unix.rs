//! A Unix terminal, which sends bytes.

use std::io::{self, Read};
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use crossterm::terminal;

use crate::ui::TerminalFeatures;
use crate::ui::screen::Delivery;

/// Here the variables say all that there is to know.
pub fn complete(features: TerminalFeatures) -> TerminalFeatures {
    features
}

pub fn enter_raw_mode() -> io::Result<()> {
    terminal::enable_raw_mode()
}

pub fn leave_raw_mode() {
    let _ = terminal::disable_raw_mode();
}

/// Returns when the terminal closes.
pub fn read_keys(inbox: &SyncSender<Delivery>) -> io::Result<()> {
    let mut bytes = [0; 4096];
    loop {
        match io::stdin().read(&mut bytes) {
            Ok(0) => return Ok(()),
            Ok(count) => _ = inbox.send(Delivery::Bytes(bytes[..count].to_vec(), Instant::now())),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
