//! The options that a host may configure.

use serde_json::{Value, json};

use super::fields::{ErrorCode, JsonField, RequestError};
use crate::level::Level;
use crate::ogi::ladder::Rung;
use crate::ogi::opponent::Opponent;
use crate::ogi::search::Engine;
use crate::random::Seed;

const MOST_MEGABYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EngineOptions {
    pub level: Level,
    /// It takes the place of the level.
    pub rung: Option<Rung>,
    pub threads: usize,
    pub megabytes: usize,
    pub seed: Seed,
}

impl EngineOptions {
    pub(super) fn describe(self) -> Value {
        let integer = |default: u64, min: u64, max: u64| json!({"type": "int", "default": default, "min": min, "max": max});
        json!({
            "level": {"type": "string", "default": self.level.name(), "values": Level::ALL.map(Level::name)},
            "rung": integer(self.rung.map_or(0, u8::from).into(), 0, u8::from(Rung::TOP).into()),
            "threads": integer(self.threads as u64, 1, Engine::MOST_THREADS as u64),
            "hash": integer(self.megabytes as u64, 1, MOST_MEGABYTES),
            "seed": integer(self.seed.0, 0, JsonField::LARGEST),
        })
    }

    /// These defaults, with whatever `chosen` sets.
    pub(super) fn overridden(self, chosen: JsonField<'_>) -> Result<Self, RequestError> {
        let chosen = chosen.with_keys(&["level", "rung", "threads", "hash", "seed"])?;
        let count = |key, most| chosen.optional(key, |field| Ok(field.integer(1..=most)? as usize));
        let level = chosen.optional("level", |field| {
            let name = field.text()?;
            let known = Level::ALL.into_iter().find(|level| level.name() == name);
            known.ok_or_else(|| {
                field.invalid(format!("expected one of {}", Level::ALL.map(Level::name).join(", ")))
            })
        })?;
        let rung =
            chosen.optional("rung", |field| field.integer(0..=u8::from(Rung::TOP).into()))?;
        Ok(Self {
            level: level.unwrap_or(self.level),
            rung: match rung {
                Some(number) => Rung::new(number as u8),
                None => self.rung.filter(|_| level.is_none()),
            },
            threads: count("threads", Engine::MOST_THREADS as u64)?.unwrap_or(self.threads),
            megabytes: count("hash", MOST_MEGABYTES)?.unwrap_or(self.megabytes),
            seed: chosen
                .optional("seed", |field| field.integer(0..=JsonField::LARGEST))?
                .map_or(self.seed, Seed),
        })
    }

    pub(super) fn opponent(self) -> Result<Opponent, RequestError> {
        let rung = self.rung.unwrap_or(Rung::of(self.level));
        Opponent::try_new(rung, self.seed, self.megabytes, self.threads).map_err(|_| {
            let Self { megabytes, threads, .. } = self;
            let cause = format!("not enough memory for hash = {megabytes} and threads = {threads}");
            RequestError::new(ErrorCode::Internal, cause)
        })
    }
}
