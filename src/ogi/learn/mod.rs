//! Learns the network from nothing by self-play, and measures changes by self-play matches.
//!
//! The first network learns to count material in random games. Each later generation plays itself,
//! and the next network learns to predict what those searches found and how the games ended.

mod duel;
mod model;
mod selfplay;
mod trainer;

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use duel::{DuelPlayer, duel};
pub use selfplay::random_opening;

use self::model::Model;
use self::selfplay::{Sample, SelfPlayGame};
use crate::random::Seed;
use rayon::prelude::*;

pub struct TrainingRun {
    /// Holds each generation's games and weights, so that a stopped run continues.
    pub folder: PathBuf,
    pub generations: u32,
    /// The games of a full-sized generation.
    pub games: u32,
    pub seed: Seed,
}

/// What one generation came to.
pub struct GenerationReport {
    pub generation: u32,
    pub samples: usize,
    pub loss: f32,
    pub network: PathBuf,
}

impl TrainingRun {
    /// Runs the generations that the folder does not have yet.
    pub fn run(&self, mut learnt: impl FnMut(&GenerationReport)) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut model = Model::random(self.seed);
        for generation in 0..=self.generations {
            let weights = self.file(generation, "weights");
            if weights.exists() {
                model = Model::from_bytes(&fs::read(&weights)?).ok_or_else(|| foreign(&weights))?;
                continue;
            }
            let seed = self.seed.derive("generation", u64::from(generation));
            let samples = if generation == 0 {
                selfplay::material_lessons(self.games / 2, seed)
            } else {
                self.play(generation, &model, seed)?;
                self.recent_samples(generation)?
            };
            let loss = trainer::train(&mut model, &samples, seed);
            let network = self.file(generation, "bin");
            write_whole(&network, &model.network_file())?;
            write_whole(&weights, &model.to_bytes())?;
            learnt(&GenerationReport { generation, samples: samples.len(), loss, network });
        }
        Ok(())
    }

    fn file(&self, generation: u32, extension: &str) -> PathBuf {
        self.folder.join(format!("generation-{generation:02}.{extension}"))
    }

    /// The first generations are small and quick, because each soon outgrows its own games.
    fn play(&self, generation: u32, model: &Model, seed: Seed) -> io::Result<()> {
        let path = self.file(generation, "games");
        if path.exists() {
            return Ok(());
        }
        let games = self.games * generation.min(4) / 4;
        let nodes = 400 + 40 * u64::from(generation);
        let mut lines = Vec::new();
        for record in selfplay::play_games(&Arc::new(model.network()), games, nodes, seed) {
            serde_json::to_writer(&mut lines, &record)?;
            lines.push(b'\n');
        }
        write_whole(&path, &lines)
    }

    /// The games of the oldest third of the generations are too weak to learn from.
    fn recent_samples(&self, generation: u32) -> io::Result<Vec<Sample>> {
        let mut samples = Vec::new();
        for earlier in generation / 3 + 1..=generation {
            let lines = BufReader::new(fs::File::open(self.file(earlier, "games"))?).lines();
            let records = lines.map(|line| Ok(serde_json::from_str(&line?)?));
            let records: Vec<SelfPlayGame> = records.collect::<io::Result<_>>()?;
            samples.par_extend(records.par_iter().flat_map_iter(SelfPlayGame::samples));
        }
        Ok(samples)
    }
}

fn foreign(path: &Path) -> io::Error {
    io::Error::other(format!("{} holds the weights of another network", path.display()))
}

/// A run that is killed must not leave half a file for the next to trust.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)?;
    fs::rename(partial, path)
}
