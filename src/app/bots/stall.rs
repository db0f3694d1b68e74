//! One seat's bot: its process, kept from move to move for as long as the game goes straight on.

use std::collections::VecDeque;
use std::io;

use super::log::Scribe;
use crate::app::computer::Turn;
use crate::engine::StopFlag;
use crate::protocol::{Bot, BotFault, CommandLine, Terms};
use crate::rules::{Deed, Demand, Sitting};

#[derive(Default)]
pub(super) struct Stall {
    running: Option<(CommandLine, Bot<'static>)>,
    /// The rest of its answer in Swap2, each with the step that it is for.
    planned: VecDeque<(usize, Deed)>,
}

pub(super) struct Order {
    pub command: Option<CommandLine>,
    pub terms: Terms,
    pub sitting: Sitting,
    /// For a step of the opening that the bot cannot be asked for.
    pub stand_in: Turn,
    pub log: Scribe,
}

impl Stall {
    /// After a fault the bot has been ended.
    pub(super) fn ask(&mut self, order: Order, stop: &StopFlag) -> Result<Deed, BotFault> {
        let (sitting, step) = (&order.sitting, order.sitting.step());
        match self.planned.pop_front() {
            Some((planned_for, deed)) if planned_for == step && sitting.allows(deed) => {
                return Ok(deed);
            }
            _ => self.planned.clear(),
        }
        match sitting.demand() {
            None => {
                let (command, mut bot) = self.ready(&order, stop)?;
                let (point, _) = bot.choose_move(sitting.game())?;
                self.running = Some((command, bot));
                return Ok(Deed::Place(point));
            }
            Some(Demand::Offer { .. }) if step > 0 => {}
            Some(Demand::Offer { .. } | Demand::Pick { .. }) => {
                let deeds = self.ready(&order, stop)?.1.open(sitting.game())?;
                self.planned = (step..).zip(deeds.unwrap_or_default()).collect();
            }
            Some(Demand::Centre | Demand::Distance(_)) => {}
        }
        self.planned.pop_front().map(|(_, deed)| Ok(deed)).unwrap_or_else(|| {
            order.log.write("= inarow takes this step of the opening for it");
            order.stand_in.take(stop.clone(), |_| {}).ok_or(BotFault::Stopped)
        })
    }

    fn ready(
        &mut self,
        order: &Order,
        stop: &StopFlag,
    ) -> Result<(CommandLine, Bot<'static>), BotFault> {
        if stop.is_raised() {
            return Err(BotFault::Stopped);
        }
        let (sitting, game) = (&order.sitting, order.sitting.game());
        let command = order
            .command
            .clone()
            .ok_or_else(|| BotFault::Launch(io::Error::other("it has no command")))?;
        let running = self
            .running
            .take()
            .filter(|(old, bot)| *old == command && bot.can_follow(game, order.terms));
        let mut bot = match running {
            Some((_, bot)) => bot,
            None => {
                let log = order.log.clone();
                log.write(&format!("= starting {}", command.name()));
                Bot::start(
                    &command,
                    game.variant(),
                    order.terms,
                    stop.clone(),
                    Box::new(move |line| log.write(line)),
                )?
            }
        };
        bot.prepare(stop.clone(), sitting.to_act().and_then(|mark| sitting.time_left(mark)));
        Ok((command, bot))
    }
}
