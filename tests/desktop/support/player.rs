//! A player that knows only what AT-SPI tells it.

use super::app::App;
use super::atspi::Node;
use super::listener::Listener;
use super::{wait_for, wait_until};

/// Column and row, counted from 1 as the labels count them.
pub type Cell = (i32, i32);

const SIDES: [(&str, Cell); 4] = [
    ("left", (-1, 0)),
    ("right", (1, 0)),
    ("up", (0, -1)),
    ("down", (0, 1)),
];

#[derive(Clone, Copy)]
pub enum PlayBy {
    Click,
    Drag,
    Keyboard,
    Pad,
}

pub struct Player<'a> {
    app: &'a App<'a>,
    by: PlayBy,
    cells: Vec<(Cell, Node)>,
    queue: Node,
}

/// Splits “Column 3, row 2, empty” into the cell and its contents.
fn parse_label(label: &str) -> Option<(Cell, &str)> {
    let (column, rest) = label.strip_prefix("Column ")?.split_once(", row ")?;
    let (row, contents) = rest.split_once(", ")?;
    Some(((column.parse().ok()?, row.parse().ok()?), contents))
}

impl<'a> Player<'a> {
    pub fn new(app: &'a App<'a>, by: PlayBy) -> Self {
        let is_queue = |(name, _): &(String, Node)| name.contains("Queue: ");
        let (_, queue) = wait_for("a queue", || app.root.descendants().find(is_queue));
        let first = app.see("Column 1, row 1,");
        wait_until("the layout", || {
            queue.extents().2 > 0 && first.extents().2 > 1
        });
        let cell = |(name, node): (String, Node)| Some((parse_label(&name)?.0, node));
        Self {
            app,
            by,
            cells: app.root.descendants().filter_map(cell).collect(),
            queue,
        }
    }

    pub fn node(&self, cell: Cell) -> &Node {
        &self.cells.iter().find(|(at, _)| *at == cell).unwrap().1
    }

    pub fn contents(&self, cell: Cell) -> String {
        parse_label(&self.node(cell).name()).unwrap().1.to_owned()
    }

    /// The coming pieces, next first.
    pub fn queue(&self) -> Vec<String> {
        let name = self.queue.name();
        let (_, pieces) = name.split_once("Queue: ").unwrap();
        pieces.split("; ").map(String::from).collect()
    }

    /// Presses the button on the next piece, and carries it to `point`.
    pub fn pick_up_and_carry(&self, point: (i32, i32)) {
        let (left, top, width, height) = self.queue.extents();
        let half = width.min(height) / 2;
        self.app
            .point((left + width - half, top + height - half), "mousedown 1");
        self.app.point(point, "");
    }

    /// Tries the next piece on `cell`.
    pub fn try_place(&self, cell: Cell) {
        match self.by {
            PlayBy::Click => self.app.point(self.node(cell).centre(), "click 1"),
            PlayBy::Drag => {
                self.pick_up_and_carry(self.node(cell).centre());
                self.app.desktop.xdo("mouseup 1");
            }
            PlayBy::Keyboard | PlayBy::Pad => {
                let is_focused = |(_, node): &&(Cell, Node)| node.is(super::atspi::State::Focused);
                let (from, _) = wait_for("the cursor", || self.cells.iter().find(is_focused));
                let presses = |count: i32, back: &str, on: &str| {
                    (if count < 0 { back } else { on }).repeat(count.unsigned_abs() as usize)
                };
                let across = presses(cell.0 - from.0, "Left ", "Right ");
                let down = presses(cell.1 - from.1, "Up ", "Down ");
                match self.by {
                    PlayBy::Pad => self.app.desktop.pad().press(&format!("{across}{down}A")),
                    _ => self.app.keys(&format!("{across}{down}space")),
                }
            }
        }
    }

    /// Lays the next piece on `cell`, and sees it there.
    pub fn place(&self, cell: Cell) {
        let piece = self.queue().remove(0);
        self.try_place(cell);
        wait_until(&format!("{piece} on {cell:?}"), || {
            self.contents(cell).starts_with(&piece)
        });
    }

