//! `parlor today`.

use jiff::civil::Date;

use super::play::CommandIo;
use super::tool::Outcome;
use crate::daily::read_date;
use crate::ui::StartAt;

#[derive(clap::Args)]
pub struct Args {
    /// A past day, which is for practice and does not count
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
}

fn date(typed: &str) -> Result<Date, &'static str> {
    read_date(typed).ok_or("a date is YYYY-MM-DD, such as 2027-01-31")
}

impl Args {
    pub fn run(self, command_io: &impl CommandIo) -> Outcome {
        command_io.launch(StartAt::Today(self.date))
    }
}
