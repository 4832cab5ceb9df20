//! A very small network, and a server on this computer that stands in for its publisher.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread::{self, JoinHandle};

use ponnuki::Offer;

const SHA256: &str = "88be634810d4126220fead4ef119454bc1bdf7cabf99e25ae40fc100393f0c47";

/// A network in KataGo's text format with one channel, all of whose weights are 0. It finds every position even.
pub(crate) fn blank_network(name: &str) -> String {
    let zeros = |count: usize| "0 ".repeat(count);
    let kernel =
        |side: usize, inputs: usize| format!("conv {side} {side} {inputs} 1 1 1 {}", zeros(side * side * inputs));
    let dense = |inputs: usize, outputs: usize| format!("dense {inputs} {outputs} {}", zeros(inputs * outputs));
    let biased = |inputs: usize, outputs: usize| format!("{}bias {outputs} {}", dense(inputs, outputs), zeros(outputs));
    let norm = "norm 1 0.001 0 0 0 1 relu";
    let wide = kernel(3, 1);
    let narrow = kernel(1, 1);
    let pooled = dense(3, 1);
    let lines = [
        format!("{name} 8 22 19"),
        format!("trunk 1 1 1 1 1 1 {} {}", kernel(3, 22), dense(19, 1)),
        format!("ordinary_block block {norm} {wide} {norm} {wide} {norm}"),
        format!("policy {narrow} {narrow} {norm} {pooled} {norm} {narrow} {pooled}"),
        format!("value {narrow} {norm} {} relu {} {} {narrow}", biased(3, 1), biased(1, 3), biased(1, 4)),
    ];
    lines.join("\n")
}

/// What the publisher is to send.
pub(super) fn published() -> String {
    blank_network("published")
}

/// The start of an answer that promises the whole of that.
pub(super) fn header() -> String {
    format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", published().len())
}

pub(super) struct Publisher(TcpListener);

impl Publisher {
    pub(super) fn new() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    pub(super) fn offer(&self) -> Offer {
        let site = format!("http://{}/models", self.0.local_addr().unwrap());
        Offer { site, file: "net.txt", size: published().len() as u64, sha256: SHA256, ..Offer::published().remove(0) }
    }

    /// Takes the next request, and leaves it to be answered.
    pub(super) fn accept(&self) -> TcpStream {
        let (stream, _) = self.0.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        assert_eq!(request[0], "GET /models/net.txt HTTP/1.1");
        stream
    }

    /// Answers the next request with these words, and hangs up.
    pub(super) fn answer(&self, words: String) -> JoinHandle<()> {
        let publisher = Self(self.0.try_clone().unwrap());
        thread::spawn(move || publisher.accept().write_all(words.as_bytes()).unwrap())
    }

    /// Hangs up on the next caller, and gives the first byte that it sent.
    pub(super) fn first_byte(self) -> JoinHandle<u8> {
        thread::spawn(move || {
            let mut byte = [0];
            self.0.accept().unwrap().0.read_exact(&mut byte).unwrap();
            byte[0]
        })
    }
}
