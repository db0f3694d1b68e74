//! Checks the main line of a newly read record, and infers the rule and the turn if unstated.

use super::replay::Replay;
use super::{NodeId, Record, Remark, ReplayError, VariantSpec};
use crate::rules::{Game, IllegalMove, Move, Role, Rule};

/// With `may_drop_last_move`, an illegal last move is dropped and not an error: tournament managers
/// record the move that forfeits a game.
pub(super) fn validate(
    record: &mut Record,
    asked: VariantSpec,
    may_drop_last_move: bool,
) -> Result<Game, ReplayError> {
    let line = record.main_line();
    let Replay { game, reach, fault, unclaimed } = replay_under_a_fitting_rule(record, &line);
    record.remarks.extend(unclaimed);
    if let Some(fault) = fault {
        let is_last = || {
            let mut later =
                line[reach + 1..].iter().filter_map(|&id| record.tree[id].turn.as_ref());
            later.all(|turn| turn.made == Some(Move::Pass))
        };
        let is_a_move = !matches!(fault, ReplayError::Edited { .. } | ReplayError::Impossible(_));
        // If even the first move is illegal, the text is probably not a game.
        if !may_drop_last_move || !is_a_move || game.played().is_empty() || !is_last() {
            return Err(fault);
        }
        line[reach..].iter().for_each(|&id| record.tree[id].turn = None);
        record.remarks.push(Remark::LastMoveDropped(fault));
    }
    if let Some(player) = asked.to_move.filter(|&player| player != game.next_mover()) {
        if game.played().is_empty() && game.set_up_marks().next().is_some() {
            let last = line[line.len() - 1];
            record.tree[last].notes_mut().to_move = Some(Role::of(player, record.black));
        } else {
            record.black = record.black.opponent();
        }
    } else if reach == line.len() {
        return Ok(game);
    }
    record.game()
}

/// If play goes on after an overline, a five blocked at both ends or a foul, an assumed rule was
/// wrong.
fn replay_under_a_fitting_rule(record: &mut Record, line: &[NodeId]) -> Replay {
    let (assumed, first) = (record.variant, record.replay(line));
    let has_foul = matches!(first.unclaimed, Some(Remark::FoulKept { .. }));
    let remark = record.remarks.iter().position(|remark| matches!(remark, Remark::RuleAssumed(_)));
    let Some(remark) = remark.filter(|_| first.fault.is_some() || has_foul) else { return first };
    // A game of Renju often ends with a foul.
    let least = match first.fault {
        Some(ReplayError::Illegal { cause: IllegalMove::Forbidden(_), .. }) if !has_foul => {
            return first;
        }
        _ => first.reach + usize::from(!has_foul),
    };
    let others = [Rule::Freestyle, Rule::Standard, Rule::Caro]
        .into_iter()
        .filter(|&it| it != assumed.rule());
    for variant in others.filter_map(|rule| assumed.under(rule).ok()) {
        record.variant = variant;
        let other = record.replay(line);
        if other.reach >= least && other.reach + 1 >= line.len() {
            record.remarks[remark] = Remark::RuleAssumed(variant.rule());
            return other;
        }
    }
    record.variant = assumed;
    first
}
