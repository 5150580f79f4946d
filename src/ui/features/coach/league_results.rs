//! The end of a league: the ranking, a player's figures, and the coach's review of their hands.

use std::sync::Arc;

use super::findings::{self, FindingsPanel};
use super::replay::{self, Replay};
use crate::poker::coach::MistakeReview;
use crate::poker::league::{FinalStandings, LeagueView, PlayerReport};
use crate::poker::rates::RateTotals;
use crate::poker::seat::Seat;
use crate::store::{GameId, GameKind};
use crate::study::{CareerReviewTask, LeagueSource, PlayerLeague};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome, Visibility};
use crate::ui::features::loading::after_loading;
use crate::ui::features::rematch::Rematch;
use crate::ui::narrate::career;
use crate::ui::narrate::poker::{self as words, score};
use crate::ui::page::{Block, Graph, Note, Page, SeriesStyle, Table, TableRow, Tone};
use crate::ui::text::{Text, cells};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Ranking,
    Figures,
    Review,
    Leaks,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Ranking, "ranking"),
    (Tab::Figures, "figures"),
    (Tab::Review, "review"),
    (Tab::Leaks, "leaks"),
];

/// What only a league that has been played to its end has.
struct Finish {
    ranking: Arc<FinalStandings>,
    /// The rows of the players at this keyboard.
    own_rows: Vec<usize>,
    selected: usize,
    result: String,
    rematch: Option<Rematch>,
}

pub struct LeagueResults {
    tab: Tab,
    finish: Option<Finish>,
    id: Option<GameId>,
    /// The one on show is the first. An onlooker has none.
    reports: Vec<Arc<PlayerReport>>,
    /// A host has many people at the end of a league, and reviews only for those who look.
    findings: Option<FindingsPanel>,
    /// Each hand's place in the report, and what its mistakes cost.
    hands: Vec<(usize, f64)>,
    is_by_cost: bool,
    /// The hand on show.
    chosen: Option<(usize, Replay)>,
    /// Until the player has moved, the costliest hand so far is on show.
    has_moved: bool,
}

#[derive(Clone)]
pub enum Command {
    Open(Tab),
    Replay(replay::Command),
    Findings(findings::Command),
    ChangeOrder,
    NextPlayer,
    Rematch,
}

/// Each player's, and then what the figures mean.
fn figures<'a>(reports: &[Arc<PlayerReport>], text: Text) -> Vec<Block<'a>> {
    let note = reports.first().map(|_| Block::text(text.rates_note(), Tone::Faint));
    reports.iter().flat_map(|report| figures_of(report, text)).chain(note).collect()
}

fn figures_of<'a>(report: &PlayerReport, text: Text) -> Vec<Block<'a>> {
    let (low, high) = report.score_range();
    let scores = report.scores.iter().map(|&score| score as f64).collect();
    let graph = Graph::new(scores, SeriesStyle::Area, (low as f64, high as f64));
    let row = |label: String, own: RateTotals, field: RateTotals| {
        let told = |figures| {
            let [vpip, pfr, bb_per_100] = words::rates(figures);
            text.rates_are(vpip, pfr, bb_per_100)
        };
        let (rates, in_words) = match own.hands() {
            0 => (["-"; 3].map(String::from), text.no_hands_there()),
            hands => (words::rates(own), text.figures_are(hands, told(own), told(field))),
        };
        let cells = [label.clone(), own.hands().to_string()]
            .into_iter()
            .chain(rates)
            .chain(words::rates(field));
        TableRow {
            in_words: Some(text.labelled(label, in_words)),
            ..cells.collect::<Vec<_>>().into()
        }
    };
    let by_seat = Seat::PREFLOP_ORDER
        .map(|seat| row(seat.name().into(), report.by_seat[seat], report.field[seat]));
    let in_all =
        row(text.all_seats(), RateTotals::total(&report.by_seat), RateTotals::total(&report.field));
    vec![
        Block::Heading(text.score_graph(text.name(&report.name))),
        Block::Graph(graph.with_scale(|chips| score(chips as _))),
        Block::Table(Table::new(
            &text.figures_heading(),
            "<>",
            by_seat.into_iter().chain([in_all]),
        )),
    ]
}

impl LeagueResults {
    fn new(tab: Tab, id: Option<GameId>, reports: Vec<Arc<PlayerReport>>) -> Self {
        let (findings, chosen) = (None, None);
        Self {
            tab,
            finish: None,
            id,
            reports,
            findings,
            hands: Vec::new(),
            is_by_cost: true,
            chosen,
            has_moved: false,
        }
    }

