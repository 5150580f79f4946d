//! The menu of Ōgi's problems: by rating, by length, the player's own slips, and the timed run.

use super::problems::Problems;
use super::slips::Slips;
use super::timed_run::TimedRunPage;
use crate::ogi::problems::TimedRun;
use crate::ogi::tsume::LENGTHS;
use crate::store::default_player;
use crate::store::problem_book::Series;
use crate::store::profile::Profile;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::narrate::library::date;
use crate::ui::narrate::rating;
use crate::ui::page::{Block, Note, Page, Tone};

pub struct Training {
    profile: Profile,
    /// Each with how many of its problems are solved, and how many it has.
    series: Vec<(Series, (usize, usize))>,
}

#[derive(Clone)]
pub enum Command {
    Open(Series),
    Slips,
    TimedRun,
}

impl Training {
    pub fn new(context: &mut UiContext) -> Self {
        let name = default_player::name(&context.home, context.profile.as_ref());
        let profile = context.home.profiles().read(&name).inspect_err(|it| context.warn(it));
        let profile = profile.unwrap_or_else(|_| Profile::new(name));
        let all = LENGTHS.map(Series::MatesIn).into_iter().chain([Series::BestMoves]);
        Self { series: all.map(|series| (series, series.progress(&profile))).collect(), profile }
    }

    fn state_of_the_slips(&self, context: &UiContext) -> String {
        let (text, slips, now) = (context.text(), &self.profile.slips, context.now().timestamp());
        match (slips.due(now).len(), slips.later(now)) {
            (0, Some((count, time))) => text.slips_later(count, date(time, &context.zone)),
            (0, None) => text.no_slips(),
            (due, _) => text.slips_due(due),
        }
    }
}

impl Feature for Training {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let has_slips = !self.profile.slips.due(context.now().timestamp()).is_empty();
        let run = match self.profile.best_run {
            Some(best) => text.best_run(best),
            None => text.timed_run_pitch(TimedRun::MINUTES, TimedRun::MOST_MISSES),
        };
        let section = text.section_challenges();
        let mut commands = vec![
            Binding::new(Command::Open(Series::Rated), text.rated_problems())
                .key('r')
                .words(["rated", "レート"])
                .in_menu(&section, text.rated_problems_pitch())
                .default_if(!has_slips),
            Binding::new(Command::Slips, text.your_slips())
                .key('s')
                .words(["slips", "復習"])
                .in_menu(&section, self.state_of_the_slips(context))
                .default_if(has_slips),
            Binding::new(Command::TimedRun, text.timed_run())
                .key('t')
                .words(["run"])
                .in_menu(&section, run),
        ];
        for &(series, (solved, count)) in &self.series {
            let (label, key, word) = match series {
                Series::MatesIn(plies) => {
                    (text.mates_in(plies), char::from(b'0' + plies), format!("mate{plies}"))
                }
                _ => (text.best_moves(), 'b', "best".into()),
            };
            let open = Binding::new(Command::Open(series), label).key(key).words([word]);
            commands.push(open.in_menu(&text.section_problems(), text.solved_of(solved, count)));
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Open(series) => Outcome::open(Problems::new(series, None, context)),
            Command::TimedRun => Outcome::open(TimedRunPage::new(self.profile.clone())),
            Command::Slips => {
                let due = self.profile.slips.due(context.now().timestamp());
                let slips = Slips::new(self.profile.name.clone(), due, context.text());
                slips.map_or_else(|| Outcome::say(self.state_of_the_slips(context)), Outcome::open)
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let standing = match self.profile.puzzle_rating {
            Some(rating) => text.puzzle_rating(rating::figure(rating)),
            None => text.no_puzzle_rating(),
        };
        Page {
            status: vec![Note::new(standing, Tone::Plain)],
            ..Page::new(text.training(), vec![Block::Menu])
        }
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::ShownAgain {
            *self = Self::new(context);
        }
    }
}
