//! Bytes to text, whichever encoding and line ends they were saved with.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

const SAMPLE_BYTES: usize = 16 << 10;
pub(super) const OTHER_LINE_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// The text, with every line end as `\n`.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and ASCII tells it nothing, so it is shown a sample of the other words.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let words = lines.flat_map(|line| line.split_inclusive(|&byte| byte == b' ')).filter(|word| !word.is_ascii());
    detector.feed(&words.flatten().copied().take(SAMPLE_BYTES).collect::<Vec<u8>>(), false);
    let encoding: &Encoding = detector.guess(None, Utf8Detection::Allow);
    let (text, ..) = encoding.decode(bytes);
    if !text.contains('\0') && !OTHER_LINE_ENDS.iter().any(|&end| text.contains(end)) {
        return text.into_owned();
    }
    // A file that was converted for Windows twice has two returns before each line feed.
    text.replace('\0', "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace(OTHER_LINE_ENDS, "\n")
}
