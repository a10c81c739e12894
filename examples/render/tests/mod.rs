//! Nobody has listened, so these measure: what is written, the notes that play chooses, and the sound itself.

mod audio;
mod notes;
mod written;
