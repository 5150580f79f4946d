//! `poker replay`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::errors::InputErrors;
use super::histories::{FoundHand, hands_in};
use crate::cli::tool::Outcome;
use crate::poker::history::{self, Amount, replay};

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// .phh or .phhs files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each hand
    #[arg(long)]
    json: bool,
}

impl ReplayArgs {
    /// A bad hand or file does not stop the rest.
    pub fn run(self) -> Outcome {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut errors = InputErrors::default();
        for found in hands_in(&self.files) {
            let answer = found.map(|found| (self.line_for(&found), found));
            errors.answer(answer, self.json, &mut out)?;
        }
        out.flush()?;
        errors.conclude()
    }

    fn line_for(&self, found: &FoundHand) -> Result<String, String> {
        let outcome = replay(&found.section)?;
        if self.json {
            serde_json::to_string(&outcome).map_err(|error| error.to_string())
        } else {
            Ok(format!("{}: {}", found.place(), describe(outcome)))
        }
    }
}

fn describe(outcome: history::ReplayOutcome) -> String {
    match outcome {
        history::ReplayOutcome::Finished { finishing_stacks, nets, rake, cash_outs } => {
            let shown = |(stack, net): (Option<Amount>, Amount)| match stack {
                Some(stack) => stack.to_string(),
                None => format!("unknown({net:+})"),
            };
            let stacks: Vec<_> = finishing_stacks.into_iter().zip(nets).map(shown).collect();
            let rake = rake.map(|rake| format!(", after a rake of {rake}")).unwrap_or_default();
            let cash_out = |(player, paid): (usize, Option<Amount>)| {
                Some(format!("; p{player} cashed out for {}", paid?))
            };
            let cash_outs: String =
                (1..).zip(cash_outs.unwrap_or_default()).filter_map(cash_out).collect();
            format!("finishing stacks {}{rake}{cash_outs}", stacks.join(" "))
        }
        history::ReplayOutcome::Unfinished {
            to_act: Some(player),
            call: Some(call),
            min_raise_to,
            max_raise_to,
        } => {
            let raise = match (min_raise_to, max_raise_to) {
                (Some(least), Some(most)) => format!("may raise to between {least} and {most}"),
                (Some(least), None) => format!("may raise to {least} or more"),
                (None, _) => "may not raise".into(),
            };
            format!("{player} to act, with {call} to call, and {raise}")
        }
        history::ReplayOutcome::Unfinished { .. } => {
            "waiting for cards to be dealt or shown".into()
        }
    }
}
