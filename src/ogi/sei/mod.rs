//! The Sashité Engine Interface: one JSON object a line, each way.

mod clock;
mod fields;
mod options;
mod search;

use std::io::{self, BufRead, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{Builder, Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use self::fields::{ErrorCode, JsonField, RequestError};
pub use self::options::EngineOptions;
use self::search::{RULES, SearchRequest};
use super::notation::Notation;
use super::opponent::Opponent;
use super::rules::Position;
use super::search::SearchReport;
use crate::input::Lines;
use crate::locked;

const VERSION: u64 = 1;
/// After the first `info`, the next ones wait until the search has run this long.
const QUIET_START: Duration = Duration::from_millis(50);

/// A breach of the protocol that ends the conversation.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ProtocolError(String);

/// Answers requests until the input ends.
pub fn serve(
    input: impl BufRead,
    output: impl Write + Send,
    defaults: EngineOptions,
) -> Result<(), ProtocolError> {
    let replies = Replies(Mutex::new(output));
    let stop = AtomicBool::new(false);
    let ending = std::thread::scope(|scope| {
        let mut server = Server {
            scope,
            replies: &replies,
            stop: &stop,
            defaults,
            options: defaults,
            idle: None,
            running: None,
            greeted: false,
            last_id: None,
        };
        let ending = Lines::new(input).try_for_each(|line| server.receive(line));
        server.stop_search();
        ending
    });
    if let Err(fatal) = &ending {
        replies.send("error", None, json!(RequestError::new(ErrorCode::Invalid, &fatal.0)));
    }
    ending
}

struct Replies<W>(Mutex<W>);

impl<W: Write> Replies<W> {
    /// A host that has stopped listening also closes our input, so a failed write needs no handling.
    fn send(&self, event: &str, id: Option<u64>, mut body: Value) {
        body["ev"] = event.into();
        if let Some(id) = id {
            body["re"] = id.into();
        }
        let mut output = locked(&self.0);
        let _ = output.write_all(format!("{body}\n").as_bytes()).and_then(|()| output.flush());
    }
}

struct Server<'scope, 'env, W> {
    scope: &'scope Scope<'scope, 'env>,
    replies: &'env Replies<W>,
    stop: &'env AtomicBool,
    defaults: EngineOptions,
    options: EngineOptions,
    idle: Option<Opponent>,
    /// The request being searched. Its thread has the opponent, and hands it back.
    running: Option<(u64, ScopedJoinHandle<'scope, Opponent>)>,
    greeted: bool,
    last_id: Option<u64>,
}

impl<W: Write + Send> Server<'_, '_, W> {
    fn receive(&mut self, line: io::Result<String>) -> Result<(), ProtocolError> {
        let received = Instant::now();
        let line = line.map_err(|error| ProtocolError(error.to_string()))?;
        if line.trim().is_empty() {
            return Ok(());
        }
        let request = serde_json::from_str(&line).ok().filter(Value::is_object);
        let request =
            request.ok_or_else(|| ProtocolError("the line is not a JSON object".into()))?;
        let id = request["id"].as_u64().filter(|&id| Some(id) > self.last_id);
        let id = id.ok_or_else(|| {
            ProtocolError("each request needs an integer id above the last".into())
        })?;
        self.last_id = Some(id);
        if request["op"] != "ping" {
            if !self.greeted && request["op"] != "hello" {
                return Err(ProtocolError("hello has to come first".into()));
            }
            self.stop_search();
        }
        match self.answer(id, JsonField::root(&request), received) {
            Ok(Some(body)) => self.replies.send("done", Some(id), body),
            Ok(None) => {}
            Err(fault) => self.replies.send("error", Some(id), json!(fault)),
        }
        Ok(())
    }

    /// The body of the `done`, unless a search will send it later.
    fn answer(
        &mut self,
        id: u64,
        request: JsonField<'_>,
        received: Instant,
    ) -> Result<Option<Value>, RequestError> {
        let op = request.required("op")?;
        match op.text()? {
            "hello" => return self.hello(request).map(Some),
            "search" => {
                self.start_search(id, SearchRequest::read(request)?, received)?;
                return Ok(None);
            }
            "configure" => self.configure(request)?,
            "ping" | "cancel" => _ = request.with_keys(&["id", "op"])?,
            _ => return Err(op.invalid("expected hello, ping, configure, cancel or search")),
        }
        Ok(Some(json!({})))
    }

    /// It may come from a later version of SEI, so it alone may have fields that we do not know.
    fn hello(&mut self, request: JsonField<'_>) -> Result<Value, RequestError> {
        let versions = request.required("versions")?;
        let offered = versions
            .items()?
            .iter()
            .map(|item| item.integer(1..=JsonField::LARGEST))
            .collect::<Result<Vec<_>, _>>()?;
        if self.greeted {
            return Err(request.invalid("hello comes only once"));
        } else if offered.is_empty() {
            return Err(versions.invalid("expected at least one version"));
        }
        let mut reply = json!({
            "versions": [VERSION],
            "engine": {"name": "Parlor", "version": env!("CARGO_PKG_VERSION")},
            "rules": {RULES: {"pairings": ["JJ"]}},
            "features": {"roots": {}},
            "options": self.defaults.describe(),
        });
        // With no version in common, the host learns ours and may greet us again.
        if offered.contains(&VERSION) {
            self.idle = Some(self.options.opponent()?);
            self.greeted = true;
            reply["version"] = VERSION.into();
        }
        Ok(reply)
    }

    /// A refusal leaves the options as they were.
    fn configure(&mut self, request: JsonField<'_>) -> Result<(), RequestError> {
        let request = request.with_keys(&["id", "op", "options"])?;
        let chosen = request.optional("options", |chosen| self.defaults.overridden(chosen))?;
        let options = chosen.unwrap_or(self.defaults);
        if options != self.options {
            // The old table goes first, since there may not be room for both.
            self.idle = None;
            self.idle = Some(options.opponent()?);
            self.options = options;
        }
        Ok(())
    }

    fn start_search(
        &mut self,
        id: u64,
        search: SearchRequest,
        received: Instant,
    ) -> Result<(), RequestError> {
        let SearchRequest { game, mut limits, fresh } = search;
        let mut opponent = self.idle.take().map_or_else(|| self.options.opponent(), Ok)?;
        let endless = limits.is_unlimited() && !opponent.is_limited();
        let replies = self.replies;
        let stop = self.stop;
        stop.store(false, Relaxed);
        let think = move || {
            if fresh {
                opponent.forget();
            }
            // The host's clock has been running, and a large table is slow to clear.
            if let Some(time) = &mut limits.time {
                *time = time.capped(time.most.saturating_sub(received.elapsed()));
            }
            let found = opponent.think_aloud(&game, limits, stop, &mut |report| {
                if report.depth == 1 || report.elapsed > QUIET_START {
                    replies.send("info", Some(id), describe(game.position(), report));
                }
            });
            while endless && found.best().is_some() && !stop.load(Relaxed) {
                std::thread::park();
            }
            let mut body = describe(game.position(), &found);
            body["best"] = json!(found.best().map(|mv| game.position().pmn(mv)));
            replies.send("done", Some(id), body);
            opponent
        };
        let thread = Builder::new().spawn_scoped(self.scope, think).map_err(|error| {
            RequestError::new(ErrorCode::Internal, format!("the search could not start: {error}"))
        })?;
        self.running = Some((id, thread));
        Ok(())
    }

    fn stop_search(&mut self) {
        let Some((id, thread)) = self.running.take() else { return };
        self.stop.store(true, Relaxed);
        thread.thread().unpark();
        self.idle = thread.join().ok();
        if self.idle.is_none() {
            self.replies.send(
                "error",
                Some(id),
                json!(RequestError::new(ErrorCode::Internal, "the search failed")),
            );
        }
    }
}

fn describe(position: &Position, report: &SearchReport) -> Value {
    let variation = report
        .best()
        .map(|_| json!({"pv": Notation::Pmn.line(position, &report.line), "score": report.score}));
    let elapsed = report.elapsed.as_millis() as u64;
    json!({"depth": report.depth, "nodes": report.nodes, "elapsed": elapsed, "variations": variation.as_slice()})
}
