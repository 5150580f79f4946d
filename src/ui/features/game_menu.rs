//! One game's own page: playing it at each level, learning it, and studying it.

use std::rc::Rc;

use super::coach::{Career, Charts, DrillPage, StartingHands};
use super::game_options::{fields, level_description, read_rung};
use super::new_game::SharedNewGame;
use super::ogi::{AnalysisBoard, Lessons, Problems, StudyList, Training};
use super::old_maid::TourPage;
use super::options_form::OptionsForm;
use super::solver::{SolveSetup, limits_for};
use super::statistics::Statistics;
use super::text_page::TextPage;
use crate::level::LevelChoice;
use crate::name::Name;
use crate::ogi::ladder::Rung;
use crate::ogi::tsume::Puzzle;
use crate::old_maid::tour::TABLES;
use crate::poker::coach::DrillKind;
use crate::store::GameKind;
use crate::store::default_player;
use crate::store::problem_book::Series;
use crate::store::profile::Profile;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::narrate::rating;
use crate::ui::page::{Block, Note, Page, Tone};
use crate::ui::text::Text;

pub struct GameMenu {
    game: SharedNewGame,
    /// That of the first player.
    profile: Option<Profile>,
}

#[derive(Clone)]
pub enum Command {
    Play,
    PlayLevel(LevelChoice),
    PlayRung(Rung),
    PlayTypedRung(String),
    Options,
    Rules,
    Tour,
    Tells,
    Coach,
    Solver,
    Drill,
    Charts,
    StartingHands,
    Lessons,
    Puzzles,
    Training,
    Analysis,
    Studies,
}

impl GameMenu {
    pub fn new(game: SharedNewGame, context: &UiContext) -> Self {
        let mut menu = Self { game, profile: None };
        menu.read_profile(context);
        menu
    }

    fn kind(&self) -> GameKind {
        self.game.borrow().options.game
    }

    fn player(&self, context: &UiContext) -> Name {
        context.profile.clone().unwrap_or_else(|| self.game.borrow().options.first_player())
    }

    fn read_profile(&mut self, context: &UiContext) {
        self.profile = context.home.profiles().read(&self.player(context)).ok();
    }

    /// That of someone who is about to meet Ōgi's CPU.
    fn rated_profile(&self) -> Option<&Profile> {
        let options = &self.game.borrow().options;
        self.profile.as_ref().filter(|_| options.game == GameKind::Ogi && options.needs_a_level())
    }

    fn tour(&self, text: Text) -> Binding<Command> {
        let description = match self.profile.as_ref().and_then(|it| it.tour.as_ref()) {
            Some(tour) => text.tour_progress(tour.proved(), TABLES.len()),
            None => text.tour_pitch(TABLES.len()),
        };
        let tour = Binding::new(Command::Tour, text.tour()).key('u').words(["tour", "旅"]);
        tour.in_menu(&text.section_play(), description)
    }

    fn ways_to_play(&self, text: Text) -> Vec<Binding<Command>> {
        let options = &self.game.borrow().options;
        let section = text.section_play();
        if !options.needs_a_level() {
            let play = Binding::new(Command::Play, text.start_the_game())
                .key('1')
                .words(["start", "開始"]);
            return vec![play.in_menu(&section, String::new()).default_if(true)];
        }
        let rung = options.rung.filter(|_| options.game == GameKind::Ogi);
        let level = |level: LevelChoice| {
            Binding::new(Command::PlayLevel(level), text.level_choice(level))
                .key(level.key())
                .words(Text::ALL.map(|text| text.level_choice(level).to_lowercase()))
                .in_menu(&section, level_description(options, level, text))
                .default_if(rung.is_none() && level == options.level())
        };
        let mut commands = Vec::from(LevelChoice::ALL.map(level));
        if let Some(rung) = rung {
            let play =
                Binding::new(Command::Play, text.rung(rung)).key('5').words(["start", "開始"]);
            commands.push(play.in_menu(&section, text.rung_chosen()).default_if(true));
        }
        if let Some(rating) = self.rated_profile().and_then(Profile::rating) {
            let rung = rating.suggested_rung();
            let play = Binding::new(Command::PlayRung(rung), text.rung(rung)).key('s');
            commands.push(
                play.words(["suggested", "おすすめ"]).in_menu(&section, text.rung_suggested()),
            );
        }
        if options.game == GameKind::Ogi {
            let prompt = format!("{} ({})", text.option_rung(), text.accepts_range(1, Rung::TOP));
            let typed = Binding::with_text(Command::PlayTypedRung, text.key_rung()).key('r');
            commands.push(typed.words(["rung", "r", "強さ", "段階"]).asking(prompt, String::new()));
        }
        commands
    }

    /// The first few of them, after the level.
    fn summary_of_options(&self, text: Text) -> String {
        let game = self.game.borrow();
        let rows = fields(&game.options, text);
        let shown = rows.iter().skip(1).filter(|row| row.label != text.option_rung()).take(3);
        shown.map(|row| format!("{}: {}", row.label, row.value)).collect::<Vec<_>>().join(" · ")
    }

