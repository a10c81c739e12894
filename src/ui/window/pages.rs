//! The page for each screen. A page lives for as long as its screen is on the back stack.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use crate::model::{Model, Screen};
use crate::storage::Shelf;
use crate::ui::after_scrolling;
use crate::ui::comparison::ComparisonPage;
use crate::ui::daily::DailyPage;
use crate::ui::join::JoinPage;
use crate::ui::level_map::{ChapterPage, LevelMapPage};
use crate::ui::page::Page;
use crate::ui::play::PlayPage;
use crate::ui::puzzles::PuzzlesPage;
use crate::ui::records::RecordsPage;
use crate::ui::start::StartPage;
use crate::ui::text::wrap_between_words;
use crate::ui::watershed::{ChoicePage, ReviewPage, WatershedPage};
use crate::ui::workshop::{EditorPage, MyLevelsPage};

struct Built {
    screen: Screen,
    page: Rc<dyn Page>,
    /// What had the focus last, which the player comes back to.
    focus: glib::WeakRef<gtk::Widget>,
}

#[derive(Default)]
pub struct Pages {
    /// Those that have been in view. A page is not built before then, which shortens a launch.
    built: RefCell<Vec<Built>>,
    /// It serves every game and replay, and is only ever hidden. GTK 4.8 complains if a screen
    /// reader looks at parts of it while it is out of the window.
    play_page: OnceCell<PlayPage>,
    in_view: RefCell<Option<Rc<dyn Page>>>,
}

impl Pages {
    pub fn in_view(&self) -> Option<Rc<dyn Page>> {
        self.in_view.borrow().clone()
    }

    /// The play page, while it is in view.
    pub fn play_page(&self) -> Option<PlayPage> {
        self.play_page
            .get()
            .filter(|page| page.get_visible())
            .cloned()
    }

    /// Shows the page of the navigator's screen in `container`, and drops those that are left for good.
    pub fn show_current(&self, model: &Rc<Model>, container: &gtk::Box) {
        let page = self.page_for(model.navigator.screen(), model);
        let widget = page.widget();
        if let Some(before) = self.in_view.replace(Some(page.clone()))
            && before.widget() != widget
        {
            // GTK 4.8 never frees a widget that is hidden and then removed with the focus in it.
            if let Some(root) = container
                .root()
                .filter(|_| container.focus_child().is_some())
            {
                root.set_focus(gtk::Widget::NONE);
            }
            before.widget().set_visible(false);
        }
        if widget.parent().is_none() {
            container.append(widget);
        }
        widget.set_visible(true);

        let screens = model.navigator.screens();
        let left = Vec::from_iter(
            self.built
                .borrow_mut()
                .extract_if(.., |built| !screens.contains(&built.screen)),
        );
        for Built { page, .. } in left {
            let container = container.clone();
            after_scrolling(move || container.remove(page.widget()));
        }
    }

    pub fn remember_focus(&self, focus: Option<&gtk::Widget>) {
        for built in self.built.borrow().iter() {
            let is_on_page = focus.is_some_and(|focus| focus.is_ancestor(built.page.widget()));
            if is_on_page && built.page.remembers_focus() {
                built.focus.set(focus);
            }
        }
    }

    /// Puts the focus where it last was on the page in view, or else on its default.
    pub fn restore_focus(&self) {
        let Some(page) = self.in_view() else {
            return;
        };
        let is_in_view = |built: &&Built| built.page.widget() == page.widget();
        let last = self
            .built
            .borrow()
            .iter()
            .find(is_in_view)
            .and_then(|it| it.focus.upgrade());
        let is_there = |last: &gtk::Widget| last.is_visible() && last.is_ancestor(page.widget());
        if !last.filter(is_there).is_some_and(|last| last.grab_focus()) {
            page.focus_default();
        }
    }

    fn page_for(&self, screen: Screen, model: &Rc<Model>) -> Rc<dyn Page> {
        if let Some(built) = self.built.borrow().iter().find(|it| it.screen == screen) {
            return built.page.clone();
        }
        let page: Rc<dyn Page> = match &screen {
            Screen::Start => Rc::new(StartPage::new(model)),
            Screen::LevelMap => Rc::new(LevelMapPage::new(model)),
            Screen::ChapterOpening(chapter) => Rc::new(ChapterPage::opening(*chapter)),
            Screen::ChapterEnding(chapter) => {
                Rc::new(ChapterPage::ending(*chapter, &model.profile.progress()))
            }
            Screen::Daily => Rc::new(DailyPage::new(model)),
            Screen::Puzzles => Rc::new(PuzzlesPage::new(model)),
            Screen::Watershed => Rc::new(WatershedPage::new(model)),
            Screen::UpgradeChoice | Screen::RunReview => {
                match model.navigator.covered_games().pop() {
                    Some(game) if game.is_over() => Rc::new(ReviewPage::new(&game)),
                    Some(game) => Rc::new(ChoicePage::new(game)),
                    None => Rc::new(WatershedPage::new(model)),
                }
            }
            Screen::Comparison => {
                Rc::new(ComparisonPage::new(model.navigator.covered_games().last()))
            }
            Screen::Records => Rc::new(RecordsPage::new(model)),
            Screen::Join(mode) => Rc::new(JoinPage::for_new_game(model, *mode)),
            Screen::Rejoin(mode) => Rc::new(JoinPage::for_saved_game(model, *mode)),
            Screen::MyLevels => Rc::new(MyLevelsPage::new(model, Shelf::Kept)),
            Screen::DeletedLevels => Rc::new(MyLevelsPage::new(model, Shelf::Deleted)),
            Screen::Editor(id) => Rc::new(EditorPage::new(model, id)),
            Screen::Game(_) | Screen::Replay | Screen::Practice => {
                return Rc::new(self.play_page.get_or_init(|| PlayPage::new(model)).clone());
            }
        };
        wrap_between_words(page.widget());
        self.built.borrow_mut().push(Built {
            screen,
            page: page.clone(),
            focus: glib::WeakRef::new(),
        });
        page
    }
}
