//! Measures `inarow serve` on loopback: under load, and when it is killed in mid-game.
//!
//! With no arguments it does all. `kills`, or a number of games, picks one run. It needs Linux.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const MOVE_INTERVAL: Duration = Duration::from_secs(5);
const MOVES: usize = 24;
/// Long enough for all games to be seated before the first move.
const TIME_TO_SEAT: Duration = Duration::from_secs(15);
const KILLS: usize = 200;
const GAMES_AT_A_KILL: usize = 20;
const SIDE: usize = 15;
/// Gomoku with ten hours each.
const NEW_GAME: &str = "(;FF[4]GM[4]SZ[15]RU[Freestyle]SEATS[remote][remote]CLOCK[600+0]\
                        STARTER[last-winner]SCORE[0][0][0][0]UNDONE[0])";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !env::args().any(|word| word == "--bench") {
        return;
    }
    let chosen = Vec::from_iter(env::args().skip(1).filter(|word| !word.starts_with('-')));
    let all = ["500", "1000", "2500", "5000", "kills"].map(str::to_owned);
    for run in if chosen.is_empty() { &all[..] } else { &chosen } {
        match run.parse() {
            Ok(games) => load(games).await,
            Err(_) => kills().await,
        }
    }
}

/// Dropping it is `kill -9`.
struct Server(Child, String);

impl Server {
    fn start(data: &Path) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_inarow"))
            .args(["serve", "--listen", "0", "--connections-per-address", "12000"])
            .args(["--games-per-address", "12000", "--data"])
            .arg(data)
            .env("RUST_LOG", "error")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(process, line.replace("Serving at http", "ws"))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).unwrap()
    }

    fn peak_megabytes(&self) -> f64 {
        let status = self.read("status");
        let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1.024e-3
    }

    fn processor_time(&self) -> Duration {
        let stat = self.read("stat");
        let ticks = stat.split(' ').skip(13).take(2).map(|it| it.parse::<u64>().unwrap());
        Duration::from_millis(10 * ticks.sum::<u64>())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _already_ended = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Each method gives `None` once the server has gone.
struct Client(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Client {
    async fn open(url: String, greeting: Value) -> Option<Self> {
        let config = WebSocketConfig::default().read_buffer_size(2_048);
        let mut client = Self(connect_async_with_config(url, Some(config), true).await.ok()?.0);
        client.send(greeting).await.map(|()| client)
    }

    async fn send(&mut self, mut message: Value) -> Option<()> {
        message["version"] = json!(1);
        self.0.send(message.to_string().into()).await.ok()
    }

    async fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        loop {
            let reply: Value =
                serde_json::from_slice(&self.0.next().await?.ok()?.into_data()).ok()?;
            match reply["type"].as_str() {
                Some("ping") => self.send(json!({ "type": "pong" })).await?,
                Some("refused") => panic!("{reply}"),
                _ if is_wanted(&reply) => return Some(reply),
                _ => {}
            }
        }
    }
}

async fn create(server: &str) -> Option<String> {
    let request = json!({ "type": "create", "game": NEW_GAME });
    let reply = Client::open(format!("{server}/new"), request).await?.wait_for(|_| true).await?;
    Some(reply["code"].as_str()?.to_owned())
}

/// Takes both seats, or returns to them. Also gives the game's state.
async fn seat(server: &str, code: &str) -> Option<([Client; 2], Value)> {
    let sit = async |letter: &str| {
        let hello = json!({ "type": "hello", "secret": letter.repeat(32) });
        let mut client = Client::open(format!("{server}/{code}/socket"), hello).await?;
        client.send(json!({ "type": "sit", "name": letter })).await?;
        client.wait_for(|state| state["you"].is_string()).await.map(|state| (client, state))
    };
    let ((first, _), (second, state)) = (sit("a").await?, sit("b").await?);
    Some(([first, second], state))
}

/// The column and the row from the top. Rows are filled in turn, so that nobody wins before row 5.
const fn square(number: usize) -> (u8, usize) {
    (b'a' + (number % SIDE) as u8, number / SIDE)
}

/// Returns the time until the opponent had it, once the mover has its acknowledgement too.
async fn play(
    clients: &mut [Client; 2],
    number: usize,
    acknowledged: &mut usize,
) -> Option<Duration> {
    let [mover, other] = clients.get_disjoint_mut([number % 2, 1 - number % 2]).unwrap();
    let ((col, row), sent) = (square(number), Instant::now());
    let step = format!("{}{}", char::from(col), SIDE - row);
    mover.send(json!({ "type": "move", "revision": number, "step": step })).await?;
    let has_move = |state: &Value| state["revision"] == number + 1;
    let (own, theirs) = tokio::join!(mover.wait_for(has_move), async {
        other.wait_for(has_move).await.map(|_| sent.elapsed())
    });
    *acknowledged += usize::from(own.is_some() || theirs.is_some());
    own.and(theirs)
}

async fn load(games: usize) {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Nofile).maximum;
    setrlimit(Nofile, Rlimit { current: maximum, maximum }).unwrap();

    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, mut rng) = (Server::start(data.path()), Xoshiro256PlusPlus::seed_from_u64(1));
    let start = Instant::now() + TIME_TO_SEAT;
    let tasks = Vec::from_iter((0..games).map(|_| {
        let (url, offset) = (server.1.clone(), MOVE_INTERVAL.mul_f64(rng.random()));
        tokio::spawn(async move {
            sleep(offset * 2).await;
            let (mut clients, _) = seat(&url, &create(&url).await?).await?;
            let mut times = Vec::new();
            for number in 0..=MOVES {
                let [first, second] = clients.each_mut().map(|it| it.wait_for(|_| false));
                let due = sleep_until(start + offset + MOVE_INTERVAL * number as u32);
                tokio::select! { () = due => {}, _ = first => return None, _ = second => return None }
                if number < MOVES {
                    times.push(play(&mut clients, number, &mut 0).await?);
                }
            }
            Some(times)
        })
    }));
    sleep_until(start).await;
    let before = server.processor_time();
    let results = join_all(tasks).await.into_iter();
    let mut times = Vec::from_iter(results.flat_map(|it| it.unwrap().expect("no game is dropped")));
    let share = (server.processor_time() - before).div_duration_f64(start.elapsed());
    times.sort_unstable();
    let [median, p99, most] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
    println!(
        "{games} games, {} moves: median {median:.1?}, 99th percentile {p99:.1?}, longest {most:.1?}; \
         server {:.0} MB, {:.0}% of a core",
        times.len(),
        server.peak_megabytes(),
        100.0 * share
    );
}

