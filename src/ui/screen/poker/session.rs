//! Joins Fast Fold's stage to a session.

use std::time::{Duration, Instant};

use super::controls::Reaction as Response;
use super::scene::PokerScene;
use super::stage::PokerStage;
use crate::driver::Session;
use crate::driver::poker::Poker;
use crate::player::PlayerId;
use crate::poker::league::{Event, LeagueView, Refusal, Step};
use crate::ui::narrate::poker as words;
use crate::ui::screen::canvas::{Canvas, Hint};
use crate::ui::screen::input::Key;
use crate::ui::screen::play::{Pause, Reaction, Scene, Table};
use crate::ui::text::Text;

pub struct PokerTable {
    stage: PokerStage,
    view: LeagueView,
}

fn staged<'a>(view: &'a LeagueView, scene: &Scene<'_, Poker>) -> PokerScene<'a> {
    PokerScene {
        view,
        is_asked: scene.asking.is_some(),
        is_over: scene.is_over,
        now: scene.session.moment().now,
        text: scene.text,
    }
}

impl PokerTable {
    fn look_again(&mut self, session: &Session<Poker>) {
        self.view = session.view(self.view.viewer.follows());
    }
}

impl Table for PokerTable {
    type Game = Poker;

    fn new(session: &Session<Poker>) -> Self {
        let view = session.view(PlayerId::FIRST);
        Self { stage: PokerStage::new(&view), view }
    }

    fn show(&mut self, event: &Event, session: &Session<Poker>, text: Text) -> Pause {
        self.look_again(session);
        self.stage.show(event, &self.view, text);
        if event.must_be_read() {
            Pause::Reading(event.pause())
        } else {
            Pause::Brief(event.pause())
        }
    }

    fn update(&mut self, scene: &Scene<'_, Poker>) -> Option<Duration> {
        self.look_again(scene.session);
        self.stage.update(&staged(&self.view, scene))
    }

    fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, Poker>) -> Reaction<Step> {
        self.look_again(scene.session);
        match self.stage.press(key, at, &staged(&self.view, scene)) {
            Response::Ignored => Reaction::Ignored,
            Response::Used => Reaction::Used,
            Response::Pause => Reaction::Pause,
            Response::Act(intent) => match scene.session.step_for(intent) {
                Ok(step) => Reaction::Submit(step),
                Err(refusal) => {
                    self.refused(refusal, scene);
                    Reaction::Used
                }
            },
        }
    }

    fn refused(&mut self, refusal: Refusal, scene: &Scene<'_, Poker>) {
        self.stage.refused(refusal, &staged(&self.view, scene));
    }

    fn draw(&self, scene: &Scene<'_, Poker>, canvas: &mut Canvas<'_>) {
        self.stage.draw(&staged(&self.view, scene), canvas);
    }

    fn keys(&self, scene: &Scene<'_, Poker>) -> Vec<Hint> {
        self.stage.keys(&staged(&self.view, scene))
    }

    fn is_modal(&self) -> bool {
        self.stage.is_modal()
    }

    fn result(scene: &Scene<'_, Poker>) -> String {
        words::result(&scene.session.view(PlayerId::FIRST), scene.text)
    }
}
