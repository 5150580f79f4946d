//! The full-screen front end: one loop, a terminal guard, and a stack of screens.

mod app;
mod canvas;
mod input;
mod menu;
mod ogi;
mod old_maid;
mod play;
mod poker;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use self::app::App;
use self::input::Signal;
use self::terminal::Terminal;
use super::{Entry, Look};
use crate::driver::Host;
use crate::store::{Home, Trouble};

/// `trouble` is anything that went wrong before the front end began.
pub fn run(entry: Entry, look: Look, home: Home, trouble: Option<Trouble>) -> io::Result<()> {
    let (sender, signals) = channel();
    input::listen_for_signals(sender.clone())?;
    let mut terminal = Terminal::enter()?;
    input::listen_for_keys(sender.clone());
    let host =
        Host { home, attended: true, waker: Arc::new(move || _ = sender.send(Signal::Wake)) };
    let mut app = App::new(entry, look, host, trouble);
    let ending = run_loop(&mut app, &mut terminal, &signals);
    drop(terminal);
    let (look, farewell) = app.finish();
    farewell.map_or(Ok(()), |line| writeln!(io::stdout(), "{}", look.drawable(&line))).and(ending)
}

/// Nothing runs between signals, so an idle screen uses no CPU.
fn run_loop(app: &mut App, terminal: &mut Terminal, signals: &Receiver<Signal>) -> io::Result<()> {
    while app.is_running() {
        let rest = app.update(terminal.size()?);
        terminal.draw(|buffer| app.draw(buffer))?;
        match signals.recv_timeout(rest.unwrap_or(Duration::MAX)) {
            Ok(Signal::Key(key, at)) => app.press(key, at),
            Ok(Signal::Click(position, at)) => app.click(position, at),
            Ok(Signal::Quit) => break,
            Ok(Signal::Suspend) => {
                app.pause();
                terminal.suspend()?;
            }
            Ok(Signal::Terminate(signal)) => terminal.die_of(signal)?,
            Ok(Signal::Wake) | Err(_) => {}
        }
    }
    Ok(())
}
