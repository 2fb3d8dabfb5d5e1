//! Reads any bytes. Whatever is accepted must be written and read back as the same game.

#![no_main]

use outflank_notation::{Format, Reader, read_one, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for item in Reader::new(bytes) {
        match item {
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
            Ok(record) => {
                for format in [Format::Transcript, Format::Ggf, Format::Pgn, Format::Sgf] {
                    let text = write(&record, format);
                    assert_eq!(read_one(&text).map(|again| again.game).as_ref(), Ok(&record.game), "{text}");
                }
                let obf = write(&record, Format::Obf);
                assert_eq!(read_one(&obf).map(|again| again.position()), Ok(record.position()), "{obf}");
            }
        }
    }
});
