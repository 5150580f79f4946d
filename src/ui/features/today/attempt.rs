//! One player's attempt at one day's challenge, which the pages of its parts share.

use std::cell::RefCell;
use std::rc::Rc;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use crate::daily::{DailyLog, DayScore, Part};
use crate::lobby::post_day_result;
use crate::name::Name;
use crate::ui::context::UiContext;

#[derive(Clone)]
pub struct Attempt {
    pub player: Name,
    pub date: Date,
    /// When it was opened, if that was on the day itself. Only then does it count.
    begun: Option<ZonedDateTime>,
    score: Rc<RefCell<DayScore>>,
}

impl Attempt {
    /// A past day that was not finished starts again.
    pub fn new(player: Name, date: Date, log: &DailyLog, now: &ZonedDateTime) -> Self {
        let begun = (date == now.date()).then(|| now.clone());
        let kept = log.score_on(date).filter(|score| begun.is_some() || score.is_finished());
        Self {
            player,
            date,
            begun,
            score: Rc::new(RefCell::new(kept.cloned().unwrap_or_default())),
        }
    }

    pub fn counts(&self) -> bool {
        self.begun.is_some()
    }

    pub fn score(&self) -> DayScore {
        self.score.borrow().clone()
    }

    /// Those that a part goes on from. One that is finished is played again from its start.
    pub fn marks_so_far(&self, part: Part) -> Vec<bool> {
        let score = self.score.borrow();
        if score.has_finished(part) { Vec::new() } else { score.marks(part).into() }
    }

    /// The answer is on disk before its verdict is shown. If another copy of the program has had an
    /// earlier one, that stands.
    pub fn note(&self, part: Part, question: usize, is_right: bool, context: &mut UiContext) {
        let mut score = self.score.borrow_mut();
        score.note(part, question, is_right);
        let Some(begun) = &self.begun else { return };
        context.or_warn(context.home.profiles().change(&self.player, |profile| {
            let kept = profile.days.score_mut(begun);
            for part in Part::ALL {
                for (question, &is_right) in score.marks(part).iter().enumerate() {
                    kept.note(part, question, is_right);
                }
            }
            score.clone_from(kept);
        }));
        if let Some(visit) = context.visiting.0.clone().filter(|_| score.is_finished()) {
            context.or_warn(post_day_result(&visit, self.date, score.right()));
        }
    }
}
