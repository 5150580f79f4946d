//! Geometry: the squares that each piece attacks.
//!
//! Sliders use "kindergarten" tables: one multiplication gathers a line's occupancy into six bits.
//! All the tables are built at compile time, and those of the sliders take 8 KiB, so they stay in
//! the first-level cache beside the network's weights.

use super::{Bitboard, Piece, PieceKind, Side, Square};

type Offset = (i8, i8);

const KNIGHT_STEPS: [Offset; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const KING_STEPS: [Offset; 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// Builds an array at compile time, where closures are not available.
macro_rules! table {
    ($length:expr, $blank:expr, |$index:ident| $value:expr) => {{
        let (mut table, mut $index) = ([$blank; $length], 0);
        while $index < $length {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

const fn leaps(steps: &[Offset]) -> [u64; 64] {
    table!(64, 0, |from| {
        let mut reached = 0;
        let mut step = 0;
        while step < steps.len() {
            reached |= ray(from, steps[step], u64::MAX);
            step += 1;
        }
        reached
    })
}

/// The squares along `step` from `from`, up to and including the first occupied one.
const fn ray(from: usize, step: Offset, occupied: u64) -> u64 {
    let mut reached = 0;
    let mut at = Square::from_index(from);
    while let Some(next) = at.offset(step.0, step.1) {
        reached |= next.bit().0;
        if occupied & next.bit().0 != 0 {
            break;
        }
        at = next;
    }
    reached
}

const fn both_ways(from: usize, step: Offset, occupied: u64) -> u64 {
    ray(from, step, occupied) | ray(from, (-step.0, -step.1), occupied)
}

/// The step that leads from one square to the other along a rank, file or diagonal.
const fn step_towards(from: usize, to: usize) -> Option<Offset> {
    let files = (to % 8) as i8 - (from % 8) as i8;
    let ranks = (to / 8) as i8 - (from / 8) as i8;
    let aligned = from != to && (files == 0 || ranks == 0 || files.abs() == ranks.abs());
    if aligned { Some((files.signum(), ranks.signum())) } else { None }
}

const FILE_A: u64 = Bitboard::file(0).0;
const FILE_B: u64 = Bitboard::file(1).0;
/// Multiplying by the diagonal c2–h7 moves a2…a7 into the top six bits, a7 lowest.
const FILE_GATHER: u64 = 0x0080_4020_1008_0400;

static KNIGHT: [u64; 64] = leaps(&KNIGHT_STEPS);
static KING: [u64; 64] = leaps(&KING_STEPS);
static TOKIN: [[u64; 64]; 2] = [
    leaps(&[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1)]),
    leaps(&[(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, -1)]),
];
static DIAGONALS: [[u64; 2]; 64] =
    table!(64, [0; 2], |from| [both_ways(from, (1, 1), 0), both_ways(from, (1, -1), 0)]);

/// By file and inner occupancy: the files attacked along a line, copied to every rank.
static ACROSS: [[u64; 64]; 8] = table!(8, [0; 64], |file| {
    table!(64, 0, |inner| both_ways(file, (1, 0), (inner as u64) << 1) * FILE_A)
});

/// By rank and gathered occupancy: the squares attacked along the a-file.
static UP_AND_DOWN: [[u64; 64]; 8] = table!(8, [0; 64], |rank| {
    table!(64, 0, |inner| {
        let mut occupied = 0;
        let mut bit = 0;
        while bit < 6 {
            occupied |= (inner as u64 >> bit & 1) << (8 * (6 - bit));
            bit += 1;
        }
        both_ways(rank * 8, (0, 1), occupied)
    })
});

static BETWEEN: [[u64; 64]; 64] = table!(64, [0; 64], |from| {
    table!(64, 0, |to| match step_towards(from, to) {
        Some(step) => ray(from, step, 1 << to) & !(1 << to),
        None => 0,
    })
});

static BEYOND: [[u64; 64]; 64] = table!(64, [0; 64], |from| {
    table!(64, 0, |to| match step_towards(from, to) {
        Some(step) => ray(from, step, 0),
        None => 0,
    })
});

#[inline(always)]
fn along(line: u64, from: Square, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 & line).wrapping_mul(FILE_B) >> 58;
    ACROSS[usize::from(from.file())][inner as usize] & line
}

#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let [rising, falling] = DIAGONALS[from.index()];
    Bitboard(along(rising, from, occupied) | along(falling, from, occupied))
}

#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let inner = (occupied.0 >> from.file() & FILE_A).wrapping_mul(FILE_GATHER) >> 58;
    let file = UP_AND_DOWN[usize::from(from.rank())][inner as usize] << from.file();
    Bitboard(file | along(0xff << (8 * from.rank()), from, occupied))
}

#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

#[inline(always)]
pub fn tokin(side: Side, from: Square) -> Bitboard {
    Bitboard(TOKIN[side.index()][from.index()])
}

/// The squares that `piece` attacks from `from`.
#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.kind {
        PieceKind::Fu => from.bit().forward(piece.side),
        PieceKind::Knight => knight(from),
        PieceKind::Bishop => bishop(from, occupied),
        PieceKind::Rook => rook(from, occupied),
        PieceKind::Princess => bishop(from, occupied) | knight(from),
        PieceKind::Tokin => tokin(piece.side, from),
        PieceKind::King => king(from),
    }
}

/// The squares from which `piece` would attack `target`.
#[inline(always)]
pub fn towards(piece: Piece, target: Square, occupied: Bitboard) -> Bitboard {
    of(Piece::new(!piece.side, piece.kind), target, occupied)
}

/// The squares strictly between two that share a line; otherwise none.
#[inline(always)]
pub fn between(from: Square, to: Square) -> Bitboard {
    Bitboard(BETWEEN[from.index()][to.index()])
}

/// The ray from `from` through `to` to the edge, if they share a line.
#[inline(always)]
pub fn ray_through(from: Square, to: Square) -> Bitboard {
    Bitboard(BEYOND[from.index()][to.index()])
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn slider_tables_agree_with_walking_the_rays() {
        let mut rng = crate::random::Seed(1).stream("occupancy", 0);
        for _ in 0..200 {
            let occupied = rng.random::<u64>() & rng.random::<u64>();
            for from in Square::all() {
                let walk = |step| both_ways(from.index(), step, occupied);
                assert_eq!(rook(from, Bitboard(occupied)).0, walk((1, 0)) | walk((0, 1)));
                assert_eq!(bishop(from, Bitboard(occupied)).0, walk((1, 1)) | walk((1, -1)));
            }
        }
    }
}
