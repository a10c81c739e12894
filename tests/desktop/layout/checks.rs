//! What counts as bad layout, on any screen.

use gtk::graphene::Rect;
use gtk::pango;
use gtk::prelude::*;

use crate::support::inside::in_view;

/// Letters may reach a little beyond the room that they ask for.
const SLACK: f32 = 2.0;

/// Something that takes up room of its own: a line of text, a control or a picture.
struct Part {
    widget: gtk::Widget,
    name: String,
    /// In the window.
    bounds: Rect,
}

/// A sentence for each thing that is wrong in a window or a dialog.
pub fn faults(screen: &impl IsA<gtk::Widget>) -> Vec<String> {
    let window = &screen.root().and_downcast().unwrap();
    let mut faults = Vec::new();
    let mut parts = Vec::new();
    for widget in in_view(screen.as_ref()) {
        if let Some(label) = widget.downcast_ref::<gtk::Label>() {
            faults.extend(
                [cut_short, broken_word, rivals_reversed]
                    .map(|check| check(label))
                    .into_iter()
                    .flatten(),
            );
            parts.extend(lines_of(label, window));
        } else if is_solid(&widget) {
            parts.push(Part {
                name: widget.type_().name().to_owned(),
                bounds: widget.compute_bounds(window).unwrap(),
                widget,
            });
        }
    }
    let mut seen: Vec<Part> = Vec::new();
    for part in parts {
        let (bounds, fault) = clip(&part, window);
        faults.extend(fault);
        let Some(bounds) = bounds else { continue };
        let part = Part { bounds, ..part };
        let others = seen.iter().filter(|other| collide(other, &part));
        faults.extend(others.map(|other| format!("{} lies over {}", part.name, other.name)));
        seen.push(part);
    }
    faults.dedup();
    faults
}

/// The one that is played on, and not a picture.
pub fn board(window: &gtk::Window) -> Option<gtk::Widget> {
    let mut widgets = in_view(window.upcast_ref()).into_iter();
    let area = widgets.find(|widget| widget.css_name() == "play-area")?;
    in_view(&area).into_iter().find(is_board)
}

/// What is wrong if the page must be scrolled, or leaves much of the window empty.
pub fn misfit(window: &gtk::Window) -> Option<String> {
    let widgets = in_view(window.upcast_ref());
    let view = widgets.iter().find(|widget| widget.is::<gtk::Viewport>())?;
    let parts = in_view(view).into_iter().filter(is_solid);
    let used = parts
        .filter_map(|part| part.compute_bounds(view))
        .reduce(|all, part| all.union(&part))?;
    let shares = [
        used.width() / view.width() as f32,
        used.height() / view.height() as f32,
    ];
    let fits = shares.iter().all(|share| (0.9..=1.0).contains(share));
    (!fits).then(|| format!("the page takes {shares:?} of the window"))
}

pub fn cells(board: &gtk::Widget) -> Vec<gtk::Widget> {
    let mut cells = in_view(board);
    cells.retain(|widget| widget.css_name() == "cell");
    cells
}

/// The button that the screen suggests, once it can be pressed.
pub fn main_button(window: &gtk::Window) -> Option<gtk::Widget> {
    let is_main = |widget: &gtk::Widget| is_suggested(widget) && widget.is_sensitive();
    in_view(window.upcast_ref()).into_iter().find(is_main)
}

/// In pixels.
pub fn smallest_font(window: &gtk::Window) -> f32 {
    let sizes = in_view(window.upcast_ref())
        .into_iter()
        .filter(|widget| widget.is::<gtk::Label>())
        .filter_map(|label| label.pango_context().font_description());
    sizes.map(|font| font.size()).min().unwrap() as f32 / pango::SCALE as f32
}

fn is_board(widget: &gtk::Widget) -> bool {
    widget.css_name() == "board"
}

fn is_suggested(widget: &gtk::Widget) -> bool {
    widget.has_css_class("suggested-action")
}

/// The main button, the chosen level, the cause of a loss, and the goals, unless a large own level has all six in little room.
/// A feat gives way to the goals there too.
fn is_essential(widget: &gtk::Widget, window: &gtk::Window) -> bool {
    let is_goal = widget.parent().is_some_and(|row| row.has_css_class("goal"));
    let has_large_text = window.settings().gtk_xft_dpi() > 96 * 1024;
    let mut ancestors = std::iter::successors(widget.parent(), WidgetExt::parent);
    let is_extra = has_large_board(window) || ancestors.any(|it| it.has_css_class("feat"));
    let is_crowded = is_extra && (window.height() > window.width() || has_large_text);
    let is_chosen_level = widget.has_css_class("stop") && widget.has_css_class("chosen");
    is_suggested(widget)
        || is_chosen_level
        || widget.has_css_class("remark")
        || is_goal && !is_crowded
}

/// It keeps its room while the result is in view.
pub fn has_feat(widget: &gtk::Widget) -> bool {
    let mut children = std::iter::successors(widget.first_child(), WidgetExt::next_sibling);
    widget.get_visible()
        && (widget.has_css_class("checklist") && widget.has_css_class("feat")
            || children.any(|it| has_feat(&it)))
}

