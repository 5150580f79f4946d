//! A page that is only read.

use std::convert::Infallible;

use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::page::{Block, Page};

pub struct TextPage {
    pub title: String,
    pub text: String,
}

impl Feature for TextPage {
    type Command = Infallible;

    fn commands(&self, _: &UiContext) -> Vec<Binding<Infallible>> {
        Vec::new()
    }

    fn apply(&mut self, command: Infallible, _: &mut UiContext) -> Outcome {
        match command {}
    }

    fn page(&self, _: &UiContext) -> Page<'_> {
        Page::new(self.title.clone(), vec![Block::Document(self.text.clone())])
    }
}
