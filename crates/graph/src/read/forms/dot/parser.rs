//! The statements of a graph, by recursive descent:
//!
//! ```text
//! statement = ("graph" | "node" | "edge") attributes
//!           | ID "=" ID
//!           | operand (("->" | "--") operand)* attributes
//! operand   = node ("," node)*  |  ["subgraph" [ID]] "{" statement* "}"
//! node      = ID [":" ID [":" ID]]
//! ```

use std::borrow::Cow;

use breadth_text::excerpt;

use super::attributes::Attributes;
use super::edges::Edges;
use super::header::Header;
use super::lexer::Lexer;
use super::subgraphs::{Subgraphs, distinct};
use super::token::{Keyword, Kind, Token};
use crate::build::Key;
use crate::read::forms::document::{Collector, MAX_NESTING, is_number};
use crate::{Direction, LoadError};

/// `{…} -> {…}` multiplies. A file may make so many edges more than it has bytes.
const MAX_EXTRA_EDGES: usize = 10_000_000;

pub struct Parser<'a, 'g> {
    lexer: Lexer<'a>,
    graph: &'g mut Collector<'a>,
    direction: Direction,
    subgraphs: Subgraphs<'a>,
    edges: Edges<'a>,
    /// How many edges may still be made.
    allowance: usize,
}

impl<'a, 'g> Parser<'a, 'g> {
    pub fn new(
        text: &'a str,
        header: &Header<'a>,
        graph: &'g mut Collector<'a>,
    ) -> Result<Self, LoadError> {
        Ok(Self {
            lexer: Lexer::new(text, header.body)?,
            graph,
            direction: header.direction,
            subgraphs: Subgraphs::default(),
            edges: Edges::new(header),
            allowance: text.len().saturating_add(MAX_EXTRA_EDGES),
        })
    }

    /// The edges, and the text after the graph.
    pub fn run(mut self) -> Result<(Edges<'a>, &'a str), LoadError> {
        self.statements()?;
        Ok((self.edges, self.lexer.rest()))
    }

    /// Takes statements up to a `}`, but not that.
    fn statements(&mut self) -> Result<(), LoadError> {
        loop {
            self.graph.hold(0)?;
            match self.lexer.peek().kind {
                Kind::Sign('}') => return Ok(()),
                Kind::End => return Err(self.lexer.expected("'}'")),
                Kind::Sign(';' | ',') => _ = self.lexer.advance()?,
                Kind::Keyword(Keyword::Graph | Keyword::Node | Keyword::Edge) => self.defaults()?,
                _ => self.chain()?,
            }
        }
    }

    fn defaults(&mut self) -> Result<(), LoadError> {
        let at_keyword = self.lexer.clone();
        let keyword = self.lexer.advance()?;
        if self.lexer.peek().kind != Kind::Sign('[') {
            return Err(at_keyword.expected("a name"));
        }
        let attributes = Attributes::parse(&mut self.lexer)?;
        if keyword.kind == Kind::Keyword(Keyword::Edge) {
            self.subgraphs.set_defaults(attributes);
        }
        Ok(())
    }

    /// Takes operands with edges between them, or one alone, or a setting such as `rankdir=LR`.
    fn chain(&mut self) -> Result<(), LoadError> {
        if self.lexer.accept_setting()? {
            return Ok(());
        }
        let start = self.lexer.peek().source;
        let mut operands = vec![self.operand(0)?];
        while self.accept_operator()? {
            operands.push(self.operand(operands.len())?);
        }
        let own = Attributes::parse(&mut self.lexer)?;
        let defaults = self.subgraphs.defaults();
        if let ([_], Some(label)) = (&operands[..], own.label()) {
            self.note_label(start.trim_matches('"'), label);
        }

        for pair in operands.windows(2) {
            self.spend(pair[0].len().saturating_mul(pair[1].len()), start)?;
        }
        for pair in operands.windows(2) {
            for &tail in &pair[0] {
                let memory = self.edges.memory();
                for &head in &pair[1] {
                    self.edges.add(tail, head, own, defaults);
                }
                self.graph.hold(self.edges.memory() - memory)?;
            }
        }
        Ok(())
    }

    /// Where a program has numbered the nodes, as `0` or `n0`, people know them by their labels.
    fn note_label(&mut self, id: &str, label: &str) {
        if id.ends_with(|last: char| last.is_ascii_digit()) && label != id {
            let note = || {
                let id = excerpt(id);
                let label = excerpt(label);
                format!("nodes are named by their IDs, not their labels: '{label}' is node {id}")
            };
            self.graph.note_once("label", note);
        }
    }

