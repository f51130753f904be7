//! What a board and the first layers of its search tree look like.

use breadth_puzzle::{Board, Move};

use crate::maze_files::captioned;
use crate::{Align, Layout, Node, Point, Scene, Shot, Theme, Watched};

const MAX_TILE: f32 = 120.0;
/// A board in the tree shows its numbers up to this many cells, and otherwise only where its blank is.
const MAX_NUMBERED_CELLS: usize = 25;
/// The tree is laid out from the nodes found first.
const MAX_TREE_NODES: usize = 4000;
const MAX_SLIDING_FRAMES: usize = 400;

/// Where the tiles of `board` lie in a scene of `size`.
pub fn board_layout(board: &Board, size: Point) -> Layout {
    Layout::fit(
        board.size().rows() as u32,
        board.size().cols() as u32,
        size,
        16.0,
        MAX_TILE,
    )
}

/// A board. With `sliding`, the blank came by that move, and the tile has gone only that part of its way.
pub fn board_scene(
    board: &Board,
    goal: &Board,
    sliding: Option<(Move, f32)>,
    size: Point,
    theme: Theme,
) -> Scene {
    let (layout, cols) = (board_layout(board, size), board.size().cols());
    let centre = |cell: usize| layout.centre((cell / cols) as u32, (cell % cols) as u32);
    let mut scene = Scene::new(size, theme.background);
    scene.rect(
        layout.corner.map(|at| at - 6.0),
        layout.size().map(|side| side + 12.0),
        10.0,
        theme.faint,
    );
    let mut before = board.clone();
    let moving = sliding
        .filter(|&(step, _)| before.slide(step.opposite()))
        .map(|(_, part)| (before.blank(), part));
    for (cell, &tile) in board
        .tiles()
        .iter()
        .enumerate()
        .filter(|&(_, &tile)| tile != 0)
    {
        let part = moving
            .filter(|&(moving, _)| moving == cell)
            .map_or(1.0, |(_, part)| part);
        let at = [0, 1]
            .map(|axis| centre(board.blank())[axis] * (1.0 - part) + centre(cell)[axis] * part);
        let colour = if goal.tiles()[cell] == tile {
            theme.tile_at_home
        } else {
            theme.tile
        };
        scene.dot(
            at,
            layout.cell * 0.94,
            if layout.cell >= 12.0 { 0.2 } else { 0.0 },
            colour,
        );
        if layout.cell >= 16.0 {
            scene.text(
                at,
                layout.cell * if tile < 1000 { 0.42 } else { 0.33 },
                Align::Centre,
                theme.ink,
                tile.to_string(),
            );
        }
    }
    scene
}

/// The layers that fit in a scene: for each node in them its index and its place.
struct Tree {
    places: Vec<(usize, Point)>,
    layers: u32,
    /// The side of a tile.
    tile: f32,
}

impl Tree {
    fn fit(nodes: &[Node<Board>], size: Point) -> Self {
        let nodes = &nodes[..nodes.len().min(MAX_TREE_NODES)];
        let (rows, cols) = nodes.first().map_or((1, 1), |node| {
            (node.state.size().rows(), node.state.size().cols())
        });
        let (rows, cols) = if rows * cols > MAX_NUMBERED_CELLS {
            (3.0, 3.0)
        } else {
            (rows as f32, cols as f32)
        };
        let mut children = vec![Vec::new(); nodes.len()];
        nodes.iter().enumerate().for_each(|(index, node)| {
            node.parent()
                .into_iter()
                .for_each(|parent| children[parent].push(index))
        });
        let of_layers = |layers: u32| {
            let (mut places, mut leaves) = (Vec::new(), 0.0);
            for root in (0..nodes.len()).filter(|&index| nodes[index].parent().is_none()) {
                spread(root, (0, layers), &children, &mut leaves, &mut places);
            }
            let pitch = [
                size[0] / f32::max(leaves, 1.0),
                (size[1] - 24.0) / layers as f32,
            ];
            places.iter_mut().for_each(|(_, at)| {
                *at = [0, 1].map(|axis| ((at[axis] + 0.5) * pitch[axis]).round())
            });
            Self {
                places,
                layers,
                tile: ((pitch[0] - 9.0) / cols)
                    .min((pitch[1] - 24.0) / rows)
                    .floor()
                    .clamp(1.0, 22.0),
            }
        };
        let min_tile = if rows * cols > 10.0 { 12.0 } else { 10.0 };
        (3..=8)
            .map(of_layers)
            .take_while(|tree| tree.tile >= min_tile)
            .last()
            .unwrap_or_else(|| of_layers(2))
    }
}

