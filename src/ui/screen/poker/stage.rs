//! Puts the felt, the panel and the controls together, and keeps them up with the events.

use std::time::{Duration, Instant};

use super::areas::Areas;
use super::controls::{self, Controls};
use super::felt::Felt;
use super::panel::{self, Standings};
use crate::Millis;
use crate::keep_the_latest;
use crate::player::PlayerId;
use crate::poker::TABLE;
use crate::poker::betting::Street;
use crate::poker::league::{Event, Intent, LeagueView, OpponentStats, Refusal, TableView};
use crate::poker::seat::Seat;
use crate::room::poker::Poker;
use crate::store::GameKind;
use crate::ui::command::{Binding, CommandInfo, infos};
use crate::ui::features::coach::ReplayPage;
use crate::ui::key::Key;
use crate::ui::layout::clipped;
use crate::ui::layout::until_clock_changes;
use crate::ui::narrate::poker as words;
use crate::ui::page::{Block, CardGroup};
use crate::ui::screen::blocks::Column;
use crate::ui::screen::canvas::{Canvas, below, centre_of};
use crate::ui::screen::stage::{Reaction, Scene, Stage};
use crate::ui::screen::theme::{ACCENT, BOLD, FAINT, PLAIN};
use crate::ui::text::Text;

const LOG_LINES: usize = 60;
const SHORTEST_REST: Duration = Duration::from_millis(50);

/// A hand that has finished but is still on the felt.
struct HandEnd {
    table: TableView,
    /// The street on show while an all-in is run out; none once the pot is paid.
    running_out: Option<Street>,
}

#[derive(Clone)]
pub enum Command {
    Controls(controls::Command),
    ComeBack,
    LastHand,
    SwitchHabits,
}

pub struct PokerStage {
    ending: Option<HandEnd>,
    standings: Standings,
    last_hand: Option<TableView>,
    log: Vec<String>,
    controls: Controls,
    /// What has been seen of those at the table that is on show.
    habits: [OpponentStats; TABLE],
    /// Whether they are shown though the settings say not, or the other way round.
    are_habits_switched: bool,
}

impl PokerStage {
    fn begin_hand(&mut self) {
        self.ending = None;
        self.log.clear();
        self.controls.begin_hand();
    }

    fn running_out(&self) -> Option<Street> {
        self.ending.as_ref()?.running_out
    }

    fn draw_felt(&self, scene: &Scene<'_, Poker>, areas: &Areas, canvas: &mut Canvas<'_>) {
        let view = scene.view;
        let area = areas.felt;
        let ended = self.ending.as_ref().map(|ending| &ending.table);
        let Some(table) = ended.or(view.table.as_ref()) else {
            if scene.is_hosted && !view.is_sitting_out && !view.is_closed {
                let words = scene.text.waiting_for_a_table();
                canvas.put_centred(centre_of(area), area.y + area.height / 2, &words, PLAIN);
            }
            return;
        };
        // A table that several people follow does not turn as the keyboard passes.
        let nearest = if view.is_hot_seat() { PlayerId::FIRST } else { view.viewer.follows() };
        let felt = Felt {
            table,
            anchor: table.seat_of(nearest).unwrap_or(Seat::SB),
            running_out: self.running_out(),
            timer: view.time_to_act(scene.now).filter(|_| scene.is_asked),
            habits: self.shows_habits(canvas).then_some(self.habits),
            is_past: false,
        };
        felt.draw(areas, canvas);
    }

    fn shows_habits(&self, canvas: &Canvas<'_>) -> bool {
        canvas.display.settings.hud != self.are_habits_switched
    }

    /// Where this hand's actions are beneath the felt, the log is of the last hand.
    fn draw_panel(&self, scene: &Scene<'_, Poker>, areas: &Areas, canvas: &mut Canvas<'_>) {
        let text = scene.text;
        let mut rest = self.controls.draw_hint(scene, areas.panel, canvas);
        if let Some((hand, _)) = scene.view.seated().filter(|_| scene.view.is_hot_seat())
            && rest == areas.panel
        {
            let label = text.hand_of(text.name_of_the_next(&scene.view.own.standing.name));
            let label = clipped(&label, usize::from(rest.width) - 4);
            let cards = CardGroup { label, cards: words::sorted(hand.hole).map(Some).into() };
            rest = below(Column::default().draw(&[Block::Cards(vec![cards])], rest, canvas), 1);
        }
        if self.shows_habits(canvas) && rest.height > 2 {
            canvas.put(rest.x, rest.y, &text.habits_key(), FAINT);
            rest = below(rest, 1);
        }
        let rest = panel::draw_standings(scene, &self.standings, rest, canvas);
        match (areas.streets, &self.last_hand) {
            (Some(_), Some(last)) => {
                let lines = [words::story(&last.hand, text), words::payout(last, text)].concat();
                panel::draw_log(&text.last_hand(), &lines, rest, canvas);
            }
            _ => panel::draw_log(&text.this_hand(), &self.log, rest, canvas),
        }
    }
}

impl Stage<Poker> for PokerStage {
    type Command = Command;

    fn new(view: &LeagueView) -> Self {
        Self {
            ending: None,
            standings: Standings::of(view),
            last_hand: view.last_hand.clone(),
            log: Vec::new(),
            controls: Controls::new(),
            habits: view.habits,
            are_habits_switched: false,
        }
    }

    fn catch_up(&mut self, view: &LeagueView) {
        *self = Self { are_habits_switched: self.are_habits_switched, ..Self::new(view) };
    }

