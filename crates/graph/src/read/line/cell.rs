//! One value of a line.

use std::borrow::Cow;

use breadth_text::{TextError, spreadsheet_error, whole_number};

use super::Line;

/// What programs write for a number that is not there.
const PLACEHOLDERS: [&str; 8] = ["na", "n/a", "nan", "none", "null", "inf", "infinity", "-"];

const CURRENCY_SIGNS: [char; 8] = ['$', '€', '£', '¥', '￥', '₹', '₽', '₩'];

/// A name or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<'a> {
    /// A slice of the line, without quotes and spaces around it.
    pub text: &'a str,
    pub quotes: Quotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quotes {
    None,
    Closed,
    /// The cell runs to the end of the line, and perhaps beyond.
    Unclosed,
}

impl<'a> Cell<'a> {
    pub fn bare(text: &'a str) -> Self {
        Self {
            text: text.trim_ascii(),
            quotes: Quotes::None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_quoted(&self) -> bool {
        self.quotes != Quotes::None
    }

    /// Also `7.0`. Too large a number becomes `u64::MAX`.
    pub fn whole_number(&self) -> Option<u64> {
        whole_number(self.text)
    }

    /// Whether it is like `7.0` or `7e+00`.
    pub fn is_whole_float(&self) -> bool {
        self.text.contains(['.', '+']) && self.whole_number().is_some()
    }

    /// Whether it is like `007`, which is more a name than a number.
    pub fn is_padded(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0', b'0'..=b'9', ..])
    }

    /// Whether it is a number of any kind, perhaps with a decimal comma.
    pub fn is_number(&self) -> bool {
        let has_digit = self.text.bytes().any(|byte| byte.is_ascii_digit());
        let is_float = |text: &str| text.parse::<f64>().is_ok();
        has_digit && (is_float(self.text) || is_float(&self.text.replace(',', "")))
    }

    /// The currency sign in it.
    pub fn currency(&self) -> Option<char> {
        let mut characters = self.text.chars();
        characters.find(|found| CURRENCY_SIGNS.contains(found))
    }

    /// The `12.50` of `$12.50` or `12.50 $`, if that is the `currency`.
    pub fn without_currency(self, currency: Option<char>) -> Self {
        let amount = currency.and_then(|sign| {
            let after_sign = self.text.strip_prefix(sign);
            after_sign.or_else(|| self.text.strip_suffix(sign))
        });
        amount.map_or(self, Self::bare)
    }

    /// Whether it is how R, pandas or a database writes a missing value. Text that only looks so
    /// gets quotes from them.
    pub fn is_missing_value(&self) -> bool {
        let is_marker = matches!(
            self.text,
            "NA" | "<NA>" | "N/A" | "n/a" | "NULL" | "null" | "\\N" | "NaN" | "nan" | "None"
        );
        is_marker && !self.is_quoted()
    }

    /// Whether it begins with a letter, and does not stand for a missing number.
    pub fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic) && !self.is_placeholder()
    }

    pub fn is_placeholder(&self) -> bool {
        let mut placeholders = PLACEHOLDERS.iter();
        placeholders.any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// An error if the cell's quote is not closed, since the next line would then be misread.
    pub fn check_quotes(&self, line: &Line) -> Result<(), TextError> {
        if self.quotes == Quotes::Unclosed {
            let message = "the quote is not closed: a cell cannot go on in the next line";
            return Err(line.error(self.text, message));
        }
        Ok(())
    }

    /// The name that it stands for.
    pub fn name(&self, line: &Line) -> Result<Cow<'a, str>, TextError> {
        self.check_quotes(line)?;
        if self.is_empty() {
            return Err(line.error(self.text, "a name is missing: the cell is empty"));
        }
        if self.text.starts_with('#') && spreadsheet_error(self.text) == Some(self.text) {
            let message = format!("{} is a spreadsheet's error, and no name", self.text);
            return Err(line.error(self.text, message));
        }
        if self.is_quoted() && self.text.contains("\"\"") {
            return Ok(Cow::Owned(self.text.replace("\"\"", "\"")));
        }
        Ok(Cow::Borrowed(self.text))
    }
}
