//! The program in a pseudo-terminal, seen through a terminal emulator.

use std::fs::DirEntry;
use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::pace::Pace;
use super::{Home, words};

const PATIENCE: Duration = Duration::from_secs(90);

pub struct Terminal {
    pub emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
    pub master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

/// The emulator cannot be as small as a window can.
fn at_least(least: u16, size: u16) -> NonZero<u16> {
    NonZero::new(size.max(least)).unwrap()
}

fn at_home(home: &Home, mut command: CommandBuilder) -> CommandBuilder {
    command.cwd(home.path());
    command.env("PARLOR_HOME", home.path());
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    for name in super::TASTES {
        command.env_remove(name);
    }
    command
}

/// `script` finds the program in `$PARLOR`.
pub fn shell(home: &Home, script: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", script]);
    command.env("PARLOR", &home.program);
    at_home(home, command)
}

/// Starts a game with this `--clock`, and returns once it has been lost on time. Any such clock that
/// was already running has then run out too.
pub fn let_a_clock_run_out(clock: &str) {
    let game = format!("ogi --players Ann,Ben --plain --clock {clock}");
    Terminal::open(&Home::new(), &game).wait_for("by time");
}

fn send_signal(pid: u32, name: &str) {
    let script = format!("kill -s {name} {pid}");
    assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

impl Terminal {
    pub fn open(home: &Home, arguments: &str) -> Self {
        let mut command = CommandBuilder::new(&home.program);
        command.args(words(arguments));
        Self::running(at_home(home, command))
    }

    pub fn running(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            emulator: vt100::Parser::new(at_least(24, 0), at_least(80, 0), 0),
            raw: Vec::new(),
            master: pair.master,
            child,
            keyboard,
            output,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// Takes in what the program writes within `wait`, up to its first burst.
    pub fn listen(&mut self, wait: Duration) -> Result<(), RecvTimeoutError> {
        let first = self.output.recv_timeout(wait)?;
        for bytes in [first].into_iter().chain(self.output.try_iter()) {
            self.emulator.process(&bytes);
            self.raw.extend(bytes);
        }
        Ok(())
    }

    /// Listens for the whole of `time`. This is for benchmarks and pictures; a test waits for a condition.
    pub fn rest(&mut self, time: Duration) -> &mut Self {
        let until = Instant::now() + time;
        while self.listen(until.saturating_duration_since(Instant::now())).is_ok()
            && Instant::now() < until
        {}
        self
    }

    pub fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_ready(self) {
            let is_open =
                self.listen(Duration::from_millis(50)) != Err(RecvTimeoutError::Disconnected);
            assert!(
                is_ready(self) || (is_open && started.elapsed() < PATIENCE),
                "gave up waiting at:\n{}",
                self.screen()
            );
        }
        self
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.screen().contains(text))
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses `key` now and then, as a person would, until `text` is on the screen.
    pub fn press_until(&mut self, key: &str, text: &str) -> &mut Self {
        let mut pace = Pace::new();
        let started = Instant::now();
        loop {
            self.wait_until(|it| it.screen().contains(text) || pace.is_due(&it.screen()));
            if self.screen().contains(text) {
                return self;
            }
            assert!(started.elapsed() < PATIENCE, "{text:?} never came:\n{}", self.screen());
            pace.press(&self.screen());
            self.send(key);
        }
    }

    /// Sends `keys` until `text` shows that they were taken. The program turns away an answer that
    /// comes too soon after its question, or too soon after the last attempt.
    pub fn send_until_taken(&mut self, keys: &str, text: &str) -> &mut Self {
        let mut between_attempts = Duration::from_secs(2);
        while !self.screen().contains(text) {
            assert!(between_attempts < PATIENCE, "{text:?} never came:\n{}", self.screen());
            let retry_at = Instant::now() + between_attempts;
            self.send(keys)
                .wait_until(|it| it.screen().contains(text) || Instant::now() > retry_at);
            between_attempts *= 2;
        }
        self
    }

    /// Waits until the program has dealt with a signal that shows nothing: each of its threads
    /// is asleep again. Only Linux tells, and elsewhere this returns at once.
    pub fn wait_until_idle(&mut self) -> &mut Self {
        self.wait_until(|terminal| {
            let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.pid()));
            let status = |thread: DirEntry| std::fs::read_to_string(thread.path().join("status"));
            let mut statuses = threads.into_iter().flatten().flatten().flat_map(status);
            statuses.all(|status| status.contains("State:\tS"))
        })
    }

    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.wait_for(text).screen();
        let (row, column) = screen
            .lines()
            .enumerate()
            .find_map(|(row, line)| Some((row, line[..line.find(text)?].chars().count())))
            .unwrap();
        self.click(column as u16, row as u16)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.emulator.screen_mut().set_size(at_least(24, rows), at_least(80, cols));
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        send_signal(self.pid(), name);
        self
    }

    /// Continues a program that has put the terminal back in order to stop. A signal that comes
    /// before it has stopped does nothing, so they are sent until it takes the terminal again.
    pub fn continue_job(&mut self) -> &mut Self {
        self.wait_until(|terminal| {
            send_signal(terminal.pid(), "CONT");
            !terminal.is_restored()
        })
    }

    /// Whether the terminal is as a shell expects it: cooked, on the main screen, with a cursor and no mouse.
    pub fn is_restored(&self) -> bool {
        let screen = self.emulator.screen();
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        modes.contains("ICANON")
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    /// Waits for the program to end, and says whether it ended with status 0.
    pub fn finish(&mut self) -> bool {
        while self
            .listen(PATIENCE)
            .inspect_err(|&error| assert_ne!(error, RecvTimeoutError::Timeout, "{}", self.screen()))
            .is_ok()
        {}
        self.child.wait().unwrap().success()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal("KILL");
            let _ = self.child.wait();
        }
    }
}
