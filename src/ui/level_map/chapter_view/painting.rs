//! Paints a chapter's landscape, and its stretch of the pipe.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{ChapterView, zone_of};
use crate::game::{Pos, Scenery};
use crate::paint::{Land, Pen, Station};
use crate::ui::{picture, theme};

impl ChapterView {
    /// Puts a picture under the words. `paint` works in cells.
    pub(super) fn add_picture(&self, paint: fn(&Self, Pen)) -> gtk::DrawingArea {
        let area = picture::backdrop();
        area.insert_before(self, Some(&*self.imp().heading));
        let scenery = Scenery::of_chapter(self.imp().chapter.get());
        picture::paint_in_reading_order(
            &area,
            scenery,
            clone!(
                #[weak(rename_to = view)]
                self,
                move |pen, _| {
                    if view.imp().is_near_view.get() {
                        let (cell, margin) = view.cell_and_margin();
                        pen.at((margin.into(), 0.0), cell.into(), || paint(&view, pen));
                    }
                }
            ),
        );
        area
    }

    /// The land thrives where the nearest pipe is full.
    pub(super) fn paint_land(&self, pen: Pen) {
        let shape = self.shape();
        let stretch = self.stretch();
        let names = stretch.places().map(|pos| shape.name_zone(pos));
        let branch = self
            .branch_pipe()
            .steps
            .iter()
            .map(|(step, _)| zone_of(step.pos));
        let zones = Vec::from_iter(
            names
                .chain([shape.heading_zone()])
                .chain(shape.branch_zone())
                .chain(branch),
        );
        let land_at = |x: i32, y: i32| {
            let distance = |pos: Pos| (pos.column as i32 - x).abs() + (pos.row as i32 - y).abs();
            let steps = stretch.steps.iter().enumerate();
            let (away, nearest) = steps
                .map(|(index, (step, _))| (distance(step.pos), index))
                .min()?;
            let is_taken = zones.iter().any(|(columns, rows)| {
                x >= 0 && columns.contains(&(x as usize)) && rows.contains(&(y as usize))
            });
            let is_watered = nearest < self.imp().filled.get() as usize;
            // The land above reaches into the first row.
            (away > 0 && y > 0 && !is_taken).then_some(if is_watered {
                Land::Thriving
            } else {
                Land::Waiting
            })
        };
        let (cell, margin) = self.cell_and_margin();
        let beyond = margin / cell + 1;
        let columns = -beyond..shape.route().columns as i32 + beyond;
        pen.landscape(columns.clone(), stretch.rows as i32, land_at);
        if let Some(above) = self.imp().chapter.get().checked_sub(1) {
            pen.border_with(
                theme::palette().in_scenery(Scenery::of_chapter(above)),
                columns,
            );
        }
    }

    /// A level lights up only when the water comes to it.
    pub(super) fn paint_pipe(&self, pen: Pen) {
        let stretch = self.stretch();
        let filled = self.imp().filled.get();
        pen.pipeline(&stretch.steps, filled);
        self.branch().paint(pen, self.branch_pipe());
        for (&index, station) in stretch.stations.iter().zip(self.imp().stations.get()) {
            let pos = stretch.steps[index].0.pos;
            let station = if filled > index as f64 {
                station
            } else {
                Station::Locked
            };
            pen.at((pos.column as f64, pos.row as f64), 1.0, || {
                pen.station(station)
            });
        }
    }
}
