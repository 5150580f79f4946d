//! The full-screen front end: one loop, and a stack of screens.

mod app;
mod canvas;
mod context;
mod games;
mod input;
mod loading;
mod menu;
mod navigation;
mod ogi;
mod old_maid;
mod playback;
mod playing;
mod poker;
mod stage;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io;

use self::app::App;
pub use self::app::Parting;
use self::context::Context;
pub use self::input::Key;
pub use self::terminal::{Input, Terminal};
use super::{Entry, Surroundings};

pub fn run(
    entry: Entry,
    surroundings: Surroundings,
    terminal: &mut impl Terminal,
) -> io::Result<Parting> {
    let mut app = App::new(entry, Context::new(surroundings, terminal.waker()));
    let ending = serve(&mut app, terminal);
    // Even if the terminal has gone, the game is put away.
    let parting = app.finish();
    ending.map(|()| parting)
}

fn serve(app: &mut App, terminal: &mut impl Terminal) -> io::Result<()> {
    // Nothing runs between inputs, so an idle screen uses no CPU.
    loop {
        let rest = app.update(terminal.size()?);
        if !app.is_running() {
            return Ok(());
        }
        terminal.draw(|buffer| app.draw(buffer))?;
        match terminal.wait(rest) {
            Input::Key(key, at) => app.press(key, at),
            Input::Click(position, at) => app.click(position, at),
            Input::Wake => {}
            Input::Suspend => {
                app.pause();
                terminal.suspend()?;
            }
            Input::Quit => return Ok(()),
        }
    }
}
