//! Someone's own program at the table of `poker sim`. It gets a line of JSON for each decision, and
//! answers with a line.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::cards::joined;
use crate::input::{fold, quoted};
use crate::locked;
use crate::poker::betting::{Action, IllegalAction};
use crate::poker::history::actions_seen;
use crate::poker::npc::give_up;
use crate::poker::sim::SimTurn;
use crate::poker::view::View;

const PATIENCE: Duration = Duration::from_secs(10);
/// How long a bot has to finish once its input has ended.
const GRACE: Duration = Duration::from_secs(1);
const LONGEST_ANSWER: u64 = 200;

/// One process for each thread.
pub struct Bots(Vec<Mutex<Bot>>);

impl Bots {
    pub fn start(command: &str, threads: usize) -> Result<Self, String> {
        // A Windows path is full of what a Unix shell takes for escapes.
        #[cfg(windows)]
        let words = winsplit::split(command);
        #[cfg(not(windows))]
        let words = shlex::split(command).ok_or("--bot has a quote that is never closed")?;
        let (program, arguments) = words.split_first().ok_or("--bot names no program")?;
        let start = |_| Bot::start(Command::new(program).args(arguments)).map(Mutex::new);
        let bots = (0..threads).map(start).collect::<io::Result<_>>();
        bots.map(Self)
            .map_err(|error| format!("the bot {} cannot be run: {error}", quoted(program)))
    }

    pub fn act(&self, turn: &SimTurn<'_>) -> Result<Action, String> {
        let bot = &self.0[rayon::current_thread_index().unwrap_or(0) % self.0.len()];
        let answer = locked(bot).ask(question(turn))?;
        action_for(&answer, &turn.view)
            .map_err(|cause| format!("the bot answered {}, but {cause}", quoted(answer.trim())))
    }
}

impl Drop for Bots {
    /// All are told at once, so that their time to finish runs together.
    fn drop(&mut self) {
        for bot in &self.0 {
            locked(bot).questions = None;
        }
        let deadline = Instant::now() + GRACE;
        for bot in &self.0 {
            locked(bot).stop_by(deadline);
        }
    }
}

struct Bot {
    process: Child,
    /// Dropping it closes the bot's input.
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
}

impl Bot {
    fn start(command: &mut Command) -> io::Result<Self> {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (input, output) = pipes.expect("both were asked for");
        let (questions, asked) = channel();
        let (answered, answers) = channel();
        // A pipe has no time limit of its own, so a thread does the waiting.
        std::thread::spawn(move || converse(input, output, &asked, &answered));
        Ok(Self { process, questions: Some(questions), answers })
    }

    fn ask(&mut self, question: String) -> Result<String, String> {
        if let Some(questions) = &self.questions {
            let _ = questions.send(question);
        }
        match self.answers.recv_timeout(PATIENCE) {
            Ok(answer) => Ok(answer),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "the bot was silent for {} s; it must read each line, and flush each answer",
                PATIENCE.as_secs()
            )),
            Err(_) => Err(match self.stop_by(Instant::now() + GRACE) {
                Some(status) => format!("the bot ended without answering ({status})"),
                None => "the bot closed its input or output without answering".into(),
            }),
        }
    }

    /// Its status, if it ended by itself.
    fn stop_by(&mut self, deadline: Instant) -> Option<ExitStatus> {
        while Instant::now() < deadline {
            if let Ok(Some(status)) = self.process.try_wait() {
                return Some(status);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        let _ = self.process.kill().and_then(|()| self.process.wait());
        None
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    asked: &Receiver<String>,
    answered: &Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for question in asked {
        input.write_all(question.as_bytes()).ok()?;
        let mut line = Vec::new();
        let read = output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line);
        read.ok().filter(|&length| length > 0)?;
        // Anything more would be taken for the answer to a later question.
        line.extend(output.buffer());
        answered.send(String::from_utf8_lossy(&line).into_owned()).ok()?;
    }
    drop(input);
    // What it prints as it ends must not fail, or fill the pipe.
    io::copy(&mut output.take(1 << 20), &mut io::sink()).ok().map(drop)
}

fn question(turn: &SimTurn<'_>) -> String {
    let view = &turn.view;
    let spot = view.spot();
    let question = json!({
        "hand": turn.number + 1,
        "seat": format!("p{}", view.seat.number()),
        "hole": joined(&view.hole, ""),
        "board": joined(view.table.board(), ""),
        "pot": spot.pot,
        "call": spot.to_call,
        "min_raise_to": view.raise_range().map(|range| range.least),
        "max_raise_to": view.raise_range().map(|range| range.most),
        "actions": actions_seen(view),
    });
    format!("{question}\n")
}

fn action_for(answer: &str, view: &View<'_>) -> Result<Action, String> {
    if answer.lines().count() > 1 {
        return Err("an answer is a single line".into());
    }
    let answer = fold(answer);
    let action = match answer.split_whitespace().collect::<Vec<_>>()[..] {
        ["f"] => give_up(view),
        ["cc"] => Action::Call,
        ["cbr", to] => {
            let to = to.parse::<f64>().ok().filter(|to| to.fract() == 0.0);
            Action::RaiseTo(to.ok_or("an amount is a whole number of chips")? as i64)
        }
        _ => return Err("an answer is f, cc, or cbr and an amount".into()),
    };
    match view.table.betting().check(view.seat, action) {
        Ok(()) => Ok(action),
        Err(IllegalAction::TooSmall { least }) => Err(format!("the least raise is to {least}")),
        Err(IllegalAction::TooLarge { most }) => Err(format!("it has only {most}")),
        Err(_) => Err("it may not raise here".into()),
    }
}
