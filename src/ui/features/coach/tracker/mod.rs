//! The tracker: the results, statistics, leaks and mistakes of a player's real hands.

mod filter_form;
mod hand_list;
mod imports;
mod view;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use self::filter_form::FilterForm;
use self::hand_list::{HandList, replay};
pub use self::imports::ImportsPage;
use self::view::TrackerView;
use super::findings;
use crate::poker::tracker::Statistic;
use crate::poker::tracking::{Figure, HandFilter, HandSubset};
use crate::store::FileError;
use crate::study::RealHands;
use crate::task::Task;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome};
use crate::ui::key::Key;
use crate::ui::narrate::tracker as words;
use crate::ui::page::{Block, Page, Tone};
use crate::ui::text::{Text, cells};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Results,
    Statistics,
    Leaks,
    Mistakes,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Results, "results"),
    (Tab::Statistics, "stats"),
    (Tab::Leaks, "leaks"),
    (Tab::Mistakes, "mistakes"),
];

enum Hands {
    Loading(Task<(RealHands, Vec<FileError>)>),
    Ready(Box<TrackerView>),
}

pub struct Tracker {
    hands: Hands,
    /// Its form changes it.
    filter: Rc<RefCell<HandFilter>>,
    tab: Tab,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Open(Tab),
    ListHands,
    ReplayTheMistake,
    Findings(findings::Command),
    Filter,
    Import,
}

impl Tracker {
    pub fn of(hands: RealHands, filter: HandFilter, context: &UiContext) -> Self {
        let view = TrackerView::new(Arc::new(hands), filter.clone(), context);
        Self::with(Hands::Ready(Box::new(view)), filter)
    }

    fn with(hands: Hands, filter: HandFilter) -> Self {
        Self { hands, filter: Rc::new(RefCell::new(filter)), tab: Tab::Results, selected: 0 }
    }

    pub fn of_the_imports(context: &UiContext) -> Next {
        let home = context.home.clone();
        let load = Task::spawn(&context.waker, move |_| RealHands::imported(&home));
        Next::page(Self::with(Hands::Loading(load), HandFilter::default()))
    }

    pub fn or_a_first_import(context: &mut UiContext) -> Next {
        if context.home.imports().all().0.is_empty() {
            Next::page(ImportsPage::new(Self::of_the_imports, context))
        } else {
            Self::of_the_imports(context)
        }
    }

    fn row_commands(&self, view: &TrackerView, text: Text) -> Option<Binding<Command>> {
        let list =
            Binding::new(Command::ListHands, text.key_list_hands()).words(["hands", "ハンド"]);
        let review = view.findings.review();
        let binding = match self.tab {
            Tab::Results | Tab::Statistics if !view.places.is_empty() => list.key(Key::Enter),
            Tab::Leaks if !review?.leaks.is_empty() => list.key('v'),
            Tab::Mistakes if !review?.mistakes.is_empty() => {
                Binding::new(Command::ReplayTheMistake, text.key_open())
                    .key(Key::Enter)
                    .words(["open", "開く"])
            }
            _ => return None,
        };
        Some(binding.for_a_row())
    }
}

/// The hands behind the selected row.
fn list_hands(view: &TrackerView, tab: Tab, selected: usize, text: Text) -> Option<HandList> {
    let subset = match tab {
        Tab::Results => Figure::ALL.get(selected)?.hands(),
        Tab::Statistics => HandSubset::ChancesOf(*Statistic::ALL.get(selected)?),
        Tab::Leaks | Tab::Mistakes => {
            let review = view.findings.review()?;
            let mistakes = review.mistakes_of(review.leaks.get(view.findings.selected_leak)?);
            return Some(HandList::of_mistakes(&view.hands, &mistakes, text));
        }
    };
    Some(HandList::of(&view.hands, &view.places, subset, text))
}

