//! The words for a board of a run, with the lines that teach the first.

use super::SupplyWords;
use super::queues::QueueWords;
use crate::game::{Event, Phase, Pos, Quantity, Scene, Stock, Target, Tip, Verdict};
use crate::i18n::{fill, gettext, number};
use crate::input::{ActiveBindings, Control};
use crate::orientation::Orientation;
use crate::storage::OwnLevel;
use crate::words::{self, named_value, sentences, speech};

/// So few pieces are worth a warning.
const LAST_FEW: u32 = 4;
/// A first pipe is this long before the multiplier is spoken of.
const PIECES_BEFORE_MULTIPLIER: usize = 4;

pub struct StockWords;

impl SupplyWords for StockWords {
    fn advice(&self, scene: &Scene, with_tips: bool) -> Option<String> {
        let stock = scene.stock.filter(|_| scene.takes_moves())?;
        let rewind = scene.rewind_advice.map(words::rewind::rewind_advice);
        let twist = twist(scene);
        let teaching = with_tips.then(|| Teaching::due(scene, stock)).flatten();
        rewind.or(teaching.map(Teaching::line)).or(twist)
    }

    fn possible_advice(&self, scene: &Scene, with_tips: bool) -> Vec<String> {
        let twist = twist(scene);
        let mut all = Vec::from_iter(twist);
        if with_tips {
            all.extend(Teaching::ALL.map(Teaching::line));
        }
        if scene.is_practice {
            all.extend(words::rewind::possible_rewind_advice());
        }
        all
    }

    fn briefing(&self, scene: &Scene, orientation: Orientation) -> String {
        let twist = twist(scene);
        let left = scene
            .stock
            .map(|stock| words::pieces_left(stock.left.len()));
        let briefing = speech::briefing(scene, orientation);
        sentences(twist.into_iter().chain(left).chain([briefing]))
    }

    fn spoken(&self, events: &[Event], scene: &Scene, orientation: Orientation) -> String {
        let spoken = |event: &Event| match *event {
            Event::Placed { pos, .. } => Some(after_laying(scene, orientation, pos)),
            Event::Pocketed | Event::Turned => speech::next_piece(scene, orientation),
            Event::Ended => Some(self.result_title(scene)),
            _ => speech::spoken(event, scene, orientation),
        };
        sentences(events.iter().filter_map(spoken))
    }

    /// The queue, the pocket, and then how many of each kind are left.
    fn pieces(&self, scene: &Scene, orientation: Orientation) -> String {
        let queue = QueueWords.pieces(scene, orientation);
        let pocket = scene.stock.and_then(|stock| stock.pocket);
        let pocket = pocket.map(|piece| {
            named_value(
                &Control::Pocket.title(),
                &words::piece_name(orientation.piece_on_screen(piece)),
            )
        });
        let stock = scene.stock.map(|stock| spoken_stock(stock, orientation));
        sentences([queue].into_iter().chain(pocket).chain(stock))
    }

    fn status(&self, scene: &Scene, _: &[Target]) -> String {
        let left = scene
            .stock
            .map(|stock| words::pieces_left(stock.left.len()));
        let statements = [
            Some(speech::status(scene, &[])),
            multiplier(scene),
            left,
            Some(words::lives_left(scene.lives)),
            Some(words::spoken_loadout(&scene.round)),
        ];
        sentences(statements.into_iter().flatten())
    }

    fn result_title(&self, scene: &Scene) -> String {
        match (scene.phase, scene.verdict()) {
            // Translators: all twelve boards of Watershed have been played, and the last is won.
            _ if scene.has_won_run() => gettext("Run Complete"),
            (_, Some(Verdict::Won)) if scene.is_practice => gettext("Won in Practice"),
            (Phase::GameOver, _) if !scene.is_practice => gettext("Game Over"),
            (_, Some(Verdict::Won)) => gettext("Target Reached"),
            _ => gettext("Target Missed"),
        }
    }

    fn hint_cost(&self, scene: &Scene) -> Option<String> {
        (!scene.is_practice).then(|| gettext("A win with hints opens no grade"))
    }

    fn best_on(&self, own: &OwnLevel) -> String {
        QueueWords.best_on(own)
    }
}

pub fn spoken_stock(stock: Stock, orientation: Orientation) -> String {
    let kind =
        |piece| words::tray_slot(orientation.piece_on_screen(piece), stock.left.count(piece));
    sentences(
        [words::pieces_left(stock.left.len())]
            .into_iter()
            .chain(stock.left.kinds().map(kind)),
    )
}

fn twist(scene: &Scene) -> Option<String> {
    let twist = scene.round.terms().loadout.twist;
    twist.map(words::modifier_in_a_line)
}

fn multiplier(scene: &Scene) -> Option<String> {
    let multiplier = scene.round.meter()?.multiplier;
    Some(named_value(
        &words::multiplier_caption(),
        &number(multiplier),
    ))
}