/// Gives each leaf under `node` a column, and each other node the middle of its children. Returns that of `node`.
fn spread(
    node: usize,
    (layer, layers): (u32, u32),
    children: &[Vec<usize>],
    leaves: &mut f32,
    places: &mut Vec<(usize, Point)>,
) -> f32 {
    let shown = children[node].iter().filter(|_| layer + 1 < layers);
    let columns: Vec<f32> = shown
        .map(|&child| spread(child, (layer + 1, layers), children, leaves, places))
        .collect();
    let column = columns
        .first()
        .zip(columns.last())
        .map_or(*leaves, |(first, last)| (first + last) / 2.0);
    *leaves += f32::from(u8::from(columns.is_empty()));
    places.push((node, [column, layer as f32]));
    column
}

/// The first layers of a search's tree at `position`, with `path` drawn through them.
pub fn tree_scene(
    watched: &Watched<Board>,
    position: f64,
    path: &[Board],
    size: Point,
    theme: Theme,
) -> Scene {
    let (moment, mut scene) = (
        watched.trace.at(position),
        Scene::new(size, theme.background),
    );
    let (nodes, mut tree) = (moment.nodes(), Tree::fit(watched.trace.nodes(), size));
    tree.places.retain(|&(index, _)| index < nodes.len());
    let is_on_path = |node: &Node<Board>| {
        let depth = node.depth as usize;
        let step = if node.side == breadth::Side::Forward {
            Some(depth)
        } else {
            path.len().checked_sub(depth + 1)
        };
        step.and_then(|step| path.get(step)) == Some(&node.state)
    };
    for &(index, at) in &tree.places {
        if let Some(&(parent, above)) = tree
            .places
            .iter()
            .find(|&&(other, _)| Some(other) == nodes[index].parent())
        {
            let is_taken = is_on_path(&nodes[index]) && is_on_path(&nodes[parent]);
            scene.line(
                [above, at],
                if is_taken { 3.5 } else { 1.5 },
                if is_taken { theme.route } else { theme.faint },
            );
        }
    }
    for &(index, at) in &tree.places {
        let node = &nodes[index];
        let [near, far] = theme.visited[node.side as usize];
        let fill = if moment.is_waiting(node) {
            theme.frontier
        } else {
            near.toward(far, node.depth as f32 / 8.0)
        };
        let is_current = moment
            .current()
            .is_some_and(|current| std::ptr::eq(current, node));
        let rim = if is_on_path(node) {
            theme.route
        } else if is_current {
            theme.ink
        } else {
            theme.faint
        };
        small_board(
            &mut scene,
            &node.state,
            at,
            tree.tile,
            [rim, fill, theme.open, theme.ink],
        );
    }
    if nodes.len() > tree.places.len() {
        let (bound, more) = (
            if watched.trace.is_beyond(position) {
                "over "
            } else {
                ""
            },
            nodes.len() - tree.places.len(),
        );
        let text = format!(
            "{} layers shown; {bound}{} more boards seen",
            tree.layers,
            crate::grouped(more)
        );
        scene.text(
            [size[0] / 2.0, size[1] - 12.0],
            12.0,
            Align::Centre,
            theme.ink,
            text,
        );
    }
    scene
}

