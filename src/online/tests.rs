use super::message::VERSION;
use super::*;
use crate::rules::{Level, Preset, Seat, Setup};

const CODE: &str = "0123456789abcdef";

#[test]
fn a_link_is_read_as_people_paste_it() {
    let clean: Link = format!("https://example.org/play/{CODE}").parse().unwrap();
    for text in [
        format!(" <https://example.org/play/{CODE}>\r\n"),
        format!("\u{feff}\"HTTPS://Example.org/play/{}\".", CODE.to_uppercase()),
        format!("https://example.org/play/{CODE}/?utm_source=chat#top"),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
    }
    assert_eq!(clean.socket(), format!("wss://example.org/play/{CODE}/socket"));
}

#[test]
fn what_is_no_link_is_refused() {
    let long = format!("http://{}/{CODE}", "a".repeat(5_000));
    let others =
        ["", "http://", "http://host", "http://host/0123", "h8i9", "http://host/#game=abc"];
    let near = ["host/", "ftp://host/", "http:///", "http://user@host/", "http://ho st/"];
    let near = near.map(|start| format!("{start}{CODE}"));
    for text in others.into_iter().chain(near.iter().map(String::as_str)).chain([&*long]) {
        assert!(text.parse::<Link>().is_err(), "{text}");
    }
}

#[test]
fn a_secret_is_not_printed() {
    let secret = Secret::random();
    assert!(!format!("{:?}", Request::Hello { secret: secret.clone() }).contains(secret.reveal()));
    assert_ne!(secret, Secret::random());
}

/// Released clients send exactly these.
#[test]
fn the_requests_of_version_1_keep_their_meaning() {
    let offer = Offer::Takeback;
    for (text, request) in [
        (r#""type":"sit","name":"Ann""#, Request::Sit { name: "Ann".to_owned() }),
        (
            r#""type":"move","revision":3,"step":"h8""#,
            Request::Move { revision: Revision(3), step: "h8".to_owned() },
        ),
        (r#""type":"resign""#, Request::Resign),
        (r#""type":"claim""#, Request::Claim),
        (r#""type":"offer","offer":"takeback""#, Request::Offer { offer }),
        (r#""type":"accept","offer":"takeback""#, Request::Accept { offer }),
        (r#""type":"decline""#, Request::Decline),
        (r#""type":"pong""#, Request::Pong),
    ] {
        assert_eq!(request.to_json(), format!(r#"{{"version":1,{text}}}"#));
        assert_eq!(Request::from_json(&format!(r#"{{"new":0,{text},"version":1}}"#)), Ok(request));
    }
}

#[test]
fn another_version_is_told_which_end_to_update() {
    let message = |version| format!(r#"{{"version":{version},"of":["any","shape"]}}"#);
    assert_eq!(Request::from_json(&message(VERSION - 1)), Err(Reason::UpdateClient));
    assert_eq!(Request::from_json(&message(VERSION + 1)), Err(Reason::UpdateServer));
    assert_eq!(
        Reply::from_json(&message(VERSION + 1)),
        Reply::Refused(Reason::UpdateClient.into())
    );
}

#[test]
fn a_later_servers_replies_and_reasons_do_no_harm() {
    assert_eq!(Reply::from_json(r#"{"version":1,"type":"chat","text":"hi"}"#), Reply::Unknown);
    let text = r#"{"version":1,"type":"refused","reason":"new","text":"not\u001b[2J\nnow"}"#;
    let Reply::Refused(refusal) = Reply::from_json(text) else { panic!() };
    assert_eq!(refusal.to_string(), "not[2J now");
}

#[test]
fn no_message_can_seat_a_level_or_a_bot() {
    let setup = Setup::against(Seat::Computer(Level::EXPERT), Preset::Gomoku.variant());
    let text = Request::create(setup).to_json();
    assert!(Request::from_json(&text).is_ok());
    for word in ["expert", "bot", "human"] {
        assert_eq!(Request::from_json(&text.replacen("remote", word, 1)), Err(Reason::Malformed));
    }
}
