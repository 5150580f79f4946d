//! Reads one hand's TOML.

use jiff::civil::{Date, DateTime};
use toml::de::{DeTable, DeValue};

use super::amount::{Amount, CURRENCIES, Stack};
use super::fingerprint::HandFingerprint;
use super::hand_error::{HandError, HandErrorKind};
use super::phh_action::read_action;
use super::record::{HandDetails, RecordedHand, Stakes, StatedResult};
use super::sections::PhhSection;
use crate::input::quoted;
use crate::poker::betting::MOST_SEATS;

/// Unknown keys are ignored.
pub fn read(section: &PhhSection) -> Result<RecordedHand, HandError> {
    let parsed = DeTable::parse(&section.text).map_err(|error| not_toml(section, &error))?;
    let document = parsed.get_ref();
    let table = section.heading.as_ref().and_then(|heading| heading.table_in(document));
    Fields(table.unwrap_or(document)).read()
}

fn not_toml(section: &PhhSection, error: &toml::de::Error) -> HandError {
    // What is never closed is noticed at the very end, and belongs to the last line with text.
    let at = error.span().map_or(0, |span| span.start).min(section.text.trim_end().len());
    let lines_before = section.text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    let line = section.first_line + lines_before;
    let cause = format!("line {line} is not valid TOML: {}", error.message().escape_debug());
    if section.heading.is_none() && !section.has_variant {
        let known = "no hand of PokerStars or GGPoker begins in it, and it is not PHH";
        HandErrorKind::NotAHistory.because(format!("{known}: {cause}"))
    } else {
        cause.into()
    }
}

struct Fields<'a>(&'a DeTable<'a>);

impl<'a> Fields<'a> {
    fn read(&self) -> Result<RecordedHand, HandError> {
        let variant = self.required("variant")?.as_str().ok_or("variant must be a string")?;
        if !variant.trim().eq_ignore_ascii_case("NT") {
            return Err(HandErrorKind::OtherGame.because(format!(
                "variant {} is not supported; only \"NT\", no-limit Texas hold'em, is",
                quoted(variant)
            )));
        }
        let seats = self.list("starting_stacks")?.len();
        if !(2..=MOST_SEATS).contains(&seats) {
            return Err(
                format!("starting_stacks has {seats} seats; a hand has 2 to {MOST_SEATS}").into()
            );
        }
        let action = |(index, value): (usize, &toml::Spanned<DeValue<'_>>)| {
            let text = value.get_ref().as_str().ok_or("actions must be strings")?;
            read_action(text, seats)
                .map_err(|cause| format!("action {}, {}: {cause}", index + 1, quoted(text)))
        };
        let stakes = self.stakes(seats)?;
        let stacks = self.by_seat("starting_stacks", seats, stack)?;
        let actions = self.list("actions")?.iter().enumerate().map(action);
        Ok(RecordedHand {
            stakes,
            stacks,
            actions: actions.collect::<Result<_, String>>()?,
            result: self.result(seats)?,
            players: self.players().filter(|names| names.len() == seats).unwrap_or_default(),
            details: self.details(),
            labels: HandFingerprint::of(self.0),
            ..RecordedHand::default()
        })
    }

    fn stakes(&self, seats: usize) -> Result<Stakes, String> {
        let trimming = self
            .get("ante_trimming_status")
            .map(|value| value.as_bool().ok_or("ante_trimming_status must be true or false"));
        let mut antes = self.by_seat("antes", seats, amount)?;
        let mut blinds = self.by_seat("blinds_or_straddles", seats, amount)?;
        // Where no small blind is posted, the big one may be the first.
        let (small_blind, big_blind) = (blinds[0].min(blinds[1]), blinds[0].max(blinds[1]));
        // Heads-up, PHH lists the button's forced bets first, though it sits second.
        if seats == 2 {
            antes.swap(0, 1);
            blinds.swap(0, 1);
        }
        Ok(Stakes {
            antes,
            blinds,
            small_blind,
            big_blind,
            min_bet: amount("min_bet", self.required("min_bet")?)?,
            trim_antes: trimming.transpose()?.unwrap_or(false),
            ..Stakes::default()
        })
    }

    fn result(&self, seats: usize) -> Result<StatedResult, String> {
        let stacks =
            self.get("finishing_stacks").map(|_| self.by_seat("finishing_stacks", seats, stack));
        let winnings = self.get("winnings").map(|_| self.by_seat("winnings", seats, amount));
        Ok(StatedResult::Totals {
            finishing_stacks: stacks.transpose()?,
            // Converters write zeros where a site does not say.
            winnings: winnings.transpose()?.filter(|all| all.iter().any(|won| won.0 != 0)),
        })
    }

    fn details(&self) -> HandDetails {
        let text = |key| self.get(key).and_then(DeValue::as_str);
        let code = text("currency").unwrap_or_default();
        let usual_sign = CURRENCIES.iter().find(|it| it.0 == code).map_or(code, |it| it.1);
        HandDetails {
            id: None,
            venue: text("venue").unwrap_or_default().into(),
            currency: text("currency_symbol").unwrap_or(usual_sign).into(),
            time: self.time(),
        }
    }

    fn time(&self) -> Option<DateTime> {
        let figure = |key| Some(self.get(key)?.as_integer()?.as_str());
        let [month, day] = ["month", "day"].map(|key| figure(key)?.parse().ok());
        let date = Date::new(figure("year")?.parse().ok()?, month?, day?).ok()?;
        let time = self.get("time").and_then(|time| time.as_datetime()?.to_string().parse().ok());
        Some(date.to_datetime(time.unwrap_or_default()))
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
