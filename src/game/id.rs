//! The names that things go by in files, in settings and on the command line.

/// The one of `all` that has this id, in any case and with any space round it.
pub fn find<T: Copy>(all: &[T], id_of: fn(T) -> &'static str, id: &str) -> Option<T> {
    let has_id = |it: &T| id_of(*it).eq_ignore_ascii_case(id.trim());
    all.iter().copied().find(has_id)
}
