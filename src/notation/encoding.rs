//! A file's bytes as text.

/// What Windows-1252 has at 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: [u16; 32] = [
    0x20AC, 0x81, 0x201A, 0x192, 0x201E, 0x2026, 0x2020, 0x2021, 0x2C6, 0x2030, 0x160, 0x2039,
    0x152, 0x8D, 0x17D, 0x8F, 0x90, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014, 0x2DC,
    0x2122, 0x161, 0x203A, 0x153, 0x9D, 0x17E, 0x178,
];

/// UTF-16 or UTF-8, without its byte-order mark. A byte that is not UTF-8 is Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    if let Some(high) = utf16_high_byte(bytes) {
        let units = bytes
            .chunks_exact(2)
            .map(|unit| u16::from_be_bytes([unit[high], unit[1 - high]]));
        for letter in char::decode_utf16(units) {
            text.push(letter.unwrap_or(char::REPLACEMENT_CHARACTER));
        }
    } else {
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            for &byte in chunk.invalid() {
                let special = WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80)));
                let special = special.and_then(|&code| char::from_u32(code.into()));
                text.push(special.unwrap_or(char::from(byte)));
            }
        }
    }
    if text.starts_with('\u{FEFF}') {
        text.remove(0);
    }
    text
}

/// False for a picture, an archive, a workbook and the like, judged by how the text begins.
pub(crate) fn is_plain(text: &str) -> bool {
    // Some programs pad the end of a file with zeros.
    let padding = text.bytes().rev().take_while(|&byte| byte == 0).count();
    let bytes = text.as_bytes()[..text.len() - padding].trim_ascii_start();
    let controls = bytes.iter().take(4096).filter(|&&byte| byte < b'\t');
    let marks: [&[u8]; 4] = [b"%PDF", b"{\\rtf", b"<?xml", b"<svg"];
    controls.count() < 4 && !marks.iter().any(|mark| bytes.starts_with(mark))
}

/// Which byte of each two is the high one, if this is UTF-16. Digits and spaces have a zero there.
fn utf16_high_byte(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [0xFE, 0xFF, ..] => Some(0),
        [0xFF, 0xFE, ..] => Some(1),
        _ => (0..2).find(|&high| {
            let zeros = bytes.chunks_exact(2).filter(|unit| unit[high] == 0);
            zeros.count() * 8 > bytes.len()
        }),
    }
}
