//! The form that chooses which hands the tracker shows.

use std::cell::RefCell;
use std::rc::Rc;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::input::fold;
use crate::poker::betting::MOST_SEATS;
use crate::poker::seat::Seat;
use crate::poker::tracking::{HandFilter, PotKind, Stake};
use crate::study::RealHands;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::features::field::{Field, FormCommand, form};
use crate::ui::key::Key;
use crate::ui::narrate::tracker as words;
use crate::ui::page::Page;
use crate::ui::text::Text;

pub struct FilterForm {
    filter: Rc<RefCell<HandFilter>>,
    /// Those that some hand has.
    stakes: Vec<Stake>,
    players: Vec<String>,
    /// The day at which the arrows begin.
    last_day: Option<Date>,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Done,
    Clear,
    Change(FormCommand),
}

impl FilterForm {
    pub fn of(filter: &Rc<RefCell<HandFilter>>, hands: &RealHands) -> Self {
        Self {
            filter: Rc::clone(filter),
            stakes: hands.accounts.distinct(|it| &it.stake),
            players: hands.accounts.distinct(|it| &it.player),
            last_day: hands.count().checked_sub(1).and_then(|last| hands.summary(last).time.date()),
            selected: 0,
        }
    }

    fn fields(&self, text: Text) -> Vec<Field<HandFilter>> {
        let mut filter = self.filter.borrow().clone();
        let filter = &mut filter;
        let sizes = (2..=MOST_SEATS as u8).collect();
        let mut fields = vec![
            one_of(
                text.filter_stake(),
                filter,
                |it| &mut it.stake,
                self.stakes.clone(),
                |_, it| it.to_string(),
                text,
            ),
            self.date(text.filter_from(), filter, |it| &mut it.from, text),
            self.date(text.filter_to(), filter, |it| &mut it.to, text),
            one_of(
                text.filter_seat(),
                filter,
                |it| &mut it.position,
                Seat::PREFLOP_ORDER.into(),
                |_, it| it.name().into(),
                text,
            ),
            one_of(
                text.filter_seats(),
                filter,
                |it| &mut it.seats,
                sizes,
                |_, it| it.to_string(),
                text,
            ),
            one_of(
                text.filter_pot(),
                filter,
                |it| &mut it.pot_kind,
                PotKind::ALL.into(),
                |text, it| text.pot_kind(*it),
                text,
            ),
        ];
        if self.players.len() > 1 {
            let name = |_, name: &String| words::player(name);
            fields.push(one_of(
                text.filter_player(),
                filter,
                |it| &mut it.player,
                self.players.clone(),
                name,
                text,
            ));
        }
        fields
    }

    fn date(
        &self,
        label: String,
        filter: &mut HandFilter,
        term: Term<Date>,
        text: Text,
    ) -> Field<HandFilter> {
        let (current, last_day) = (*term(filter), self.last_day);
        let step = move |filter: &mut HandFilter, by: isize| {
            let next = current.map_or(last_day, |day| day.checked_add((by as i64).days()).ok());
            *term(filter) = next.filter(|&day| Some(day) <= last_day);
        };
        let set = move |filter: &mut HandFilter, typed: &str| {
            *term(filter) = match read_date(typed) {
                None if !is_any(typed) => return Err(text.not_accepted(text.accepts_a_date())),
                date => date,
            };
            Ok(())
        };
        let value = current.map_or_else(|| text.filter_any(), |day| day.to_string());
        Field::new(label, value, text.accepts_a_date(), step, set)
    }
}

/// One of a filter's terms.
type Term<T> = fn(&mut HandFilter) -> &mut Option<T>;

/// The year must come first, since 03/04 is read both ways.
fn read_date(typed: &str) -> Option<Date> {
    let plain = fold(typed).replace(['/', '.', '年', '月'], "-").replace('日', "");
    Date::strptime("%Y-%m-%d", plain).ok().filter(|date| date.year() > 999)
}

fn is_any(typed: &str) -> bool {
    Text::ALL.into_iter().any(|text| text.filter_any() == fold(typed))
}

/// A row for one of `values`, or for any. A name may be typed without its signs, as `0.02/0.05` or `3bet`.
fn one_of<T: Clone + PartialEq + 'static>(
    label: String,
    filter: &mut HandFilter,
    term: Term<T>,
    values: Vec<T>,
    name: fn(Text, &T) -> String,
    text: Text,
) -> Field<HandFilter> {
    let accepts =
        text.list([text.filter_any()].into_iter().chain(values.iter().map(|it| name(text, it))));
    let value = term(filter).as_ref().map_or_else(|| text.filter_any(), |it| name(text, it));
    let place =
        values.iter().position(|it| Some(it) == term(filter).as_ref()).unwrap_or(values.len());
    let (stepped, mistake) = (values.clone(), text.not_accepted(&accepts));
    let step = move |filter: &mut HandFilter, by: isize| {
        let next = (place as isize + by).rem_euclid(stepped.len() as isize + 1);
        *term(filter) = stepped.get(next as usize).cloned();
    };
    let set = move |filter: &mut HandFilter, typed: &str| {
        let named = |plain: fn(&str) -> String| -> Vec<&T> {
            let is_meant =
                |it: &&T| Text::ALL.iter().any(|&text| plain(&name(text, it)) == plain(typed));
            values.iter().filter(is_meant).collect()
        };
        *term(filter) = match (&named(fold)[..], &named(without_signs)[..]) {
            _ if is_any(typed) => None,
            ([value], _) | (_, [value]) => Some(T::clone(value)),
            _ => return Err(mistake.clone()),
        };
        Ok(())
    };
    Field::new(label, value, accepts, step, set)
}

fn without_signs(name: &str) -> String {
    fold(name).replace(|c: char| !c.is_alphanumeric() && !"./".contains(c), "")
}

impl Feature for FilterForm {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = vec![
            Binding::new(Command::Done, text.key_done()).key(Key::Enter).words(["done", "完了"]),
            Binding::new(Command::Clear, text.key_clear_filter()).key('c').words(["clear", "解除"]),
        ];
        let of_the_row = self.fields(text)[self.selected].commands(text);
        commands.extend(of_the_row.into_iter().map(|binding| binding.map(Command::Change)));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let fields = self.fields(context.text());
        let filter = &mut *self.filter.borrow_mut();
        match command {
            Command::Done => Outcome::Back,
            Command::Clear => {
                *filter = HandFilter::default();
                Outcome::Back
            }
            Command::Change(change) => fields[self.selected]
                .apply(&change, filter)
                .map_or_else(Outcome::refuse, |()| Outcome::Stay),
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        Page::new(text.filter_title(), vec![form(&self.fields(text), self.selected)])
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}
