//! Which marks each cell shows.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use crate::game::{Phase, Pos, Round, Scene, Side, Tile};
use crate::paint::{Marks, Target};

/// Where the player is pointing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Cursor,
    Pointer(Option<Pos>),
    Drag(Option<Pos>),
}

impl Board {
    /// Marks the cell under a dragged piece.
    pub fn drag_over(&self, pos: Option<Pos>) {
        self.aim_at(Aim::Drag(pos));
    }

    pub fn end_drag(&self) {
        self.aim_at(Aim::Pointer(None));
    }

    pub(super) fn aim_at(&self, aim: Aim) {
        if self.imp().aim.replace(aim) != aim {
            self.mark_cells();
        }
    }

    pub(super) fn mark_cells(&self) {
        let imp = self.imp();
        if let Some(scene) = &*imp.scene.borrow() {
            let warning = warning(&scene.round);
            let struck_off: Vec<_> = match scene.round.is_over() {
                true => (scene
                    .round
                    .dry_pieces()
                    .take(imp.struck_off.get().unwrap_or(usize::MAX)))
                .collect(),
                false => Vec::new(),
            };
            for cell in imp.cells.borrow().iter() {
                cell.set_marks(Marks {
                    warning: warning
                        .filter(|(pos, _)| *pos == cell.pos())
                        .map(|(_, side)| side),
                    struck_off: struck_off.contains(&cell.pos()),
                    ..self.marks_for(scene, cell.pos())
                });
            }
        }
    }

    fn marks_for(&self, scene: &Scene, pos: Pos) -> Marks {
        let (imp, round) = (self.imp(), &scene.round);
        let mut marks = Marks::default();
        if scene.phase != Phase::Playing {
            return marks;
        }
        let has_cursor = || imp.cursor.get() == pos && self.focus_child().is_some();
        let aimed = match imp.aim.get() {
            Aim::Cursor => {
                marks.cursor = has_cursor();
                marks.cursor
            }
            Aim::Pointer(at) | Aim::Drag(at) => at == Some(pos),
        };

        if aimed && !imp.watching.get() {
            let next = scene.queue.first().copied();
            match (imp.aim.get(), round.refusal(pos), round.board().get(pos)) {
                (Aim::Drag(_), None, _) => marks.target = Some(Target::Accepts),
                (Aim::Drag(_), Some(_), _) => marks.target = Some(Target::Refuses),
                (_, None, Some(Tile::Empty)) => marks.ghost = next,
                (_, None, _) => marks.substitute = next,
                (_, Some(_), _) => {}
            }
        }
        marks.hint = imp.hint.get() == Some(pos) && !round.is_fast() && !round.is_wet(pos);
        if imp.refused.get() == Some(pos) {
            marks.target = Some(Target::Refuses);
        }
        if let Some((_, left)) = round.replacement().filter(|(at, _)| *at == pos) {
            marks.replacing = Some(1.0 - left as f64 / round.rules().replace_ms as f64);
        }
        marks
    }
}

/// Where to warn of a spill: just beyond the open end, or just before it at the board's edge.
fn warning(round: &Round) -> Option<(Pos, Side)> {
    let end = round.is_near_spill().then(|| round.open_end())?;
    let beyond = round.board().neighbour(end.pos, end.exit);
    Some(beyond.map_or((end.pos, end.exit), |pos| (pos, end.exit.opposite())))
}
