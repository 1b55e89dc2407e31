//! Every typographic form of a dash, quote, space or times sign is known here and nowhere else.

/// Control characters count, so end-of-file marks and padding vanish.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

/// A space within a line, or a mark of writing direction that came along from a web page.
pub(super) fn is_blank(c: char) -> bool {
    c != '\n' && is_space(c) || matches!(c, '\u{200C}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{AD}' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE63}' | '\u{FF0D}')
}

pub(super) fn is_separator(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×' | '✕' | '✖' | '⨯' | 'х' | 'Х')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟' | '«' | '»' | '″' | '＂')
}

pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

#[inline]
pub(super) fn skip_blanks(text: &str) -> &str {
    if text.as_bytes().first().is_some_and(u8::is_ascii_graphic) { text } else { text.trim_start_matches(is_blank) }
}
