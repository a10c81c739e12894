//! The widgets that show a round's supply of pieces.

use gtk::prelude::*;

use super::imp::PlayArea;
use crate::game::{Event, Phase, Seat, Supply};
use crate::input::Control;
use crate::model::Update;
use crate::ui::set_shown;

pub fn view_of(supply: Supply) -> &'static dyn SupplyView {
    match supply {
        Supply::Queues(_) => &QueuesView,
        Supply::Stock(_) => &QueueAndKit,
        Supply::Tray(_) => &TrayAndBar,
    }
}

pub trait SupplyView {
    /// The bar along the bottom.
    fn bar(&self, area: &PlayArea) -> gtk::Widget;

    /// A widget that takes the place of the queues, and has a height of its own.
    fn panel(&self, area: &PlayArea) -> Option<gtk::Widget>;

    /// Shows those of its widgets that the update calls for.
    fn show(&self, area: &PlayArea, update: &Update);

    fn focus_button(&self, area: &PlayArea, control: Control);

    /// Whether loose pieces are there to be studied. No bubble then stays over them, and the
    /// pointer's ghost gets a frame, so that it does not pass for one of them.
    fn is_studied(&self) -> bool;
}

pub struct QueuesView;

impl SupplyView for QueuesView {
    fn bar(&self, area: &PlayArea) -> gtk::Widget {
        area.status.get().upcast()
    }

    fn panel(&self, _: &PlayArea) -> Option<gtk::Widget> {
        None
    }

    fn show(&self, area: &PlayArea, update: &Update) {
        let scene = &update.scene;
        let is_in_view = scene.phase == Phase::Playing && !update.paused;
        for (seat, queue) in Seat::BOTH
            .into_iter()
            .zip([&area.queue, &area.second_queue])
        {
            queue.update(seat, update, area.board.orientation(), ends_a_drag(update));
            queue.set_visible(is_in_view && scene.seating().seats().contains(&seat));
            let is_first_players = scene.seating().player_of(seat) == Seat::First;
            queue.set_can_target(is_first_players && update.watching.is_none());
        }
        area.status.set_visible(true);
        area.status.update(update);
        set_shown(&*area.status, scene.phase == Phase::Playing);
    }

    fn focus_button(&self, area: &PlayArea, control: Control) {
        area.status.focus_button(control);
    }

    fn is_studied(&self) -> bool {
        false
    }
}

struct QueueAndKit;

impl SupplyView for QueueAndKit {
    fn bar(&self, area: &PlayArea) -> gtk::Widget {
        QueuesView.bar(area)
    }

    fn panel(&self, _: &PlayArea) -> Option<gtk::Widget> {
        None
    }

    fn show(&self, area: &PlayArea, update: &Update) {
        QueuesView.show(area, update);
        area.kit.update(update, area.board.orientation());
        set_shown(&*area.kit, update.scene.phase == Phase::Playing);
    }

    fn focus_button(&self, area: &PlayArea, control: Control) {
        if !area.kit.focus_button(control) {
            QueuesView.focus_button(area, control);
        }
    }

    fn is_studied(&self) -> bool {
        false
    }
}

struct TrayAndBar;

impl SupplyView for TrayAndBar {
    fn bar(&self, area: &PlayArea) -> gtk::Widget {
        area.puzzle_bar.get().upcast()
    }

    fn panel(&self, area: &PlayArea) -> Option<gtk::Widget> {
        Some(area.tray.get().upcast())
    }

    fn show(&self, area: &PlayArea, update: &Update) {
        for part in [self.bar(area), area.tray.get().upcast()] {
            part.set_visible(true);
            set_shown(&part, update.scene.phase == Phase::Playing);
        }
        area.tray.show(&update.scene, area.board.orientation());
        area.tray.set_can_target(update.watching.is_none());
        area.puzzle_bar.update(update);
    }

    fn focus_button(&self, area: &PlayArea, control: Control) {
        area.puzzle_bar.focus_button(control);
    }

    fn is_studied(&self) -> bool {
        true
    }
}

/// Whether a piece that is being dragged has been laid, or has nowhere to go any more.
pub fn ends_a_drag(update: &Update) -> bool {
    let round = &update.scene.round;
    let is_first_players = |event: &Event| matches!(event, Event::Placed { pos, .. } if !round.is_second_players(*pos));
    update.events.iter().any(is_first_players)
        || update.cause.is_new_board()
        || update.paused
        || update.scene.phase != Phase::Playing
}
