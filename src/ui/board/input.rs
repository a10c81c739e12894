//! The pointer, touch and keys on the board.

use glib::{Propagation, clone};
use gtk::gdk::{self, Key};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::marking::Aim;
use super::{Board, place};
use crate::game::{Pos, Round};
use crate::ui::{activate, shortcuts};

impl Board {
    pub(super) fn add_controllers(&self) {
        let click = gtk::GestureClick::builder().button(0).build();
        click.connect_pressed(clone!(
            #[weak(rename_to = board)]
            self,
            move |click, _, x, y| board.pressed(click.current_button(), (x, y))
        ));
        self.add_controller(click);

        let motion = gtk::EventControllerMotion::new();
        motion.connect_motion(clone!(
            #[weak(rename_to = board)]
            self,
            move |_, x, y| board.pointer_moved(Some((x, y)))
        ));
        motion.connect_leave(clone!(
            #[weak(rename_to = board)]
            self,
            move |_| board.pointer_moved(None)
        ));
        self.add_controller(motion);

        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(clone!(
            #[weak(rename_to = board)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |_, key, _, modifiers| board.key_pressed(key, modifiers)
        ));
        keys.connect_key_released(clone!(
            #[weak(rename_to = board)]
            self,
            move |_, _, _, _| board.imp().place_key_down.set(false)
        ));
        self.add_controller(keys);

        let focus = gtk::EventControllerFocus::new();
        focus.connect_leave(clone!(
            #[weak(rename_to = board)]
            self,
            move |_| board.imp().place_key_down.set(false)
        ));
        self.add_controller(focus);
    }

    fn pressed(&self, button: u32, point: (f64, f64)) {
        self.skip_ahead();
        match (button, self.cell_at(point)) {
            (gdk::BUTTON_SECONDARY, _) => activate(self, "win.fast-flow", None),
            (gdk::BUTTON_PRIMARY, Some(pos)) => {
                // A finger leaves nothing to hover, so only a real pointer keeps its ghost.
                self.aim_at(Aim::Pointer(self.imp().pointer.get().map(|_| pos)));
                self.move_cursor(pos);
                place(self, pos);
            }
            _ => {}
        }
    }

    fn pointer_moved(&self, point: Option<(f64, f64)>) {
        // GTK repeats the last motion after a layout, which must not take over from the keys.
        let before = self.imp().pointer.replace(point);
        let follows = match self.imp().aim.get() {
            Aim::Cursor => before.zip(point).is_some_and(|(before, now)| before != now),
            Aim::Pointer(_) => true,
            Aim::Drag(_) => false,
        };
        if follows {
            self.aim_at(Aim::Pointer(point.and_then(|point| self.cell_at(point))));
        }
    }

    fn key_pressed(&self, key: Key, modifiers: gdk::ModifierType) -> Propagation {
        if modifiers.intersects(shortcuts::COMMAND_MODIFIERS) {
            return Propagation::Proceed;
        }
        let cursor = self.imp().cursor.get();
        if let Some(pos) = self.grid_size().and_then(|size| moved(cursor, key, size)) {
            self.point_cursor_at(pos);
        } else if is_place_key(key) {
            // A held key would replace the piece again and again, at a cost each time.
            if !self.imp().place_key_down.replace(true) {
                self.aim_at(Aim::Cursor);
                place(self, cursor);
            }
        } else {
            return Propagation::Proceed;
        }
        Propagation::Stop
    }

    pub fn go_to_open_end(&self) {
        if let Some(pos) = self.read(|scene| open_cell(&scene.round)) {
            self.point_cursor_at(pos);
        }
    }

    /// Moves the cursor, and shows it in place of the pointer's ghost.
    pub(super) fn point_cursor_at(&self, pos: Pos) {
        self.aim_at(Aim::Cursor);
        self.move_cursor(pos);
    }

    fn move_cursor(&self, pos: Pos) {
        self.imp().cursor.set(pos);
        self.grab_focus();
    }
}

/// The cell where the pipe needs its next piece, or its last cell at a dead end.
pub fn open_cell(round: &Round) -> Pos {
    round.cell_to_build_on().unwrap_or(round.open_end().pos)
}

pub fn is_place_key(key: Key) -> bool {
    matches!(
        key,
        Key::space
            | Key::KP_Space
            | Key::Return
            | Key::KP_Enter
            | Key::ISO_Enter
            | Key::KP_Begin
            | Key::KP_5
    )
}

/// Where `key` takes the cursor. The board is never mirrored, so right is always right.
fn moved(Pos { column, row }: Pos, key: Key, (columns, rows): (usize, usize)) -> Option<Pos> {
    let (column, row) = match key {
        Key::Left | Key::KP_Left | Key::KP_4 => (column.saturating_sub(1), row),
        Key::Right | Key::KP_Right | Key::KP_6 => (column + 1, row),
        Key::Up | Key::KP_Up | Key::KP_8 => (column, row.saturating_sub(1)),
        Key::Down | Key::KP_Down | Key::KP_2 => (column, row + 1),
        Key::Home | Key::KP_Home | Key::KP_7 => (0, row),
        Key::End | Key::KP_End | Key::KP_1 => (columns, row),
        Key::Page_Up | Key::KP_Page_Up | Key::KP_9 => (column, 0),
        Key::Page_Down | Key::KP_Page_Down | Key::KP_3 => (column, rows),
        _ => return None,
    };
    Some(Pos::new(column.min(columns - 1), row.min(rows - 1)))
}
