//! The workshop's two pages: the list of the player's levels, and the editor.

mod brushes;
mod editor;
mod form;
mod level_list;
mod level_row;
mod my_levels;
mod verdict;

pub use self::editor::EditorPage;
pub use self::my_levels::MyLevelsPage;
