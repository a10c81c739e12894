//! How a round stands: its goals, what the pipe is worth, and what is about to go wrong.

use super::{best_score, goal, leak_label, marked_player, named_value, par, star_count};
use crate::game::{Check, Leak, Outlook, Prize, Requirement, Round, Seat, Target, Worth};
use crate::i18n::{counted, fill, gettext, ngettext, number, signed};

pub fn requirement(check: Check) -> String {
    match check.requirement {
        Requirement::Length => counted(
            ngettext("Join {count} piece", "Join {count} pieces", check.wanted),
            check.wanted,
        ),
        // Translators: the goal of a puzzle.
        Requirement::WholeTray => gettext("Join every piece"),
        Requirement::Fill(to_fill) => goal(to_fill),
        Requirement::Target => super::target_caption(),
        Requirement::Outlet => gettext("Reach the outlet"),
        Requirement::Feat(feat) => super::feat(feat),
    }
}

/// A line of the goals, for a screen reader.
pub fn spoken_check(check: Check) -> String {
    let progress = match check.requirement {
        // Translators: said after a goal, as in “Reach the outlet: done”.
        _ if check.is_met() => gettext("done"),
        // Translators: said after a goal, as in “Reach the outlet: not yet”.
        _ if !check.is_counted() => gettext("not yet"),
        _ => super::place_among(check.done as usize, check.wanted as usize),
    };
    named_value(&requirement(check), &progress)
}

/// The heading of the goals.
pub fn goals_title(is_complete: bool) -> String {
    if is_complete {
        // Translators: the heading of the goals once all are met. Keep it short.
        gettext("This pipe wins")
    } else {
        // Translators: the heading of the list of what a level asks for.
        gettext("To win")
    }
}

pub fn worth_caption() -> String {
    // Translators: goes before the points that the joined pieces would earn. Keep it short.
    gettext("Pipe’s worth")
}

/// What the pieces outside the pipe cost, with its caption. `None` while they cost nothing.
pub fn waste(worth: Worth) -> Option<(String, i64)> {
    let caption = match (worth.loose, worth.replaced) {
        (0, 0) => return None,
        // Translators: these three go before a cost in points. Keep them short.
        (_, 0) => gettext("Loose pieces"),
        (0, _) => gettext("Replaced"),
        _ => gettext("Loose and replaced"),
    };
    Some((caption, worth.loose + worth.replaced))
}

pub fn final_score(outlook: &Outlook) -> String {
    // Translators: goes before the score that the round would end with.
    named_value(&gettext("With fast flow now"), &number(outlook.final_score))
}

/// A target beside its mark on the bar.
pub fn target(target: Target) -> String {
    match target.prize {
        Prize::Stars(stars) => format!(
            "{}\u{a0}{}",
            "★".repeat(stars as usize),
            number(target.score)
        ),
        Prize::Par(day) => par(day),
        Prize::Pass => super::target_score(target.score),
        Prize::Best => best_score(target.score),
        Prize::Ghost => super::ghost_ends_with(target.score),
    }
}

/// All that the bar of the pipe's worth shows, for a screen reader.
pub fn spoken_worth(outlook: &Outlook, targets: &[Target]) -> String {
    let worth = named_value(&worth_caption(), &number(outlook.worth.pipe));
    let waste = waste(outlook.worth).map(|(caption, cost)| named_value(&caption, &signed(cost)));
    let targets = targets.iter().map(|aim| match aim.prize {
        Prize::Stars(stars) => named_value(&star_count(stars), &number(aim.score)),
        Prize::Par(_) | Prize::Pass | Prize::Best | Prize::Ghost => target(*aim),
    });
    super::sentences(
        [worth]
            .into_iter()
            .chain(waste)
            .chain([final_score(outlook)])
            .chain(targets),
    )
}

/// What the open end points at, if the pipe can go no further and would lose.
pub fn dead_end(round: &Round) -> Option<String> {
    let obstacle = leak_label(Leak::at_dead_end(round)?.cause, round.board().scenery);
    // Translators: as in “Dead end: A rock”. The obstacle has a capital, so your language may need a stop.
    let template = gettext("Dead end: {obstacle}");
    Some(fill(template, &[("obstacle", &obstacle)]))
}

pub fn fast_flow_warning(round: &Round, player: Seat) -> String {
    let warning = if round.rules().pieces_fall {
        gettext("Fast flow would end the bonus round. Press again to start it anyway")
    } else {
        gettext("Fast flow would lose this round. Press again to start it anyway")
    };
    if round.rules().seating.has_two_players() {
        named_value(&marked_player(player), &warning)
    } else {
        warning
    }
}

pub fn hint_limit() -> String {
    gettext("A win with hints earns at most two stars")
}
