use super::*;

fn a_challenge() -> Code {
    let challenge = Challenge {
        setup: "level=expert start=no-guess".into(),
        seed: u64::MAX - 7,
        actions: vec!["open 12,10".into()],
    };
    Code::Challenge { game: "mines".into(), challenge }
}

#[test]
fn a_code_opens_however_a_chat_has_treated_it() {
    let code = a_challenge().to_string();
    let wrapped = |between: &str| {
        code.as_bytes()
            .chunks(3)
            .map(|it| str::from_utf8(it).unwrap())
            .collect::<Vec<_>>()
            .join(between)
    };
    for text in [
        format!("Beat this, {code}. See you at 8"),
        format!("{code} then more words"),
        format!("game.a320: “`{code}`”"),
        format!("https://example.org/play/#{}?from=chat", code.replace(':', "%3A")),
        code.to_lowercase(),
        code.to_uppercase(),
        wrapped("\r\n> > "),
        wrapped("\u{200b}"),
        wrapped("-\n"),
        wrapped("%0A"),
    ] {
        assert_eq!(Code::find(&text), Some(Ok(a_challenge())), "{text}");
    }
    assert_eq!(Code::find("arcade320: nothing here"), None);
}

#[test]
fn a_cut_or_changed_code_is_never_misread() {
    let code = a_challenge().to_string();
    for at in PREFIX.len()..code.len() {
        assert_eq!(Code::find(&code[..at]), Some(Err(CodeError::Cut)));
        let followed =
            Code::find(&format!("{} and {}", &code[..at], "more words ".repeat(9))).unwrap();
        assert!(followed.unwrap_err().to_string().contains("cut short"));
        for sign in ('A'..='Z').chain('0'..='9').filter(|&sign| !code[at..].starts_with(sign)) {
            assert!(
                Code::find(&format!("{}{sign}{}", &code[..at], &code[at + 1..])).unwrap().is_err()
            );
        }
    }
}

#[test]
fn a_newer_code_and_one_that_unpacks_too_far_are_refused() {
    assert_eq!(Code::find(&seal(VERSION + 1, &[0])), Some(Err(CodeError::Newer)));
    assert_eq!(Code::find(&seal(VERSION, &[99])), Some(Err(CodeError::Newer)));
    for (packed, limit) in [
        (Packed::Replay { deflated: deflate(&vec![b'0'; MAX_BYTES + 1]) }, 16),
        (Packed::Replay { deflated: deflate(&b"0\n".repeat(MAX_BYTES / 4)) }, 16),
        (
            Packed::File {
                extension: String::new(),
                deflated: deflate(&vec![b'.'; MAX_FOREIGN_BYTES + 1]),
            },
            4,
        ),
    ] {
        assert_eq!(
            Code::find(&sealed_code(&postcard::to_allocvec(&packed).unwrap())),
            Some(Err(CodeError::TooLarge(limit)))
        );
    }
}
