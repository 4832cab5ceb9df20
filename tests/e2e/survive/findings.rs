//! Inputs that the fuzzer found.

use super::fuzz::record;

#[test]
fn a_name_that_would_begin_with_a_digit_without_its_small_letters_is_kept() {
    assert!(record(b"(;SZ[7]e2X4[4])"));
}
