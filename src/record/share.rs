//! Our own links, which hold a whole game and need no server.
//!
//! After `#game=` comes SGF, compressed by zlib and in URL-safe base64. zlib's checksum shows up any
//! damage.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{ClubError, Record, sgf};
use crate::rules::{PerPlayer, Seat};

pub(super) const GAME_KEY: &str = "game=";
/// How many moves are on the board when it opens. It comes first, where no cut can shorten it.
const MOVE_KEY: &str = "#move=";
/// Of a link's SGF. Browsers take addresses of about this length.
const MAX_BYTES: usize = 1 << 20;
const BEST_COMPRESSION: u8 = 9;

/// The link from its `#` on. It opens after `played` moves. `None` if the game is too large.
pub(crate) fn fragment(record: &Record, played: usize) -> Option<String> {
    // Whoever follows the link must not be called "You" in someone else's game against the computer.
    let seats = record.seats.map(|_| PerPlayer::from_fn(|_| Seat::Human));
    let record = Record { seats, ..record.clone() };
    let text = Some(sgf::write([&record])).filter(|text| text.len() <= MAX_BYTES)?;
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION));
    Some(match played < record.length() {
        true => format!("{MOVE_KEY}{played}&{GAME_KEY}{packed}"),
        false => format!("#{GAME_KEY}{packed}"),
    })
}

/// How many moves are to be on the board, if `link` says.
pub(crate) fn moves_shown(link: &str) -> Option<usize> {
    link.split_once(MOVE_KEY)?.1.split_once('&')?.0.parse().ok()
}

pub(super) fn unpack(packed: &str) -> Result<Vec<u8>, ClubError> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| ClubError::LinkDamaged)?;
    decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|_| ClubError::LinkDamaged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::limits::Limit;
    use crate::record::{ReadError, read};

    fn open(link: &str) -> Result<Vec<Record>, ReadError> {
        read(link.as_bytes(), Default::default())
    }

    fn sample() -> (Record, String) {
        let sgf = "(;GM[4]SZ[15]RU[Renju]PB[Zoë];B[hh]C[a comment](;W[ii];B[gg])(;W[hi]))";
        let record = open(sgf).unwrap().remove(0);
        let link = format!("https://example.org/five/{}", fragment(&record, 2).unwrap());
        (record, link)
    }

    #[test]
    fn a_link_holds_the_whole_game_and_its_place() {
        let (record, link) = sample();
        assert_eq!(sgf::write(&open(&link).unwrap()), sgf::write([&record]));
        assert_eq!(moves_shown(&link), Some(2));
        assert_eq!(moves_shown(&fragment(&record, 3).unwrap()), None);
        assert!(open(&format!("Look at this: <{link}>.")).is_ok());
    }

    #[test]
    fn a_link_that_is_cut_or_changed_anywhere_never_opens_another_game() {
        let (record, link) = sample();
        for at in link.find(GAME_KEY).unwrap() + GAME_KEY.len()..link.len() {
            assert_eq!(open(&link[..at]), Err(ClubError::LinkDamaged.into()));
            let changed = format!("{}A{}", &link[..at], &link[at + 1..]);
            if let Ok(games) = open(&changed) {
                assert_eq!(sgf::write(&games), sgf::write([&record]));
            }
        }
    }

    #[test]
    fn a_link_that_unpacks_past_the_limit_is_refused() {
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; MAX_BYTES + 1], 1));
        assert_eq!(unpack(&packed), Err(ClubError::LinkDamaged));
    }

    #[test]
    fn many_links_count_against_the_limit_of_a_file_once_unpacked() {
        let sgf = format!("(;GM[4]SZ[15];B[hh]){}", " ".repeat(MAX_BYTES - 100));
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(sgf.as_bytes(), 6));
        let line = format!("https://example.org/#{GAME_KEY}{packed}\n");
        assert_eq!(open(&line).unwrap().len(), 1);
        let too_many = line.repeat(Limit::Bytes.max() / MAX_BYTES + 1);
        assert_eq!(
            open(&too_many).unwrap_err(),
            Limit::Bytes.check(usize::MAX).unwrap_err().into()
        );
    }
}
