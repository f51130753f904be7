//! Punctuation as a Chinese or Japanese keyboard types it.

/// The ASCII sign that `character` stands for outside quotes, or else itself.
pub fn plain_sign(character: char) -> char {
    match character {
        '，' | '、' => ',',
        '；' => ';',
        '：' => ':',
        '＝' => '=',
        '［' | '【' => '[',
        '］' | '】' => ']',
        '｛' => '{',
        '｝' => '}',
        _ => character,
    }
}
