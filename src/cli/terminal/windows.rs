//! A Windows console, which sends records and not bytes.

use std::io;
use std::sync::Mutex;
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use termina::{PlatformTerminal, Terminal};

use crate::locked;
use crate::ui::TerminalFeatures;
use crate::ui::screen::{Delivery, translate};

/// Dropping it puts back the console's modes and code pages, which a panic on any thread must do too.
static CONSOLE: Mutex<Option<PlatformTerminal>> = Mutex::new(None);

/// Its shells set no `TERM`. A console that takes escape codes has 256 colours, and asking turns them on.
pub fn complete(features: TerminalFeatures) -> TerminalFeatures {
    let takes_codes = crossterm::ansi_support::supports_ansi();
    // The plain console window has no font for emoji. Terminals that have one name themselves.
    let is_named = ["WT_SESSION", "TERM_PROGRAM"].iter().any(|it| std::env::var_os(it).is_some());
    TerminalFeatures {
        wants_color: features.wants_color && takes_codes,
        has_rich_color: takes_codes,
        has_emoji: features.has_emoji && is_named,
        is_dumb: features.is_dumb || !takes_codes,
        ..features
    }
}

pub fn enter_raw_mode() -> io::Result<()> {
    locked(&CONSOLE).insert(PlatformTerminal::new()?).enter_raw_mode()
}

pub fn leave_raw_mode() {
    *locked(&CONSOLE) = None;
}

/// Returns when the console closes.
pub fn read_keys(inbox: &SyncSender<Delivery>) -> io::Result<()> {
    let Some(events) = locked(&CONSOLE).as_ref().map(Terminal::event_reader) else { return Ok(()) };
    loop {
        if let Some(input) = translate(events.read(|_| true)?, Instant::now()) {
            let _ = inbox.send(Delivery::Input(input));
        }
    }
}
