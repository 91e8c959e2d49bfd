//! Kinds of file that players have and the program does not read, so that a refusal can name them.

/// Width, height and a count, that many mines, and then the play.
fn is_old_clone_replay(head: &[u8]) -> bool {
    let &[width @ 8..=30, height @ 8..=30, high, low, ref rest @ ..] = head else { return false };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    let is_on_board = |cell: &[u8]| cell[0] <= width && cell[1] <= height;
    (10..usize::from(width) * usize::from(height)).contains(&mines)
        && rest.len() > 2 * mines + 100
        && rest.chunks(2).take(mines).all(is_on_board)
}

pub fn kind(head: &[u8], extension: &str) -> Option<&'static str> {
    let text = crate::text::decode(head);
    let has_key = |keys: &[&str]| {
        text.trim_start().starts_with('{')
            && keys.iter().any(|key| text.contains(&format!("\"{key}\"")))
    };
    Some(match extension {
        "ttr" | "ttrm" => "a TETR.IO replay",
        _ if has_key(&["ismulti", "endcontext", "gamemode"]) => "a TETR.IO replay",
        _ if has_key(&["softDropId"]) => "a Jstris replay",
        _ if is_old_clone_replay(head) => "a replay of Minesweeper Clone older than 0.97",

        _ if head.starts_with(b"arcade320 data ") => "a player's data for `merge`",
        _ if head.starts_with(b"\x89PNG") || head.starts_with(b"GIF8") => "a picture",
        _ if head.starts_with(b"PK\x03\x04") => "a ZIP archive",
        "mvr" => "a Minesweeper X replay",
        "umf" => "a Viennasweeper replay older than RMV",
        "fsvf" => "a FreeSweeper replay",
        _ => return None,
    })
}
