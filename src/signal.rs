//! Following a signal without keeping the follower alive.

use glib::prelude::*;

/// Calls `changed` whenever `source` emits `signal`, for as long as `owner` lives.
pub fn watch<T: IsA<glib::Object>>(
    owner: &T,
    source: &impl IsA<glib::Object>,
    signal: &str,
    changed: impl Fn(&T) + 'static,
) {
    let weak = owner.downgrade();
    let closure = glib::RustClosure::new_local(move |_| {
        changed(&weak.upgrade()?);
        None
    });
    owner.watch_closure(&closure);
    source.connect_closure(signal, false, closure);
}
