//! Taking a toast away. libadwaita 1.2 uses freed memory if one has gone before it has finished sliding in.

use std::cell::OnceCell;

use adw::prelude::*;
use glib::{ControlFlow, clone};

/// The longest that libadwaita takes to bring a toast in.
const SLIDE_MICROSECONDS: i64 = 500_000;
/// The style class of a toast's title during that time.
const ARRIVING: &str = "arriving";

/// A toast that [`dismiss_toast`] can take away at any moment.
pub fn new_toast(title: &gtk::Label) -> adw::Toast {
    title.connect_map(|title| {
        title.add_css_class(ARRIVING);
        // It counts by the frames, as the slide does, so a slow frame cannot put it ahead.
        let start = OnceCell::new();
        title.add_tick_callback(move |title, clock| {
            let now = clock.frame_time();
            if now - start.get_or_init(|| now) < SLIDE_MICROSECONDS {
                return ControlFlow::Continue;
            }
            title.remove_css_class(ARRIVING);
            ControlFlow::Break
        });
    });
    adw::Toast::builder().custom_title(title).build()
}

pub fn dismiss_toast(toast: &adw::Toast) {
    let title = toast.custom_title();
    let Some(title) = title.filter(|title| title.has_css_class(ARRIVING)) else {
        return toast.dismiss();
    };
    title.connect_css_classes_notify(clone!(
        #[weak]
        toast,
        move |_| toast.dismiss()
    ));
}
