//! The words with which people name columns and title a graph.

use crate::read::line::Cell;

/// The end of an edge that a column's name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Source,
    Target,
}

const SOURCES: &str = "source src from start begin origin orig parent sender departure \
    citing caller quelle von ursprung origen origem fuente desde de origine départ depart \
    da van bron från fra od откуда от из источник 起点 起始 始点 源 源节点 起始节点 出发 出发地 出発 출발";
const TARGETS: &str = "target tgt trg dst dest destination to end sink goal finish child \
    receiver recipient arrival cited callee ziel nach bis destino hasta hacia para cible \
    vers à arrivée arrivee destinazione naar doel till til do куда до в цель 终点 終点 目标 目标节点 \
    终止节点 到达 目的地 到着 도착";

/// Words for a node of either end.
const NODES: &str = "node nodes vertex vertices id name label key code index number \
    numeric user users person people friend friends follower followee followed following \
    city town airport station stop place location page url link site actor actress movie \
    film character hero comic author coauthor paper protein gene drug disease item product \
    customer package module dependency depends dependent task course prerequisite employee \
    manager student teacher word team player winner loser country state account member \
    neighbor neighbour neighbors neighbours entity subject object head tail first second \
    left right one two col column var field row point edge knoten nodo nœud noeud sommet \
    stadt ville ciudad узел вершина 节点 顶点 结点 城市";

/// The best name for the weight comes first.
const WEIGHTS: &str = "weight weights wt w cost costs distance dist length len gewicht \
    kosten entfernung distanz poids coût peso coste costo custo distancia distância \
    distanza вес расстояние 权重 权值 距离 重み km miles duration minutes time price value \
    capacity count score";

/// Columns of numbers that are surely no weights.
const NOT_WEIGHTS: &str = "id key index timestamp ts date datetime year type label group";

/// What may stand between the two nodes.
const RELATIONS: &str = "relation relationship predicate interaction verb";

const TITLES: &str = "adjacency queries pairs graph digraph graphs edges edgelist list \
    network routes flights roads links connections friendships dependencies example sample \
    input test testcase case exercise homework problem data dataset export exported report \
    sheet sheet1 table title untitled";

/// What each further word in a name adds to its distance, beside the rank of the word for the end.
const NODE_WORD_DISTANCE: usize = 100;
const OTHER_WORD_DISTANCE: usize = 1000;

fn rank_in(list: &str, word: &str) -> Option<usize> {
    list.split(' ').position(|known| known == word)
}

fn is_in(list: &str, word: &str) -> bool {
    rank_in(list, word).is_some()
}

/// The words and numbers of a name in small letters: `FromNode_1` has `from`, `node` and `1`.
fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for character in name.chars().take(100) {
        let goes_on = last.is_alphanumeric()
            && last.is_numeric() == character.is_numeric()
            && !(last.is_lowercase() && character.is_uppercase());
        match words.last_mut() {
            _ if !character.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(character.to_lowercase()),
            _ => words.push(character.to_lowercase().collect()),
        }
        last = character;
    }
    words
}

/// The end that `name` stands for, and how far it is from the plain word: `source` is nearer than
/// `source_id`, and that is nearer than `source_colour`.
pub fn end_named(name: &str) -> Option<(End, usize)> {
    let words = words_of(name);
    let end_of = |word: &str| {
        let word = word.trim_end_matches("id").trim_end_matches("node");
        let source = rank_in(SOURCES, word).map(|rank| (End::Source, rank));
        source.or_else(|| rank_in(TARGETS, word).map(|rank| (End::Target, rank)))
    };
    // The particles of `Rio de Janeiro` and `Van Nuys` name a column only when they stand alone.
    let is_telling = |word: &&String| {
        let is_particle = is_in("de da do van von à в от из до od", word);
        words.len() == 1 || !is_particle
    };
    let (end, rank) = words
        .iter()
        .filter(is_telling)
        .find_map(|word| end_of(word))?;
    let others = words.iter().filter(|word| end_of(word).is_none());
    let distance: usize = others
        .map(|word| {
            if is_in(NODES, word) {
                NODE_WORD_DISTANCE
            } else {
                OTHER_WORD_DISTANCE
            }
        })
        .sum();
    Some((end, distance + rank))
}