    fn accept_operator(&mut self) -> Result<bool, LoadError> {
        let Token { kind, source } = self.lexer.peek();
        let Kind::Operator(direction) = kind else {
            return Ok(false);
        };
        if direction != self.direction {
            let message = match self.direction {
                Direction::Directed => "a digraph has '->' between its nodes, and a graph '--'",
                Direction::Undirected => "a graph has '--' between its nodes, and a digraph '->'",
            };
            return Err(self.graph.error(source, message));
        }
        if !source.is_ascii() {
            let note = || format!("took '{source}' for an edge");
            self.graph.note_once("operator", note);
        }
        self.lexer.advance()?;
        Ok(true)
    }

    /// The nodes of an operand that has `index` others before it in its chain.
    fn operand(&mut self, index: usize) -> Result<Vec<Key>, LoadError> {
        if let Kind::Sign('{') | Kind::Keyword(Keyword::Subgraph) = self.lexer.peek().kind {
            return self.subgraph(index);
        }
        let mut nodes = vec![self.node()?];
        while self.lexer.accept(Kind::Sign(','))? && self.lexer.peek().is_id() {
            nodes.push(self.node()?);
        }
        if index > 0 && nodes.len() > 1 && self.lexer.is_at_operator() {
            let note = "as in Graphviz, 'a -> b, c -> d' is one chain through both b and c: \
                        only ';' or a new line parts two edges";
            self.graph.note_once("comma", || note.to_owned());
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Result<Key, LoadError> {
        let token = self.lexer.peek();
        let name = self.lexer.id()?;
        if token.kind == Kind::Word && needs_quotes(&name) {
            let note = || format!("took {} for one name; Graphviz would not", excerpt(&name));
            self.graph.note_once("word", note);
        }
        // A port only says where on the node an edge is drawn.
        while self.lexer.accept(Kind::Sign(':'))? {
            self.lexer.id()?;
        }
        let node = self.graph.node(&name);
        self.subgraphs.mention(node);
        self.graph.hold(name.len() + 2 * size_of::<Key>())?;
        Ok(node)
    }

    fn subgraph(&mut self, index: usize) -> Result<Vec<Key>, LoadError> {
        let start = self.lexer.peek().source;
        if self.subgraphs.depth() == MAX_NESTING {
            let message = format!("subgraphs are nested more than {MAX_NESTING} deep");
            return Err(self.graph.error(start, message));
        }
        let name = self.subgraph_name()?;
        // A name alone stands for the subgraph that has it.
        let has_body = self.lexer.accept(Kind::Sign('{'))?;
        if !has_body && name.is_none() {
            return Err(self.lexer.expected("'{'"));
        }
        self.subgraphs.open(name);
        if has_body {
            self.statements()?;
            self.lexer.advance()?;
        }
        let mentions = self
            .subgraphs
            .close(index > 0 || self.lexer.is_at_operator());
        self.spend(mentions.len(), start)?;
        Ok(distinct(mentions))
    }

    fn subgraph_name(&mut self) -> Result<Option<Cow<'a, str>>, LoadError> {
        if !self.lexer.accept(Kind::Keyword(Keyword::Subgraph))? || !self.lexer.peek().is_id() {
            return Ok(None);
        }
        self.graph.hold(Subgraphs::BYTES_EACH)?;
        Ok(Some(self.lexer.id()?))
    }

    /// Takes `edges` from the allowance, for the statement at `place`.
    fn spend(&mut self, edges: usize, place: &str) -> Result<(), LoadError> {
        let Some(left) = self.allowance.checked_sub(edges) else {
            let millions = MAX_EXTRA_EDGES / 1_000_000;
            let message = format!(
                "edges between groups of nodes come to more than {millions} million here: \
                 write so large a graph as an edge list"
            );
            return Err(self.graph.error(place, message));
        };
        self.allowance = left;
        Ok(())
    }
}

/// Whether Graphviz would cut `word` in two or refuse it, as it does `2nd` and `main.rs`.
fn needs_quotes(word: &str) -> bool {
    let has_digit_first = word.starts_with(|first: char| first.is_ascii_digit());
    (has_digit_first || word.contains('.')) && !is_number(word)
}
