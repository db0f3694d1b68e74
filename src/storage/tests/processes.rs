//! Faults that take a process of their own: this test program is started again, as the victim.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustix::process::{Resource, Rlimit, geteuid, getrlimit, setrlimit};
use tempfile::tempdir;

use super::{archived, names, notices, open, played, played_on, save};
use crate::rules::{Score, Series};
use crate::storage::{Change, ColourScheme, Played};

const FOLDER: &str = "INAROW_VICTIM_FOLDER";
const NOBODY: u32 = 65_534;

/// Runs the calling test again, where [`victims_folder`] gives `folder`.
fn victim(folder: &Path) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]).env(FOLDER, folder);
    command
}

fn victims_folder() -> Option<PathBuf> {
    env::var_os(FOLDER).map(PathBuf::from)
}

#[track_caller]
fn assert_passes(mut victim: Command) {
    let output = victim.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}

/// The `count`th of an endless run of saves. It counts in the score, and four saves make a game.
fn nth_save(count: u32, before: Option<&Played>) -> Played {
    let moves = &"a1b2c3d4"[..2 + 2 * (count % 4) as usize];
    let game = before
        .filter(|_| !count.is_multiple_of(4))
        .map_or_else(|| played(moves), |old| played_on(old.id, moves));
    Played { series: game.series.after(count, Score::default()), ..game }
}

#[test]
fn killed_in_mid_save_200_times_it_loses_nothing() {
    if let Some(folder) = victims_folder() {
        let (mut store, restored) = open(folder);
        let mut game = restored.played;
        loop {
            let count = game.as_ref().map_or(0, |game| game.series.games_before() + 1);
            let next = nth_save(count, game.as_ref());
            let theme = if count % 2 == 0 { ColourScheme::Dark } else { ColourScheme::Light };
            store.queue(Change::Settings(super::in_theme(theme)));
            assert_eq!(save(&mut store, Change::Played(next.clone())), "");
            println!("\nsaved {count}");
            game = Some(next);
        }
    }
    let (folder, mut rng) = (tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(4));
    for _ in 0..200 {
        let mut child = victim(folder.path()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saves = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        let first = saves.next().expect("the victim saves");
        thread::sleep(Duration::from_micros(rng.random_range(0..4_000)));
        child.kill().and_then(|()| child.wait()).unwrap();
        let last = saves.last().unwrap_or(first);

        let (mut store, restored) = open(&folder);
        let series: Series = restored.played.unwrap().series;
        assert_eq!(notices(&mut store), "");
        assert!(restored.settings.preferences.theme.is_some());
        assert!((last..=last + 1).contains(&series.games_before()));
        assert!(series.game().played().len() > (series.games_before() % 4) as usize);
        let listing = store.list().unwrap();
        let whole_games = listing.games.iter().filter(|(_, game)| game.moves == 4).count();
        assert!(listing.unreadable == 0 && whole_games >= (last as usize + 1) / 4);
    }
}

/// A limit on the size of files makes a write stop partway, as it does on a full disk.
#[test]
fn on_a_full_disk_the_old_files_stay_and_the_new_games_wait() {
    let Some(folder) = victims_folder() else {
        return assert_passes(victim(tempdir().unwrap().path()));
    };
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).unwrap();
    let (game, room) = (played("h8"), getrlimit(Resource::Fsize));
    let (mut store, _) = open(&folder);
    save(&mut store, Change::Played(game.clone()));

    setrlimit(Resource::Fsize, Rlimit { current: Some(20), ..room }).unwrap();
    assert!(save(&mut store, Change::Played(played_on(game.id, "h8i9"))).contains("Cannot save"));
    assert_eq!(save(&mut store, Change::Played(played("a1"))), "", "once is enough");
    assert_eq!((open(&folder).1.played, archived(&folder)), (Some(game), vec!["h8".to_owned()]));

    setrlimit(Resource::Fsize, room).unwrap();
    store.flush();
    assert!(notices(&mut store).contains("Saving works again"));
    assert_eq!(archived(&folder), ["a1", "h8i9"]);
    assert_eq!(names(open(&folder).1.played.unwrap().series.game()), "a1");
}

#[test]
fn in_a_read_only_folder_the_game_still_opens() {
    if let Some(folder) = victims_folder() {
        let (mut store, restored) = open(&folder);
        assert!(notices(&mut store).contains("settings cannot be used"));
        let game = restored.played.unwrap();
        assert!(
            save(&mut store, Change::Played(played_on(game.id, "h8i9")))
                .contains("permission denied")
        );
        return assert_eq!(archived(&folder), ["h8"]);
    }
    let folder = tempdir().unwrap();
    save(&mut open(&folder).0, Change::Played(played("h8")));
    fs::write(folder.path().join("settings.toml"), "damaged").unwrap();
    let set_mode = |mode| {
        for place in [folder.path().join("games"), folder.path().to_owned()] {
            fs::set_permissions(&place, Permissions::from_mode(mode)).unwrap();
            for file in fs::read_dir(place).unwrap() {
                fs::set_permissions(file.unwrap().path(), Permissions::from_mode(mode)).unwrap();
            }
        }
    };
    set_mode(0o555);
    let mut victim = victim(folder.path());
    // Nothing is read-only to root.
    if geteuid().is_root() {
        victim.uid(NOBODY);
    }
    assert_passes(victim);
    set_mode(0o755);
    assert_eq!(fs::read(folder.path().join("settings.toml")).unwrap(), b"damaged");
}
