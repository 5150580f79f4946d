//! What is known of the terminal that a front end has been given.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TerminalFeatures {
    pub prefers_japanese: bool,
    /// Whether colour suits it, when the settings leave that open.
    pub wants_color: bool,
    /// Whether it has 256 colours, and not only 16.
    pub has_rich_color: bool,
    /// The Linux console and old terminals have none, and a pipe's reader is not known.
    pub has_emoji: bool,
    /// Whether it understands no escape codes.
    pub is_dumb: bool,
}

impl TerminalFeatures {
    /// `variable` looks up an environment variable of whoever sits at the terminal. They may be a
    /// visitor, so the libraries that read this process's variables do not serve.
    pub fn described_by(variable: impl Fn(&str) -> Option<String>, is_terminal: bool) -> Self {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_dumb = term == "dumb";
        Self {
            prefers_japanese: prefers_japanese(variable),
            wants_color: color_asked_for(variable).unwrap_or(is_terminal && !is_dumb),
            has_rich_color: variable("COLORTERM").is_some() || term.contains("256"),
            has_emoji: is_terminal && !is_dumb && term != "linux" && !term.starts_with("vt"),
            is_dumb,
        }
    }
}

/// None if the variables leave it open.
fn color_asked_for(variable: impl Fn(&str) -> Option<String>) -> Option<bool> {
    if variable("NO_COLOR").is_some() {
        Some(false)
    } else if variable("CLICOLOR_FORCE").is_some_and(|value| value != "0") {
        Some(true)
    } else if variable("CLICOLOR").is_some_and(|value| value == "0") {
        Some(false)
    } else {
        None
    }
}

/// As in gettext, the list in `LANGUAGE` comes before the locale, unless that is plain C.
fn prefers_japanese(variable: impl Fn(&str) -> Option<String>) -> bool {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable);
    let locale = locale.unwrap_or_default();
    if locale == "C" || locale == "POSIX" {
        return false;
    }
    let list = variable("LANGUAGE").unwrap_or_default();
    for tag in list.split(':').chain([locale.as_str()]) {
        let language = tag.split(['_', '-', '.', '@']).next().unwrap_or(tag);
        match language.to_ascii_lowercase().as_str() {
            "ja" | "japanese" => return true,
            "en" | "english" | "c" | "posix" => return false,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn device(variables: &str, is_terminal: bool) -> TerminalFeatures {
        let variable = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
        };
        TerminalFeatures::described_by(variable, is_terminal)
    }

    #[test]
    fn the_language_is_the_first_that_we_have() {
        for variables in [
            "LANG=ja",
            "LANG=ja_JP.eucJP",
            "LANG=ja-JP",
            "LANG=ja.UTF-8 LC_ALL=",
            "LANGUAGE=ja",
            "LANGUAGE=ja LANG=C.UTF-8",
            "LANGUAGE=fr::ja_JP:en LANG=en_US.UTF-8",
            "LANGUAGE=fr LANG=ja_JP.UTF-8",
        ] {
            assert!(device(variables, true).prefers_japanese, "{variables}");
        }
        for variables in [
            "",
            "LANG=jam_JM",
            "LANGUAGE=jam:jav",
            "LANGUAGE=en_GB:ja LANG=ja_JP.UTF-8",
            "LANGUAGE=ja LC_ALL=C",
            "LANGUAGE=ja LANG=POSIX",
            "LC_MESSAGES=en_US LANG=ja_JP",
        ] {
            assert!(!device(variables, true).prefers_japanese, "{variables}");
        }
    }

    #[test]
    fn colour_follows_the_usual_variables() {
        for (variables, on_a_terminal, in_a_pipe) in [
            ("", true, false),
            ("NO_COLOR=", true, false),
            ("NO_COLOR=1", false, false),
            ("TERM=dumb", false, false),
            ("CLICOLOR=0", false, false),
            ("CLICOLOR=1", true, false),
            ("CLICOLOR_FORCE=0", true, false),
            ("CLICOLOR_FORCE=1 CLICOLOR=0", true, true),
            ("CLICOLOR_FORCE=1 NO_COLOR=1", false, false),
        ] {
            assert_eq!(device(variables, true).wants_color, on_a_terminal, "{variables}");
            assert_eq!(device(variables, false).wants_color, in_a_pipe, "{variables}");
        }
    }
}