/// Whether [`end_named`] found only words that columns are named with.
fn is_plain_end(distance: usize) -> bool {
    distance < OTHER_WORD_DISTANCE
}

/// Whether `name` is a word for a node, perhaps with a number or a letter: `user`, `node_2`, `V1`.
pub fn is_node_word(name: &str) -> bool {
    let words = words_of(name);
    let is_known = |word: &String| is_in(NODES, word.trim_end_matches("id")) || word == "id";
    let is_mark = |word: &String| word.len() == 1 && "012abuvxy".contains(word.as_str());
    match &words[..] {
        // R prints `[,1]` above a matrix.
        [_] if name.starts_with("[,") => true,
        // `(0, 1)` is a node of a grid.
        _ if !name.contains(char::is_alphabetic) => false,
        [letter, digit] if is_mark(letter) || letter == "n" => is_in("0 1 2", digit),
        _ => words.iter().any(is_known) && words.iter().all(|word| is_known(word) || is_mark(word)),
    }
}

/// Whether a word for a node is among those of `name`: `HomeTeam`, `m.name`.
pub fn has_node_word(name: &str) -> bool {
    words_of(name).iter().any(|word| is_in(NODES, word))
}

/// Whether these are the letters with which textbooks name the ends of an edge.
fn are_end_letters(first: &str, second: &str) -> bool {
    is_in("uv ij st xy", &format!("{first}{second}").to_lowercase()) && first.len() == 1
}

/// Whether two cells could be a header, by their words alone.
pub fn are_column_names(first: &str, second: &str) -> bool {
    let is_column = |name| end_named(name).is_some() || is_node_word(name);
    (is_column(first) && (is_column(second) || is_relation(second)))
        || are_end_letters(first, second)
}

/// How good a name for the weight `name` is. The best is 0.
pub fn weight_rank(name: &str) -> Option<usize> {
    let words = words_of(name);
    words.iter().filter_map(|word| rank_in(WEIGHTS, word)).min()
}

pub fn is_relation(name: &str) -> bool {
    is_in(RELATIONS, &name.to_lowercase())
}

pub fn is_no_weight(name: &str) -> bool {
    words_of(name).iter().any(|word| is_in(NOT_WEIGHTS, word))
}

pub fn has_title_word(line: &str) -> bool {
    let words = line.split(|found: char| !found.is_alphanumeric());
    words
        .take(20)
        .any(|word| is_in(TITLES, &word.to_lowercase()))
}

/// The columns that are named as source and target, and whether that is all that the names say.
pub fn named_ends(cells: &[Cell]) -> Option<([usize; 2], bool)> {
    let best = |wanted| {
        let named = cells.iter().enumerate().filter_map(|(column, cell)| {
            let (end, distance) = end_named(cell.text)?;
            (end == wanted).then_some((distance, column))
        });
        named.min()
    };
    let (source_distance, source) = best(End::Source)?;
    let (target_distance, target) = best(End::Target)?;
    let is_plain = is_plain_end(source_distance.max(target_distance));
    Some(([source, target], is_plain))
}

/// Whether two names are of one series: `node1` and `node7`, `City A` and `City C`, `u` and `k`.
pub fn is_alike(one: &str, other: &str) -> bool {
    fn stem(name: &str) -> &str {
        let without_number = name.trim_end_matches(|last: char| last.is_ascii_digit());
        match name.char_indices().next_back() {
            Some((last, _)) if without_number == name => &name[..last],
            _ => without_number,
        }
    }
    let is_number = |name: &str| name.starts_with(|first: char| first.is_ascii_digit());
    stem(one) == stem(other) && !is_number(one)
}
