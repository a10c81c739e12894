//! What the joined pipe is worth and what the other pieces cost, over a bar of the final score and the scores to aim for.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::clock::{Animation, AnimationClock};
use crate::game::{GhostScores, Prize, Scenery, Worth};
use crate::i18n::{gettext, number, signed};
use crate::model::Update;
use crate::paint::Gauge;
use crate::ui::board::joining_span;
use crate::ui::{Rect, picture, place_child, set_accessible_name, set_class, theme};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "worth.ui")]
    pub struct WorthBar {
        #[template_child]
        pub long_caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub short_caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub value: TemplateChild<gtk::Label>,
        #[template_child]
        pub waste_caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub waste: TemplateChild<gtk::Label>,
        #[template_child]
        pub note: TemplateChild<gtk::Label>,
        #[template_child]
        pub ghost: TemplateChild<gtk::Label>,
        #[template_child]
        pub long_lead: TemplateChild<gtk::Label>,
        #[template_child]
        pub short_lead: TemplateChild<gtk::Label>,
        #[template_child]
        pub bar: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub first_target: TemplateChild<gtk::Label>,
        #[template_child]
        pub second_target: TemplateChild<gtk::Label>,
        #[template_child]
        pub third_target: TemplateChild<gtk::Label>,
        pub gauge: RefCell<Option<Gauge>>,
        /// The worth that is shown, and whether the water is fast.
        pub shown: Cell<Option<(Worth, bool)>>,
        pub figure: Cell<i64>,
        pub counting: Cell<Option<Animation>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for WorthBar {
        const NAME: &str = "SpillwayWorthBar";
        type Type = super::WorthBar;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("worth-bar");
            klass.set_accessible_role(gtk::AccessibleRole::Label);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for WorthBar {
        fn constructed(&self) {
            self.parent_constructed();
            // A sign stays to the left of its digits in every language.
            self.value.set_direction(gtk::TextDirection::Ltr);
            self.waste.set_direction(gtk::TextDirection::Ltr);
            picture::paint_in_reading_order(
                &self.bar,
                Scenery::Plain,
                glib::clone!(
                    #[weak(rename_to = imp)]
                    self,
                    move |pen, size| {
                        if let Some(gauge) = imp.gauge.borrow().as_ref() {
                            pen.gauge(gauge, size);
                        }
                    }
                ),
            );
        }

        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for WorthBar {
        /// It asks for no width, as it leaves out the labels that it has no room for.
        fn measure(&self, orientation: gtk::Orientation, _for_size: i32) -> (i32, i32, i32, i32) {
            let size = match orientation {
                Vertical => self.obj().line_heights().iter().sum(),
                _ => 0,
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, _height: i32, _baseline: i32) {
            let [figure, bar, targets] = self.obj().line_heights();
            self.obj().lay_out_figure(Rect::new(0, 0, width, figure));
            place_child(&*self.bar, Rect::new(0, figure, width, bar));
            self.obj()
                .lay_out_targets(Rect::new(0, figure + bar, width, targets));
        }
    }
}

glib::wrapper! {
    pub struct WorthBar(ObjectSubclass<imp::WorthBar>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl WorthBar {
    /// In fast flow, the figure and the bar count up again as the water earns them.
    pub fn update(&self, update: &Update) {
        let (imp, outlook, targets) = (self.imp(), &update.outlook, &update.targets);
        let (worth, is_fast) = (outlook.worth, update.scene.round.is_fast());
        let ghost = update.standing.and_then(|standing| standing.scores);
        let gauge = Gauge {
            score: if is_fast {
                update.scene.score_in_play() + worth.loose
            } else {
                outlook.final_score
            },
            counts: outlook.passes,
            targets: targets.to_vec(),
            ghost: ghost.map(|it| it.on_bar),
        };
        let is_shown = imp.shown.replace(Some((worth, is_fast))) == Some((worth, is_fast));
        if is_shown && imp.gauge.borrow().as_ref() == Some(&gauge) {
            return;
        }
        let caption = if is_fast {
            // Translators: goes before the points that the water has earned so far. Keep it short.
            gettext("Earned")
        } else {
            words::worth_caption()
        };
        imp.long_caption.set_label(&caption);
        let joined = update.joints.len() * usize::from(!is_fast && theme::animations_enabled());
        self.count_to(if is_fast { worth.earned } else { worth.pipe }, joined);
        let (caption, cost) = words::waste(worth).unzip();
        imp.waste_caption.set_label(&caption.unwrap_or_default());
        imp.waste.set_label(&cost.map(signed).unwrap_or_default());
        let note = note(&gauge, worth).filter(|_| !is_fast);
        imp.note.set_label(&note.unwrap_or_default());
        set_class(&*imp.note, "invited", outlook.is_complete());
        for (index, label) in self.target_labels().into_iter().enumerate() {
            label.set_label(
                &targets
                    .get(index)
                    .copied()
                    .map(words::target)
                    .unwrap_or_default(),
            );
        }
        self.show_lead(ghost);
        imp.bar.set_child_visible(!targets.is_empty());
        imp.bar.queue_draw();
        let standing = update.standing.as_ref().map(words::spoken_standing);
        let spoken = [words::spoken_worth(outlook, targets)].into_iter();
        set_accessible_name(self, &words::sentences(spoken.chain(standing)));
        imp.gauge.replace(Some(gauge));
        self.queue_resize();
    }

    fn show_lead(&self, scores: Option<GhostScores>) {
        let imp = self.imp();
        let texts = scores.map(|scores| {
            let (lead, points) = (scores.lead(), number(scores.lead().abs()));
            let sign = match lead.cmp(&0) {
                Ordering::Greater => format!("▲{points}"),
                Ordering::Less => format!("▼{points}"),
                Ordering::Equal => String::new(),
            };
            [
                words::list(words::both_scores(scores).map(Some)),
                words::lead(lead),
                sign,
            ]
        });
        let labels = [&imp.ghost, &imp.long_lead, &imp.short_lead];
        for (label, text) in labels.into_iter().zip(texts.unwrap_or_default()) {
            label.set_label(&text);
            set_class(&**label, "ahead", scores.is_some_and(|it| it.lead() > 0));
        }
    }

    /// Keeps pace with the copper that runs through so many steps.
    fn count_to(&self, figure: i64, steps: usize) {
        let imp = self.imp();
        let (from, value) = (imp.figure.replace(figure), imp.value.get());
        if steps == 0 || figure <= from {
            imp.counting.take();
            return value.set_label(&number(figure));
        }
        let step = move |share: f64| {
            value.set_label(&number(from + ((figure - from) as f64 * share) as i64))
        };
        imp.counting.set(Some(
            AnimationClock::shared().play(joining_span(steps).every(48), step),
        ));
    }

    fn target_labels(&self) -> [&gtk::Label; 3] {
        let imp = self.imp();
        [&imp.first_target, &imp.second_target, &imp.third_target]
    }

    /// Those of the figure, the bar and the targets. With no targets there is only the figure.
    fn line_heights(&self) -> [i32; 3] {
        let imp = self.imp();
        let figure = imp.value.measure(Vertical, -1).0;
        if !imp.bar.is_child_visible() {
            return [figure, 0, 0];
        }
        let targets = self
            .target_labels()
            .map(|label| label.measure(Vertical, -1).0);
        [
            figure,
            imp.bar.measure(Vertical, -1).0,
            targets.into_iter().fold(0, i32::max),
        ]
    }

    /// The figure and the cost, with as much of their captions, the note and the ghost as there is room for.
    ///
    /// How the player stands against the ghost is at the far end, where it keeps its place.
    fn lay_out_figure(&self, line: Rect) {
        let imp = self.imp();
        let all = [
            &imp.long_caption,
            &imp.short_caption,
            &imp.value,
            &imp.waste_caption,
            &imp.waste,
            &imp.note,
            &imp.ghost,
            &imp.long_lead,
            &imp.short_lead,
        ]
        .map(|it| &**it);
        let [
            long,
            short,
            value,
            waste_caption,
            waste,
            note,
            ghost,
            lead,
            arrow,
        ] = all;
        let gap = line.height / 5;
        let room_for = |label: &gtk::Label| match width_of(label) {
            0 => 0,
            width if [value, waste, ghost].contains(&label) => width + 2 * gap,
            width => width + gap,
        };
        let fits = |labels: &&[&gtk::Label]| {
            labels.iter().copied().map(room_for).sum::<i32>() - 2 * gap <= line.width
        };
        let choices: [&[_]; 10] = [
            &[long, value, waste_caption, waste, note, ghost, lead],
            &[long, value, waste, note, ghost, lead],
            &[long, value, waste_caption, waste, ghost, lead],
            &[long, value, waste, ghost, lead],
            &[short, value, waste, ghost, lead],
            &[long, value, waste, lead],
            &[short, value, waste, lead],
            &[short, value, waste, arrow],
            &[value, waste, arrow],
            &[value, arrow],
        ];
        let shown = choices
            .into_iter()
            .find(fits)
            .map_or(vec![value], <[_]>::to_vec);
        all.iter()
            .for_each(|label| label.set_child_visible(shown.contains(label)));
        let mut x = 0;
        for (index, &label) in shown.iter().enumerate() {
            if [ghost, lead, arrow].contains(&label) {
                let rest: i32 = shown[index..].iter().copied().map(room_for).sum();
                x = (line.width + gap - rest).min(line.width);
            }
            place_child(
                label,
                Rect {
                    x,
                    width: width_of(label),
                    ..line
                }
                .in_reading_order(self),
            );
            x += room_for(label);
        }
    }

    /// Each under its mark. Where two would touch, the ghost's stays, or else the next star or par.
    fn lay_out_targets(&self, line: Rect) {
        let Some(gauge) = self.imp().gauge.borrow().clone() else {
            return;
        };
        let mut labelled = Vec::from_iter(gauge.targets.iter().zip(self.target_labels()));
        labelled.sort_by_key(|(target, _)| {
            let distance = target.score.abs_diff(gauge.score);
            (
                target.prize != Prize::Ghost,
                gauge.reaches(**target),
                target.prize == Prize::Best,
                distance,
            )
        });
        let mut shown: Vec<(&gtk::Label, Rect)> = Vec::new();
        for (target, label) in labelled {
            let width = width_of(label) + line.height / 3;
            let middle = (gauge.share_of(target.score) * f64::from(line.width)) as i32;
            let x = (middle - width / 2).min(line.width - width).max(0);
            let place = Rect { x, width, ..line };
            if width <= line.width && shown.iter().all(|(_, other)| other.overlap(place) == 0) {
                shown.push((label, place));
            }
        }
        for label in self.target_labels() {
            label.set_child_visible(shown.iter().any(|(other, _)| *other == label));
        }
        for (label, place) in shown {
            place_child(label, place.in_reading_order(self));
        }
    }
}

/// Why the bar is not where the figure and the cost would put it.
fn note(gauge: &Gauge, worth: Worth) -> Option<String> {
    if !gauge.counts && gauge.targets.iter().any(|it| gauge.score >= it.score) {
        // Translators: the score is enough for a star or a best, but a goal is not met yet. Keep it short.
        return Some(gettext("Only a pipe that wins counts"));
    }
    let points = words::gain(worth.fast_flow);
    (worth.fast_flow > 0).then(|| words::named_value(&gettext("Fast flow bonus"), &points))
}

fn width_of(label: &gtk::Label) -> i32 {
    label.measure(Horizontal, -1).0
}