    fn ways_to_learn(&self, text: Text) -> Vec<Binding<Command>> {
        let (learn, study) = (text.section_learn(), text.section_study());
        let item = |command, key: char, words: [&str; 2], label, section: &str, description| {
            Binding::new(command, label).key(key).words(words).in_menu(section, description)
        };
        let rules = item(
            Command::Rules,
            'i',
            ["rules", "ルール"],
            text.rules_item(),
            &learn,
            text.rules_pitch(),
        );
        match self.kind() {
            GameKind::OldMaid => vec![
                rules,
                item(
                    Command::Tells,
                    't',
                    ["tells", "癖"],
                    text.tells_item(),
                    &study,
                    text.tells_pitch(),
                ),
            ],
            GameKind::Poker => vec![
                rules,
                item(
                    Command::StartingHands,
                    'g',
                    ["range", "レンジ"],
                    text.range_viewer(),
                    &learn,
                    text.range_viewer_pitch(),
                ),
                item(
                    Command::Drill,
                    'n',
                    ["preflop", "プリフロップ"],
                    text.drill_item(),
                    &learn,
                    text.drill_pitch(),
                ),
                item(
                    Command::Coach,
                    'c',
                    ["coach", "コーチ"],
                    text.coach(),
                    &study,
                    text.coach_pitch(),
                ),
                item(
                    Command::Charts,
                    'h',
                    ["charts", "チャート"],
                    text.charts(),
                    &study,
                    text.charts_pitch(),
                ),
                item(
                    Command::Solver,
                    's',
                    ["solver", "ソルバー"],
                    text.solver(),
                    &study,
                    text.solver_pitch(),
                ),
            ],
            GameKind::Ogi => {
                let puzzles = text.puzzles_pitch(Puzzle::built_in_count());
                let slips =
                    self.profile.as_ref().map(|it| it.slips.due(jiff::Timestamp::now()).len());
                let training = match slips {
                    Some(due @ 1..) => text.slips_await(due),
                    _ => text.training_pitch(),
                };
                vec![
                    rules,
                    item(
                        Command::Lessons,
                        't',
                        ["lessons", "入門"],
                        text.lessons(),
                        &learn,
                        text.lessons_pitch(),
                    ),
                    item(
                        Command::Puzzles,
                        'p',
                        ["puzzles", "問題"],
                        text.puzzles(),
                        &study,
                        puzzles,
                    ),
                    item(
                        Command::Training,
                        'n',
                        ["training", "特訓"],
                        text.training(),
                        &study,
                        training,
                    ),
                    item(
                        Command::Analysis,
                        'a',
                        ["analysis", "検討"],
                        text.analysis_board(),
                        &study,
                        text.analysis_pitch(),
                    ),
                    item(
                        Command::Studies,
                        'u',
                        ["studies", "研究"],
                        text.studies(),
                        &study,
                        text.studies_pitch(),
                    ),
                ]
            }
        }
    }

    fn play_rung(&self, rung: Rung, context: &mut UiContext) -> Outcome {
        let mut game = self.game.borrow_mut();
        game.options.set_rung(rung);
        game.start(context)
    }
}

impl Feature for GameMenu {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = self.ways_to_play(text);
        if self.kind() == GameKind::OldMaid {
            commands.push(self.tour(text));
        }
        let options = Binding::new(Command::Options, text.options_item()).key('o');
        let summary = self.summary_of_options(text);
        commands.push(options.words(["options", "設定"]).in_menu(&text.section_play(), summary));
        commands.extend(self.ways_to_learn(text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        match command {
            Command::Play => self.game.borrow_mut().start(context),
            Command::PlayLevel(level) => {
                let mut game = self.game.borrow_mut();
                game.options.set_level(level);
                game.start(context)
            }
            Command::PlayRung(rung) => self.play_rung(rung, context),
            Command::PlayTypedRung(typed) => match read_rung(&typed) {
                Some(rung) => self.play_rung(rung, context),
                None => Outcome::refuse(text.not_accepted(text.accepts_range(1, Rung::TOP))),
            },
            Command::Options => Outcome::open(OptionsForm::new(Rc::clone(&self.game))),
            Command::Rules => {
                let title = text.rules_title(text.game(self.kind()));
                Outcome::open(TextPage { title, text: text.rules(self.kind()) })
            }
            Command::Tour => TourPage::of(&self.player(context), context)
                .map_or_else(|error| Outcome::refuse(context.describe(&error)), Outcome::open),
            Command::Tells => Outcome::open(Statistics::at_the_tells(context)),
            Command::Coach => Outcome::open(Career::new(context)),
            Command::Solver => Outcome::open(SolveSetup::new(limits_for(context), None)),
            Command::Drill => {
                let name = default_player::name(&context.home, context.profile.as_ref());
                Outcome::open(DrillPage::new(DrillKind::Preflop(None), name))
            }
            Command::Charts => Outcome::open(Charts::default()),
            Command::StartingHands => Outcome::open(StartingHands::default()),
            Command::Lessons => Outcome::open(Lessons::new(None, context)),
            Command::Puzzles => Outcome::open(Problems::new(Series::Mates, None, context)),
            Command::Training => Outcome::open(Training::new(context)),
            Command::Analysis => Outcome::open(AnalysisBoard::at_the_start(context)),
            Command::Studies => Outcome::open(StudyList::new(context)),
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let standing = self.rated_profile().and_then(|profile| rating::standing(profile, text));
        Page {
            subtitle: text.pitch(self.kind()),
            status: standing.map(|words| Note::new(words, Tone::Plain)).into_iter().collect(),
            help: Some(text.rules(self.kind())),
            ..Page::new(text.game(self.kind()), vec![Block::Menu])
        }
    }

    /// A game that was started from the form leads back to where this page was opened from.
    fn update(&mut self, _: &mut UiContext) -> Outcome {
        if self.game.borrow().has_started { Outcome::Back } else { Outcome::Stay }
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::ShownAgain {
            self.read_profile(context);
        }
    }
}
