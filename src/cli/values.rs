//! Parsers for the values of flags. Like typed answers, they may be full-width and in any case.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{EnumValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, ValueEnum};

use crate::input::{fold, normalize};
use crate::name::Name;
use crate::poker::history::HistoryFormat;

#[derive(Clone)]
struct Folded<P>(P);

impl<P: TypedValueParser> TypedValueParser for Folded<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, arg, fold(&value.to_string_lossy()).as_ref())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

pub fn one_of<T: ValueEnum + Send + Sync + 'static>() -> impl TypedValueParser<Value = T> {
    Folded(EnumValueParser::<T>::new())
}

pub fn number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display + Clone + Send + Sync + 'static,
{
    move |text: &str| {
        let number = normalize(text).parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("the valid values are {} to {}", range.start(), range.end()))
    }
}

/// How many games, hands or samples to run.
pub fn count() -> impl TypedValueParser<Value = u64> {
    number(1..=1_000_000_000_000)
}

/// One flag's list of names. A bare `Vec` would make clap expect the flag many times.
#[derive(Clone, Debug)]
pub struct Names(pub Vec<Name>);

pub fn names(text: &str) -> Result<Names, crate::name::NameError> {
    Name::list(text).map(Names)
}

/// A FEEN may start with one dash, but two are a mistyped flag. It is parsed later, as data.
pub fn feen(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") {
        Err("there is no such flag; --help lists them")
    } else {
        Ok(text.to_owned())
    }
}

/// Made absolute, so that a game resumed from another folder adds to the same file.
pub fn history(text: &str) -> Result<PathBuf, String> {
    HistoryFormat::of(text.as_ref())?;
    std::path::absolute(text).map_err(|error| error.to_string())
}

/// Like [`one_of`], for the library's public types, which keep clap out of their interface.
pub fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| {
        all.iter().copied().find(|&value| name(value) == text).ok_or("no such name")
    };
    Folded(PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(find))
}
