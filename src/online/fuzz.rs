//! Invariants for fuzzing the readers of messages and links.

use super::{Link, Reply, Request};

/// Each line is read as all three.
pub(crate) fn check(input: &[u8]) {
    for line in String::from_utf8_lossy(input).lines() {
        if let Ok(request) = Request::from_json(line) {
            assert_eq!(Request::from_json(&request.to_json()), Ok(request));
        }
        if let Reply::State(state) = Reply::from_json(line) {
            let series = state.as_played_here().series;
            assert_eq!((series.program_to_move(), series.game()), (None, state.game.series.game()));
        }
        if let Ok(link) = line.parse::<Link>() {
            assert!(link.qr_code().width() > 0 && link.socket().starts_with("ws"));
            assert_eq!(link.to_string().parse(), Ok(link));
        }
    }
}
