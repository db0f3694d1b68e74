//! One seat's bot: its process, kept from move to move for as long as the game goes straight on.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use super::log::Scribe;
use crate::app::computer::Assignment;
use crate::engine::StopFlag;
use crate::protocol::{Bot, BotFault, CommandLine, Terms};
use crate::rules::{BotName, Deed, Demand, Sitting};

#[derive(Default)]
pub(super) struct Stall {
    running: Option<(CommandLine, Bot<'static>)>,
    /// The rest of its answer in Swap2.
    planned: VecDeque<Deed>,
}

pub(super) struct Order {
    /// The seat's. The command may since have been changed to another bot's.
    pub name: BotName,
    pub command: Option<CommandLine>,
    pub terms: Terms,
    pub sitting: Sitting,
    /// Whether all that has happened since this seat's last answer is that answer.
    pub follows_on: bool,
    /// For a step of the opening that the bot cannot be asked for.
    pub stand_in: Assignment,
    pub log: Scribe,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Answer {
    pub deed: Deed,
    /// By the bot itself, so without its start.
    pub time: Duration,
    pub is_stand_ins: bool,
}

impl Stall {
    /// After a fault the bot has been ended.
    pub(super) fn ask(&mut self, order: Order, stop: &StopFlag) -> Result<Answer, BotFault> {
        let (sitting, mut time) = (&order.sitting, Duration::ZERO);
        self.planned.retain(|_| order.follows_on);
        match sitting.demand() {
            _ if !self.planned.is_empty() => {}
            None => {
                let (command, mut bot) = self.ready(&order, stop)?;
                let (point, time) = bot.choose_move(sitting.game())?;
                self.running = Some((command, bot));
                return Ok(Answer { deed: Deed::Place(point), time, is_stand_ins: false });
            }
            Some(Demand::Offer { .. }) if sitting.step() > 0 => {}
            Some(Demand::Offer { .. } | Demand::Pick { .. }) => {
                let ((_, mut bot), asked) = (self.ready(&order, stop)?, Instant::now());
                self.planned = bot.play_swap2(sitting.game())?.unwrap_or_default().into();
                time = asked.elapsed();
            }
            Some(Demand::Centre | Demand::Distance(_)) => {}
        }
        if let Some(deed) = self.planned.pop_front() {
            return Ok(Answer { deed, time, is_stand_ins: false });
        }
        order.log.write("= inarow takes this step of the opening for it");
        let deed = order.stand_in.take(stop.clone(), |_| {}).ok_or(BotFault::Stopped)?;
        Ok(Answer { deed, time, is_stand_ins: true })
    }

    fn ready(
        &mut self,
        order: &Order,
        stop: &StopFlag,
    ) -> Result<(CommandLine, Bot<'static>), BotFault> {
        let (sitting, game, running) = (&order.sitting, order.sitting.game(), self.running.take());
        let cannot = |cause: String| Err(BotFault::Launch(io::Error::other(cause)));
        let command = match order.command.clone() {
            _ if stop.is_raised() => return Err(BotFault::Stopped),
            Some(command) if command.name() == order.name => command,
            Some(other) => {
                return cannot(format!("its command has been changed to that of {}", other.name()));
            }
            None => return cannot("it has no command".to_owned()),
        };
        let mut bot = match running
            .filter(|(old, bot)| *old == command && bot.can_follow(game, order.terms))
        {
            Some((_, bot)) => bot,
            None => {
                let log = order.log.clone();
                log.write(&format!("= starting {}", order.name));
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
