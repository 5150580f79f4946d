//! `poker advise`.

use std::io;
use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::json;

use super::errors::InputErrors;
use super::histories::in_batches;
use super::rake::RakeFlags;
use crate::cli::tool::{Outcome, ToolFlags, rounded};
use crate::poker::coach::{ActionAdvice, Advice, Weakness, equity_at};
use crate::poker::history::{CoachedHand, Extent, Found, FoundHand, hands_in};
use crate::poker::view::View;
use crate::ui::DisplayOptions;
use crate::ui::layout::table;
use crate::ui::narrate::poker::hole_cards;
use crate::ui::narrate::{advice as words, cards};

#[derive(clap::Args)]
pub struct AdviseArgs {
    /// Histories of hands that stop at a decision
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rake: RakeFlags,
    #[command(flatten)]
    work: ToolFlags,
}

impl AdviseArgs {
    /// A bad hand or file does not stop the rest.
    pub fn run(self, display: &DisplayOptions) -> Outcome {
        self.work.start_threads()?;
        let mut errors = InputErrors::default();
        for batch in in_batches(hands_in(&self.files)) {
            let answer = |found: Found| found.map(|found| (self.answer(&found, display), found));
            let answers: Vec<_> = batch.into_par_iter().with_max_len(1).map(answer).collect();
            for answer in answers {
                errors.answer(answer, self.work.json, &mut io::stdout())?;
            }
        }
        errors.conclude()
    }

    fn answer(&self, found: &FoundHand, display: &DisplayOptions) -> Result<String, String> {
        let coached = CoachedHand::new(found.text.read(Extent::SoFar)?, self.rake.rake())?;
        let hand = coached.awaiting_an_action()?;
        let view = hand.own_view().ok_or("nobody is to act")?;
        let advice = Advice::on(&view, None).map_err(|cause| cause.to_string())?;
        if !self.work.json {
            return Ok(display
                .drawable(&for_a_person(found, &view, &advice, display))
                .into_owned());
        }
        let option = |choice: &ActionAdvice| {
            let action = coached.written(choice.action);
            let [frequency, ev, margin] = [choice.frequency, choice.ev, choice.margin].map(rounded);
            json!({"action": action, "frequency": frequency, "ev": ev, "margin": margin})
        };
        let options: Vec<_> = advice.choices.iter().map(option).collect();
        let equity = rounded(equity_at(&view));
        let rough = advice.weakness.map(|weakness| match weakness {
            Weakness::UnusualPlay(_) => "unusual_play",
            Weakness::Crowd => "crowd",
        });
        Ok(json!({"options": options, "equity": equity, "solved": advice.is_solved, "rough": rough}).to_string())
    }
}

fn for_a_person(
    found: &FoundHand,
    view: &View<'_>,
    advice: &Advice,
    display: &DisplayOptions,
) -> String {
    let text = display.text;
    let held =
        [view.seat_name().into(), hole_cards(view.hole), cards(view.table.board())].join("  ");
    let mut lines = vec![
        format!("{}: {}", found.place(), held.trim_end()),
        words::equity(view, advice, equity_at(view), text),
        words::source(view, advice, text),
    ];
    lines.extend(table("<>", &words::options(view, advice, text)));
    lines.join("\n  ")
}
