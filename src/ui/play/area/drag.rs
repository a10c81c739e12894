//! Dragging a piece to the board. The game hears only where it is dropped.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::graphene;
use gtk::prelude::*;

use super::sources::PieceSource;
use crate::game::Pos;
use crate::paint::Look;
use crate::ui::board::{Aim, BoardView};
use crate::ui::picture_layer::{PictureLayer, Spot};
use crate::ui::{activate, theme};

/// Small enough to leave the colour of the cell beneath in view.
const HELD_SIZE: f64 = 0.84;

pub struct PieceDrag {
    board: BoardView,
    source: Rc<dyn PieceSource>,
    /// Shows the piece. It covers the whole area, so points are given in its coordinates.
    drag_layer: PictureLayer,
    held: Cell<Option<Look>>,
}

impl PieceDrag {
    pub fn attach(
        area: &impl IsA<gtk::Widget>,
        board: &BoardView,
        source: Rc<dyn PieceSource>,
        drag_layer: &PictureLayer,
    ) -> Rc<Self> {
        let drag = Rc::new(Self {
            board: board.clone(),
            source,
            drag_layer: drag_layer.clone(),
            held: Cell::default(),
        });
        area.add_controller(drag.gesture());
        drag
    }

    fn gesture(self: &Rc<Self>) -> gtk::GestureDrag {
        let drag = gtk::GestureDrag::new();
        let point = |drag: &gtk::GestureDrag, dx, dy| {
            let (x, y) = drag.start_point().unwrap_or_default();
            (x + dx, y + dy)
        };
        drag.connect_drag_begin(clone!(
            #[weak(rename_to = this)]
            self,
            move |drag, x, y| {
                if this.pick_up((x, y)) {
                    drag.set_state(gtk::EventSequenceState::Claimed);
                } else {
                    // A denied press would stay open if its release went to a button that then hid.
                    drag.reset();
                }
            }
        ));
        drag.connect_drag_update(clone!(
            #[weak(rename_to = this)]
            self,
            move |drag, dx, dy| this.carry(point(drag, dx, dy))
        ));
        drag.connect_cancel(clone!(
            #[weak(rename_to = this)]
            self,
            move |_, _| _ = this.put_back()
        ));
        drag.connect_drag_end(clone!(
            #[weak(rename_to = this)]
            self,
            move |drag, dx, dy| this.drop_at(point(drag, dx, dy))
        ));
        drag
    }

    /// Ends a drag, and says whether there was one. An unplaced piece returns to where it came from.
    pub fn put_back(&self) -> bool {
        let was_held = self.held.take().is_some();
        if was_held {
            self.drag_layer.set_picture(None);
            self.source.put_back();
            if matches!(self.board.aim(), Aim::Drag(_)) {
                self.board.aim_at(Aim::Pointer(None));
            }
        }
        was_held
    }

    fn pick_up(&self, point: (f64, f64)) -> bool {
        let widget = self.source.widget();
        let is_on_it = |(x, y): &(f64, f64)| {
            widget.is_mapped() && widget.can_target() && widget.contains(*x, *y)
        };
        let on_source = self.point_in(widget, point).filter(is_on_it);
        self.held
            .set(on_source.and_then(|point| self.source.pick_up(point)));
        self.carry(point);
        self.held.get().is_some()
    }

    fn carry(&self, point: (f64, f64)) {
        let Some(look) = self.held.get() else {
            return;
        };
        // Until it leaves its cell, the press may be no more than a click.
        let has_left = matches!(self.board.aim(), Aim::Drag(_));
        if !has_left && self.is_at_origin(point) {
            return;
        }
        let size = (self.board.cell_size() * HELD_SIZE).round();
        let corner = (
            (point.0 - size / 2.0).round(),
            (point.1 - size / 2.0).round(),
        );
        let spot = Spot { corner, size };
        let picture = spot.paint(0.0, &theme::palette(), |pen| pen.contents(look));
        self.drag_layer.set_picture(Some(picture));
        self.board.aim_at(Aim::Drag(self.cell_at(point)));
    }

    fn drop_at(&self, point: (f64, f64)) {
        if let Some(look) = self.held.get()
            && matches!(self.board.aim(), Aim::Drag(_))
            && let Some(pos) = self.cell_at(point)
            && (self.source.replaces_its_like() || self.board.tile_at(pos) != Some(look.tile))
        {
            self.source.prepare_drop();
            let cell = (pos.column as u32, pos.row as u32);
            activate(&self.board, "win.place", Some(cell.into()));
        }
        self.put_back();
    }

    fn is_at_origin(&self, point: (f64, f64)) -> bool {
        self.source
            .origin()
            .is_some_and(|origin| self.cell_at(point) == Some(origin))
    }

    fn cell_at(&self, point: (f64, f64)) -> Option<Pos> {
        self.board.cell_at(self.point_in(&self.board, point)?)
    }

    fn point_in(&self, child: &impl IsA<gtk::Widget>, (x, y): (f64, f64)) -> Option<(f64, f64)> {
        let point = self
            .drag_layer
            .compute_point(child, &graphene::Point::new(x as f32, y as f32))?;
        Some((point.x().into(), point.y().into()))
    }
}
