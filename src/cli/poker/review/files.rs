//! Reviews the hands in PHH files as they stream by.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::verdict::{Origin, Skipped, Verdict};
use crate::cli::poker::histories::{Errors, Found, hands_in, in_batches};
use crate::cli::tool::{Failure, Outcome, progress};
use crate::input::quoted;
use crate::poker::Chips;
use crate::poker::coach::{Mistake, Review, Takings, mistakes_in};
use crate::poker::history::SixMax;
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::view::SeenHand;

/// A hand that can be judged.
struct Case {
    hand: SeenHand,
    seat: Seat,
    won: Chips,
    origin: Origin,
}

/// Whose hands are wanted. Without a name, it is whoever the first hand is dealt to.
struct Pupil<'a> {
    asked_for: Option<&'a str>,
    found: Option<String>,
}

impl Pupil<'_> {
    fn case(&mut self, found: &Found) -> Result<Case, String> {
        let six_max = SixMax::read(&found.section)?;
        let seat = match self.asked_for {
            Some(name) => six_max.seat_named(name)?,
            None => six_max.hero()?,
        };
        let (hand, won) = six_max.finished(seat)?;
        let name = six_max.name_of(seat);
        let first = self.found.get_or_insert_with(|| name.clone());
        if self.asked_for.is_none() && six_max.has_names() && *first != name {
            let [name, first] = [&name, &*first].map(|name| quoted(name));
            return Err(format!("it is dealt to {name} and not {first}; choose with --player"));
        }
        let origin =
            Origin { source: found.file.clone(), number: found.number, scale: six_max.scale };
        Ok(Case { hand, seat, won, origin })
    }
}

/// A hand that cannot be judged is named at once. It fails if a file cannot be read, or no hand can
/// be judged.
pub fn review(files: &[PathBuf], player: Option<&str>, stop: &AtomicBool) -> (Verdict, Outcome) {
    let mut pupil = Pupil { asked_for: player, found: None };
    let mut verdict = Verdict::default();
    let mut mistakes: Vec<Mistake> = Vec::new();
    let mut errors = Errors::default();
    let sizes = files.iter().filter_map(|path| path.metadata().ok());
    let bar = progress(sizes.map(|file| file.len()).sum());
    let complain = |error: String| bar.suspend(|| _ = writeln!(io::stderr(), "parlor: {error}"));
    for batch in in_batches(hands_in(files)).take_while(|_| !stop.load(Relaxed)) {
        let mut cases = Vec::new();
        for found in batch {
            match found.map(|found| (pupil.case(&found), found)) {
                Ok((case, found)) => {
                    bar.inc(found.section.text.len() as u64);
                    cases.extend(case.map_err(|cause| {
                        complain(found.error(&cause));
                        verdict.skipped.push(Skipped {
                            source: found.file,
                            hand: found.number,
                            cause,
                        });
                    }));
                }
                Err(error) => _ = errors.note(error, false),
            }
        }
        judge(cases, &mut verdict, &mut mistakes);
    }
    verdict.player = pupil.found.unwrap_or_default();
    verdict.review = Review::new(mistakes, verdict.totals.hands() as usize);
    let ending = match (errors.conclude(), verdict.skipped.first()) {
        (Ok(()), Some(first)) if verdict.totals.hands() == 0 => {
            Err(Failure::Data(format!("no hand could be judged; in the first, {}", first.cause)))
        }
        (ending, _) => ending,
    };
    (verdict, ending)
}

/// The same hands, for the coach's own screen.
pub fn bring(files: &[PathBuf], player: Option<&str>) -> Outcome<(String, Vec<(SeenHand, Chips)>)> {
    let mut pupil = Pupil { asked_for: player, found: None };
    let mut hands = Vec::new();
    for found in hands_in(files) {
        let found = found.map_err(Failure::Data)?;
        match pupil.case(&found) {
            Ok(Case { hand, won, .. }) => hands.push((hand, won)),
            Err(cause) => writeln!(io::stderr(), "parlor: {}", found.error(&cause))?,
        }
    }
    let name = pupil.found.ok_or_else(|| Failure::data("no hand could be judged"))?;
    Ok((name, hands))
}

fn judge(cases: Vec<Case>, verdict: &mut Verdict, mistakes: &mut Vec<Mistake>) {
    let before = verdict.totals.hands() as usize;
    let graded =
        |(nth, case): (usize, &Case)| mistakes_in(Pro::default(), &case.hand, before + nth);
    let found: Vec<_> = cases.par_iter().enumerate().map(graded).collect();
    for (Case { hand, seat, won, origin }, found) in cases.into_iter().zip(found) {
        verdict.totals.add(&hand, seat, Takings::of(&hand, seat, won));
        if let Some(first) = found.first() {
            verdict.origins.insert(first.hand, origin);
        }
        mistakes.extend(found);
    }
}
