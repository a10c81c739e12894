//! Changing between Marathon's two queues by tap and by wheel. The wheel also goes through a puzzle's tray.

use gtk::prelude::*;

use crate::ui::activate;
use crate::ui::play::queue::QueueView;

pub fn attach(area: &gtk::Widget, queues: [&QueueView; 2]) {
    for (index, queue) in (0_u32..).zip(queues) {
        // A drag that starts on the front piece claims the press, and chooses the queue itself.
        let tap = gtk::GestureClick::new();
        tap.connect_pressed(move |tap, _, _, _| {
            if let Some(queue) = tap.widget() {
                activate(&queue, "win.choose-queue", Some(index.to_variant()));
            }
        });
        queue.add_controller(tap);
    }
    let wheel = gtk::EventControllerScroll::new(
        gtk::EventControllerScrollFlags::VERTICAL | gtk::EventControllerScrollFlags::DISCRETE,
    );
    wheel.connect_scroll(|wheel, _, steps| {
        if let Some(area) = wheel.widget().filter(|_| steps != 0.0) {
            // A flick is any number of steps, so each way has its own queue.
            let index = u32::from(steps > 0.0);
            activate(&area, "win.choose-queue", Some(index.to_variant()));
            let in_tray = if steps > 0.0 {
                "win.next-piece"
            } else {
                "win.previous-piece"
            };
            activate(&area, in_tray, None);
        }
        glib::Propagation::Proceed
    });
    area.add_controller(wheel);
}
