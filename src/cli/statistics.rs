//! `parlor stats`.

use serde_json::{Value, json};

use super::play::CommandIo;
use super::tool::{Failure, Outcome, print};
use crate::name::Name;
use crate::store::GameKind;
use crate::store::player_stats::{PlayerStats, Streaks};
use crate::ui::narrate;
use crate::ui::statistics::{self, Forgetting};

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
        let surroundings = command_io.surroundings();
        let look = surroundings.look;
        if let Some(name) = &self.forget {
            let outcome = statistics::forget(name, &surroundings.home, look.text)
                .map_err(|file_error| Failure::Data(narrate::file_error(&file_error, look.text)))?;
            return match outcome {
                Forgetting::Done(words) => command_io.say(&words),
                Forgetting::NeverMet(words) => Err(Failure::Data(words)),
            };
        }
        let (portraits, file_errors) = PlayerStats::all(&surroundings.home);
        command_io.warn(&file_errors, &surroundings)?;
        let players: Vec<_> = portraits.iter().map(as_json).collect();
        let answer = json!({"records": PlayerStats::all_records(&portraits), "players": players});
        print(self.json, &answer, || {
            let lines = statistics::lines(&portraits, command_to_forget, &surroundings.zone, &look);
            vec![look.drawable(&lines.join("\n")).into_owned()]
        })
    }
}

fn command_to_forget(name: &Name) -> String {
    let quoted = shlex::try_quote(name.as_str()).expect("a name has no control character");
    format!("parlor stats --forget {quoted}")
}

fn as_json(portrait: &PlayerStats) -> Value {
    let streak = |game: GameKind| {
        let Streaks { present, best } = Streaks::of(&portrait.finishes(game));
        json!({"game": game, "present": present, "best": best})
    };
    json!({
        "player": portrait.profile.name,
        "streaks": GameKind::ALL.map(streak),
        "rating": portrait.profile.rating().map(|rating| json!({
            "value": rating.rounded(),
            "deviation": rating.deviation.round(),
            "suggested_rung": rating.suggested_rung(),
            "history": portrait.profile.rated_games.iter().map(|it| it.rating.rounded()).collect::<Vec<_>>(),
        })),
        "games_remembered": portrait.profile.memory.as_ref().map_or(0, |memory| memory.games),
    })
}
