//! Paints a chapter's landscape, and its stretch of the pipe.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gsk;

use super::ChapterView;
use crate::game::Scenery;
use crate::paint::{Flow, Pen, Station};
use crate::ui::baked::{bake, pixel_grid};
use crate::ui::level_map::land::{area_of, paint_land, zone_of};
use crate::ui::{picture, theme};

impl ChapterView {
    /// The land and the pipe, with the water as far as the last cell that it has filled.
    pub(super) fn still_picture(&self) -> gsk::RenderNode {
        let palette = theme::palette().in_scenery(self.scenery());
        // The cell that is filling is joined, and no more.
        let filled = self.imp().filled.get();
        let filled = filled.floor() + 0.5 * filled.fract().ceil();
        let (grid, [width, height]) = (
            pixel_grid(self),
            [self.width(), self.height()].map(f64::from),
        );
        (self.imp().still).get((palette, grid, [width, height, filled]), || {
            let [cell, margin] = <[i32; 2]>::from(self.cell_and_margin()).map(f64::from);
            let draw = |pen: Pen| {
                let (shape, stretch) = (self.shape(), self.stretch());
                let pipes = stretch.steps.iter().chain(&self.branch_pipe().steps);
                let names = stretch.places().map(|pos| shape.name_zone(pos));
                let zones = (pipes.map(|(step, _)| zone_of(step.pos)))
                    .chain(names.map(|(columns, rows)| (columns, rows.start..rows.start + 1)));
                let chapter = (shape, self.imp().chapter.get() as usize);
                paint_land(
                    pen,
                    palette,
                    chapter,
                    margin / cell + 1.0,
                    (stretch.rows as f64, zones.map(area_of).collect()),
                );
                pen.pipeline(&stretch.steps, filled);
                self.branch().paint(pen, self.branch_pipe());
            };
            let mirror = (self.direction() == gtk::TextDirection::Rtl).then_some(width);
            bake(grid, [0.0, 0.0, width, height], &palette, |pen| {
                pen.mirrored(mirror, || pen.at((margin, 0.0), cell, || draw(pen)))
            })
        })
    }

    /// Puts the water's front and the levels under the words.
    pub(super) fn add_stations(&self) -> gtk::DrawingArea {
        let area = picture::backdrop();
        area.insert_before(self, Some(&*self.imp().heading));
        picture::paint_in_reading_order(
            &area,
            self.scenery(),
            clone!(
                #[weak(rename_to = view)]
                self,
                move |pen, _| {
                    if view.imp().is_near_view.get() {
                        let (cell, margin) = view.cell_and_margin();
                        pen.at((margin.into(), 0.0), cell.into(), || {
                            view.paint_stations(pen)
                        });
                    }
                }
            ),
        );
        area
    }

    fn scenery(&self) -> Scenery {
        Scenery::of_chapter(self.imp().chapter.get())
    }

    /// A level lights up only when the water comes to it.
    fn paint_stations(&self, pen: Pen) {
        let stretch = self.stretch();
        let filled = self.imp().filled.get();
        Flow::of_pipeline(&stretch.steps, filled)
            .inspect(|flow| pen.in_cell(flow.step().pos, || pen.flow(*flow)));
        for (&index, station) in stretch.stations.iter().zip(self.imp().stations.get()) {
            let station = if filled > index as f64 {
                station
            } else {
                Station::Locked
            };
            pen.in_cell(stretch.steps[index].0.pos, || pen.station(station));
        }
    }
}
