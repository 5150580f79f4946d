//! The limit on the text of one hand, in any format.

use std::io;

/// In bytes.
pub const LARGEST_HAND: usize = 1 << 20;

pub fn too_large(first_line: usize) -> io::Error {
    let cause = format!("the hand at line {first_line} is larger than the limit of 1 MiB");
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
