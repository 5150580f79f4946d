//! Spinners and bars, which only a person who watches a capable terminal is shown.

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::console::Console;

const SPINNER_TICK: Duration = Duration::from_millis(50);
const REDRAWS_A_SECOND: u8 = 20;

impl Console {
    /// Spins for `length`, and then leaves `label` on a line of its own.
    pub fn spinner(&mut self, label: &str, length: Duration) -> io::Result<()> {
        let ticks = length.div_duration_f32(SPINNER_TICK) as u32;
        let spinner = self.indicator("{spinner} {msg}", label, ticks.into())?;
        self.run_through(&spinner, ticks, length);
        self.say(label)
    }

    /// Counts up to `count` in `length`, and then leaves `label` on a line of its own.
    pub fn bar(&mut self, label: &str, count: u32, length: Duration) -> io::Result<()> {
        let bar = self.indicator("{msg} [{bar:26}] {pos}/{len}", label, count.into())?;
        self.run_through(&bar, count, length);
        self.say(label)
    }

    fn run_through(&mut self, indicator: &ProgressBar, ticks: u32, length: Duration) {
        for _ in 0..ticks {
            if !self.wait(length / ticks) {
                break;
            }
            indicator.inc(1);
        }
        indicator.finish_and_clear();
    }

    pub fn indicator(&self, template: &str, label: &str, total: u64) -> io::Result<ProgressBar> {
        let target = if self.context.is_interactive
            && !self.context.display.device.is_dumb
            && !self.context.display.is_spoken()
        {
            ProgressDrawTarget::term_like_with_hz(Box::new(self.output()), REDRAWS_A_SECOND)
        } else {
            ProgressDrawTarget::hidden()
        };
        let style = ProgressStyle::with_template(template).map_err(io::Error::other)?;
        Ok(ProgressBar::with_draw_target(Some(total), target)
            .with_style(style.progress_chars("=> ").tick_chars("|/-\\ "))
            .with_message(self.context.display.drawable(label).into_owned()))
    }
}
