//! Reads a `search` request. Its faults are reported in order: shape, support, legality.

use super::clock::{millis, read_clock};
use super::fields::{ErrorCode, JsonField, RequestError};
use crate::ogi::game::{Game, PLY_CAP, PlyCounters, QUIET_LIMIT};
use crate::ogi::notation::{FeenError, is_well_formed_pmn};
use crate::ogi::rules::{Move, Position};
use crate::ogi::search::{SearchLimits, TimeBudget};

/// The only rules that a request may name.
pub const RULES: &str = "sashite.sanki.kernel/1";
const KEYS: [&str; 10] =
    ["id", "op", "rules", "position", "moves", "counters", "limits", "clock", "fresh", "roots"];

pub struct SearchRequest {
    pub game: Game,
    pub limits: SearchLimits,
    pub fresh: bool,
}

impl SearchRequest {
    pub fn read(request: JsonField<'_>) -> Result<Self, RequestError> {
        let request = request.with_keys(&KEYS)?;
        let rules = request.required("rules")?;
        let supported = rules.text()? == RULES;
        let position = read_position(&request.required("position")?, supported)?;
        let moves = request.optional("moves", read_moves)?.unwrap_or_default();
        let roots = request.optional("roots", read_roots)?.unwrap_or_default();
        let counters = request.optional("counters", read_counters)?.unwrap_or_default();
        let mut limits = request.optional("limits", read_limits)?.unwrap_or_default();
        if let Some(clock) = request.optional("clock", read_clock)? {
            limits.time = Some(limits.time.map_or(clock, |fixed| clock.capped(fixed.most)));
        }
        let fresh = request.optional("fresh", |field| field.boolean())?.unwrap_or(false);

        if !supported {
            return Err(rules.fault(ErrorCode::Unsupported, format!("the only rules are {RULES}")));
        }
        let mut game = Game::continuing(position?, counters);
        for field in moves {
            let mv = legal_move(&game, &field)?;
            game.play(mv)
                .map_err(|_| field.fault(ErrorCode::Internal, "a legal move was refused"))?;
        }
        limits.roots =
            roots.iter().map(|field| legal_move(&game, field)).collect::<Result<_, _>>()?;
        Ok(Self { game, limits, fresh })
    }
}

/// The inner fault is of a lower priority, so it waits until the rest has been read.
fn read_position(
    field: &JsonField<'_>,
    our_rules: bool,
) -> Result<Result<Position, RequestError>, RequestError> {
    let text = field.text()?;
    match text.parse::<Position>() {
        Ok(position) if position.feen() == text => Ok(Ok(position)),
        Err(FeenError::OtherGame(_)) => {
            Ok(Err(field.fault(ErrorCode::Unsupported, "the only pairing is JJ")))
        }
        // Other rules have other boards, which cannot be judged here.
        _ if !our_rules && text.split(' ').count() == 3 => {
            Ok(Err(field.fault(ErrorCode::Unsupported, "not Ōgi")))
        }
        Ok(position) => Err(field.invalid(format!("not canonical; write {}", position.feen()))),
        Err(error) => Err(field.invalid(error.to_string())),
    }
}

fn read_moves(field: JsonField<'_>) -> Result<Vec<JsonField<'_>>, RequestError> {
    let moves = field.items()?;
    for field in &moves {
        if !is_well_formed_pmn(field.text()?) {
            return Err(field.invalid("expected a move in PMN, such as e2-e4 or F*e5"));
        }
    }
    Ok(moves)
}

fn read_roots(field: JsonField<'_>) -> Result<Vec<JsonField<'_>>, RequestError> {
    Some(read_moves(field.clone())?)
        .filter(|roots| !roots.is_empty())
        .ok_or_else(|| field.invalid("expected at least one move"))
}

fn legal_move(game: &Game, field: &JsonField<'_>) -> Result<Move, RequestError> {
    let position = game.position();
    let text = field.text()?;
    if game.is_over() {
        return Err(field
            .fault(ErrorCode::Illegal, format!("the game has ended: {}", game.status().name())));
    }
    position.move_from_pmn(text).ok_or_else(|| {
        let respelt =
            position.read_move(text).map(|mv| format!("not canonical; write {}", position.pmn(mv)));
        field.fault(
            ErrorCode::Illegal,
            respelt.unwrap_or_else(|_| format!("not a legal move in {}", position.feen())),
        )
    })
}

fn read_counters(field: JsonField<'_>) -> Result<PlyCounters, RequestError> {
    let field = field.with_keys(&["halfmove", "ply"])?;
    let quiet = field.optional("halfmove", |field| field.integer(0..=JsonField::LARGEST))?;
    // `ply` is the number of the move to be played, from 1. Release 1 took 0 for the start too.
    let ply = field.optional("ply", |field| field.integer(0..=JsonField::LARGEST))?;
    Ok(PlyCounters {
        quiet: quiet.unwrap_or(0).min(QUIET_LIMIT.into()) as u32,
        plies: ply.unwrap_or(1).saturating_sub(1).min(PLY_CAP.into()) as u32,
    })
}

fn read_limits(field: JsonField<'_>) -> Result<SearchLimits, RequestError> {
    let field = field.with_keys(&["depth", "nodes", "movetime", "mate"])?;
    let limit = |key| field.optional(key, |field| field.integer(1..=JsonField::LARGEST));
    let plies = |key| Ok::<_, RequestError>(limit(key)?.map(|plies| plies.min(1000) as u32));
    let depth = plies("depth")?;
    let mate = plies("mate")?;
    Ok(SearchLimits {
        // Pruning can hide a mate for a while; well past its length, the search gives up on it.
        depth: depth.or(mate.map(|plies| 2 * plies + 10)),
        nodes: limit("nodes")?.map(TimeBudget::exactly),
        time: field.optional("movetime", millis)?.map(TimeBudget::exactly),
        mate,
        roots: Vec::new(),
    })
}
