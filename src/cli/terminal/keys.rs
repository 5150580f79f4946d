//! Reads this process's own terminal until it closes.

use std::io::{self, Read};
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use termina::{PlatformTerminal, Terminal};

use crate::ui::screen::{Delivery, Input, translate};

pub fn listen(inbox: SyncSender<Delivery>) {
    std::thread::spawn(move || {
        let _ = if cfg!(windows) { read_console(&inbox) } else { read_bytes(&inbox) };
        let _ = inbox.send(Delivery::Input(Input::Quit));
    });
}

fn read_bytes(inbox: &SyncSender<Delivery>) -> io::Result<()> {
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

/// A Windows console sends records, not bytes.
fn read_console(inbox: &SyncSender<Delivery>) -> io::Result<()> {
    let console = PlatformTerminal::new()?;
    loop {
        if let Some(input) = translate(console.read(|_| true)?, Instant::now()) {
            let _ = inbox.send(Delivery::Input(input));
        }
    }
}
