//! Puts the running application through a story, at every size.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use adw::prelude::*;
use gtk::{gio, graphene, gsk};
use spillway::internals;

use super::checks;
use super::sheets::Sheets;
use super::stories::{Step, Story};
use crate::support::PATIENCE;
use crate::support::inside::{self, settle, wait_until};

const PHONE: (i32, i32) = (360, 720);
const USUAL: (i32, i32) = (980, 660);
const LARGE: (i32, i32) = (1920, 1080);
const SIZES: [(i32, i32); 5] = [(360, 640), PHONE, USUAL, (1024, 600), LARGE];
/// In dots per inch. The second is GNOME's Large Text.
const TEXT_SIZES: [(&str, i32); 2] = [("normal", 96), ("large", 120)];
/// Stories are played in GTK's own font, which is wider.
const GNOME_FONT: &str = "Cantarell 11";
const SMALLEST_CELL_FOR_A_FINGER: i32 = 44;

pub struct Stage {
    window: gtk::ApplicationWindow,
    sheets: Option<Sheets>,
    /// Where the board was at the story's last look, in each view.
    boards: HashMap<String, graphene::Rect>,
}

impl Stage {
    pub async fn open(sheets: Option<PathBuf>) -> Self {
        Self {
            window: inside::main_window().await,
            sheets: sheets.map(Sheets::new),
            boards: HashMap::new(),
        }
    }

    pub fn close(self) {
        self.sheets.inspect(Sheets::write);
        self.window.application().unwrap().quit();
    }

    pub async fn tell(&mut self, story: &Story) {
        self.boards.clear();
        let window = self.window.clone().upcast();
        story
            .game
            .inspect(|game| internals::start_game(&window, game()));
        for step in story.steps {
            match step {
                Step::Start(game) => internals::start_game(&window, game()),
                Step::Record(games) => {
                    for game in games() {
                        internals::record_game(&window, game);
                    }
                }
                Step::Find(action) => {
                    let mut widgets = inside::in_view(window.upcast_ref()).into_iter();
                    let action_of =
                        |widget: gtk::Widget| widget.downcast::<gtk::Button>().ok()?.action_name();
                    assert!(
                        widgets.any(|widget| action_of(widget).as_deref() == Some(action)),
                        "no {action}"
                    );
                }
                Step::LookFromAfar => self.look_from_afar(story.name).await,
                Step::Fill => self.fill(story.name).await,
                Step::Open(action) => self.look_at_dialog(story.name, action).await,
                Step::Look => self.look(story.name).await,
                Step::Records => self.look_at_records(story.name).await,
                Step::Act(action) => self.act(action),
                Step::Finish => {
                    self.act("fast-flow");
                    self.wait_for_result().await;
                }
                Step::Solve => {
                    while self.window.is_action_enabled("hint") {
                        self.act("hint");
                        settle(&self.window).await;
                    }
                    self.wait_for_result().await;
                }
                Step::Rewind => {
                    self.act("rewind");
                    wait_until("the practice", || self.window.is_action_enabled("place")).await;
                }
            }
        }
    }

    async fn wait_for_result(&self) {
        let has_ended = || self.window.is_action_enabled("watch-round");
        wait_until("the round to end", has_ended).await;
        let is_ready = || checks::main_button(self.window.upcast_ref()).is_some();
        wait_until("the result’s buttons", is_ready).await;
    }

    fn act(&self, detailed: &str) {
        let (name, parameter) = gio::Action::parse_detailed_name(detailed).unwrap();
        assert!(self.window.is_action_enabled(&name), "{name} is disabled");
        ActionGroupExt::activate_action(&self.window, &name, parameter.as_ref());
    }