/// The upgrades that the piece has set off, the worth, and the next piece.
fn after_laying(scene: &Scene, orientation: Orientation, pos: Pos) -> String {
    let round = &scene.round;
    let payments = round.payments_at(pos);
    let reasons = payments.iter().flat_map(|payment| &payment.reasons);
    let set_off = reasons.filter(|reason| round.terms().loadout.holds(reason.modifier));
    let worth = round
        .meter()
        .map(|meter| named_value(&words::worth_caption(), &number(meter.score)));
    let raises = payments
        .iter()
        .any(|payment| payment.new_multiplier().is_some());
    let left = scene.stock.map(|stock| stock.left.len());
    let statements = [
        multiplier(scene).filter(|_| raises),
        speech::not_joined(round, pos).or(worth),
        left.filter(|left| (1..=LAST_FEW).contains(left))
            .map(words::pieces_left),
        speech::next_piece(scene, orientation),
    ];
    let names = set_off.map(|reason| words::modifier_name(reason.modifier));
    sentences(names.chain(statements.into_iter().flatten()))
}

/// One thing that a first run tells its player.
#[derive(Clone, Copy)]
enum Teaching {
    Aim,
    Park,
    Raise,
    RaiseEarly,
    LastPieces,
    TargetMet,
    Upgrade,
    Explain,
    PlainPipeFails,
    Fixtures,
    Pocket,
    Turn,
}

impl Teaching {
    const ALL: [Self; 12] = [
        Self::Fixtures,
        Self::Aim,
        Self::Park,
        Self::Raise,
        Self::RaiseEarly,
        Self::LastPieces,
        Self::TargetMet,
        Self::Upgrade,
        Self::Explain,
        Self::PlainPipeFails,
        Self::Pocket,
        Self::Turn,
    ];

    fn due(scene: &Scene, stock: Stock) -> Option<Self> {
        let (round, placed) = (&scene.round, scene.queue().placed);
        let is_early = round.payments().len() < PIECES_BEFORE_MULTIPLIER;
        let newest = round.terms().loadout.upgrades().last();
        let newest_gives = |tool| newest.is_some_and(|it| it.amount(tool) > 0);
        let is_raised = round.meter()?.multiplier > 1;
        Some(match scene.level {
            1 if placed == 0 => Self::Aim,
            1 if round.wins_as_it_lies() => Self::TargetMet,
            1 | 2 if stock.left.len() <= LAST_FEW => Self::LastPieces,
            1 if is_raised => Self::RaiseEarly,
            1 if is_early && Tip::for_scene(scene)?.cell().is_none() => Self::Park,
            1 if is_early => Self::Aim,
            1 => Self::Raise,
            _ if round.terms().loadout.twist.is_some() => return None,
            _ if is_early && newest_gives(Quantity::Pockets) => Self::Pocket,
            _ if is_early && newest_gives(Quantity::Turns) => Self::Turn,
            2 if is_early && newest.is_some() => Self::Upgrade,
            2 => Self::Explain,
            4 if is_early => Self::PlainPipeFails,
            5 if is_early => Self::Fixtures,
            _ => return None,
        })
    }

    fn line(self) -> String {
        let with_key =
            |line, control| fill(line, &[("key", &ActiveBindings::get().name_of(control))]);
        match self {
            Self::Aim => {
                gettext("Lead a pipe from the source. Each piece in it pays 10 towards the target")
            }
            Self::Park => gettext(
                "This piece does not fit. Park it where the pipe will come later: a loose piece costs nothing",
            ),
            Self::Raise => gettext(
                "Make the pipe cross itself, or lead it through a pump. Each raises the multiplier by 1",
            ),
            Self::RaiseEarly => {
                gettext("Every piece after a gold tag pays more, so raise the multiplier early")
            }
            Self::LastPieces => {
                gettext("Few pieces are left. The water runs as soon as the last is laid")
            }
            Self::TargetMet => {
                gettext("The target is met. Build on for points, or start fast flow")
            }
            Self::Upgrade => gettext(
                "Your upgrade lights up whenever a piece sets it off. Build the pipe that it pays for",
            ),
            Self::Explain => with_key(
                gettext(
                    "Point at a piece of the pipe, or press {key}, to see why it pays what it does",
                ),
                Control::Explain,
            ),
            Self::PlainPipeFails => gettext(
                "Targets now outgrow plain pipe. You need both more points a piece and a higher multiplier",
            ),
            Self::Fixtures => {
                gettext("Each landscape has other fixtures. Point at one to see what it does")
            }
            Self::Pocket => with_key(
                gettext("Press Put Aside, or {key}, to keep a piece for later"),
                Control::Pocket,
            ),
            Self::Turn => with_key(
                gettext("Press Turn, or {key}, to turn the next piece"),
                Control::TurnPiece,
            ),
        }
    }
}
