//! "Find the joker", for the tour and for the day's challenge.

use crate::input::fold;
use crate::old_maid::giveaway::Sighting;
use crate::old_maid::joker_hunt::JokerHunt;
use crate::old_maid::rival::Rival;
use crate::old_maid::{Card, Face};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::{Key, moved};
use crate::ui::narrate::rivals::{self, Moment};
use crate::ui::page::{Block, Character, HeldHand, Note, Page, Tone};
use crate::ui::text::Text;

/// Whoever set the hunt.
pub trait HuntOwner: 'static {
    /// Keeps an answer to its next hand, before the player is shown the joker.
    fn note(&self, hunt: &JokerHunt, position: usize, context: &mut UiContext);

    /// What is said once every hand is answered.
    fn verdict(&self, hunt: &JokerHunt, text: Text) -> Note;
}

pub struct HuntPage<Owner> {
    owner: Owner,
    rival: Rival,
    hunt: JokerHunt,
    /// The hands that there are to go by. Each that is answered joins them.
    sightings: Vec<Sighting>,
    /// The card that the player has moved to, or has answered with.
    pointer: Option<usize>,
    /// The hand that has just been answered, while its joker is on show.
    answered: Option<Sighting>,
}

#[derive(Clone)]
pub enum Command {
    MoveTo(usize),
    Answer(usize),
    TypedAnswer(String),
    GoOn,
}

impl<Owner: HuntOwner> HuntPage<Owner> {
    /// `hunt` has a hand to come.
    pub fn new(owner: Owner, rival: Rival, hunt: JokerHunt, sightings: Vec<Sighting>) -> Self {
        Self { owner, rival, hunt, sightings, pointer: None, answered: None }
    }

    /// The place in the hunt of the hand on show.
    fn index(&self) -> usize {
        self.hunt.marks().len() - usize::from(self.answered.is_some())
    }

    fn hand(&self) -> Sighting {
        self.hunt.hands()[self.index()]
    }

    fn answer(&mut self, position: usize, context: &mut UiContext) {
        self.owner.note(&self.hunt, position, context);
        (self.pointer, self.answered) = (Some(position), Some(self.hand()));
        self.hunt.answer(position);
    }

    fn held_hand(&self, text: Text) -> HeldHand {
        let Sighting { signs, joker } = self.hand();
        let faces = signs.faces();
        let moment = match self.pointer {
            Some(_) if self.answered.is_some() && self.hunt.next_hand().is_none() => {
                if self.hunt.is_proof() { Moment::Losing } else { Moment::GoingOut }
            }
            Some(position) => Moment::Face(faces[position], position),
            None => Moment::Face(Face::Calm, self.index()),
        };
        let shown =
            |position| (self.answered.is_some() && position == joker).then_some(Card::JOKER);
        HeldHand {
            holder: Character::Rival(self.rival),
            caption: rivals::quoted(self.rival, moment, text),
            cards: (0..signs.size).map(shown).collect(),
            faces,
            bait: signs.bait,
            last_drawn: signs.last_drawn,
            pointer: self.pointer,
            takes_clicks: self.answered.is_none(),
        }
    }

    fn status(&self, text: Text) -> Vec<Note> {
        let Some(Sighting { joker, .. }) = self.answered else {
            return vec![Note::new(text.point_to_the_joker(), Tone::Accent)];
        };
        let mut mark = if self.pointer == Some(joker) {
            Note::new(text.hunt_right(joker + 1), Tone::Good)
        } else {
            Note::new(text.hunt_wrong(joker + 1), Tone::Bad)
        };
        if self.hunt.next_hand().is_some() {
            return vec![mark];
        }
        mark.text =
            text.sentences([mark.text, text.hunt_score(self.hunt.found(), JokerHunt::HANDS)]);
        vec![mark, self.owner.verdict(&self.hunt, text)]
    }
}

impl<Owner: HuntOwner> Feature for HuntPage<Owner> {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let (text, size) = (context.text(), self.hand().signs.size);
        if self.answered.is_some() {
            return vec![Binding::to_continue(Command::GoOn, text)];
        }
        let move_by = |by, first| {
            let position = self.pointer.map_or(first, |position| moved(position, by, size));
            Binding::new(Command::MoveTo(position), text.key_move())
        };
        let mut commands = vec![
            move_by(-1, size - 1).key(Key::Left).words(["left", "左"]),
            move_by(1, 0).key(Key::Right).words(["right", "右"]),
        ];
        commands.extend(self.pointer.map(|position| {
            let answer = Binding::new(Command::Answer(position), text.key_point());
            answer.key(Key::Enter).words(["this", "これ"])
        }));
        commands.extend((0..size).zip('1'..).map(|(position, digit)| {
            Binding::new(Command::Answer(position), text.key_card())
                .key(digit)
                .words([digit])
                .help_only()
        }));
        let typed =
            Binding::with_text(Command::TypedAnswer, text.key_answer()).words(["answer", "回答"]);
        commands.push(
            typed.asking(text.which_is_the_joker(size), String::new()).catch_all().help_only(),
        );
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::MoveTo(position) => self.pointer = Some(position),
            Command::Answer(position) => self.answer(position, context),
            Command::TypedAnswer(typed) => {
                let size = self.hand().signs.size;
                match fold(&typed).parse::<usize>() {
                    Ok(number @ 1..) if number <= size => self.answer(number - 1, context),
                    _ => return Outcome::refuse(context.text().no_such_position(size)),
                }
            }
            Command::GoOn if self.hunt.next_hand().is_none() => return Outcome::Back,
            Command::GoOn => {
                self.sightings.extend(self.answered.take());
                self.pointer = None;
            }
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let mut blocks = vec![Block::HeldHand(Box::new(self.held_hand(text)))];
        if !self.sightings.is_empty() {
            blocks.push(Block::Heading(text.sightings_title()));
            blocks.push(Block::Sightings(self.sightings.clone()));
        }
        let title =
            format!("{} · {}", text.hunt(), text.hunt_hand(self.index() + 1, JokerHunt::HANDS));
        Page {
            subtitle: rivals::labelled(self.rival, text),
            status: self.status(text),
            help: Some(text.hunt_page()),
            ..Page::new(title, blocks)
        }
    }
}
