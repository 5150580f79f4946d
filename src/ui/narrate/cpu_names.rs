//! What CPUs are called, which is never what a player at the same game is called.

use crate::name::Name;
use crate::ui::text::Text;

/// The number in a name such as `CPU 2`, `cpu2` or `CPU 2 (Veteran)`.
fn number_claimed(name: &Name) -> Option<usize> {
    let key = name.key();
    let (_, rest) = key.split_once("cpu")?;
    let mut runs_of_digits = rest.split(|c: char| !c.is_ascii_digit());
    runs_of_digits.find(|digits| !digits.is_empty())?.parse().ok()
}

/// The name of the CPU at `index` among several. Numbers that humans go by are left out.
pub fn numbered<'a>(index: usize, humans: impl Iterator<Item = &'a Name>) -> String {
    let claimed: Vec<_> = humans.filter_map(number_claimed).collect();
    let mut free = (1..).filter(|number| !claimed.contains(number));
    format!("CPU {}", free.nth(index).unwrap_or_default())
}

/// The name of a game's only CPU.
pub fn alone<'a>(
    strength: String,
    mut humans: impl Iterator<Item = &'a Name>,
    text: Text,
) -> String {
    if humans.any(|name| name.key().contains("cpu")) {
        text.computer(strength)
    } else {
        text.cpu(strength)
    }
}