    /// None until the league is over.
    pub fn after_the_league(
        view: &LeagueView,
        id: Option<&GameId>,
        rematch: Option<Rematch>,
        text: Text,
    ) -> Option<Next> {
        let outcome = view.outcome.as_ref()?;
        let ranking = Arc::clone(&outcome.ranking);
        let own_rows: Vec<_> =
            (0..ranking.len()).filter(|&row| view.is_at_keyboard(ranking[row].0.entrant)).collect();
        let selected = own_rows.first().copied().unwrap_or(0);
        let finish =
            Finish { ranking, own_rows, selected, result: words::result(view, text), rematch };
        Some(Next::page(Self {
            finish: Some(finish),
            ..Self::new(Tab::Ranking, id.cloned(), outcome.reports.clone())
        }))
    }

    /// The review of some players' parts in one of the library's leagues.
    pub fn load(entries: Vec<PlayerLeague>, context: &UiContext) -> Outcome {
        let id = entries.first().map(|entry| entry.listing.id.clone());
        after_loading(
            PlayerLeague::load_reports(entries, &context.waker),
            move |reports: Vec<PlayerReport>, _| {
                Ok(Next::page(Self::new(
                    Tab::Review,
                    id.clone(),
                    reports.into_iter().map(Arc::new).collect(),
                )))
            },
        )
    }

    fn review(&self) -> Option<&MistakeReview> {
        self.findings.as_ref()?.review()
    }

    fn sort_hands(&mut self) {
        let count = self.reports[0].hands.len();
        self.hands = self.review().unwrap_or(&MistakeReview::default()).hands_by_cost(count);
        if !self.is_by_cost {
            self.hands.sort_by_key(|&(hand, _)| hand);
        }
        if !self.has_moved {
            self.choose_hand(0);
        }
    }

    /// A hand opens at its costliest mistake.
    fn choose_hand(&mut self, row: usize) {
        let Some(&(hand, _)) = self.hands.get(row) else { return };
        let table = self.reports[0].hands[hand].clone();
        let replay =
            match self.review().and_then(|it| it.mistakes.iter().find(|it| it.hand == hand)) {
                Some(mistake) => Replay::new(table, mistake.question.depth()),
                None => Replay::from_the_start(table),
            };
        if !self
            .chosen
            .as_ref()
            .is_some_and(|(shown, old)| *shown == hand && old.actions() == replay.actions())
        {
            self.chosen = Some((hand, replay));
        }
    }

    fn ranking_page<'a>(&'a self, finish: &'a Finish, title: String, text: Text) -> Page<'a> {
        let row = move |index: usize| {
            let (standing, kind) = &finish.ranking[index];
            let tone = if finish.own_rows.contains(&index) { Tone::Accent } else { Tone::Plain };
            TableRow { tone, ..words::standing_cells(standing, text.npc(*kind), text).into() }
        };
        let table = Table::long(&text.ranking_heading(), "><<>", finish.ranking.len(), row)
            .selecting(finish.selected);
        let everyones_figures = figures(&self.reports, text);
        let blocks = vec![Block::Table(table), Block::InLinesOnly(everyones_figures)];
        Page {
            status: vec![Note::new(finish.result.clone(), Tone::Strong)],
            ..Page::new(title, blocks)
        }
    }

    fn review_page<'a>(&'a self, findings: &FindingsPanel, title: String, text: Text) -> Page<'a> {
        let Some((chosen, replay)) = &self.chosen else {
            return Page::saying(title, text.no_hands());
        };
        let report = &self.reports[0];
        let heading = if findings.task.is_partial() {
            text.reviewed_so_far(findings.review().map_or(0, |it| it.graded), report.hands.len())
        } else if self.is_by_cost {
            text.by_cost()
        } else {
            text.in_order()
        };
        let row = move |index: usize| {
            let (hand, loss) = self.hands[index];
            career::hand(hand, &report.hands[hand], loss)
        };
        let selected = self.hands.iter().position(|(hand, _)| hand == chosen).unwrap_or(0);
        let list = Table::long(&text.hand_list_heading(), "><>", self.hands.len(), row)
            .selecting(selected);
        let mut page = replay.page(title, text);
        page.side.extend([Block::Heading(heading), Block::Table(list)]);
        page.progress = findings.progress().or(page.progress);
        page
    }
}

