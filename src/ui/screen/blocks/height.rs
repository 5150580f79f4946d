//! How a column's rows are shared among its blocks.

/// How many rows a block can make do with, and how many it could use.
#[derive(Clone, Copy)]
pub struct Height {
    pub least: u16,
    pub most: u16,
}

impl Height {
    pub fn exactly(rows: usize) -> Self {
        Self::between(rows, rows)
    }

    pub fn between(least: usize, most: usize) -> Self {
        let most = most.min(u16::MAX.into()) as u16;
        Self { least: least.min(most.into()) as u16, most }
    }
}

/// Each block gets the least that it needs, and the spare rows go round those that could use more.
pub fn share_out(heights: &[Height], available: u16) -> Vec<u16> {
    let mut rows: Vec<u16> = heights.iter().map(|height| height.least).collect();
    let mut spare = rows.iter().fold(available, |spare, &taken| spare.saturating_sub(taken));
    loop {
        let before = spare;
        for (rows, height) in rows.iter_mut().zip(heights) {
            if spare > 0 && *rows < height.most {
                *rows += 1;
                spare -= 1;
            }
        }
        if spare == before {
            return rows;
        }
    }
}
