//! Numbers as people and servers write them in records.

/// The first number in a text such as `6.5`, `6,5`, `６.５`, `-5 points`, `6目半` or `3又3/4`.
pub(crate) fn number(text: &str) -> Option<f64> {
    let text = with_plain_digits(text);
    let (before, rest) = text.split_at(text.find(|symbol: char| symbol.is_ascii_digit())?);
    let (whole, after_whole) = split_digits(rest);
    let (decimals, after) = after_whole.strip_prefix(['.', ',']).map_or(("", after_whole), split_digits);
    let (before, spelled) = match before.strip_suffix('.').filter(|sign| matches!(sign.trim(), "" | "-" | "+")) {
        Some(sign) => (sign, format!("0.{whole}")),
        None => (before, format!("{whole}.{decimals}")),
    };
    let half = after.contains(['半', '반']).then_some(0.5);
    let part = fraction(after.trim_start_matches([' ', '又', '+', 'と'])).or(half).filter(|_| decimals.is_empty());
    let size = fraction(rest).or_else(|| Some(spelled.parse::<f64>().ok()? + part.unwrap_or(0.0)))?;
    let is_negative = before.trim_end().ends_with(['-', '−']);
    Some(if is_negative { 0.0 - size } else { size }).filter(|size| size.is_finite())
}

/// An amount in points. One that is given in stones (子), as Chinese rules count, is worth double.
pub(crate) fn points(text: &str) -> Option<f64> {
    let is_in_stones = text.contains('子') && !text.contains(['目', '点', '點']);
    number(text).map(|amount| if is_in_stones { amount * 2.0 } else { amount })
}

/// The fraction that a text begins with: `3/4`, or `4分之3` with the parts the other way round.
fn fraction(text: &str) -> Option<f64> {
    let (first, rest) = split_digits(text);
    let first: f64 = first.parse().ok()?;
    let second = |sign: &str| split_digits(rest.strip_prefix(sign)?).0.parse::<f64>().ok();
    let reversed = || second("分之").or_else(|| second("分の")).map(|above| above / first);
    second("/").map(|below| first / below).or_else(reversed).filter(|&share| share < 1.0)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Respells full-width signs, signs for fractions and, where there are no digits, Chinese numerals below ten.
fn with_plain_digits(text: &str) -> String {
    let has_numerals = !text.contains(|symbol| matches!(symbol, '0'..='9' | '０'..='９' | '十' | '百'));
    let mut plain = String::new();
    for symbol in text.chars() {
        let numeral =
            "〇一二三四五六七八九".chars().zip('0'..='9').find(|&(numeral, _)| has_numerals && numeral == symbol);
        match symbol {
            '¼' => plain.push_str(" 1/4"),
            '½' => plain.push_str(" 1/2"),
            '¾' => plain.push_str(" 3/4"),
            '＋'..='９' => plain.extend(char::from_u32(u32::from(symbol) + u32::from('0') - u32::from('０'))),
            _ => plain.push(numeral.map_or(symbol, |(_, digit)| digit)),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::points;

    #[test]
    fn numbers_are_found_however_they_are_dressed() {
        for (expected, texts) in [
            (6.5, "6.50| 6,5 |黒6目半|６.５|６．５|6½|6 1/2|六目半|6집반|6.5目|3又1/4子|6.5/7.5"),
            (7.5, "3又3/4子|黑贴3.75子|3¾子|三又四分之三子|３又３／４子|7.5点"),
            (0.5, "1/2|½|.5"),
            (-5.0, "-5 points|－５"),
            (-0.5, "-.5"),
        ] {
            for text in texts.split('|') {
                assert_eq!(points(text), Some(expected), "{text}");
            }
        }
        for text in ["", "none", "NaN", "十二目", &"9".repeat(400)] {
            assert_eq!(points(text), None);
        }
    }
}
