//! A game of Go in progress: seats, clocks, counting and GTP.
