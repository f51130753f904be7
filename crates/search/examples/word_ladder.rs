//! Turns "cold" into "warm", one letter at a time: a search in one call.
//!
//! `cargo run -p breadth --example word_ladder`

const WORDS: &str = "bold bolt card care cold cord core corm form gold hold \
    ward ware warm wold word wore work worm";

fn one_letter_apart(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1
}

fn main() {
    let neighbours = |&word: &&'static str| {
        WORDS
            .split(' ')
            .filter(move |other| one_letter_apart(word, other))
    };
    match breadth::bfs("cold", neighbours, |&word| word == "warm").path() {
        Some(ladder) => println!("{}", ladder.states().join(" → ")),
        None => println!("There is no ladder."),
    }
}
