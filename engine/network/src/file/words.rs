//! The names and numbers of a network's file. They are text between white space, but a run of weights may be binary.

use std::str::FromStr;

use crate::NetworkError;

/// What stands before a run of little-endian floats.
const BINARY: &[u8] = b"@BIN@";
const LONGEST_WORD: usize = 200;

pub(super) struct Words<'a> {
    rest: &'a [u8],
    /// The last name read, which says where in the file a fault lies.
    place: &'a str,
}

impl<'a> Words<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, place: "" }
    }

    pub(super) fn name(&mut self) -> Result<String, NetworkError> {
        self.place = self.word()?;
        Ok(self.place.to_owned())
    }

    pub(super) fn number<T: FromStr>(&mut self) -> Result<T, NetworkError> {
        self.word()?.parse().map_err(|_| self.damaged())
    }

    /// So many finite numbers.
    pub(super) fn floats(&mut self, count: usize) -> Result<Vec<f32>, NetworkError> {
        let floats: Vec<f32> = match self.rest.trim_ascii_start().strip_prefix(BINARY) {
            Some(binary) => {
                let (bytes, rest) = binary.split_at_checked(4 * count).ok_or_else(|| self.damaged())?;
                self.rest = rest;
                bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
            }
            None => (0..count).map(|_| self.number()).collect::<Result<_, _>>()?,
        };
        self.check(floats.iter().all(|value| value.is_finite()))?;
        Ok(floats)
    }

    pub(super) fn check(&self, holds: bool) -> Result<(), NetworkError> {
        if holds { Ok(()) } else { Err(self.damaged()) }
    }

    fn word(&mut self) -> Result<&'a str, NetworkError> {
        let text = self.rest.trim_ascii_start();
        let length = text.iter().take_while(|byte| byte.is_ascii_graphic()).count();
        self.check((1..=LONGEST_WORD).contains(&length))?;
        let (word, rest) = text.split_at(length);
        self.rest = rest;
        str::from_utf8(word).map_err(|_| self.damaged())
    }

    fn damaged(&self) -> NetworkError {
        NetworkError::Damaged(self.place.to_owned())
    }
}
