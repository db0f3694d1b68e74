//! Measures the real window:
//! `cargo bench --profile dev --bench figures -- [idle] [frames] [memory] [archive] [hint]`.

#[allow(dead_code, reason = "the tests and the benchmarks each use a part of it")]
mod desktop;

use std::fs;
use std::thread;
use std::time::{Duration, Instant};

use desktop::{Display, Snapshot, Window};

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    let is_benchmark = std::env::args().any(|word| word == "--bench");
    for (name, measure) in [
        ("idle", idle as fn()),
        ("frames", frames),
        ("memory", memory),
        ("archive", archive),
        ("hint", hint),
    ] {
        if is_benchmark && (wanted.is_empty() || wanted.iter().any(|word| word == name)) {
            measure();
        }
    }
}

fn idle() {
    const SPELL: Duration = Duration::from_secs(30);
    let mut window = Window::open(&["medium"], 1.0);
    window.play(7, 7);
    window.settle();
    let before = cpu_time(&window);
    thread::sleep(SPELL);
    let share = (cpu_time(&window) - before).div_duration_f64(SPELL);
    println!("idle for {SPELL:?}: {:.2}% of a core", 100.0 * share);
}

fn frames() {
    let display = Display::start();
    let path = display.home.path().join("full-board.txt");
    fs::write(&path, drawn_game(30)).unwrap();
    let mut window = Window::open_on(display, &[path.to_str().unwrap(), "--game", "paper"], 1.0);
    assert_eq!(window.frame.marks(), 900);
    time(&mut window, "full 30x30, moving the pointer", |window| {
        for step in 0..150 {
            let (x, y) = window.place(step % 30, step * 7 % 30, [0.5, 0.5]);
            window.xdotool(&format!("mousemove {x} {y} sleep 0.2"));
        }
    });
    time(&mut window, "full 30x30, undo and redo", |window| {
        window.xdotool("key --delay 1000 --repeat 10 u u r r");
    });
    time(&mut window, "full 30x30, to the start and the end", |window| {
        window.xdotool("key --delay 2000 --repeat 5 Home End");
    });
    println!("full 30x30: {} MB resident", resident_megabytes(&window));

    let mut window = Window::open(&["expert", "--seed", "1"], 1.0);
    time(&mut window, "15x15, against expert", |window| {
        window.play(7, 7);
        window.play_aimlessly();
    });
    println!("against expert: {} MB resident at the peak", status_megabytes(&window, "VmHWM"));
}

fn memory() {
    let mut window = Window::open(&["medium", "--seed", "1"], 1.0);
    for games in 1..=200 {
        window.play_aimlessly();
        if [1, 10].contains(&games) || games % 50 == 0 {
            println!("after game {games}: {} MB resident", resident_megabytes(&window));
        }
        window.click("Play again");
        window.wait_until("a new game", |frame| !frame.is_over());
    }
}

/// From the key to the frame that has the rows, less the drawing of that frame.
fn archive() {
    [20, 10_000].into_iter().for_each(open_archive);
}

fn open_archive(games: usize) {
    let display = Display::start();
    let folder = display.home.path().join("games");
    fs::create_dir(&folder).unwrap();
    let moves: String = (0..40u8)
        .map(|n| {
            format!(
                ";{}[{}{}]",
                ["B", "W"][usize::from(n % 2)],
                char::from(b'a' + n % 7 * 2),
                char::from(b'a' + n / 7 * 2)
            )
        })
        .collect();
    for number in 0..games {
        let game = format!(
            "(;FF[4]GM[4]CA[UTF-8]INAROW[1]SZ[15]LINE[5]XPLAYS[B]SEATS[human][hard]RU[Freestyle]RE[W+]{moves})"
        );
        fs::write(folder.join(format!("20260101T120000.000Z-{number:08x}.sgf")), game).unwrap();
    }
    let mut window = Window::open_on(display, &["NONE"], 1.0);
    let mut open = || {
        let pressed = Instant::now();
        window.xdotool("key --delay 0 ctrl+g");
        window.wait_until("the list", |frame| frame.shows(&format!("{games} games")));
        let time = pressed.elapsed();
        window.xdotool("key Escape");
        window.settle();
        time
    };
    println!("My games, {games} of them, the first time: {:.0?}", open());
    let mut times: Vec<_> = (0..9).map(|_| open()).collect();
    times.sort_unstable();
    println!("later: median {:.0?}, worst {:.0?}", times[4], times[8]);
}

/// From the key to the frame that has the hint, at each turn of games in which it is followed.
fn hint() {
    for terms in [
        "--size 15",
        "--size 15 --rule renju",
        "--size 30",
        "--size 32 --win 8",
        "--size 5 --win 4",
        "--size 3",
    ] {
        let arguments: Vec<&str> =
            ["hard", "--seed", "1"].into_iter().chain(terms.split(' ')).collect();
        let (mut window, mut times) = (Window::open(&arguments, 1.0), Vec::new());
        while !window.frame.is_over() && times.len() < 15 {
            let pressed = Instant::now();
            window.xdotool("key --delay 0 h");
            window.wait_until("the hint", |frame| hinted(frame).is_some());
            times.push(pressed.elapsed());
            let (row, col) = hinted(&window.frame).unwrap();
            window.play(row, col);
            window.settle();
        }
        times.sort_unstable();
        println!(
            "{terms}: {} hints, median {:.0?}, worst {:.0?}",
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}

/// The row and the column in a text such as "Play h8: it blocks the four."
fn hinted(frame: &Snapshot) -> Option<(usize, usize)> {
    let (name, _) =
        frame.texts.iter().find_map(|text| text.strip_prefix("Play ")?.split_once(':'))?;
    let (letters, rank) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
    let col = letters.bytes().fold(0, |col, letter| 26 * col + usize::from(letter - b'a') + 1) - 1;
    Some((frame.rows().len() - rank.parse::<usize>().ok()?, col))
}

/// Prints how long the game's own systems take in the frames that `work` causes.
fn time(window: &mut Window, name: &str, work: impl FnOnce(&mut Window)) {
    window.micros.clear();
    work(window);
    window.settle();
    let micros = &mut window.micros;
    micros.sort_unstable();
    let at = |percent: usize| micros[(micros.len() - 1) * percent / 100] as f64 / 1e3;
    let (count, median, most, worst) = (micros.len(), at(50), at(95), at(100));
    println!(
        "{name}: {count} frames; median {median:.2} ms, 95% {most:.2} ms, worst {worst:.2} ms"
    );
}

/// Fills a square board in pairs, shifted on each row, so that no line is longer than two.
fn drawn_game(side: u8) -> String {
    let name = |(row, col): (u8, u8)| {
        format!("{}{}{} ", if col < 26 { "" } else { "a" }, char::from(b'a' + col % 26), row + 1)
    };
    let squares = (0..side).flat_map(|row| (0..side).map(move |col| (row, col)));
    let (xs, os): (Vec<_>, Vec<_>) = squares.partition(|(row, col)| (row + col / 2) % 2 == 0);
    xs.into_iter().zip(os).flat_map(|(x, o)| [name(x), name(o)]).collect()
}

/// User and system time of every thread.
fn cpu_time(window: &Window) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{}/stat", window.process.0.id())).unwrap();
    TICK * stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>()
}

fn resident_megabytes(window: &Window) -> u64 {
    status_megabytes(window, "VmRSS")
}

fn status_megabytes(window: &Window, key: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", window.process.0.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(key)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
}
