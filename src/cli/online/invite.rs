//! `inarow invite`: opens a game with two free seats.

use std::io::{self, IsTerminal};

use qrcode::render::unicode::Dense1x2;
use serde_json::json;

use super::session::Session;
use crate::cli::failure::Failure;
use crate::cli::options::{GameOptions, RoundOptions};
use crate::cli::output::print;
use crate::engine::StopFlag;
use crate::online::{Link, Reply, Request, ServerUrl};
use crate::rules::{Player, Seat, SeatId, Setup, Starter};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct InviteArgs {
    /// Such as http://127.0.0.1:8080
    server: ServerUrl,
    #[command(flatten)]
    round: RoundOptions,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

pub(super) fn run(args: &InviteArgs) -> Result<(), Failure> {
    let game = args.round.first_position(&args.options)?;
    let mut setup = args.round.applied_to(Setup::against(Seat::Human, game.variant()));
    if game.black() == Player::O {
        setup.starter = Starter::Always(SeatId::Second);
    }
    let (server, socket) = (args.server.clone(), args.server.new_game_socket());
    let mut session = Session::open(&server, socket, &Request::create(setup));
    let link = loop {
        if let Some(Reply::Created { code }) = session.next(&StopFlag::default())? {
            break Link { server, code };
        }
    };
    if args.json {
        return print(&json!({ "link": link.to_string() }).to_string());
    }
    if io::stdout().is_terminal() {
        // A terminal is usually dark, and the blocks that it draws are light.
        let code = link.qr_code();
        print(&code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())?;
    }
    print(&link.to_string())
}
