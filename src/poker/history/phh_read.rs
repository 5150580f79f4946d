//! Reads one hand's TOML.

use toml::de::{DeTable, DeValue};

use super::amount::{Amount, Stack};
use super::fingerprint::HandFingerprint;
use super::phh_action::PhhAction;
use super::sections::PhhSection;
use crate::input::quoted;
use crate::poker::Chips;
use crate::poker::betting::{ForcedBets, MOST_SEATS, PerSeat};

/// The fields of one hand. Unknown keys are ignored.
pub struct PhhHand {
    pub antes: Vec<Amount>,
    pub blinds: Vec<Amount>,
    pub min_bet: Amount,
    pub stacks: Vec<Stack>,
    pub trim_antes: bool,
    pub actions: Vec<PhhAction>,
    pub finishing_stacks: Option<Vec<Stack>>,
    /// What each seat collected from the pots, after any rake.
    pub winnings: Option<Vec<Amount>>,
    /// Empty unless there is a name for every seat.
    pub players: Vec<String>,
    pub labels: HandFingerprint,
}

impl PhhHand {
    pub fn read(section: &PhhSection) -> Result<Self, String> {
        let parsed = DeTable::parse(&section.text).map_err(|error| not_toml(section, &error))?;
        let document = parsed.get_ref();
        let table = section.heading.as_ref().and_then(|heading| heading.table_in(document));
        Fields(table.unwrap_or(document)).read()
    }

    /// Heads-up, PHH lists the button's forced bets first, though it sits second.
    pub fn forced_bets(&self, in_chips: impl Fn(Amount) -> Chips) -> ForcedBets {
        let by_seat = |amounts: &[Amount]| {
            let mut chips: PerSeat =
                std::array::from_fn(|seat| amounts.get(seat).copied().map_or(0, &in_chips));
            if self.stacks.len() == 2 {
                chips.swap(0, 1);
            }
            chips
        };
        let (antes, blinds) = (by_seat(&self.antes), by_seat(&self.blinds));
        ForcedBets { antes, blinds, min_bet: in_chips(self.min_bet), trim_antes: self.trim_antes }
    }
}

fn not_toml(section: &PhhSection, error: &toml::de::Error) -> String {
    // What is never closed is noticed at the very end, and belongs to the last line with text.
    let at = error.span().map_or(0, |span| span.start).min(section.text.trim_end().len());
    let lines_before = section.text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    let is_foreign = section.heading.is_none() && !section.has_variant;
    format!(
        "line {} is not valid TOML: {}{}",
        section.first_line + lines_before,
        error.message().escape_debug(),
        if is_foreign { "; only PHH is read" } else { "" }
    )
}

struct Fields<'a>(&'a DeTable<'a>);

impl<'a> Fields<'a> {
    fn read(&self) -> Result<PhhHand, String> {
        let variant = self.required("variant")?.as_str().ok_or("variant must be a string")?;
        if !variant.trim().eq_ignore_ascii_case("NT") {
            return Err(format!(
                "variant {} is not supported; only \"NT\", no-limit Texas hold'em, is",
                quoted(variant)
            ));
        }
        let seats = self.list("starting_stacks")?.len();
        if !(2..=MOST_SEATS).contains(&seats) {
            return Err(format!("starting_stacks has {seats} seats; a hand has 2 to {MOST_SEATS}"));
        }
        let action = |(index, value): (usize, &toml::Spanned<DeValue<'_>>)| {
            let text = value.get_ref().as_str().ok_or("actions must be strings")?;
            PhhAction::read(text, seats)
                .map_err(|cause| format!("action {}, {}: {cause}", index + 1, quoted(text)))
        };
        let trimming = self
            .get("ante_trimming_status")
            .map(|value| value.as_bool().ok_or("ante_trimming_status must be true or false"));
        Ok(PhhHand {
            antes: self.by_seat("antes", seats, amount)?,
            blinds: self.by_seat("blinds_or_straddles", seats, amount)?,
            min_bet: amount("min_bet", self.required("min_bet")?)?,
            stacks: self.by_seat("starting_stacks", seats, stack)?,
            trim_antes: trimming.transpose()?.unwrap_or(false),
            actions: self
                .list("actions")?
                .iter()
                .enumerate()
                .map(action)
                .collect::<Result<_, _>>()?,
            finishing_stacks: self
                .get("finishing_stacks")
                .map(|_| self.by_seat("finishing_stacks", seats, stack))
                .transpose()?,
            winnings: self
                .get("winnings")
                .map(|_| self.by_seat("winnings", seats, amount))
                .transpose()?
                // Converters write zeros where a site does not say.
                .filter(|winnings| winnings.iter().any(|won| won.0 != 0)),
            players: self.players().filter(|names| names.len() == seats).unwrap_or_default(),
            labels: HandFingerprint::of(self.0),
        })
    }

    fn players(&self) -> Option<Vec<String>> {
        let names = self.list("players").ok()?.iter();
        names.map(|name| name.get_ref().as_str().map(String::from)).collect()
    }

    fn get(&self, key: &str) -> Option<&'a DeValue<'a>> {
        self.0.get(key).map(toml::Spanned::get_ref)
    }

    fn required(&self, key: &str) -> Result<&'a DeValue<'a>, String> {
        self.get(key).ok_or_else(|| format!("{key} is missing"))
    }

    fn list(&self, key: &str) -> Result<&'a [toml::Spanned<DeValue<'a>>], String> {
        self.required(key)?
            .as_array()
            .map(AsRef::as_ref)
            .ok_or_else(|| format!("{key} must be a list"))
    }

    fn by_seat<T>(
        &self,
        key: &str,
        seats: usize,
        read: fn(&str, &DeValue<'_>) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let list = self.list(key)?;
        if list.len() != seats {
            return Err(format!("{key} has {} entries for {seats} seats", list.len()));
        }
        list.iter().map(|value| read(key, value.get_ref())).collect()
    }
}

fn stack(key: &str, value: &DeValue<'_>) -> Result<Stack, String> {
    match value {
        DeValue::Float(number) if matches!(number.as_str(), "inf" | "+inf") => Ok(None),
        _ => amount(key, value).map(Some),
    }
}

fn amount(key: &str, value: &DeValue<'_>) -> Result<Amount, String> {
    let read = match value {
        DeValue::Integer(number) if number.radix() == 10 => number.as_str().parse(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_err(|error| error.to_string())
            .and_then(|number| number.to_string().parse()),
        DeValue::Float(number) => number.as_str().parse(),
        _ => return Err(format!("{key} must be in numbers")),
    };
    read.map_err(|cause| format!("{key}: {cause}"))
}