    /// Prints what is wrong with the window in each view of it.
    async fn look(&mut self, story: &str) {
        // A resize can mend a layout that a player would have been left with.
        settle(&self.window).await;
        for fault in checks::faults(&self.window) {
            println!("{story}, as it came: {fault}");
        }
        self.photograph("as-it-came", None).await;
        let settings = self.window.settings();
        settings.set_gtk_font_name(Some(GNOME_FONT));
        let mut text_heights = HashMap::new();
        for size in SIZES {
            for (text, dpi) in TEXT_SIZES {
                settings.set_gtk_xft_dpi(dpi * 1024);
                self.resize(size).await;
                let view = format!("{}x{}-{text}", size.0, size.1);
                let mut faults = checks::faults(&self.window);
                faults.extend(self.board_moved(&view));
                if text == "normal" {
                    faults.extend(self.cells_too_small().filter(|_| size == PHONE));
                    text_heights.insert(size, checks::smallest_font(self.window.upcast_ref()));
                }
                for fault in faults {
                    println!("{story}, {view}: {fault}");
                }
                self.photograph(&view, None).await;
            }
        }
        if text_heights[&LARGE] < 1.3 * text_heights[&USUAL] {
            println!("{story}: the text does not grow with the board");
        }
        // In this order, as GTK leaves a hidden label in the font that it had when a setting last changed.
        self.resize(USUAL).await;
        settings.reset_property("gtk-font-name");
        settings.reset_property("gtk-xft-dpi");
    }

    /// The first four choices on the page are its tabs.
    async fn look_at_records(&mut self, story: &str) {
        WidgetExt::activate_action(&self.window, "app.scores", None).unwrap();
        settle(&self.window).await;
        let widgets = inside::in_view(self.window.upcast_ref()).into_iter();
        let buttons = widgets.filter_map(|widget| widget.downcast::<gtk::Button>().ok());
        let tabs = buttons.filter(|it| it.accessible_role() == gtk::AccessibleRole::Radio);
        let tabs = Vec::from_iter(tabs.take(4));
        assert_eq!(tabs.len(), 4);
        for (index, tab) in tabs.iter().enumerate() {
            tab.emit_clicked();
            self.look(&format!("{story}, part {index}")).await;
        }
    }

    async fn look_from_afar(&self, story: &str) {
        let settings = self.window.settings();
        settings.set_gtk_font_name(Some("Cantarell 22"));
        self.resize(LARGE).await;
        for fault in checks::faults(&self.window) {
            println!("{story}, at 22 points: {fault}");
        }
        settings.reset_property("gtk-font-name");
        self.resize(USUAL).await;
    }

    /// Prints what is wrong if the page does not just fill a small, a usual and a large window.
    async fn fill(&self, story: &str) {
        let settings = self.window.settings();
        settings.set_gtk_font_name(Some(GNOME_FONT));
        for size in [PHONE, LARGE, USUAL] {
            self.resize(size).await;
            if let Some(fault) = checks::misfit(self.window.upcast_ref()) {
                println!("{story}, {size:?}: {fault}");
            }
        }
        settings.reset_property("gtk-font-name");
    }

    /// Prints what is wrong with each page of a dialog, with all of its rows open.
    async fn look_at_dialog(&mut self, story: &str, action: &str) {
        let (action, parameter) = gio::Action::parse_detailed_name(action).unwrap();
        let settings = self.window.settings();
        settings.set_gtk_font_name(Some(GNOME_FONT));
        for size in [PHONE, USUAL] {
            for (text, dpi) in TEXT_SIZES {
                settings.set_gtk_xft_dpi(dpi * 1024);
                self.resize(size).await;
                WidgetExt::activate_action(&self.window, &action, parameter.as_ref()).unwrap();
                wait_until("the dialog", || inside::dialog().is_some()).await;
                let dialog = inside::dialog().unwrap();
                // A question that stacks its buttons grows a moment after it has opened.
                glib::timeout_future(Duration::from_millis(150)).await;
                let view = format!("dialog-{}x{}-{text}", size.0, size.1);
                for fault in self.look_at_each_page(&dialog, &view).await {
                    println!("{story}, {view}: {fault}");
                }
                if dialog.width() > size.0 {
                    println!("{story}, {view}: it is {} px wide", dialog.width());
                }
                spillway::internals::close_dialogs(self.window.upcast_ref());
                wait_until("the dialog to close", || inside::dialog().is_none()).await;
            }
        }
        settings.reset_property("gtk-font-name");
        settings.reset_property("gtk-xft-dpi");
    }