fn small_board(
    scene: &mut Scene,
    board: &Board,
    [x, y]: Point,
    tile: f32,
    [rim, fill, blank, ink]: [crate::Colour; 4],
) {
    let (rows, cols, is_numbered) = (
        board.size().rows(),
        board.size().cols(),
        board.size().cells() <= MAX_NUMBERED_CELLS,
    );
    let cell = if is_numbered {
        tile
    } else {
        tile * 3.0 / rows.max(cols) as f32
    };
    let corner = [x - cols as f32 * cell / 2.0, y - rows as f32 * cell / 2.0].map(f32::round);
    let layout = Layout {
        corner,
        cell,
        counts: [cols as u32, rows as u32],
    };
    let centre = |index: usize| layout.centre((index / cols) as u32, (index % cols) as u32);
    scene.rect(
        corner.map(|at| at - 3.0),
        layout.size().map(|side| side + 6.0),
        4.0,
        rim,
    );
    scene.rect(
        corner.map(|at| at - 1.0),
        layout.size().map(|side| side + 2.0),
        2.0,
        fill,
    );
    scene.dot(centre(board.blank()), (cell - 1.0).max(2.0), 0.0, blank);
    for (index, number) in board
        .tiles()
        .iter()
        .enumerate()
        .filter(|&(_, &number)| is_numbered && number != 0)
    {
        scene.text(
            centre(index),
            cell * if *number < 10 { 0.85 } else { 0.68 },
            Align::Centre,
            ink,
            number.to_string(),
        );
    }
}

/// The first layers of a search grow beside the board, and then the board is solved by `moves`.
pub fn puzzle_film<'a>(
    [board, goal]: [&'a Board; 2],
    moves: &'a [Move],
    watched: &'a Watched<Board>,
    verdict: &'a str,
) -> impl Iterator<Item = Shot> + 'a {
    const HEIGHT: f32 = 300.0;
    const TREE: Point = [460.0, HEIGHT];
    let board_size = [
        if board.size().cells() > 100 {
            400.0
        } else {
            250.0
        },
        HEIGHT,
    ];
    let mut walker = board.clone();
    let after_each = moves
        .iter()
        .take(8)
        .map(|&step| (walker.slide(step), walker.clone()).1);
    let path: Vec<Board> = [board.clone()].into_iter().chain(after_each).collect();
    let tree = Tree::fit(watched.trace.nodes(), TREE);
    let shown = tree
        .places
        .iter()
        .map(|&(index, _)| index + 1)
        .max()
        .unwrap_or(0);
    let grown = (0..40)
        .map(f64::from)
        .find(|&position| watched.trace.at(position).nodes().len() >= shown)
        .unwrap_or(40.0);
    let shot = move |board: Scene, position, shows_path, caption, delay| {
        let mut scene = Scene::new(
            [board_size[0] + TREE[0], HEIGHT + 30.0],
            Theme::LIGHT.background,
        );
        scene.place([0.0; 2], board);
        scene.place(
            [board_size[0], 4.0],
            tree_scene(
                watched,
                position,
                if shows_path { &path } else { &[] },
                TREE,
                Theme::LIGHT,
            ),
        );
        (captioned(scene, caption), delay)
    };

    // Short solutions slide, and long ones jump several moves a frame.
    let (parts, stride) = (
        if moves.len() * 3 <= MAX_SLIDING_FRAMES {
            3
        } else {
            1
        },
        moves.len().div_ceil(MAX_SLIDING_FRAMES).max(1),
    );
    let sliding_frames = moves.len().div_ceil(stride) * parts;
    let (growing_frames, mut now, mut done) = (grown as usize + 1, board.clone(), 0);
    (0..=growing_frames + sliding_frames).map(move |frame| {
        let Some(frame) = frame.checked_sub(growing_frames) else {
            let caption = format!(
                "The first layers of {}: {frame} expanded",
                watched.textbook.name()
            );
            return shot(
                board_scene(board, goal, None, board_size, Theme::LIGHT),
                frame as f64,
                false,
                caption,
                30,
            );
        };
        let wanted = ((frame / parts + 1) * stride).min(moves.len());
        moves[done..wanted]
            .iter()
            .for_each(|&step| _ = now.slide(step));
        done = wanted;
        let is_last = frame == sliding_frames;
        let sliding = moves[..done]
            .last()
            .filter(|_| !is_last)
            .map(|&step| (step, (frame % parts + 1) as f32 / parts as f32));
        let caption = if is_last {
            verdict.into()
        } else {
            format!("Move {done} of {}", moves.len())
        };
        let delay = if is_last {
            250
        } else if frame % parts == 2 {
            14
        } else {
            4
        };
        shot(
            board_scene(&now, goal, sliding, board_size, Theme::LIGHT),
            grown,
            !moves.is_empty(),
            caption,
            delay,
        )
    })
}
