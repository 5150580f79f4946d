//! The rule pages, which live in text files beside this one. A line that starts with `#` is a heading.

use super::Text;
use crate::store::GameKind;

/// The same file in both languages; a missing one fails the build.
macro_rules! page {
    ($text:expr, $name:literal) => {
        match $text {
            Text::English => include_str!(concat!("pages/", $name, ".en.txt")),
            Text::Japanese => include_str!(concat!("pages/", $name, ".ja.txt")),
        }
    };
}

/// A page has three parts: the rules, the full screen's keys, and line mode's commands.
const PART: &str = "\n---\n";

impl Text {
    fn page(self, game: GameKind) -> Vec<&'static str> {
        let page = match game {
            GameKind::OldMaid => page!(self, "old-maid"),
            GameKind::Poker => page!(self, "poker"),
            GameKind::Ogi => page!(self, "ogi"),
        };
        page.split(PART).collect()
    }

    /// How to open a host.
    pub fn hosting_page(self) -> String {
        page!(self, "hosting").into()
    }

    /// What the coach's figures mean.
    pub fn coach_page(self) -> String {
        page!(self, "coach").into()
    }

    pub fn tracker_page(self) -> String {
        page!(self, "tracker").into()
    }

    pub fn solver_page(self) -> String {
        page!(self, "solver").into()
    }

    pub fn analysis_page(self) -> String {
        page!(self, "analysis").into()
    }

    pub fn review_page(self) -> String {
        page!(self, "review").into()
    }

    /// What a visitor may put after their ssh command.
    pub fn remote_commands(self) -> String {
        page!(self, "commands").trim_end().into()
    }

    /// Without the keys of the game's table.
    pub fn rules(self, game: GameKind) -> String {
        self.page(game)[0].into()
    }

    pub fn rules_and_keys(self, game: GameKind) -> String {
        self.page(game)[..2].join("\n\n")
    }

    pub fn rules_and_commands(self, game: GameKind) -> String {
        self.page(game).into_iter().step_by(2).collect::<Vec<_>>().join("\n\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_page_has_its_three_parts_line_for_line_in_both_languages() {
        for game in GameKind::ALL {
            let lines = |text: Text| {
                text.page(game).iter().map(|part| part.lines().count()).collect::<Vec<_>>()
            };
            assert_eq!(lines(Text::English).len(), 3);
            assert_eq!(lines(Text::English), lines(Text::Japanese), "{game:?}");
        }
    }
}
