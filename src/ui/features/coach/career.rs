//! The coach's own page: a player's results, statistics, leaks, mistakes and leagues.

use super::charts::Charts;
use super::drill::DrillPage;
use super::drill_menu::DrillMenu;
use super::findings::{self, FindingsPanel, leak_table};
use super::league_results::LeagueResults;
use super::replay::ReplayPage;
use super::seat_names::read_seat;
use super::starting_hands::StartingHands;
use super::statistics::statistics_blocks;
use super::tracker::Tracker;
use super::winnings_graph::winnings_graph;
use crate::input::fold;
use crate::name::Name;
use crate::poker::coach::DrillKind;
use crate::poker::seat::Seat;
use crate::poker::{BUY_IN, TABLE};
use crate::study::{CareerFindings, CareerReviewTask, CoachedPlayer};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::Key;
use crate::ui::narrate::{career as words, library};
use crate::ui::page::{Block, Page, Table, Tone};
use crate::ui::text::{Text, cells};

const LEAKS_AT_A_GLANCE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Career,
    Statistics,
    Leaks,
    Mistakes,
    Leagues,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Career, "career"),
    (Tab::Statistics, "stats"),
    (Tab::Leaks, "leaks"),
    (Tab::Mistakes, "mistakes"),
    (Tab::Leagues, "leagues"),
];

pub struct Career {
    /// The one on show is the first.
    players: Vec<CoachedPlayer>,
    findings: FindingsPanel,
    tab: Tab,
    /// In the list of mistakes, or of leagues.
    selected: usize,
    /// The one whose statistics are on show, if not all.
    seat: Option<Seat>,
    /// The review waits while one league's is open, and then goes on from the notes that it left.
    is_interrupted: bool,
}

#[derive(Clone)]
pub enum Command {
    Open(Tab),
    Findings(findings::Command),
    ReplayTheMistake,
    ReviewTheLeague,
    /// The league with this number, or else the latest.
    Review(String),
    Seat(String),
    RealHands,
    Charts,
    Drills,
    PreflopDrill(String),
    StartingHands(String),
    Player(String),
}

fn findings_of(player: &CoachedPlayer, context: &UiContext) -> FindingsPanel {
    FindingsPanel::new(
        CareerReviewTask::start(player.sources(), &context.home, &context.waker),
        player.name.clone(),
    )
}

impl Career {
    pub fn new(context: &mut UiContext) -> Self {
        let (players, file_errors) =
            CoachedPlayer::to_choose_from(&context.home, context.profile.as_ref());
        context.warn_of_all(&file_errors);
        let findings = findings_of(&players[0], context);
        Self { players, findings, tab: Tab::Career, selected: 0, seat: None, is_interrupted: false }
    }

    /// The player who is named, or else the next.
    fn choose_player(&mut self, typed: &str, context: &UiContext) -> Outcome {
        let text = context.text();
        let is_named = |player: &CoachedPlayer| {
            typed.parse().is_ok_and(|name: Name| name.key() == player.name.key())
        };
        let Some(place) = self
            .players
            .iter()
            .position(is_named)
            .or(typed.is_empty().then_some(1 % self.players.len()))
        else {
            let names = self.players.iter().map(|player| player.name.to_string());
            return Outcome::refuse(text.not_accepted(text.list(names)));
        };
        self.players.rotate_left(place);
        self.findings = findings_of(&self.players[0], context);
        self.selected = 0;
        Outcome::Stay
    }

    /// The seat that is named, or else the next.
    fn choose_seat(&mut self, typed: &str, text: Text) -> Result<(), String> {
        let next = self.seat.map_or(0, |seat| usize::from(seat.preflop_turn()) + 1);
        self.seat = match typed {
            "" => Seat::PREFLOP_ORDER.get(next).copied(),
            _ => Some(read_seat(typed, &[BUY_IN; TABLE].into(), text)?),
        };
        Ok(())
    }

    fn review_league(&mut self, index: Option<usize>, context: &UiContext) -> Outcome {
        let text = context.text();
        let entries = &self.players[0].entries;
        let Some(entry) = index.and_then(|index| entries.get(index)) else {
            return Outcome::refuse(text.not_accepted(text.accepts_range(1, entries.len())));
        };
        self.is_interrupted = self.findings.task.is_working();
        self.findings.task.stop();
        LeagueResults::load(vec![entry.clone()], context)
    }

    fn at_a_glance(&self, findings: &CareerFindings, text: Text) -> Vec<Block<'_>> {
        let leaks = &findings.review.leaks;
        let mut blocks = vec![
            Block::text(words::whose(&self.players[0], findings.hands(), text), Tone::Strong),
            Block::text(words::rates(&findings.totals, text).join(" · "), Tone::Plain),
            Block::text(text.interval_note(), Tone::Faint),
            Block::Graph(winnings_graph(&findings.running, text)),
            Block::Heading(text.biggest_leaks()),
            match leaks.len().min(LEAKS_AT_A_GLANCE) {
                0 => Block::text(text.no_leak_yet(), Tone::Plain),
                count => Block::Table(leak_table(&leaks[..count], text)),
            },
        ];
        blocks.extend(
            words::deviations(&findings.totals, 78, text).map(|it| Block::text(it, Tone::Plain)),
        );
        blocks.push(Block::text(self.findings.summary(text), Tone::Faint));
        blocks
    }
}

