//! Reads and writes Go game records.
