//! Unix signals, for a program that is being played at its own terminal.

use std::io;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::mpsc::SyncSender;

use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::room::WallClock;
use crate::ui::screen::{Delivery, Input};

/// The signal that has asked the program to end.
static FATAL: OnceLock<i32> = OnceLock::new();

/// SIGHUP, unless the program was started with it ignored, as under `nohup`. Handling it would
/// undo that, so this is asked first.
pub fn hang_up() -> Option<i32> {
    let is_ignored =
        if cfg!(target_os = "linux") { linux_ignores_hang_up() } else { a_child_ignores_hang_up() };
    (is_ignored != Some(true)).then_some(SIGHUP)
}

fn linux_ignores_hang_up() -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? & (1 << (SIGHUP - 1)) != 0)
}

/// Safe Rust cannot ask `sigaction`, but a child inherits whatever is ignored.
fn a_child_ignores_hang_up() -> Option<bool> {
    Some(Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status().ok()?.success())
}

/// Sends the full screen what each signal means.
pub fn forward(inbox: SyncSender<Delivery>) -> io::Result<()> {
    let always = [SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH];
    let mut signals = Signals::new(always.into_iter().chain(hang_up()))?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let input = match signal {
                SIGWINCH => Input::Wake,
                SIGTSTP => Input::Suspend,
                fatal => {
                    let _ = FATAL.set(fatal);
                    Input::Quit
                }
            };
            let _ = inbox.send(Delivery::Input(input));
        }
    });
    Ok(())
}

pub fn die_if_asked() -> io::Result<()> {
    FATAL.get().map_or(Ok(()), |&signal| emulate_default_handler(signal))
}

/// Returns when the shell continues the job.
///
/// A script that started us stops too, or the shell would never get the terminal back.
pub fn stop_the_job(clock: &WallClock) -> io::Result<()> {
    clock.stopped_for(|| {
        kill_current_process_group(Signal::STOP)?;
        // The signal may reach another thread first, and this one a moment later.
        std::thread::sleep(std::time::Duration::from_millis(20));
        Ok(())
    })
}

/// In line mode the terminal itself turns Ctrl-Z into a signal.
///
/// The shell may take the terminal back before that is handled. A read would then stop the job with
/// the clock running, and Ctrl-Z would stop it again later, so that signal is handled too.
pub fn stop_the_clock_when_suspended(clock: WallClock) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGTTIN])?;
    std::thread::spawn(move || {
        while let Some(signal) = signals.forever().next() {
            // Word of a refused read can come after the shell has given the terminal back.
            if signal == SIGTTIN && is_in_the_foreground() {
                continue;
            }
            if stop_the_job(&clock).is_err() {
                break;
            }
            signals.pending().for_each(drop);
        }
    });
    Ok(())
}

fn is_in_the_foreground() -> bool {
    tcgetpgrp(io::stdin()) == Ok(getpgrp())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_asking_about_a_hang_up_agree() {
        assert_eq!(a_child_ignores_hang_up().unwrap(), linux_ignores_hang_up().unwrap());
    }
}