/// Larger than any that the game deals.
pub fn has_large_board(window: &gtk::Window) -> bool {
    board(window).is_some_and(|board| cells(&board).len() > 70)
}

fn is_solid(widget: &gtk::Widget) -> bool {
    let is_under_others =
        widget.has_css_class("backdrop") || widget.parent().as_ref().is_some_and(is_board);
    is_board(widget)
        || widget.is::<gtk::DrawingArea>() && !is_under_others
        || widget.is::<gtk::Button>()
        || widget.is::<gtk::Entry>()
        || widget.is::<gtk::Scale>()
}

/// What a widget holds may lie over it, as a button's label and the board's remarks do.
fn collide(outer: &Part, later: &Part) -> bool {
    let shared = outer.bounds.intersection(&later.bounds);
    shared.is_some_and(|shared| shared.width() > SLACK && shared.height() > SLACK)
        && later.widget != outer.widget
        && !later.widget.is_ancestor(&outer.widget)
}

/// The part of it that is in sight, and what is wrong if that is not all.
///
/// What is not essential may be scrolled out of sight, but only upwards or downwards.
fn clip(part: &Part, window: &gtk::Window) -> (Option<Rect>, Option<String>) {
    let mut bounds = part.bounds;
    let ancestors = std::iter::successors(part.widget.parent(), WidgetExt::parent);
    for frame in ancestors.filter(|frame| frame.overflow() == gtk::Overflow::Hidden) {
        let room = frame.compute_bounds(window).unwrap();
        let may_scroll = frame.is::<gtk::Scrollable>() && !is_essential(&part.widget, window);
        let whole = room.inset_r(-SLACK, if may_scroll { -1e6 } else { -SLACK });
        if !whole.contains_rect(&bounds) {
            let fault = format!("{} leaves {}", part.name, frame.type_().name());
            return (bounds.intersection(&room), Some(fault));
        }
        match bounds.intersection(&room) {
            Some(in_sight) => bounds = in_sight,
            None => return (None, None),
        }
    }
    let whole = window.compute_bounds(window).unwrap();
    let fault = (!whole.contains_rect(&bounds)).then(|| format!("{} leaves the window", part.name));
    (Some(bounds), fault)
}

/// The ink of each line.
fn lines_of(label: &gtk::Label, window: &gtk::Window) -> Vec<Part> {
    let (left, top) = label.layout_offsets();
    let offset = gtk::graphene::Point::new(left as f32, top as f32);
    let corner = label.compute_point(window, &offset).unwrap();
    let mut lines = Vec::new();
    let mut iter = label.layout().iter();
    loop {
        let (ink, _) = iter.line_extents();
        let [x, y, width, height] = [ink.x(), ink.y(), ink.width(), ink.height()]
            .map(|length| length as f32 / pango::SCALE as f32);
        lines.extend((width > 0.0).then(|| Part {
            widget: label.clone().upcast(),
            name: format!("“{}”", label.text()),
            bounds: Rect::new(corner.x() + x, corner.y() + y, width, height),
        }));
        if !iter.next_line() {
            return lines;
        }
    }
}

fn cut_short(label: &gtk::Label) -> Option<String> {
    let layout = label.layout();
    let (width, height) = layout.pixel_size();
    let spills = (width - label.width()).max(height - label.height()) as f32 > SLACK;
    (layout.is_ellipsized() || spills).then(|| format!("“{}” is cut short", label.text()))
}

/// A line may end at a space, a hyphen or a stop, or where the translation marks the end of a word.
///
/// Running text in Japanese breaks between any two letters, as in print, but not in the midst of play.
/// Chinese always does.
fn broken_word(label: &gtk::Label) -> Option<String> {
    let layout = label.layout();
    let text = layout.text();
    let is_kana = |letter: char| ('ぁ'..='ヿ').contains(&letter);
    let is_sentence = text.chars().count() >= 20 || label.has_css_class("subtitle");
    let is_running_japanese = is_sentence && text.contains(is_kana) && !text.contains('\u{200b}');
    let mut ancestors = std::iter::successors(label.parent(), WidgetExt::parent);
    let is_chinese = std::env::var("LANGUAGE").is_ok_and(|it| it.starts_with("zh"));
    if is_chinese || is_running_japanese && !ancestors.any(|outer| outer.css_name() == "play-area")
    {
        return None;
    }
    let ends_a_word = |letter: char| letter.is_whitespace() || "\u{200b}-、。：・".contains(letter);
    let lines = layout.lines_readonly();
    let (before, after) = lines
        .iter()
        .skip(1)
        .map(|line| text.split_at(line.start_index() as usize))
        .find(|(before, _)| !before.ends_with(ends_a_word))?;
    Some(format!("a word is broken in “{before}|{after}”"))
}

/// The first player's mark comes first in the order of reading, as that player does elsewhere.
fn rivals_reversed(label: &gtk::Label) -> Option<String> {
    let text = label.text();
    let x_of = |mark| Some(label.layout().index_to_pos(text.find(mark)? as i32).x());
    let is_first_on_the_right = x_of('●')? > x_of('◆')?;
    let is_rtl = gtk::Widget::default_direction() == gtk::TextDirection::Rtl;
    (is_first_on_the_right != is_rtl).then(|| format!("“{text}” runs against the players’ order"))
}
