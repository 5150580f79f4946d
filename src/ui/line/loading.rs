//! The wait while a game is read from the library.

use std::time::Duration;

use super::console::Console;
use super::streams::Flow;
use crate::store::{Load, QUICK_LOAD};

const REDRAW: Duration = Duration::from_millis(100);

pub fn wait_for<T: Send + 'static>(load: &Load<T>, console: &Console) -> Flow<T> {
    if let Some(loaded) = load.wait(QUICK_LOAD) {
        return Ok(loaded);
    }
    let bar = console.indicator("{msg} [{bar:26}] {pos}%", &console.look.text.loading(), 100)?;
    loop {
        bar.set_position((100.0 * load.fraction_done()) as u64);
        if let Some(loaded) = load.wait(REDRAW) {
            bar.finish_and_clear();
            return Ok(loaded);
        }
    }
}
