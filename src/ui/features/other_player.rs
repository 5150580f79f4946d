//! The command by which someone else at this keyboard opens their own progress on a page.

use crate::name::Name;
use crate::store::game_options::DEFAULT_NAME;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::text::Text;

/// A visitor to a host has only their own.
pub fn binding<Command: Clone + 'static>(
    command: fn(String) -> Command,
    context: &UiContext,
) -> Option<Binding<Command>> {
    let text = context.text();
    let binding = Binding::with_text(command, text.key_player()).key('p');
    let binding =
        binding.words(["player", "プレイヤー"]).asking(text.whose_progress(), String::new());
    (!context.visiting.is_on_a_host()).then_some(binding)
}

/// The error is why it is no name. What a player without one is called stands for that player.
pub fn read(typed: &str, context: &UiContext) -> Result<Name, String> {
    let name: Name = typed.parse().map_err(|error| context.text().bad_name(&error))?;
    let is_unnamed = Text::ALL.iter().any(|text| text.you().to_lowercase() == name.key());
    Ok(if is_unnamed { Name::of_our_own(DEFAULT_NAME) } else { name })
}
