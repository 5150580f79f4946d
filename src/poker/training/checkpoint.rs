//! Keeps a training run in a file, from which it can go on.

use std::io::{self, ErrorKind, Read, Write};

use super::regrets::{MOST_SITUATIONS, SituationRegrets};
use super::self_play::BlueprintTrainer;
use crate::locked;
use crate::poker::pro::{Bucket, SituationKey, Texture};
use crate::random::Seed;

/// Change the number whenever situations, buckets or textures change.
const HEADING: &[u8; 24] = b"parlor poker training 1\n";

impl BlueprintTrainer {
    /// Call it between rounds.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let blocks = self.regrets.blocks();
        out.write_all(HEADING)?;
        for number in [self.seed.0, self.rounds, blocks.len() as u64] {
            out.write_all(&number.to_le_bytes())?;
        }
        for block in &blocks {
            for number in [block.key.0, block.visits, u64::from(block.is_split())] {
                out.write_all(&number.to_le_bytes())?;
            }
            for (row, played) in block.rows.iter().zip(&block.played) {
                let figures = [row.regrets, *played].map(|sums| sums.map(f32::to_le_bytes));
                out.write_all(figures.as_flattened().as_flattened())?;
            }
        }
        Ok(())
    }

    pub fn read(input: &mut impl Read) -> io::Result<Self> {
        Self::read_whole(input).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => io::Error::other("the checkpoint is cut short"),
            _ => error,
        })
    }

    fn read_whole(input: &mut impl Read) -> io::Result<Self> {
        if bytes(input).ok().as_ref() != Some(HEADING) {
            return Err(io::Error::other("this is not a checkpoint of this version's training"));
        }
        let mut training = Self::new(Seed(number(input)?));
        training.rounds = number(input)?;
        let count = number(input)?;
        if count > MOST_SITUATIONS as u64 {
            return Err(damaged());
        }
        for _ in 0..count {
            let block = read_block(input)?;
            let key = block.key;
            *locked(training.regrets.find_or_add(key, || SituationRegrets::new(key))) = block;
        }
        Ok(training)
    }
}

fn read_block(input: &mut impl Read) -> io::Result<SituationRegrets> {
    let mut block = SituationRegrets::new(SituationKey(number(input)?));
    block.visits = number(input)?;
    let street = block.key.street();
    let textures = if number(input)? == 0 { 1 } else { Texture::count(street) };
    block.rows.resize(textures * Bucket::count(street), Default::default());
    block.played.resize(block.rows.len(), Default::default());
    for (row, played) in block.rows.iter_mut().zip(&mut block.played) {
        for figure in row.regrets.iter_mut().chain(played) {
            *figure = f32::from_le_bytes(bytes(input)?);
            if !figure.is_finite() {
                return Err(damaged());
            }
        }
    }
    Ok(block)
}

fn damaged() -> io::Error {
    io::Error::other("the checkpoint is damaged")
}

fn number(input: &mut impl Read) -> io::Result<u64> {
    bytes(input).map(u64::from_le_bytes)
}

fn bytes<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}
