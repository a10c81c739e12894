//! Dragging the next piece to the board. The game hears only where it is dropped.

use glib::clone;
use gtk::graphene;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Stage;
use crate::game::Pos;
use crate::paint::Look;
use crate::ui::layer::Spot;
use crate::ui::{board, theme};

/// Small enough to leave the colour of the cell beneath in view.
const HELD_SIZE: f64 = 0.84;

impl Stage {
    pub(super) fn add_drag_gesture(&self) {
        let drag = gtk::GestureDrag::new();
        let point = |drag: &gtk::GestureDrag, dx, dy| {
            let (x, y) = drag.start_point().unwrap_or_default();
            (x + dx, y + dy)
        };
        drag.connect_drag_begin(clone!(
            #[weak(rename_to = stage)]
            self,
            move |drag, x, y| {
                drag.set_state(match stage.pick_up((x, y)) {
                    true => gtk::EventSequenceState::Claimed,
                    false => gtk::EventSequenceState::Denied,
                });
            }
        ));
        drag.connect_drag_update(clone!(
            #[weak(rename_to = stage)]
            self,
            move |drag, dx, dy| stage.carry(point(drag, dx, dy))
        ));
        drag.connect_cancel(clone!(
            #[weak(rename_to = stage)]
            self,
            move |_, _| _ = stage.put_back()
        ));
        drag.connect_drag_end(clone!(
            #[weak(rename_to = stage)]
            self,
            move |drag, dx, dy| stage.drop_at(point(drag, dx, dy))
        ));
        self.add_controller(drag);
    }

    /// Ends a drag, and says whether there was one. An unplaced piece returns to the queue.
    pub fn put_back(&self) -> bool {
        let imp = self.imp();
        let was_held = imp.held.take().is_some();
        if was_held {
            imp.hand.set_picture(None);
            imp.queue.set_picked_up(false);
            imp.board.end_drag();
        }
        was_held
    }

    fn pick_up(&self, point: (f64, f64)) -> bool {
        let imp = self.imp();
        let piece = (self.point_in(&*imp.queue, point))
            .filter(|(x, y)| {
                imp.queue.is_visible() && imp.queue.can_target() && imp.queue.contains(*x, *y)
            })
            .and_then(|point| imp.queue.next_piece_at(point));
        if piece.is_some() {
            imp.held.set(piece);
            imp.queue.set_picked_up(true);
            self.carry(point);
        }
        piece.is_some()
    }

    fn carry(&self, point: (f64, f64)) {
        let imp = self.imp();
        let Some(piece) = imp.held.get() else {
            return;
        };
        let size = (imp.queue.cell() * HELD_SIZE).round();
        let corner = (
            (point.0 - size / 2.0).round(),
            (point.1 - size / 2.0).round(),
        );
        let spot = Spot { corner, size };
        let picture = spot.paint(0.0, &theme::palette(), |pen| {
            pen.contents(Look::loose(piece))
        });
        imp.hand.set_picture(Some(picture));
        imp.board.drag_over(self.cell_at(point));
    }

    fn drop_at(&self, point: (f64, f64)) {
        if self.imp().held.get().is_some()
            && let Some(pos) = self.cell_at(point)
        {
            board::place(self, pos);
        }
        self.put_back();
    }

    fn cell_at(&self, point: (f64, f64)) -> Option<Pos> {
        self.board().cell_at(self.point_in(self.board(), point)?)
    }

    fn point_in(&self, child: &impl IsA<gtk::Widget>, (x, y): (f64, f64)) -> Option<(f64, f64)> {
        let point = self.compute_point(child, &graphene::Point::new(x as f32, y as f32))?;
        Some((point.x().into(), point.y().into()))
    }
}
