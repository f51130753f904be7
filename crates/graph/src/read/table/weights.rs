//! Weights as they are written.

use breadth_text::{TextError, excerpt};

use crate::read::line::{Cell, Line, Separator};
use crate::{Weight, WeightError};

/// What stands before the fraction in a file's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    pub fn of<'a>(weights: impl Iterator<Item = &'a str>, separator: Separator) -> Self {
        // Spreadsheets part cells by semicolons just where the comma is the decimal mark.
        let has_semicolons = separator == Separator::SEMICOLON;
        // `1,200.5` and `1,200,000` have no decimal comma.
        let has_last_comma = |text: &&str| {
            text.split_once(',')
                .is_some_and(|(_, rest)| !rest.contains([',', '.']))
        };
        let mut with_comma = weights.filter(has_last_comma);
        if with_comma.any(|text| has_semicolons || !could_be_thousands(text, ',')) {
            Self::Comma
        } else {
            Self::Point
        }
    }

    /// A note if every point in `weights` could as well mark thousands, as it does where
    /// spreadsheets write semicolons.
    pub fn doubt<'a>(
        self,
        weights: impl Iterator<Item = &'a str>,
        separator: Separator,
    ) -> Option<String> {
        let mut with_point = weights
            .filter(|text| text.matches('.').count() == 1)
            .peekable();
        let shown = excerpt(with_point.peek()?);
        let is_doubtful = self == Self::Point
            && separator == Separator::SEMICOLON
            && with_point.all(|text| could_be_thousands(text, '.'));
        is_doubtful.then(|| {
            format!(
                "took the point in {shown} for a decimal point. If it marks thousands, remove it"
            )
        })
    }

    /// The weight that `text`, a slice of `line`, stands for.
    pub fn weight(self, text: &str, line: &Line) -> Result<Weight, TextError> {
        let other_mark = match self {
            Self::Point => ',',
            Self::Comma => '.',
        };
        let shown = || excerpt(text);
        if could_be_thousands(text, other_mark) {
            let message = format!(
                "the weight {} could have thousands or a fraction: write it without '{other_mark}'",
                shown()
            );
            return Err(line.error(text, message));
        }
        let weight = match text.parse() {
            Err(WeightError::NotANumber) => plain_number(text).parse(),
            parsed => parsed,
        };
        weight.map_err(|error| {
            let problem = match error {
                WeightError::Negative => {
                    "is negative, and shortest paths need weights of 0 or more"
                }
                WeightError::TooLarge => "is too large",
                WeightError::NotANumber => "is not a number",
            };
            line.error(text, format!("the weight '{}' {problem}", shown()))
        })
    }
}

/// `text` with a decimal point, and without marks between thousands: `1,200.5`, `1.200,5`, `1 200`.
fn plain_number(text: &str) -> String {
    let last_mark = text
        .rfind([',', '.'])
        .filter(|&at| text.matches(&text[at..=at]).count() == 1);
    let (whole, fraction) = last_mark.map_or((text, "0"), |at| (&text[..at], &text[at + 1..]));
    let groups = || whole.split([',', '.', ' ', '\'']);
    if groups().skip(1).any(|group| group.len() != 3) || text.is_empty() {
        return text.into();
    }
    format!("{}.{fraction}", groups().collect::<String>())
}

/// Whether `text` is like `1,234`.
fn could_be_thousands(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(thousands, rest)| {
        let are_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let has_thousands = (1..=3).contains(&thousands.len()) && !thousands.starts_with('0');
        has_thousands && rest.len() == 3 && are_digits(thousands) && are_digits(rest)
    })
}

/// The value of `key` among networkx's `attributes`: `'weight': 3, 'colour': 'red'`.
pub fn attribute<'a>(attributes: &'a str, key: &str) -> Option<Cell<'a>> {
    let (_, value) = entries(attributes).find(|&(found, _)| found == key)?;
    Some(value)
}

/// The keys and values of `attributes`. NumPy writes 3 as `np.int64(3)`.
pub fn entries(attributes: &str) -> impl Iterator<Item = (&str, Cell<'_>)> {
    attributes.split(',').filter_map(|entry| {
        let (key, value) = entry.split_once(':')?;
        let inside = value.split_once('(').map_or(value, |(_, inside)| inside);
        let quotes = [' ', '\'', '"', ')'];
        Some((
            key.trim_matches(quotes),
            Cell::bare(inside.trim_matches(quotes)),
        ))
    })
}