#[derive(Default, Clone)]
struct Game {
    code: Option<String>,
    /// The moves that either player has been told of.
    acknowledged: usize,
}

#[derive(Default)]
struct Tally {
    acknowledged: usize,
    lost: usize,
    /// They were stored, and the kill came before anyone was told.
    unacknowledged: usize,
}

async fn kills() {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut games = vec![Game::default(); GAMES_AT_A_KILL];
    let (mut rng, mut tally) = (Xoshiro256PlusPlus::seed_from_u64(1), Tally::default());
    for round in 0..=KILLS {
        let server = Server::start(data.path());
        let mut seats = Vec::new();
        for game in &mut games {
            seats.push(check_and_seat(&server.1, game, &mut tally).await);
        }
        let moves = games.iter_mut().zip(&mut seats).map(async |(game, clients)| {
            let before = game.acknowledged;
            while round < KILLS
                && game.acknowledged < 4 * SIDE
                && play(clients, game.acknowledged, &mut game.acknowledged).await.is_some()
            {
            }
            game.acknowledged - before
        });
        let kill = async {
            sleep(Duration::from_micros(rng.random_range(2_000..30_000))).await;
            drop(server);
        };
        tally.acknowledged += tokio::join!(join_all(moves), kill).0.iter().sum::<usize>();
    }
    let Tally { acknowledged, lost, unacknowledged } = tally;
    println!(
        "{KILLS} kills: {acknowledged} moves acknowledged, {lost} of them lost; \
         {unacknowledged} more were stored but not yet acknowledged"
    );
}

/// Compares the stored moves with those that were acknowledged. A long game makes way for a new one.
async fn check_and_seat(server: &str, game: &mut Game, tally: &mut Tally) -> [Client; 2] {
    if let Some(code) = &game.code {
        let (clients, state) = seat(server, code).await.unwrap();
        let sgf = state["game"].as_str().unwrap();
        let is_stored = |number: &usize| {
            let ((col, row), side) = (square(*number), ['B', 'W'][number % 2]);
            sgf.contains(&format!(";{side}[{}{}]", char::from(col), char::from(b'a' + row as u8)))
        };
        let stored = (0..).take_while(is_stored).count();
        tally.lost += game.acknowledged.saturating_sub(stored);
        tally.unacknowledged += stored.saturating_sub(game.acknowledged);
        game.acknowledged = stored;
        if stored < 2 * SIDE {
            return clients;
        }
    }
    let code = create(server).await.unwrap();
    let (clients, _) = seat(server, &code).await.unwrap();
    *game = Game { code: Some(code), acknowledged: 0 };
    clients
}
