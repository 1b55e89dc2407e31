//! Bytes to text, whichever encoding and line ends they were saved with.

/// Windows-1252 differs from Latin-1 only in bytes 0x80 to 0x9F.
const WINDOWS_1252: [char; 32] = [
    '€', ' ', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', ' ', 'Ž', ' ', //
    ' ', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', ' ', 'ž', 'Ÿ',
];

/// The text, with every line end as `\n`.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = match utf16_order(bytes) {
        Some(unit) => {
            let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
            char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        }
        None => eight_bit(bytes),
    };
    if !text.contains(is_other_line_end) {
        return text;
    }
    // A file that was converted for Windows twice has two returns before each line feed.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(is_other_line_end, "\n")
}

pub(super) fn is_other_line_end(c: char) -> bool {
    matches!(c, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Without a byte order mark, UTF-16 shows in its zero bytes: PDN is mostly ASCII, so they all fall on one side.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let pairs = bytes[..bytes.len().min(4096)].as_chunks::<2>().0;
    let mostly_zero = |side: usize| {
        pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count() > (pairs.len() / 4).max(1)
    };
    match bytes {
        [0xFF, 0xFE, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => Some(u16::from_be_bytes),
        _ if mostly_zero(1) => Some(u16::from_le_bytes),
        _ if mostly_zero(0) => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Chooses line by line, because collections are often joined from files of both kinds.
fn eight_bit(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).split_inclusive(|byte| b"\r\n".contains(byte)) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().map(|&byte| match byte {
                0x80..0xA0 => WINDOWS_1252[usize::from(byte - 0x80)],
                _ => char::from(byte),
            })),
        }
    }
    text
}