impl Feature for Tracker {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let Hands::Ready(view) = &self.hands else { return Vec::new() };
        let tab = |(index, ((tab, word), label))| {
            Binding::new(Command::Open(tab), label).words([word]).tab(index, tab == self.tab)
        };
        let tabs = TABS.into_iter().zip(cells(&text.tracker_pages()));
        let mut commands: Vec<_> = tabs.enumerate().map(tab).collect();
        commands.extend(self.row_commands(view, text));
        let of_the_review = view.findings.commands(self.tab == Tab::Leaks, text);
        commands.extend(of_the_review.into_iter().map(|binding| binding.map(Command::Findings)));
        commands.push(
            Binding::new(Command::Filter, text.key_filter()).key('f').words(["filter", "絞り込み"]),
        );
        if view.hands.are_kept() {
            commands.push(
                Binding::new(Command::Import, text.key_import())
                    .key('i')
                    .words(["import", "取り込み"]),
            );
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        match (command, &mut self.hands) {
            (_, Hands::Loading(_)) => Outcome::Stay,
            (Command::Open(tab), _) => {
                (self.tab, self.selected) = (tab, 0);
                Outcome::Stay
            }
            (Command::ListHands, Hands::Ready(view)) => {
                list_hands(view, self.tab, self.selected, text).map_or(Outcome::Stay, Outcome::open)
            }
            (Command::ReplayTheMistake, Hands::Ready(view)) => {
                match view.findings.review().and_then(|it| it.mistakes.get(self.selected)) {
                    Some(it) => replay(&view.hands, it.hand, Some(it.question.depth()), context),
                    None => Outcome::Stay,
                }
            }
            (Command::Findings(command), Hands::Ready(view)) => {
                view.findings.apply(command, context)
            }
            (Command::Filter, Hands::Ready(view)) => {
                Outcome::open(FilterForm::of(&self.filter, &view.hands))
            }
            (Command::Import, _) => {
                Outcome::Replace(Next::page(ImportsPage::new(Self::of_the_imports, context)))
            }
        }
    }

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a> {
        let text = context.text();
        let Hands::Ready(view) = &self.hands else {
            return Page {
                progress: Some(0.0),
                ..Page::saying(text.tracker(), text.reading_hands())
            };
        };
        let mut blocks = match self.tab {
            _ if view.hands.count() == 0 => vec![Block::text(text.no_real_hands(), Tone::Plain)],
            _ if view.places.is_empty() => vec![Block::text(text.no_matching_hands(), Tone::Plain)],
            Tab::Results => view.results(self.selected, text),
            Tab::Statistics => view.statistics(self.selected, text),
            Tab::Leaks => view.findings.leaks_page(String::new(), text).main,
            Tab::Mistakes => view.findings.mistake_blocks(self.selected, text),
        };
        if view.filter != HandFilter::default() {
            blocks.insert(
                0,
                Block::text(text.only_these(words::filter(&view.filter, text)), Tone::Accent),
            );
        }
        let is_awaited =
            matches!(self.tab, Tab::Leaks | Tab::Mistakes) || view.findings.has_a_drill_waiting();
        Page {
            progress: view.findings.progress().filter(|_| is_awaited),
            help: Some(text.tracker_page() + "\n" + &text.coach_page()),
            ..Page::new(text.tracker(), blocks)
        }
    }

    fn select(&mut self, row: usize) {
        match &mut self.hands {
            Hands::Ready(view) if self.tab == Tab::Leaks => view.findings.selected_leak = row,
            _ => self.selected = row,
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let filter = self.filter.borrow().clone();
        if let Hands::Loading(load) = &self.hands
            && let Some((hands, file_errors)) = load.wait(Duration::ZERO)
        {
            context.warn_of_all(&file_errors);
            self.hands =
                Hands::Ready(Box::new(TrackerView::new(Arc::new(hands), filter.clone(), context)));
        }
        let Hands::Ready(view) = &mut self.hands else { return Outcome::Stay };
        if view.filter != filter {
            view.refilter(filter);
            self.selected = 0;
        }
        view.update(context)
    }
}
