//! `poker replay`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::errors::InputErrors;
use crate::cli::tool::Outcome;
use crate::poker::history::{
    self, Amount, Extent, FoundHand, RecordedHand, ReplayedHand, hands_in,
};
use crate::poker::seat::Seat;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// Files, folders or zips of PokerStars', GGPoker's or PHH histories
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each hand
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReplayJson<'a> {
    /// Only a site's hand has these two.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<&'a [String]>,
    #[serde(flatten)]
    outcome: history::ReplayOutcome,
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
        let hand = found.text.read(Extent::Whole)?;
        let outcome = ReplayedHand::of(&hand)?.outcome;
        let id = hand.details.id.as_deref();
        if self.json {
            let json = ReplayJson { id, players: id.map(|_| &hand.players[..]), outcome };
            serde_json::to_string(&json).map_err(|error| error.to_string())
        } else {
            Ok(format!("{}: {}", found.place(), describe(outcome, &hand)))
        }
    }
}

fn describe(outcome: history::ReplayOutcome, hand: &RecordedHand) -> String {
    match outcome {
        history::ReplayOutcome::Finished { finishing_stacks, nets, rake, cash_outs } => {
            let shown = |(stack, net): (Option<Amount>, Amount)| match stack {
                Some(stack) => stack.to_string(),
                None => format!("unknown({net:+})"),
            };
            let stacks: Vec<_> = finishing_stacks.into_iter().zip(nets).map(shown).collect();
            let rake = rake.map(|rake| format!(", after a rake of {rake}")).unwrap_or_default();
            let cash_out = |(seat, paid): (usize, Option<Amount>)| {
                Some(format!("; {} cashed out for {}", hand.actor(Seat::new(seat)), paid?))
            };
            let cash_outs: String =
                (0..).zip(cash_outs.unwrap_or_default()).filter_map(cash_out).collect();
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
