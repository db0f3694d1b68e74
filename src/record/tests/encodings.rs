use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

use super::{moves, open, refusal};
use crate::record::GameTree;

#[test]
fn every_notation_opens_in_every_encoding() {
    for text in [
        "第一局\r\nh8 i9\r\n",
        "第一局\r\n8,8\r\n9,7\r\n",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n山田\r\n李\r\n0\r\n",
        "(;C[第一局];B[hh];W[ig])",
    ] {
        let marked = format!("\u{feff}{text}");
        let wide =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let files: [Vec<u8>; 7] = [
            marked.clone().into(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(text, u16::to_le_bytes),
            wide(text, u16::to_be_bytes),
            GBK.encode(text).0.into(),
            SHIFT_JIS.encode(text).0.into(),
        ];
        files.iter().for_each(|file| assert_eq!(moves(file), "h8 i9"));
    }
}

/// Each of these comments has a character whose second byte is `\` or `]`.
#[test]
fn half_a_character_never_passes_for_punctuation() {
    for (encoding, comment) in [
        (SHIFT_JIS, "これは可能"),
        (SHIFT_JIS, "黒の(ゾ)ーンです"),
        (GBK, "这一手是妙手乗"),
        (GBK, "这一手是乚好棋"),
        (BIG5, "這一手成功"),
    ] {
        for label in ["", "CA[UTF-8]", &format!("CA[{}]", encoding.name())] {
            let file = encoding
                .encode(&format!("(;{label};B[hh]C[{comment}];W[ig]C[{comment}])"))
                .0
                .into_owned();
            assert_eq!(moves(&file), "h8 i9", "{comment} {label}");
            if label.contains(encoding.name()) {
                assert_eq!(GameTree::new(open(file)).comments().collect::<Vec<_>>(), [comment]);
            }
        }
    }
}

#[test]
fn a_name_too_short_to_guess_from_costs_no_move() {
    for (encoding, name) in [
        (SHIFT_JIS, "能"),
        (SHIFT_JIS, "可能"),
        (SHIFT_JIS, "望月"),
        (SHIFT_JIS, "曽根"),
        (GBK, "沒有"),
        (WINDOWS_1252, "José"),
    ] {
        assert_eq!(
            moves(encoding.encode(&format!("(;PB[{name}];B[hh];W[ig])")).0),
            "h8 i9",
            "{name}"
        );
    }
}

/// One reading has the start of a game and no end, and another has no game at all.
#[test]
fn a_reading_that_finds_no_game_is_not_preferred() {
    assert!(refusal(b"(\xa0\xa0;PB[Jos\xe9]").contains("cut off"));
}

#[test]
fn zeros_in_a_comment_do_not_make_a_file_utf_16() {
    assert_eq!(moves(format!("(;C[{}];B[hh])", "a\0".repeat(40))), "h8");
}

#[test]
fn a_character_cut_short_swallows_no_move() {
    let name = GBK.encode("五子棋比赛第一局").0;
    let file = [b"(;CA[GBK];B[hh]C[", &name[..name.len() - 1], b"];W[ig];B[jf])"].concat();
    assert_eq!(moves(file), "h8 i9 j10");
}

#[test]
fn text_is_recognised_where_the_label_is_missing_or_wrong() {
    for (encoding, label, name) in [
        (GBK, "CA[UTF-8]", "浙江五子棋教室"),
        (SHIFT_JIS, "", "なかむら しげる"),
        (UTF_8, "CA[gb2312]", "浙江"),
        (WINDOWS_1252, "", "Jürgen Müller"),
    ] {
        assert_eq!(open(encoding.encode(&format!("(;{label}PB[{name}])")).0).black_name, name);
    }
}
