//! Plays the main line of a record that has just been read, and settles what the text left open.

use super::replay::Replay;
use super::{NodeId, Record, Remark, ReplayError, Target, Terms};
use crate::rules::{Game, Role, Rule};

/// Referees record the move that forfeits a game, so `spares_last_move` only drops that one.
pub(super) fn settle(
    record: &mut Record,
    asked: Terms,
    spares_last_move: bool,
) -> Result<Game, ReplayError> {
    let line = record.main_line();
    let Replay { game, reach, fault, unclaimed } = replay_under_a_fitting_rule(record, &line);
    record.remarks.extend(unclaimed);
    if let Some(fault) = fault {
        let is_last = || {
            let mut later =
                line[reach + 1..].iter().filter_map(|&id| record.tree[id].turn.as_ref());
            later.all(|turn| turn.target == Target::Pass)
        };
        let is_a_move = !matches!(fault, ReplayError::Edited { .. } | ReplayError::Impossible(_));
        // With no move before it, the text is more likely no game at all.
        if !spares_last_move || !is_a_move || game.played().is_empty() || !is_last() {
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

/// Play that goes on after six in a row, or after a shut-in five, shows that it was not freestyle.
fn replay_under_a_fitting_rule(record: &mut Record, line: &[NodeId]) -> Replay {
    let (assumed, first) = (record.variant, record.replay(line));
    let remark = record.remarks.iter().position(|remark| matches!(remark, Remark::RuleAssumed(_)));
    let Some(remark) = remark.filter(|_| first.fault.is_some()) else { return first };
    for variant in
        [Rule::Standard, Rule::Caro].into_iter().filter_map(|rule| assumed.under(rule).ok())
    {
        record.variant = variant;
        let other = record.replay(line);
        if other.reach > first.reach && other.reach + 1 >= line.len() {
            record.remarks[remark] = Remark::RuleAssumed(variant.rule());
            return other;
        }
    }
    record.variant = assumed;
    first
}
