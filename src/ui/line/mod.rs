//! Line mode: a whole way to play, fit for screen readers and scripts.

mod animation;
mod blocks;
mod console;
mod dialogue;
mod games;
mod input;
mod ogi;
mod old_maid;
mod output;
mod pages;
mod playing;
mod poker;
mod printer;
mod spoken;
mod streams;

use std::io;

use self::console::Console;
use self::streams::Stop;
use super::context::{ExitReport, UiContext};
use super::features::StartAt;

pub use self::printer::text_of;
pub use self::streams::Streams;

pub fn run(start: StartAt, context: UiContext, streams: Streams) -> io::Result<ExitReport> {
    let mut console = Console::new(streams, context, pages::open);
    let first = start.open(&mut console.context);
    console.show_warnings();
    if let Some(Err(Stop::Failed(error))) = first.map(|first| pages::open(first, &mut console)) {
        return Err(error);
    }
    // Whoever has been asked anything has also been told how it ended.
    console.context.farewell.take_if(|_| console.prompts > 0);
    // A prompt may still be open.
    console.write("")?;
    Ok(console.context.exit_report())
}

/// Asks a question that a command needs a yes to. None if piped input ends without an answer.
pub fn confirm(question: &str, context: UiContext, streams: Streams) -> io::Result<Option<bool>> {
    let mut console = Console::new(streams, context, pages::open);
    let is_sure = match console.confirm(question) {
        Ok(is_sure) => Some(is_sure),
        Err(Stop::Ended) if !console.context.is_interactive => None,
        Err(Stop::Ended | Stop::Quit | Stop::Stalled) => Some(false),
        Err(Stop::Failed(error)) => return Err(error),
    };
    console.write("").map(|()| is_sure)
}