    /// Lays a pipe as long as the goal asks, and the pieces that do not fit it off to the side.
    pub fn lay_pipe(&self) {
        let goal = self.app.see("Join ").name();
        let wanted: usize = goal.split(' ').nth(1).unwrap().parse().unwrap();
        let route = self.route(wanted + 2);
        let side = |from: Cell, to: Cell| {
            SIDES
                .iter()
                .find(|(_, step)| *step == (to.0 - from.0, to.1 - from.1))
                .unwrap()
                .0
        };
        let mut wanted: Vec<_> = route
            .windows(3)
            .map(|trio| (trio[1], [side(trio[1], trio[0]), side(trio[1], trio[2])]))
            .collect();
        let mut spare = self
            .cells
            .iter()
            .map(|(cell, _)| *cell)
            .filter(|cell| !route.contains(cell));

        while !wanted.is_empty() {
            let piece = self.queue().remove(0);
            let fits = |(_, sides): &(Cell, [&str; 2])| match &*piece {
                "cross" => {
                    sides.contains(&"left") == sides.contains(&"right")
                        && sides.contains(&"up") == sides.contains(&"down")
                }
                _ => sides.iter().all(|side| piece.contains(side)),
            };
            self.place(match wanted.iter().position(fits) {
                Some(index) => wanted.remove(index).0,
                None => spare.next().expect("the board is full"),
            });
        }
    }

    /// Wins an untimed round.
    pub fn win(&self) {
        self.lay_pipe();
        match self.by {
            PlayBy::Click => self.app.desktop.xdo("click 3").clear(),
            PlayBy::Drag => self.app.click("Fast Flow"),
            PlayBy::Keyboard => self.app.keys("f"),
            PlayBy::Pad => self.app.desktop.pad().press("X"),
        }
        self.app.see_focus_on("Next Level");
    }

    fn route(&self, length: usize) -> Vec<Cell> {
        let source = self.cells.iter().find_map(|(cell, _)| {
            let heading = self
                .contents(*cell)
                .strip_prefix("source, facing ")?
                .to_owned();
            let (_, step) = SIDES.iter().find(|(side, _)| *side == heading)?;
            Some(vec![*cell, (cell.0 + step.0, cell.1 + step.1)])
        });
        let mut route = source.expect("there is no source");
        assert!(self.extend(&mut route, length));
        route
    }

    /// Tries the sides in changing order, so that the route has a use for every kind of piece.
    fn extend(&self, route: &mut Vec<Cell>, length: usize) -> bool {
        let (column, row) = route[route.len() - 1];
        let first = route.len() / 2;
        route.len() == length
            || (first..first + 4).any(|turn| {
                let (_, (across, down)) = SIDES[[0, 3, 1, 2][turn % 4]];
                let next = (column + across, row + down);
                if route.contains(&next) || !self.cells.iter().any(|(cell, _)| *cell == next) {
                    return false;
                }
                route.push(next);
                self.extend(route, length) || route.pop().is_none()
            })
    }
}

/// Plays an untimed round by asking for a hint at every move.
pub fn follow_hints(app: &App, ears: &Listener) {
    let player = Player::new(app, PlayBy::Click);
    loop {
        // Fast flow is not advised during a replacement, and has to be asked for again.
        let hint = wait_for("a hint", || {
            app.keys("h");
            let is_answer =
                |said: &String| said.starts_with("Hint: ") || said.starts_with("Wait for");
            let answer = std::iter::repeat_with(|| ears.hear()).find(is_answer);
            answer.filter(|said| said.starts_with("Hint: "))
        });
        let Some((column, row)) = hint
            .strip_prefix("Hint: column ")
            .and_then(|at| at.split_once(", row "))
        else {
            return app.keys("f");
        };
        let cell = (column.parse().unwrap(), row.parse().unwrap());
        // A click during a replacement is refused, and has to be made again.
        wait_until("the piece to be taken", || {
            player.try_place(cell);
            ears.hear().contains("Next: ")
        });
    }
}
