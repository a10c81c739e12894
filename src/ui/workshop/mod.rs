//! The workshop's two pages: the list of the player's levels, and the editor.

mod editor;
mod form;
mod my_levels;
mod palette;
mod verdict;

pub use self::editor::EditorPage;
pub use self::my_levels::MyLevelsPage;
