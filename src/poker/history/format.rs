//! The kinds of history that are written.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryFormat {
    Phh,
    Stars,
}

impl HistoryFormat {
    pub fn of(path: &Path) -> Result<Self, &'static str> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("phhs") => Ok(Self::Phh),
            Some("txt") => Ok(Self::Stars),
            _ => Err("a history's name must end in .phhs (PHH) or .txt (PokerStars text)"),
        }
    }
}