impl Feature for LeagueResults {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let has = |tab| {
            if tab == Tab::Ranking { self.finish.is_some() } else { !self.reports.is_empty() }
        };
        let tabs =
            TABS.into_iter().zip(cells(&text.report_pages())).filter(|((tab, _), _)| has(*tab));
        let tab = |(index, ((tab, word), label))| {
            Binding::new(Command::Open(tab), label).words([word]).tab(index, tab == self.tab)
        };
        let mut commands: Vec<_> = tabs.enumerate().map(tab).collect();
        if let (Tab::Review, Some((_, replay))) = (self.tab, &self.chosen) {
            commands.extend(
                replay.commands(text).into_iter().map(|binding| binding.map(Command::Replay)),
            );
            commands.push(
                Binding::new(Command::ChangeOrder, text.key_order())
                    .key('o')
                    .words(["order", "並び順"]),
            );
        }
        if let (Tab::Review | Tab::Leaks, Some(findings)) = (self.tab, &self.findings) {
            let of_the_review = findings.commands(self.tab == Tab::Leaks, text);
            commands
                .extend(of_the_review.into_iter().map(|binding| binding.map(Command::Findings)));
        }
        if self.tab != Tab::Ranking && self.reports.len() > 1 {
            commands.push(
                Binding::new(Command::NextPlayer, text.key_player())
                    .key('p')
                    .words(["player", "プレイヤー"]),
            );
        }
        if self.finish.as_ref().is_some_and(|finish| finish.rematch.is_some()) {
            commands.push(
                Binding::new(Command::Rematch, text.key_rematch()).key('r').words(Rematch::WORDS),
            );
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Open(tab) => self.tab = tab,
            Command::Replay(command) if let Some((_, replay)) = &mut self.chosen => {
                self.has_moved = true;
                return replay.apply(command, context);
            }
            Command::Findings(command) if let Some(findings) = &mut self.findings => {
                return findings.apply(command, context);
            }
            Command::Rematch if let Some(Finish { rematch: Some(rematch), .. }) = &self.finish => {
                return rematch.start(context);
            }
            Command::ChangeOrder => {
                self.is_by_cost = !self.is_by_cost;
                self.has_moved = true;
                self.sort_hands();
            }
            Command::NextPlayer => {
                self.reports.rotate_left(1);
                (self.findings, self.chosen, self.has_moved) = (None, None, false);
            }
            Command::Replay(_) | Command::Findings(_) | Command::Rematch => {}
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let title = text.game(GameKind::Poker);
        let page = match (self.tab, &self.finish, &self.findings) {
            (Tab::Ranking, Some(finish), _) => self.ranking_page(finish, title, text),
            (Tab::Figures, ..) => Page::new(title, figures(&self.reports[..1], text)),
            (Tab::Review, _, Some(findings)) => self.review_page(findings, title, text),
            (Tab::Leaks, _, Some(findings)) => findings.leaks_page(title, text),
            _ => Page::saying(title, text.no_hands()),
        };
        Page { help: Some(text.coach_page()), ..page }
    }

    fn select(&mut self, row: usize) {
        match (self.tab, &mut self.finish, &mut self.findings) {
            (Tab::Ranking, Some(finish), _) => finish.selected = row,
            (Tab::Leaks, _, Some(findings)) => findings.selected_leak = row,
            _ => {
                self.has_moved = true;
                self.choose_hand(row);
            }
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let is_wanted = matches!(self.tab, Tab::Review | Tab::Leaks)
            || (context.is_interactive && !context.visiting.is_on_a_host());
        if let (None, Some(report), true) = (&self.findings, self.reports.first(), is_wanted) {
            let subject = LeagueSource::JustPlayed(self.id.clone(), Arc::clone(report));
            let task = CareerReviewTask::start(vec![subject], &context.home, &context.waker);
            self.findings = Some(FindingsPanel::new(task, report.name.clone()));
            self.sort_hands();
        }
        if self.findings.as_mut().is_some_and(|findings| findings.update(context)) {
            self.sort_hands();
        }
        if let (Tab::Review, Some((_, replay))) = (self.tab, &mut self.chosen) {
            replay.update(&context.waker);
        }
        self.findings.as_mut().map_or(Outcome::Stay, |it| it.open_any_waiting_drill(context))
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed {
            context.farewell = self.finish.as_ref().map(|finish| finish.result.clone());
        }
    }
}