    fn show(&mut self, event: &Event, view: &LeagueView, text: Text) {
        let ending =
            |table, running_out| HandEnd { table: view.with_own_cards(table), running_out };
        match event {
            Event::Dealt { .. } => self.begin_hand(),
            Event::RunOut { street, table } => self.ending = Some(ending(table, Some(*street))),
            Event::Finished(table) => self.ending = Some(ending(table, None)),
            _ => {}
        }
        self.log.extend(words::event(event, text));
        keep_the_latest(LOG_LINES, &mut self.log);
    }

    fn update(&mut self, scene: &Scene<'_, Poker>) -> Option<Duration> {
        let view = scene.view;
        // The league already knows who wins an all-in that is still being run out.
        if self.running_out().is_none() {
            self.standings = Standings::of(view);
        }
        // A hand that is still on the felt is not yet the last one.
        let is_on_show = |last: &TableView| {
            self.ending.as_ref().is_some_and(|it| it.table.number == last.number)
        };
        if !view.last_hand.as_ref().is_some_and(is_on_show) {
            self.last_hand.clone_from(&view.last_hand);
        }
        // One player's cards do not stay behind for the others.
        self.last_hand.take_if(|it| view.viewer.player().is_none() && it.hand.own_view().is_some());
        if self.ending.is_none() {
            self.habits = view.habits;
        }
        self.controls.update(scene);
        // A resumed hand has a past that no event will tell of.
        if let Some(table) = &view.table
            && self.log.is_empty()
        {
            self.log = words::actions(table, scene.text);
        }
        let running = |left: &Millis| *left > 0;
        let left = view.time_left(scene.now).filter(running).or(view.time_to_act(scene.now))?;
        // Every screen in a host's league would otherwise be redrawn in the same instant.
        let rest =
            if scene.holds_everyone { until_clock_changes(left) } else { Duration::from_secs(1) };
        Some(rest.max(SHORTEST_REST))
    }

    fn commands(&self, scene: &Scene<'_, Poker>) -> Vec<Binding<Command>> {
        let text = scene.text;
        if scene.view.is_sitting_out {
            return vec![Binding::new(Command::ComeBack, text.key_come_back()).key(Key::Enter)];
        }
        let of_the_hand = self.controls.commands(scene).into_iter();
        let mut commands: Vec<_> =
            of_the_hand.map(|binding| binding.map(Command::Controls)).collect();
        commands.push(Binding::new(Command::LastHand, text.key_last_hand()).key('v'));
        commands.push(Binding::new(Command::SwitchHabits, text.key_stats()).key('s'));
        commands
    }

    fn apply(
        &mut self,
        command: Command,
        at: Instant,
        scene: &Scene<'_, Poker>,
    ) -> Reaction<Intent> {
        let text = scene.text;
        match command {
            Command::Controls(command) => self.controls.apply(command, at, scene),
            Command::ComeBack => Reaction::Act(Intent::ComeBack),
            Command::LastHand => {
                Reaction::Open(ReplayPage::of_the_last_hand(self.last_hand.as_ref(), text))
            }
            Command::SwitchHabits => {
                self.are_habits_switched = !self.are_habits_switched;
                Reaction::Used
            }
        }
    }

    fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, Poker>) -> Reaction<Intent> {
        if scene.view.is_sitting_out && !matches!(key.command(), Key::Char('q' | '?')) {
            return Reaction::Act(Intent::ComeBack);
        }
        self.controls.press(key, at, scene)
    }

    fn paste(&mut self, text: &str, _: &Scene<'_, Poker>) {
        self.controls.paste(text);
    }

    fn refused(&mut self, refusal: Refusal, scene: &Scene<'_, Poker>) {
        self.controls.complain(words::refusal(refusal, scene.text));
    }

    fn footer(&self, scene: &Scene<'_, Poker>) -> Vec<CommandInfo> {
        self.controls.sizing_footer(scene).unwrap_or_else(|| infos(self.commands(scene)))
    }

    fn is_modal(&self, _: &Scene<'_, Poker>) -> bool {
        self.controls.is_sizing()
    }

    fn draw(&self, scene: &Scene<'_, Poker>, canvas: &mut Canvas<'_>) {
        let Scene { view, text, .. } = *scene;
        let subtitle = format!("{} · {}", text.level(view.level), words::hand_number(view, text));
        canvas.header(&text.game(GameKind::Poker), &subtitle);
        let areas = Areas::of(canvas);
        self.draw_felt(scene, &areas, canvas);
        self.draw_panel(scene, &areas, canvas);
        if let Some(HandEnd { table, running_out: None }) = &self.ending {
            for (row, line) in areas.status.rows().zip(words::payout(table, text)) {
                canvas.put(row.x, row.y, &line, BOLD);
            }
        }
        self.controls.draw(scene, &areas, canvas);
        if view.is_sitting_out {
            canvas.message(&text.sitting_out());
        } else if view.is_closed
            && view.table.is_none()
            && scene.on_show.is_none()
            && !scene.holds_everyone
        {
            canvas.message(&text.last_hands());
        }
    }

    fn draw_hand_over(&self, name: &str, scene: &Scene<'_, Poker>, canvas: &mut Canvas<'_>) {
        self.draw(scene, canvas);
        let area = Areas::of(canvas).status;
        let inside = canvas.frame(area, &scene.text.hand_over(name), ACCENT);
        canvas.put(inside.x, inside.y, &scene.text.hand_over_ready(name), BOLD);
        canvas.on_click(area, Key::Enter);
    }

    fn result(view: &LeagueView, text: Text) -> String {
        words::result(view, text)
    }
}
