//! The FIGlet title.

use std::sync::LazyLock;

use figlet_rs::FIGlet;

pub const VERSION: &str = concat!("v", env!("CARGO_PKG_VERSION"));

pub fn lines() -> &'static [String] {
    static LINES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let art = FIGlet::standard()
            .ok()
            .and_then(|font| font.convert("Parlor").map(|figure| figure.as_str()));
        art.as_deref()
            .unwrap_or("Parlor")
            .lines()
            .map(|line| line.trim_end().to_owned())
            .filter(|line| !line.is_empty())
            .collect()
    });
    &LINES
}
