//! `parlor stats`.

use serde_json::{Value, json};

use super::play::CommandIo;
use super::tool::{Failure, Outcome};
use crate::name::Name;
use crate::store::GameKind;
use crate::store::player_stats::{PlayerStats, Streaks};
use crate::ui::features::statistics;
use crate::ui::line;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Erase what Old Maid's Mentalist remembers of this player
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    forget: Option<Name>,
}

impl Args {
    pub fn run(self, command_io: &impl CommandIo) -> Outcome {
        let mut context = command_io.context();
        if let Some(name) = &self.forget {
            return command_io.say(&statistics::forget(name, &context).map_err(Failure::Data)?);
        }
        let (players, file_errors) = PlayerStats::all(&context.home);
        command_io.warn(&file_errors, &mut context)?;
        if self.json {
            let each: Vec<_> = players.iter().map(as_json).collect();
            let answer = json!({"records": PlayerStats::all_records(&players), "players": each});
            return command_io.say(&answer.to_string());
        }
        let program = context.visiting.program();
        let report =
            statistics::report(&players, |name| command_to_forget(program, name), &context);
        command_io.say(&line::text_of(&report, &context.display))
    }
}

fn command_to_forget(program: &str, name: &Name) -> String {
    let quoted = shlex::try_quote(name.as_str()).expect("a name has no control character");
    format!("{program}stats --forget {quoted}")
}

fn as_json(stats: &PlayerStats) -> Value {
    let streak = |game: GameKind| {
        let Streaks { present, best } = Streaks::of(&stats.finishes(game));
        json!({"game": game, "present": present, "best": best})
    };
    json!({
        "player": stats.profile.name,
        "streaks": GameKind::ALL.map(streak),
        "rating": stats.profile.rating().map(|rating| json!({
            "value": rating.rounded(),
            "deviation": rating.deviation.round(),
            "suggested_rung": rating.suggested_rung(),
            "history": stats.profile.rated_games.iter().map(|it| it.rating.rounded()).collect::<Vec<_>>(),
        })),
        "games_remembered": stats.profile.memory.as_ref().map_or(0, |memory| memory.games),
    })
}
