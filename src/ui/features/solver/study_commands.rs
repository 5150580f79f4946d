//! The commands of the study screen.

use super::cursor::{CursorMove, GridCursor};
use crate::poker::solver::{Line, Stage, TreeAction};
use crate::study::SolveSession;
use crate::ui::command::Binding;
use crate::ui::key::Key;
use crate::ui::narrate::solver::action_word;
use crate::ui::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Grid,
    Combos,
    Kinds,
    Cards,
}

#[derive(Clone)]
pub enum Command {
    Tab(Tab),
    Cursor(CursorMove),
    Act(TreeAction),
    /// The card of the selected row.
    DealChosen,
    /// Actions and cards, or a starting hand.
    Typed(String),
    StepBack,
    ToTheStart,
    NextView,
    OtherPlayer,
    Lock,
    Unlock,
    Practise,
    Save(String),
    CopyRange,
    Edit,
    Stop,
    SolveOn,
}

/// The digits are the actions', so the tabs have letters.
fn tabs(open: Tab, text: Text) -> [Binding<Command>; 4] {
    [
        (Tab::Grid, text.tab_grid(), 'g', "grid"),
        (Tab::Combos, text.tab_combos(), 'o', "combos"),
        (Tab::Kinds, text.tab_kinds(), 'i', "kinds"),
        (Tab::Cards, text.tab_cards(), 'r', "cards"),
    ]
    .map(|(tab, label, key, word)| {
        Binding::new(Command::Tab(tab), label).tab_on(key, tab == open).words([word])
    })
}

fn walking(line: &Line, tab: Tab, session: &SolveSession, text: Text) -> Vec<Binding<Command>> {
    let tree = &session.request.config.tree;
    let mut commands = Vec::new();
    for (digit, action) in ('1'..='9').zip(line.actions(tree)) {
        let binding = Binding::new(Command::Act(action), text.key_action())
            .key(digit)
            .words([action_word(action, &line.state, tree)]);
        commands.push(match action {
            TreeAction::Fold => binding.key('f'),
            TreeAction::Call => binding.key('c'),
            TreeAction::RaiseTo(_) => binding,
        });
    }
    if tab == Tab::Cards && !line.with_each_card(tree).is_empty() {
        commands.push(
            Binding::new(Command::DealChosen, text.key_choose())
                .key(Key::Enter)
                .words(["open", "開く"])
                .for_a_row(),
        );
    }
    if tree.stage(&line.state) == Stage::Deal {
        let deal =
            Binding::with_text(Command::Typed, text.key_deal()).key('d').words(["deal", "配る"]);
        commands.push(deal.asking(text.which_card(), String::new()));
    }
    if !line.steps().is_empty() {
        commands.push(
            Binding::new(Command::StepBack, text.key_step_back())
                .key('u')
                .key(Key::Backspace)
                .words(["undo", "戻す"]),
        );
        commands.push(
            Binding::new(Command::ToTheStart, text.key_to_the_start())
                .key('0')
                .words(["start", "最初"])
                .help_only(),
        );
    }
    let typed =
        Binding::with_text(Command::Typed, text.key_type_a_line()).words(["line", "ライン"]);
    commands.push(typed.asking(text.which_step(), String::new()).catch_all().help_only());
    commands
}

/// `name` is what the solve would be saved as.
pub fn commands(
    line: &Line,
    tab: Tab,
    session: &SolveSession,
    name: String,
    text: Text,
) -> Vec<Binding<Command>> {
    let config = &session.request.config;
    let mut commands = Vec::from(tabs(tab, text));
    commands.extend(walking(line, tab, session, text));
    if tab == Tab::Grid {
        commands.extend(GridCursor::commands(text).into_iter().map(|it| it.map(Command::Cursor)));
        commands.push(
            Binding::new(Command::NextView, text.key_view()).key('v').words(["view", "表示切替"]),
        );
    }
    commands.push(
        Binding::new(Command::OtherPlayer, text.key_other_player())
            .key('p')
            .words(["player", "相手側"]),
    );
    if config.tree.stage(&line.state) == Stage::Decision {
        commands
            .push(Binding::new(Command::Lock, text.key_lock()).key('x').words(["lock", "固定"]));
    }
    if !config.locks.is_empty() {
        commands.push(
            Binding::new(Command::Unlock, text.key_unlock()).key('z').words(["unlock", "解除"]),
        );
    }
    if config.tree.stage(&line.state) != Stage::Ending {
        commands.push(
            Binding::new(Command::Practise, text.key_practise()).key('t').words(["play", "対戦"]),
        );
    }
    let save = Binding::with_text(Command::Save, text.key_save()).key('s').words(["save", "保存"]);
    commands.extend([
        save.asking(text.which_name(), name),
        Binding::new(Command::Edit, text.key_edit_spot()).key('e').words(["edit", "編集"]),
        Binding::new(Command::CopyRange, text.key_copy_range())
            .key('y')
            .words(["copy", "コピー"])
            .help_only(),
        match session.is_running() {
            true => {
                Binding::new(Command::Stop, text.key_stop_review()).key('m').words(["stop", "中止"])
            }
            false => Binding::new(Command::SolveOn, text.key_solve_on())
                .key('m')
                .words(["solve", "続ける"]),
        },
    ]);
    commands
}
