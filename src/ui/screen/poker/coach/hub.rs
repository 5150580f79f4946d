//! The coach's own screen: a player's career, leaks and mistakes, and the way to the drills.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use super::career;
use super::drill::DrillScreen;
use super::leaks::{LeakList, review_keys};
use super::mistakes::MistakeList;
use super::starting_hands::StartingHands;
use crate::poker::coach::DrillKind;
use crate::study::{CareerReviewTask, CoachedPlayer};
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::{Key, moved, tab_after};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::stage::Reaction;
use crate::ui::screen::widgets::Page;
use crate::ui::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Career,
    Statistics,
    Leaks,
    Mistakes,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Career, Self::Statistics, Self::Leaks, Self::Mistakes];
}

pub struct CoachScreen {
    /// The one on show is the first.
    pupils: Vec<CoachedPlayer>,
    coaching: CareerReviewTask,
    tab: Tab,
    leaks: LeakList,
    mistakes: MistakeList,
}

impl CoachScreen {
    /// For `given`, or else for those in the library.
    pub fn new(given: Option<CoachedPlayer>, context: &mut Context) -> Self {
        let (pupils, file_errors) =
            CoachedPlayer::to_choose_from(given, &context.home, context.profile.as_ref());
        file_errors.iter().for_each(|file_error| context.warn(file_error));
        Self::showing(pupils, Tab::Career, context)
    }

    fn showing(pupils: Vec<CoachedPlayer>, tab: Tab, context: &Context) -> Self {
        Self {
            coaching: CareerReviewTask::start(pupils[0].sources(), &context.home, &context.waker),
            pupils,
            tab,
            leaks: LeakList::default(),
            mistakes: MistakeList::default(),
        }
    }

    fn choose_next_player(&mut self, context: &Context) {
        let mut pupils = std::mem::take(&mut self.pupils);
        pupils.rotate_left(1);
        *self = Self::showing(pupils, self.tab, context);
    }

    fn press_in_tab(&mut self, key: Key, context: &Context) -> Transition {
        if self.tab == Tab::Leaks || matches!(key.command(), Key::Char('s' | 'd')) {
            let name = &self.pupils[0].name;
            return match self.leaks.press::<Infallible>(
                key,
                &mut self.coaching,
                name,
                &context.home,
            ) {
                Reaction::Open(screen) => Transition::Open(screen),
                _ => Transition::Stay,
            };
        }
        match &self.coaching.findings {
            Some(findings) if self.tab == Tab::Mistakes => {
                self.mistakes.press(key, &findings.review.mistakes, context)
            }
            _ => Transition::Stay,
        }
    }

    fn keys(&self, text: Text) -> Vec<Hint> {
        let mut keys = vec![hint("Tab", text.key_page())];
        if self.tab == Tab::Mistakes {
            keys.extend([hint("↑↓", text.key_move()), hint("Enter", text.key_open())]);
        }
        keys.extend(match self.tab {
            Tab::Leaks => LeakList::keys(&self.coaching, text),
            _ => review_keys(&self.coaching, text),
        });
        keys.extend([hint("n", text.key_preflop_drill()), hint("g", text.key_starting_hands())]);
        if self.pupils.len() > 1 {
            keys.push(hint("p", text.key_player()));
        }
        keys.extend([hint("?", text.key_help()), hint("q", text.key_back())]);
        keys
    }
}

impl Screen for CoachScreen {
    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        self.coaching.update();
        self.coaching.take_file_errors().iter().for_each(|file_error| context.warn(file_error));
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        canvas.header(&text.coach(), "");
        canvas.tabs(&text.career_pages(), self.tab as usize);
        match (&self.coaching.findings, self.tab) {
            (None, _) => canvas.message(&text.reading_leagues()),
            (Some(findings), Tab::Statistics) => career::draw_statistics(findings, canvas),
            (Some(findings), _) if findings.hands() == 0 => canvas.message(&text.no_career()),
            (Some(findings), Tab::Career) => {
                career::draw(&self.pupils[0], findings, self.coaching.is_working(), canvas);
            }
            (_, Tab::Leaks) => self.leaks.draw(&self.coaching, canvas),
            (_, Tab::Mistakes) => self.mistakes.draw(&self.coaching, canvas),
        }
        canvas.keys(&self.keys(text));
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        let text = context.look.text;
        let along = key.columns().map(|by| moved(self.tab as usize, by, Tab::ALL.len()));
        match (key.command(), tab_after(key, self.tab as usize, Tab::ALL.len()).or(along)) {
            (_, Some(tab)) => self.tab = Tab::ALL[tab],
            (Key::Esc | Key::Char('q'), _) => return Transition::Back,
            (Key::Char('?'), _) => {
                return Transition::open(Page::new(text.coach(), text.coach_page()));
            }
            (Key::Char('g'), _) => return Transition::open(StartingHands::new()),
            (Key::Char('n'), _) => {
                let name = self.pupils[0].name.clone();
                return Transition::open(DrillScreen::new(DrillKind::Preflop(None), name));
            }
            (Key::Char('p'), _) if self.pupils.len() > 1 => self.choose_next_player(context),
            _ => return self.press_in_tab(key, context),
        }
        Transition::Stay
    }
}
