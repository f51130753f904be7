//! Reading the plain values of an address. An error says what was expected.

use std::str::FromStr;

pub fn whole_number<N: FromStr>(text: &str) -> Result<N, String> {
    text.parse().map_err(|_| "expected a whole number".into())
}

/// A key without a value is on.
pub fn switch(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "" | "1" | "true" | "yes" | "on" => Ok(true),
        "0" | "false" | "no" | "off" => Ok(false),
        _ => Err("expected yes or no".into()),
    }
}

/// The option that has this name, in any case.
pub fn one_of<T: Copy>(text: &str, options: &[(T, &str)]) -> Result<T, String> {
    let has_name = |(_, name): &&(T, &str)| name.eq_ignore_ascii_case(text);
    if let Some(&(option, _)) = options.iter().find(has_name) {
        return Ok(option);
    }
    let mut names: Vec<String> = options
        .iter()
        .map(|(_, name)| name.to_lowercase())
        .collect();
    let last = names.pop().unwrap_or_default();
    Err(format!("expected {} or {last}", names.join(", ")))
}

/// The value that stands for `chosen` in an address.
pub fn name_of<T: PartialEq>(chosen: T, options: &[(T, &str)]) -> String {
    let found = options.iter().find(|(option, _)| *option == chosen);
    found.map_or_else(String::new, |(_, name)| name.to_lowercase())
}
