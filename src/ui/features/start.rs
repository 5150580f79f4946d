//! Where a front end begins.

use std::sync::Arc;

use jiff::civil::Date;

use super::coach::{Career, ImportsPage, Tracker};
use super::game_menu::GameMenu;
use super::loading::open_game;
use super::lobby::LobbyPage;
use super::main_menu::MainMenu;
use super::new_game::{NewGame, Purpose, start_game};
use super::ogi::{AnalysisBoard, Lessons, Problems, StudyList, Training};
use super::old_maid::TourPage;
use super::solver::{SolveSetup, SolverPage, SolverStart};
use super::today::TodayPage;
use super::waiting::go_to;
use crate::lobby::{Destination, Visit};
use crate::ogi::notation::GameRecord;
use crate::poker::tracking::HandFilter;
use crate::room::GameToOpen;
use crate::store::default_player;
use crate::store::game_options::GameOptions;
use crate::store::imports::ImportRequest;
use crate::store::problem_book::Series;
use crate::study::{RealHands, SolveLimits};
use crate::ui::context::UiContext;
use crate::ui::feature::Next;

pub enum StartAt {
    /// The main menu, with a change to the remembered options.
    Menu(Box<dyn FnOnce(&mut GameOptions) + Send>),
    /// One game's page, where its level is still to be chosen.
    GameMenu(Box<GameOptions>),
    Play(Box<GameOptions>),
    /// A game from the library.
    Open(GameToOpen),
    /// From this place in the series, or else from where the player left off.
    Problems(Series, Option<usize>),
    Training,
    /// Old Maid's tour.
    Tour,
    /// The challenge of this date, or else of today.
    Today(Option<Date>),
    Studies,
    /// Ōgi's lessons, from this one or else from where the player left off.
    Lessons(Option<usize>),
    Analysis(Box<GameRecord>),
    Coach,
    Tracker(Box<RealHands>, HandFilter),
    Import(ImportRequest),
    /// The form for a new solve, with any accuracy that was asked for.
    SolveSetup(SolveLimits, Option<f64>),
    Solver(Box<SolverStart>),
    /// These two are for a visitor to a host.
    Lobby(Arc<Visit>),
    Go(Arc<Visit>, Destination),
    #[cfg(test)]
    Any(Next),
}

impl StartAt {
    /// None if it is refused, which `context` then has the cause of.
    pub fn open(self, context: &mut UiContext) -> Option<Next> {
        let opened = match self {
            Self::Menu(adjust) => Ok(Next::page(MainMenu::new(adjust, context))),
            Self::GameMenu(options) => {
                Ok(Next::page(GameMenu::new(NewGame::new(*options, Purpose::Once), context)))
            }
            Self::Play(options) => start_game(&options, context),
            Self::Open(wanted) => Ok(open_game(wanted, context)),
            Self::Problems(series, first) => Ok(Next::page(Problems::new(series, first, context))),
            Self::Training => Ok(Next::page(Training::new(context))),
            Self::Tour => {
                let player = default_player::name(&context.home, context.profile.as_ref());
                TourPage::of(&player, context).map(Next::page).map_err(|it| context.describe(&it))
            }
            Self::Today(date) => TodayPage::new(date, context).map(Next::page),
            Self::Studies => Ok(Next::page(StudyList::new(context))),
            Self::Lessons(first) => Ok(Next::page(Lessons::new(first, context))),
            Self::Analysis(record) => Ok(Next::page(AnalysisBoard::of_record(*record, context))),
            Self::Coach => Ok(Next::page(Career::new(context))),
            Self::Tracker(hands, filter) => Ok(Next::page(Tracker::of(*hands, filter, context))),
            Self::Import(request) => {
                let mut page = ImportsPage::new(Tracker::of_the_imports, context);
                page.start(request, context);
                Ok(Next::page(page))
            }
            Self::SolveSetup(limits, accuracy) => Ok(Next::page(SolveSetup::new(limits, accuracy))),
            Self::Solver(start) => {
                SolverPage::open(*start, SolveSetup::editing, context).map(Next::page)
            }
            Self::Lobby(visit) => Ok(Next::page(LobbyPage::new(visit, context))),
            Self::Go(visit, destination) => go_to(destination, &visit, context),
            #[cfg(test)]
            Self::Any(next) => Ok(next),
        };
        opened.map_err(|cause| context.fail(cause)).ok()
    }
}
