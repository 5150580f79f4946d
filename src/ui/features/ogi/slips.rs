//! The player's own mistakes that are due, one after another.

use super::named_game::NamedGame;
use super::retry::{Command, Retry};
use crate::name::Name;
use crate::ogi::game::Game;
use crate::ogi::problems::Slip;
use crate::ogi::rules::Side;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::narrate::library::date;
use crate::ui::page::{Block, Page, Tone};
use crate::ui::text::Text;

pub struct Slips {
    owner: Name,
    due: Vec<Slip>,
    index: usize,
    retry: Retry,
    /// When this one comes back, once it has been answered.
    news: Option<String>,
}

fn retry_of(slip: &Slip, text: Text) -> Retry {
    let names = Side::BOTH.map(|side| text.side(side));
    let named = NamedGame::with_names(Game::new(slip.position), names, slip.position.mover());
    Retry::new(named, slip.review())
}

impl Slips {
    /// None if none is `due`.
    pub fn new(owner: Name, due: Vec<Slip>, text: Text) -> Option<Self> {
        Some(Self { retry: retry_of(due.first()?, text), owner, due, index: 0, news: None })
    }

    /// Only the first try counts.
    fn note_the_answer(&mut self, context: &mut UiContext) {
        let (None, Some(is_right)) = (&self.news, self.retry.is_right_first_time) else { return };
        let (text, position) = (context.text(), &self.due[self.index].position);
        let mut news = String::new();
        context.or_warn(context.home.profiles().change(&self.owner, |profile| {
            news = match profile.slips.answer(position, is_right, context.now().timestamp()) {
                Some(due) => text.slip_comes_back(date(due, &context.zone)),
                None => text.slip_is_learnt(),
            };
        }));
        self.news = Some(news);
    }
}

impl Feature for Slips {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        self.retry.commands(context)
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let outcome = self.retry.apply(command, context);
        self.note_the_answer(context);
        match (outcome, self.due.get(self.index + 1)) {
            (Outcome::Back, Some(next)) => {
                (self.retry, self.news) = (retry_of(next, context.text()), None);
                self.index += 1;
                Outcome::Stay
            }
            (outcome, _) => outcome,
        }
    }

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a> {
        let text = context.text();
        let title =
            format!("{} · {}", text.your_slips(), text.slip_title(self.index + 1, self.due.len()));
        let mut page = Page { title, ..self.retry.page(context) };
        if let Some(news) = self.news.clone() {
            page.side.insert(0, Block::text(news, Tone::Faint));
        }
        page
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let outcome = self.retry.update(context);
        self.note_the_answer(context);
        outcome
    }
}