    async fn look_at_each_page(&mut self, dialog: &gtk::Widget, view: &str) -> Vec<String> {
        let widgets = inside::in_view(dialog);
        for row in widgets
            .iter()
            .filter_map(|widget| widget.downcast_ref::<adw::ExpanderRow>())
        {
            row.set_expanded(true);
        }
        let switcher = widgets
            .iter()
            .find_map(|widget| widget.downcast_ref::<gtk::StackSwitcher>());
        let pages = switcher
            .and_then(gtk::StackSwitcher::stack)
            .map(|stack| stack.pages());
        let mut faults = Vec::new();
        for page in 0..pages.as_ref().map_or(1, ListModelExt::n_items) {
            pages
                .as_ref()
                .inspect(|pages| _ = pages.select_item(page, true));
            settle(dialog).await;
            faults.extend(checks::faults(dialog));
            self.photograph(view, Some(dialog)).await;
        }
        faults
    }

    fn board_moved(&mut self, view: &str) -> Option<String> {
        let now = checks::board(self.window.upcast_ref())?.compute_bounds(&self.window)?;
        let before = self.boards.insert(view.to_owned(), now)?;
        (before != now).then(|| format!("the board moved from {before:?} to {now:?}"))
    }

    /// A replay takes no pieces, an own level may have any number of cells, and a feat takes some lines more.
    fn cells_too_small(&self) -> Option<String> {
        let cells = checks::cells(&checks::board(self.window.upcast_ref())?);
        let area = checks::board(self.window.upcast_ref())?.parent()?;
        let is_exempt = self.window.is_action_enabled("seek")
            || checks::has_feat(&area)
            || checks::has_large_board(self.window.upcast_ref());
        let size = cells[0].width();
        (size < SMALLEST_CELL_FOR_A_FINGER && !is_exempt).then(|| format!("cells are {size} px"))
    }

    /// Takes the window, or a dialog in the window's place.
    async fn photograph(&mut self, view: &str, dialog: Option<&gtk::Widget>) {
        if self.sheets.is_none() {
            return;
        }
        for (style, scheme) in Sheets::styles_for(view) {
            adw::StyleManager::default().set_color_scheme(*scheme);
            let drawing = self
                .drawing(dialog.unwrap_or(self.window.upcast_ref()))
                .await;
            if let Some(sheets) = &mut self.sheets {
                sheets.add(&format!("{view}-{style}"), &self.window, &drawing);
            }
        }
    }

    /// A widget as it was last drawn. GTK keeps no drawing while a new one is due.
    async fn drawing(&self, widget: &gtk::Widget) -> gsk::RenderNode {
        let began = Instant::now();
        loop {
            settle(widget).await;
            let snapshot = gtk::Snapshot::new();
            let (width, height) = (widget.width().into(), widget.height().into());
            gtk::WidgetPaintable::new(Some(widget)).snapshot(&snapshot, width, height);
            if let Some(drawing) = snapshot.to_node() {
                return drawing;
            }
            assert!(began.elapsed() < PATIENCE, "the window is never drawn");
        }
    }

    async fn resize(&self, (width, height): (i32, i32)) {
        let surface = self.window.surface().unwrap();
        let began = Instant::now();
        // GTK on X11 can undo a resize that crosses its own layout.
        loop {
            self.window.set_default_size(width, height);
            settle(&self.window).await;
            if (surface.width(), surface.height()) == (width, height) {
                return settle(&self.window).await;
            }
            assert!(
                began.elapsed() < PATIENCE,
                "the window cannot be {width} × {height}, and is {} wide",
                surface.width()
            );
        }
    }
}
