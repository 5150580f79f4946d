//! The full-screen front end: one loop, and a stack of screens.

mod app;
mod bars;
mod blocks;
mod canvas;
mod decoder;
mod inbox;
mod input;
mod navigation;
mod ogi;
mod old_maid;
mod page;
mod page_layout;
mod painter;
mod playback;
mod playing;
mod poker;
mod stage;
mod talk_box;
mod terminal;
#[cfg(test)]
pub(super) mod tests;
mod theme;
mod widgets;

use std::io;
use std::time::{Duration, Instant};

use self::app::App;
pub use self::decoder::LONGEST_INPUT;
#[cfg(windows)]
pub use self::decoder::translate;
pub use self::inbox::{Delivery, Inbox};
pub use self::input::Input;
use self::painter::Painter;
pub use self::painter::{PUT_BACK, TAKE_OVER};
pub use self::terminal::Terminal;
use super::{ExitReport, StartAt, UiContext};

pub fn run(
    start: StartAt,
    mut context: UiContext,
    terminal: &mut impl Terminal,
) -> io::Result<ExitReport> {
    context.waker = terminal.waker();
    let mut app = App::new(start, context);
    let ending = serve(&mut app, terminal);
    // Even if the terminal has gone, the game is put away.
    let report = app.finish();
    ending.map(|()| report)
}

/// Nothing runs between inputs, so an idle screen uses no CPU.
fn serve(app: &mut App, terminal: &mut impl Terminal) -> io::Result<()> {
    /// While input keeps coming, frames are no closer than this.
    const FRAME: Duration = Duration::from_millis(30);
    let mut painter = Painter::default();
    let mut next_frame = Instant::now();
    loop {
        let size = terminal.size()?;
        let rest = app.update(size);
        if !app.is_running() {
            return Ok(());
        }
        if let Some(text) = app.context.copied.take() {
            terminal.write(&painter::to_the_clipboard(&text))?;
        }
        let mut input = None;
        if Instant::now() < next_frame {
            input = terminal.wait(Some(Duration::ZERO));
        }
        if input.is_none() {
            terminal.write(&painter.paint(size, |buffer| app.draw(buffer)))?;
            input = terminal.wait(rest);
            next_frame = Instant::now() + FRAME;
        }
        match input {
            Some(Input::Key(key, at)) => app.press(key, at),
            Some(Input::Click(position, at)) => app.click(position, at),
            Some(Input::Release(position, at)) => app.let_go(position, at),
            Some(Input::Paste(text)) => app.paste(&text),
            Some(Input::Wake) | None => {}
            Some(Input::Suspend) => {
                terminal.suspend()?;
                painter = Painter::default();
            }
            Some(Input::Quit) => return Ok(()),
        }
    }
}
