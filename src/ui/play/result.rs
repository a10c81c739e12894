//! The end of a round: how it ended and why, the tally, a name, and what to do next.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::Orientation::{Horizontal, Vertical};

use super::remarks::{of_race, remarks};
use crate::game::{Challenge, Rival, Scene, Seating, Standing, Verdict};
use crate::i18n::{gettext, number, signed};
use crate::model::{Ending, FeatNews, Offer, Summary, Update};
use crate::storage::{Entry, Solved};
use crate::ui::star_row::StarRow;
use crate::ui::{
    activate, children, figure, note_wrapping_text, picture, remove_children,
    set_accessible_description, set_accessible_name, set_class, set_text, wrapping_button,
};
use crate::words::{self, TallyLine};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "result_panel.ui")]
    pub struct ResultPanel {
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub content: TemplateChild<gtk::Box>,
        #[template_child]
        pub heading: TemplateChild<gtk::Box>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub stars: TemplateChild<StarRow>,
        #[template_child]
        pub total: TemplateChild<gtk::Label>,
        #[template_child]
        pub solved_mark: TemplateChild<adw::Bin>,
        #[template_child]
        pub race: TemplateChild<gtk::Box>,
        #[template_child]
        pub decision: TemplateChild<gtk::Label>,
        #[template_child]
        pub ours: TemplateChild<gtk::Label>,
        #[template_child]
        pub theirs: TemplateChild<gtk::Label>,
        #[template_child]
        pub remark: TemplateChild<gtk::Label>,
        #[template_child]
        pub tally: TemplateChild<gtk::Box>,
        #[template_child]
        pub controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub high_score: TemplateChild<gtk::Box>,
        #[template_child]
        pub name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,

        /// The id of the high score that is being named.
        pub naming: Cell<Option<u64>>,
        /// What each row of the tally adds to the total. Rivals have no total of points.
        pub addends: RefCell<Option<Vec<i64>>>,
        pub spoken_total: RefCell<String>,
        pub has_ended_a_challenge: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultPanel {
        const NAME: &str = "SpillwayResultPanel";
        type Type = super::ResultPanel;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("result-panel");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ResultPanel {
        fn constructed(&self) {
            self.parent_constructed();
            self.name.set_max_length(Entry::LONGEST_NAME as i32);
            self.name.connect_changed(clone!(
                #[weak(rename_to = imp)]
                self,
                move |name| {
                    if let Some(id) = imp.naming.get() {
                        activate(
                            name,
                            "win.name-score",
                            Some((id, name.text().as_str()).to_variant()),
                        );
                    }
                }
            ));
            if let Some(text) = self.name.delegate().and_downcast::<gtk::Text>() {
                text.connect_paste_clipboard(paste_name_or_challenge);
            }
            self.name.connect_activate(clone!(
                #[weak(rename_to = imp)]
                self,
                move |_| _ = imp.obj().main_button().map(|button| button.grab_focus())
            ));
        }
    }

    impl WidgetImpl for ResultPanel {}

    impl BinImpl for ResultPanel {}
}

glib::wrapper! {
    pub struct ResultPanel(ObjectSubclass<imp::ResultPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ResultPanel {
    /// Puts the focus on the name to give, or the main button. Says whether the result is ready for that.
    pub fn focus_default(&self) -> bool {
        let imp = self.imp();
        let focus_main_button = || self.main_button().is_some_and(|button| button.grab_focus());
        self.is_ready()
            && (imp.naming.get().is_some() && imp.name.grab_focus() || focus_main_button())
    }

    /// Says whether the controls have just come to life.
    pub fn update(&self, update: &Update) -> bool {
        let imp = self.imp();
        let was_ready = self.is_ready();
        let new = update.ending.as_ref().filter(|ending| ending.is_new);
        let has_offers = (update.ending.as_ref()).is_some_and(|it| !it.offers.is_empty());
        self.set_ready(has_offers && !update.is_guarded);
        self.set_visible(update.ending.is_some());
        if let Some(Ending {
            summary, offers, ..
        }) = new
        {
            let scene = &update.scene;
            self.show_verdict(scene, summary);
            self.show_race(summary.standing);
            self.show_tally(scene);
            self.offer_name(summary.high_score.as_ref());
            self.show_offers(offers);
            self.describe(scene, summary);
            imp.controls.set_visible(has_offers);
            note_wrapping_text(&*imp.tally);
            note_wrapping_text(&*imp.buttons);
            imp.scroller.vadjustment().set_value(0.0);
        }
        self.is_ready() && !was_ready
    }

    /// Whether the controls are in view, and have come to life.
    pub fn is_ready(&self) -> bool {
        self.get_visible() && self.imp().controls.get_sensitive()
    }

    /// Under the board there is little height, so the heading is one line.
    pub fn set_compact(&self, is_compact: bool) {
        let imp = self.imp();
        for line in [&imp.heading, &imp.high_score] {
            line.set_orientation(if is_compact { Horizontal } else { Vertical });
        }
        imp.title.set_xalign(if is_compact { 0.0 } else { 0.5 });
        self.show_mark();
        self.show_race_lines();
    }

    /// Where height is short, a long tally would push the buttons out of view.
    pub fn set_tally_last(&self, is_last: bool) {
        let imp = self.imp();
        let before_tally: &gtk::Widget = if is_last {
            imp.controls.upcast_ref()
        } else {
            imp.remark.upcast_ref()
        };
        imp.content
            .reorder_child_after(&*imp.tally, Some(before_tally));
    }

    /// The height at which it needs no scrolling.
    pub fn full_height(&self, width: i32) -> i32 {
        let content = &self.imp().content;
        let least_width = content.measure(Horizontal, -1).0;
        content.measure(Vertical, width.max(least_width)).0
    }

    pub fn stars(&self) -> &StarRow {
        &self.imp().stars
    }

    /// Shows this share of the tally's rows, and their sum so far as the total.
    pub fn add_up(&self, share: f64) {
        let imp = self.imp();
        let rows = Vec::from_iter(children(imp.tally.upcast_ref()));
        let arrival = |index: usize| (share * rows.len() as f64 - index as f64).clamp(0.0, 1.0);
        for (index, row) in rows.iter().enumerate() {
            row.set_opacity(arrival(index).ceil());
        }
        if let Some(addends) = &*imp.addends.borrow() {
            let so_far = addends
                .iter()
                .enumerate()
                .map(|(index, points)| (*points as f64 * arrival(index)) as i64);
            self.show_total(&number(so_far.sum::<i64>()));
        }
    }

    /// A screen reader has the final figure from the start. GTK would name the label by its text.
    fn show_total(&self, text: &str) {
        let imp = self.imp();
        imp.total.set_label(text);
        set_accessible_name(&*imp.total, &imp.spoken_total.borrow());
    }

    /// The key for laying a piece was pressed on the board, and stands for the main button.
    pub fn press_main_button(&self) {
        self.main_button().inspect(ButtonExt::emit_clicked);
    }

    fn main_button(&self) -> Option<gtk::Button> {
        self.imp()
            .buttons
            .first_child()?
            .first_child()
            .and_downcast()
    }

    fn set_ready(&self, ready: bool) {
        // An entry that goes dead with the focus in it never hears that it has lost it, and complains.
        if !ready
            && self.is_ready()
            && self.focus_child().is_some()
            && let Some(root) = self.root()
        {
            root.set_focus(gtk::Widget::NONE);
        }
        self.imp().controls.set_sensitive(ready);
    }

    fn show_verdict(&self, scene: &Scene, summary: &Summary) {
        let imp = self.imp();
        set_text(
            &imp.title,
            &words::of(scene.round.supply()).result_title(scene),
        );
        set_class(self, "lost", scene.verdict() == Some(Verdict::Lost));
        set_class(self, "won", scene.verdict() == Some(Verdict::Won));
        imp.stars.set_earned(scene.stars());
        let (caption, total) = words::standing(scene);
        // A score's sign stays to its left in every language, but rivals go in the order of reading.
        let are_rivals = scene.seating() == Seating::Rivals;
        imp.total.set_direction(if are_rivals {
            gtk::TextDirection::None
        } else {
            gtk::TextDirection::Ltr
        });
        (imp.spoken_total).replace(words::named_value(&caption, &total));
        self.show_total(&total);
        imp.total.set_visible(scene.round.rules().keeps_score());

        let solved = summary.solved;
        let mark = solved.map(|solved| {
            picture::icon(move |pen| pen.solved_mark(solved == Solved::WithoutHints))
        });
        let has_feat = matches!(summary.feat, Some(FeatNews::Done(_)));
        let mark = mark.or_else(|| has_feat.then(|| picture::icon(|pen| pen.feat_mark(true))));
        set_class(&*imp.solved_mark, "feat", has_feat);
        imp.solved_mark.set_child(mark.as_ref());
        self.show_mark();

        let remark = remarks(scene, summary).join("\n");
        set_text(&imp.remark, &remark);
        imp.remark.set_visible(!remark.is_empty());
    }

    /// In a line with the title and the stars, a feat's rosette has no room. The remark tells of it.
    fn show_mark(&self) {
        let (mark, heading) = (&self.imp().solved_mark, &self.imp().heading);
        let is_crowded = mark.has_css_class("feat") && heading.orientation() == Horizontal;
        mark.set_visible(mark.child().is_some() && !is_crowded);
    }

    fn show_race(&self, standing: Option<Standing>) {
        let imp = self.imp();
        let lines = standing.as_ref().map(of_race).unwrap_or_default();
        for (label, line) in [&imp.decision, &imp.ours, &imp.theirs]
            .into_iter()
            .zip(lines)
        {
            set_text(label, &line);
        }
        let ends_a_challenge = |it: Standing| it.rival == Rival::Friend && it.decision.is_some();
        (imp.has_ended_a_challenge).set(standing.is_some_and(ends_a_challenge));
        self.show_race_lines();
        imp.race.set_visible(standing.is_some());
        let has_won = standing
            .and_then(|it| it.decision)
            .is_some_and(Ordering::is_gt);
        set_class(&*imp.race, "ahead", has_won);
    }

    /// Under the board room is short, so the ghost’s score is shown only once a challenge has ended.
    fn show_race_lines(&self) {
        let imp = self.imp();
        let is_spare = imp.heading.orientation() == Horizontal && imp.total.get_visible();
        (imp.ours).set_visible(!imp.ours.label().is_empty() && !is_spare);
        let is_spare = is_spare && !imp.has_ended_a_challenge.get();
        (imp.theirs).set_visible(!imp.theirs.label().is_empty() && !is_spare);
    }

    fn show_tally(&self, scene: &Scene) {
        let tally = &*self.imp().tally;
        remove_children(tally);
        let lines = words::tally_lines(scene);
        lines.iter().for_each(|line| tally.append(&tally_row(line)));
        let addends = lines
            .iter()
            .map(|line| if line.is_part { 0 } else { line.points });
        (self.imp().addends)
            .replace((scene.seating() != Seating::Rivals).then(|| addends.collect()));
        tally.set_visible(tally.first_child().is_some());
    }

    fn offer_name(&self, high_score: Option<&Entry>) {
        let imp = self.imp();
        imp.naming.take();
        imp.name
            .set_text(high_score.map_or("", |entry| &entry.name));
        imp.naming.set(high_score.map(|entry| entry.id));
        imp.high_score.set_visible(high_score.is_some());
    }

    /// What takes the focus has all the rest read out with it, and nothing else has.
    fn describe(&self, scene: &Scene, summary: &Summary) {
        let news = summary
            .high_score
            .as_ref()
            .map(|_| gettext("New High Score"));
        let gem = (summary.solved == Some(Solved::WithoutHints)).then(|| words::gem_count(1));
        let said = news
            .into_iter()
            .chain(scene.stars().map(words::star_count).or(gem));
        let said = said
            .chain(summary.standing.iter().flat_map(of_race))
            .chain(remarks(scene, summary))
            .chain(words::tally(scene));
        let first = match summary.high_score {
            Some(_) => Some(self.imp().name.get().upcast::<gtk::Widget>()),
            None => self.main_button().map(Cast::upcast),
        };
        if let Some(first) = first {
            set_accessible_description(&first, &words::sentences(said));
            crate::ui::compat::fix_accessible_labels(&first);
        }
    }

    fn show_offers(&self, rows: &[Vec<Offer>]) {
        let buttons = &*self.imp().buttons;
        remove_children(buttons);
        for offers in rows {
            let row = gtk::Box::builder().homogeneous(true).build();
            for (words, action) in offers.iter().map(|offer| offer.button()) {
                row.append(&wrapping_button(&words, action));
            }
            buttons.append(&row);
        }
        if let Some(button) = self.main_button() {
            button.add_css_class("suggested-action");
        }
    }
}

/// The name has the focus as a result opens, and a challenge that is pasted then is not meant for it.
fn paste_name_or_challenge(field: &gtk::Text) {
    field.stop_signal_emission_by_name("paste-clipboard");
    let (field, pasted) = (field.clone(), field.clipboard().read_text_future());
    glib::spawn_future_local(async move {
        let text = pasted.await.ok().flatten().unwrap_or_default();
        if Challenge::is_in(&text) {
            return activate(&field, "win.paste-level", None);
        }
        field.delete_selection();
        let mut position = field.position();
        field.insert_text(&text, &mut position);
        field.set_position(position);
    });
}

fn tally_row(line: &TallyLine) -> gtk::Box {
    let name = gtk::Label::builder()
        .hexpand(true)
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .build();
    set_text(&name, &line.name);
    let row = gtk::Box::new(Horizontal, 0);
    set_class(&row, "sum", line.is_heading);
    set_class(&row, "part", line.is_part);
    row.append(&name);
    if let Some(count) = line.count {
        let count = figure(&format!("×{}", number(count)));
        count.add_css_class("dim-label");
        row.append(&count);
    }
    row.append(&figure(&signed(line.points)));
    row
}
