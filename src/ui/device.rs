//! What is known of the terminal that a front end has been given.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Device {
    pub prefers_japanese: bool,
    /// Whether colour suits it, when the settings leave that open.
    pub wants_color: bool,
    /// Whether it has 256 colours, and not only 16.
    pub has_rich_color: bool,
    /// Whether it understands no escape codes.
    pub is_dumb: bool,
}

impl Device {
    /// `variable` looks up an environment variable of whoever sits at the terminal.
    pub fn described_by(variable: impl Fn(&str) -> Option<String>, is_terminal: bool) -> Self {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        let term = variable("TERM").unwrap_or_default();
        let is_dumb = term == "dumb";
        Self {
            prefers_japanese: locale.is_some_and(|locale| locale.starts_with("ja")),
            wants_color: is_terminal && !is_dumb && variable("NO_COLOR").is_none(),
            has_rich_color: variable("COLORTERM").is_some() || term.contains("256"),
            is_dumb,
        }
    }
}
