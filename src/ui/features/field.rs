//! One row of a form: how it is shown, stepped with the arrows, and set by typing.

use std::ops::RangeInclusive;
use std::rc::Rc;

use clap::ValueEnum;

use crate::input::fold;
use crate::ui::command::Binding;
use crate::ui::key::Key;
use crate::ui::page::{Block, Form};
use crate::ui::text::Text;

type Step<T> = Rc<dyn Fn(&mut T, isize)>;
type Set<T> = Rc<dyn Fn(&mut T, &str) -> Result<(), String>>;

/// A row that changes a `T`.
pub struct Field<T> {
    pub label: String,
    pub value: String,
    /// What could be typed to get the same value again.
    pub typed: String,
    /// What may be typed.
    pub accepts: String,
    /// What the value means, if that needs saying.
    pub note: Option<String>,
    step: Step<T>,
    set: Set<T>,
}

#[derive(Clone)]
pub enum FormCommand {
    Set(String),
    Step(isize),
}

/// The option `by` places from `current`, going round.
pub fn cycled<T: Copy + PartialEq>(options: &[T], current: T, by: isize) -> T {
    let place = options.iter().position(|&option| option == current).unwrap_or(0);
    options[(place as isize + by).rem_euclid(options.len() as isize) as usize]
}

impl<T: 'static> Field<T> {
    /// `set` is given the text as it was typed, and its error says what is wrong.
    pub fn new(
        label: String,
        value: String,
        accepts: String,
        step: impl Fn(&mut T, isize) + 'static,
        set: impl Fn(&mut T, &str) -> Result<(), String> + 'static,
    ) -> Self {
        let (step, set) = (Rc::new(step), Rc::new(set));
        Self { label, typed: value.clone(), value, accepts, note: None, step, set }
    }

    /// One of `values`, which is typed by its name in either language or by its number from 1.
    pub fn choice<V: Copy + PartialEq + 'static>(
        label: String,
        current: V,
        values: &[V],
        name: fn(Text, V) -> String,
        put: impl Fn(&mut T, V) + Clone + 'static,
        text: Text,
    ) -> Self {
        let numbered =
            (1..).zip(values).map(|(number, &it)| format!("{number} {}", name(text, it)));
        let accepts = text.list(numbered);
        let mistake = text.not_accepted(&accepts);
        let (stepped, typeable, put_next) = (values.to_vec(), values.to_vec(), put.clone());
        let step = move |target: &mut T, by| put_next(target, cycled(&stepped, current, by));
        let set = move |target: &mut T, typed: &str| {
            let answer = fold(typed);
            let is_meant = |&(number, &value): &(usize, &V)| {
                number.to_string() == answer
                    || Text::ALL.into_iter().any(|text| fold(&name(text, value)) == answer)
            };
            let (_, &value) = (1..).zip(&typeable).find(is_meant).ok_or_else(|| mistake.clone())?;
            put(target, value);
            Ok(())
        };
        Self::new(label, name(text, current), accepts, step, set)
    }

    /// A [`Self::choice`] that also takes the words of its flag.
    pub fn of_enum<V: ValueEnum + Copy + PartialEq + 'static>(
        label: String,
        current: V,
        name: fn(Text, V) -> String,
        put: fn(&mut T, V),
        text: Text,
    ) -> Self {
        let field = Self::choice(label, current, V::value_variants(), name, put, text);
        let by_name = Rc::clone(&field.set);
        let set = move |target: &mut T, typed: &str| match V::from_str(&fold(typed), true) {
            Ok(value) => {
                put(target, value);
                Ok(())
            }
            Err(_) => by_name(target, typed),
        };
        Self { set: Rc::new(set), ..field }
    }

    /// The arrows go to the next of `presets`, or by one if there are none.
    pub fn number(
        label: String,
        current: usize,
        range: RangeInclusive<usize>,
        presets: &'static [usize],
        put: fn(&mut T, usize),
        text: Text,
    ) -> Self {
        let accepts = text.accepts_range(range.start(), range.end());
        let mistake = text.not_accepted(&accepts);
        let (least, most) = (*range.start(), *range.end());
        let step = move |target: &mut T, by: isize| {
            let next = match presets {
                [] => Some(current.saturating_add_signed(by)),
                _ if by > 0 => presets.iter().copied().find(|&preset| preset > current),
                _ => presets.iter().copied().rfind(|&preset| preset < current),
            };
            put(target, next.unwrap_or(current).clamp(least, most));
        };
        let set = move |target: &mut T, typed: &str| {
            let number = fold(typed).parse().ok().filter(|number| range.contains(number));
            put(target, number.ok_or_else(|| mistake.clone())?);
            Ok(())
        };
        Self::new(label, current.to_string(), accepts, step, set)
    }

    pub fn noting(self, note: String) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn typed_as(self, typed: String) -> Self {
        Self { typed, ..self }
    }

    /// Empty text keeps the value.
    pub fn apply(&self, command: &FormCommand, target: &mut T) -> Result<(), String> {
        match command {
            FormCommand::Step(by) => (self.step)(target, *by),
            FormCommand::Set(typed) if typed.trim().is_empty() => {}
            FormCommand::Set(typed) => (self.set)(target, typed)?,
        }
        Ok(())
    }

    /// Those of a form whose selected row this is.
    pub fn commands(&self, text: Text) -> Vec<Binding<FormCommand>> {
        let step = |by, key, words| {
            Binding::new(FormCommand::Step(by), text.key_change()).key(key).words(words).for_a_row()
        };
        let prompt = format!("{} ({})", self.label, self.accepts);
        let set = Binding::with_text(FormCommand::Set, text.key_type()).key('e');
        vec![
            set.words(["set", "変更"]).asking(prompt, self.typed.clone()).catch_all().for_a_row(),
            step(-1, Key::Left, ["prev", "前"]),
            step(1, Key::Right, ["next", "次"]),
        ]
    }
}

pub fn form<'a, T>(fields: &[Field<T>], selected: usize) -> Block<'a> {
    let rows = fields.iter().map(|field| [field.label.clone(), field.value.clone()]).collect();
    Block::Form(Form { rows, selected })
}
