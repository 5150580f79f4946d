//! Runs the real program, piped or in a pseudo-terminal, with a home folder of its own.

#[allow(dead_code, reason = "the benchmarks use the rest")]
pub mod figures;
#[cfg(feature = "host")]
pub mod host;
#[cfg(any(unix, feature = "host"))]
mod pace;
#[cfg(feature = "host")]
#[allow(dead_code, reason = "the library's own tests use the rest")]
pub mod relay;
pub mod site_hands;
#[cfg(feature = "host")]
#[allow(dead_code, reason = "the library's own tests use the rest")]
pub mod ssh;
#[cfg(unix)]
pub mod terminal;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_parlor");

/// Variables in which whoever runs the tests may have chosen a language or colours.
const TASTES: [&str; 4] = ["LANGUAGE", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"];

pub struct Home {
    folder: TempDir,
    /// This build, unless a benchmark is comparing it with another.
    pub program: PathBuf,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or("")
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}")))
            .collect()
    }
}

/// Splits at spaces. A `_` stands for a space within an argument.
pub fn words(arguments: &str) -> impl Iterator<Item = String> {
    arguments.split_whitespace().map(|word| word.replace('_', " "))
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            std::fs::copy(entry.path(), copy).unwrap();
        }
    }
}

impl Home {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), program: PROGRAM.into() }
    }

    pub fn copy_of(folder: &Path) -> Self {
        let home = Self::new();
        copy_folder(folder, home.path());
        home
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn saves(&self) -> Vec<PathBuf> {
        let entries = self.path().join("saves").read_dir().into_iter().flatten();
        entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().is_some_and(|end| end == "jsonl"))
            .collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(words(arguments))
            .current_dir(self.path())
            .env("PARLOR_HOME", self.path())
            .env("LC_ALL", "C.UTF-8");
        for name in TASTES {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.spawn(arguments), input)
    }

    pub fn json(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --json"), "");
        assert_eq!(run.status, 0, "{run:?}");
        run.json_lines().remove(0)
    }
}

/// Gives the program the last of its input, and waits for it to end.
pub fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program may stop reading once its game is over.
    std::thread::spawn(move || _ = stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