impl Feature for Career {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let has_leagues = !self.players[0].entries.is_empty();
        let tabs = TABS
            .into_iter()
            .zip(cells(&text.career_pages()))
            .filter(|((tab, _), _)| has_leagues || *tab != Tab::Leagues);
        let tab = |(index, ((tab, word), label))| {
            Binding::new(Command::Open(tab), label).words([word]).tab(index, tab == self.tab)
        };
        let mut commands: Vec<_> = tabs.enumerate().map(tab).collect();
        let open = |command| {
            Binding::new(command, text.key_open())
                .key(Key::Enter)
                .words(["open", "開く"])
                .for_a_row()
        };
        match self.tab {
            Tab::Mistakes if self.findings.review().is_some_and(|it| !it.mistakes.is_empty()) => {
                commands.push(open(Command::ReplayTheMistake));
            }
            Tab::Leagues if has_leagues => commands.push(open(Command::ReviewTheLeague)),
            Tab::Statistics => {
                let seat = Binding::with_text(Command::Seat, text.key_seat()).key('e');
                commands.push(seat.words(["seat", "席"]));
            }
            _ => {}
        }
        let of_the_review = self.findings.commands(self.tab == Tab::Leaks, text);
        commands.extend(of_the_review.into_iter().map(|binding| binding.map(Command::Findings)));
        // A visitor has no files on the host.
        if !context.visiting.is_on_a_host() {
            let real = Binding::new(Command::RealHands, text.key_real_hands()).key('i');
            commands.push(real.words(["import", "tracker", "取り込み", "実戦"]));
        }
        commands.extend([
            Binding::new(Command::Drills, text.key_fresh_drills())
                .key('f')
                .words(["fresh", "新しい問題"]),
            Binding::new(Command::Charts, text.key_charts()).key('c').words(["charts", "チャート"]),
            Binding::with_text(Command::PreflopDrill, text.key_preflop_drill())
                .key('n')
                .words(["preflop", "プリフロップ"])
                .help_only(),
            Binding::with_text(Command::StartingHands, text.key_starting_hands())
                .key('g')
                .words(["range", "レンジ"]),
        ]);
        if has_leagues {
            commands.push(
                Binding::with_text(Command::Review, text.key_review_league())
                    .key('r')
                    .words(["review", "レビュー"])
                    .help_only(),
            );
        }
        let player = Binding::with_text(Command::Player, text.key_player()).key('p');
        commands.push(player.words(["player", "プレイヤー"]).shown_if(self.players.len() > 1));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        let name = self.players[0].name.clone();
        match command {
            Command::Open(tab) => {
                self.tab = tab;
                self.selected = 0;
                Outcome::Stay
            }
            Command::Findings(command) => self.findings.apply(command, context),
            Command::ReplayTheMistake => {
                match self.findings.review().and_then(|it| it.mistakes.get(self.selected)) {
                    Some(mistake) => Outcome::open(ReplayPage::of_a_mistake(mistake, text)),
                    None => Outcome::Stay,
                }
            }
            Command::ReviewTheLeague => self.review_league(Some(self.selected), context),
            Command::Review(typed) if typed.is_empty() => self.review_league(Some(0), context),
            Command::Review(typed) => self.review_league(
                fold(&typed).parse::<usize>().ok().and_then(|it| it.checked_sub(1)),
                context,
            ),
            Command::Seat(typed) => {
                self.choose_seat(&typed, text).map_or_else(Outcome::refuse, |()| Outcome::Stay)
            }
            Command::RealHands => Outcome::Open(Tracker::or_a_first_import(context)),
            Command::Charts => Outcome::open(Charts::default()),
            Command::Drills => Outcome::open(DrillMenu(name)),
            Command::PreflopDrill(typed) => {
                match (!typed.is_empty())
                    .then(|| read_seat(&typed, &[BUY_IN; TABLE].into(), text))
                    .transpose()
                {
                    Ok(seat) => Outcome::open(DrillPage::new(DrillKind::Preflop(seat), name)),
                    Err(cause) => Outcome::refuse(cause),
                }
            }
            Command::StartingHands(typed) => StartingHands::default()
                .with(&typed, text)
                .map_or_else(Outcome::refuse, Outcome::open),
            Command::Player(typed) => self.choose_player(&typed, context),
        }
    }

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a> {
        let text = context.text();
        let Some(findings) = &self.findings.task.findings else {
            return Page {
                progress: Some(0.0),
                ..Page::saying(text.coach(), text.reading_hands())
            };
        };
        let mut progress = self.findings.progress().filter(|_| self.findings.has_a_drill_waiting());
        let blocks = match self.tab {
            Tab::Statistics => {
                let seats = self.seat.as_ref().map_or(&Seat::ALL[..], std::slice::from_ref);
                statistics_blocks(&findings.totals, seats, text)
            }
            _ if findings.hands() == 0 => vec![Block::text(text.no_career(), Tone::Plain)],
            Tab::Career => self.at_a_glance(findings, text),
            Tab::Leaks => return self.findings.leaks_page(text.coach(), text),
            Tab::Mistakes => {
                progress = self.findings.progress();
                self.findings.mistake_blocks(self.selected, text)
            }
            Tab::Leagues => {
                let entries = &self.players[0].entries;
                let row =
                    move |index: usize| library::row(&entries[index].listing, &context.zone, text);
                vec![Block::Table(
                    Table::long(&text.library_heading(), "<", entries.len(), row)
                        .selecting(self.selected),
                )]
            }
        };
        let seat = self.seat.filter(|_| self.tab == Tab::Statistics);
        let subtitle = seat.map_or("", Seat::name).into();
        Page {
            subtitle,
            progress,
            help: Some(text.coach_page()),
            ..Page::new(text.coach(), blocks)
        }
    }

    fn select(&mut self, row: usize) {
        if self.tab == Tab::Leaks {
            self.findings.selected_leak = row;
        } else {
            self.selected = row;
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        self.findings.update(context);
        if self.is_interrupted && !self.findings.task.is_working() {
            self.is_interrupted = false;
            self.findings.task.go_on();
        }
        self.findings.open_any_waiting_drill(context)
    }
}
