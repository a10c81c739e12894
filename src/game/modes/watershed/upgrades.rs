//! The upgrades. What a seed offers depends on the order of these rows.

use crate::game::Clause::{Adds, CountsAs, Scores, Stocks};
use crate::game::Family::{Bends, Border, Fixtures, Loops, Straights, Tools};
use crate::game::Gain::{Double, Points, Raise, Scale};
use crate::game::Rhythm::{
    AfterStreak, Beyond, Each, Every, First, From, InARow, Onset, PerLoopCell, Streak, Wake,
};
use crate::game::{Cue, Modifier, Quantity};

pub const UPGRADES: &[Modifier] = &[
    Modifier::upgrade("waterwheel", Loops, 1)
        // Translators: the upgrades of Watershed. Keep their names short.
        .named("Waterwheel")
        .says("Each crossing raises the multiplier by 4 more.")
        .drawn(".┌┐ ─╋┘ .│.")
        .does(&[Scores(Cue::Crossing, Each, Raise(4))]),
    Modifier::upgrade("toll-bridge", Loops, 2)
        .named("Toll Bridge")
        .says("Each crossing pays 200 more.")
        .drawn(".│. ─╋─ .│.")
        .does(&[Scores(Cue::Crossing, Each, Points(200))]),
    Modifier::upgrade("lasso", Loops, 1)
        .named("Lasso")
        .says("A crossing pays 15 more for each piece of the loop that it closes.")
        .drawn("┏━┓ ┃.┃ ┼━┛")
        .does(&[Scores(Cue::Crossing, PerLoopCell, Points(15))]),
    Modifier::upgrade("whirlpool", Loops, 1)
        .named("Whirlpool")
        .says("Every 3 crossings double the multiplier.")
        .drawn("┌┐. └╋┐ .└╋")
        .does(&[Scores(Cue::Crossing, Every(3), Double)]),
    Modifier::upgrade("crossroads", Loops, 1)
        .named("Crossroads")
        .says("You have 4 more crosses on each board.")
        .drawn("╋.. .╋. ..╋")
        .does(&[Stocks("┼┼┼┼")]),
    Modifier::upgrade("wake", Loops, 3)
        .named("Wake")
        .says("The 3 pieces after a crossing pay 70 more.")
        .drawn("│.. ┼━━ │..")
        .does(&[Scores(Cue::Crossing, Wake(3), Points(70))]),
    Modifier::upgrade("roundabout", Loops, 4)
        .named("Roundabout")
        .says("Closing a loop of 8 pieces or more raises the multiplier by 4 more.")
        .drawn("┌─┐ │.│ └─╋")
        .does(&[Scores(Cue::WideLoop, Each, Raise(4))]),
    Modifier::upgrade("aqueduct", Straights, 1)
        .named("Aqueduct")
        .says("Straights in a row pay more and more: 15, 30, 45 and so on.")
        .drawn("━━━ │.│ │.│")
        .does(&[Scores(Cue::Straight, Streak, Points(15))]),
    Modifier::upgrade("millrace", Straights, 1)
        .named("Millrace")
        .says("Every 3 straights in a row raise the multiplier by 3.")
        .drawn("... ──━ ...")
        .does(&[Scores(Cue::Straight, InARow(3), Raise(3))]),
    Modifier::upgrade("jet", Straights, 1)
        .named("Jet")
        .says("Every 6 straights in a row double the multiplier.")
        .drawn(".┃. .│. .│.")
        .does(&[Scores(Cue::Straight, InARow(6), Double)]),
    Modifier::upgrade("water-hammer", Straights, 1)
        .named("Water Hammer")
        .says("The bend that ends a row of straights pays 30 more for each of them.")
        .drawn("──┓ ..│ ...")
        .does(&[Scores(Cue::Straight, AfterStreak, Points(30))]),
    Modifier::upgrade("rolling-mill", Straights, 2)
        .named("Rolling Mill")
        .says("You have 6 more straights on each board.")
        .drawn("━━. ..┃ ━━┃")
        .does(&[Stocks("───│││")]),
    Modifier::upgrade("long-reach", Straights, 3)
        .named("Long Reach")
        .says("After 3 straights in a row, each further one raises the multiplier by 2.")
        .drawn("┌── └─━ ━━━")
        .does(&[Scores(Cue::Straight, Beyond(3), Raise(2))]),
    Modifier::upgrade("spirit-level", Straights, 4)
        .named("Spirit Level")
        .says("Each straight pays 25 more.")
        .drawn("━━━ ... ━━━")
        .does(&[Scores(Cue::Straight, Each, Points(25))]),
    Modifier::upgrade("meander", Bends, 1)
        .named("Meander")
        .says("A bend pays 60 more if the piece before it turned the other way.")
        .drawn("─┐. .┗┓ ..┗")
        .does(&[Scores(Cue::Zigzag, Each, Points(60))]),
    Modifier::upgrade("hairpin", Bends, 1)
        .named("Hairpin")
        .says("A bend pays 15 more, and raises the multiplier by 1, if the piece before it turned the same way.")
        .drawn("┌┓. ││. ││.")
        .does(&[Scores(Cue::Hairpin, Each, Points(15)), Scores(Cue::Hairpin, Each, Raise(1))]),
    Modifier::upgrade("rapids", Bends, 1)
        .named("Rapids")
        .says("Bends in a row pay more and more: 7, 14, 21 and so on.")
        .drawn("┏┓┏ ┛┗┛ ...")
        .does(&[Scores(Cue::Bend, Streak, Points(7))]),
    Modifier::upgrade("corkscrew", Bends, 1)
        .named("Corkscrew")
        .says("Every 7 bends in a row double the multiplier.")
        .drawn("┌┐. ┘└┐ .┏┘")
        .does(&[Scores(Cue::Bend, InARow(7), Double)]),
    Modifier::upgrade("serpent", Bends, 2)
        .named("Serpent")
        .says("A bend raises the multiplier by 2 if the piece before it turned the other way.")
        .drawn("..┏ .┌┘ ┏┘.")
        .does(&[Scores(Cue::Zigzag, Each, Raise(2))]),
    Modifier::upgrade("pipe-bender", Bends, 3)
        .named("Pipe Bender")
        .says("You have 5 more bends on each board.")
        .drawn("┏.┓ ... ┗.┛")
        .does(&[Stocks("┌┐└┘┌")]),
    Modifier::upgrade("oxbow", Bends, 4)
        .named("Oxbow")
        .says("A piece pays 30 more if it lies beside an earlier part of the pipe.")
        .drawn("──┐ ━━┘ ...")
        .does(&[Scores(Cue::Alongside, Each, Points(30))]),
    Modifier::upgrade("towpath", Border, 1)
        .named("Towpath")
        .says("Each piece on the border pays 30 more.")
        .drawn("... ━━━ ===")
        .does(&[Scores(Cue::Border, Each, Points(30))]),
    Modifier::upgrade("watchtower", Border, 1)
        .named("Watchtower")
        .says("Every 3 pieces on the border raise the multiplier by 2.")
        .drawn("... ──━ ===")
        .does(&[Scores(Cue::Border, Every(3), Raise(2))]),
    Modifier::upgrade("landfall", Border, 1)
        .named("Landfall")
        .says("Each time that the pipe comes to the border, the multiplier rises by 2.")
        .drawn(".│. .┗─ ===")
        .does(&[Scores(Cue::Border, Onset, Raise(2))]),
    Modifier::upgrade("cornerstone", Border, 1)
        .named("Cornerstone")
        .says("A piece in a corner of the board raises the multiplier by 7.")
        .drawn("=│. =┗─ ===")
        .does(&[Scores(Cue::Corner, Each, Raise(7))]),
    Modifier::upgrade("hedgerow", Border, 2)
        .named("Hedgerow")
        .says("Pieces in a row on the border pay more and more: 5, 10, 15 and so on.")
        .drawn("┃.= ┗┓= .┃=")
        .does(&[Scores(Cue::Border, Streak, Points(5))]),
    Modifier::upgrade("culvert", Border, 3)
        .named("Culvert")
        .says("The border has 2 more gaps, and going through any raises the multiplier by 4.")
        .drawn("=.= ━.━ =.=")
        .does(&[Adds(Quantity::Gaps, 2), Scores(Cue::Gap, Each, Raise(4))]),
    Modifier::upgrade("shoreline", Border, 4)
        .named("Shoreline")
        .says("A piece beside an obstacle pays 40 more, and counts as on the border.")
        .drawn("┏━┓ ┃#┃ ...")
        .does(&[
            CountsAs(Cue::BesideRock, Cue::Border),
            Scores(Cue::BesideRock, Each, Points(40)),
        ]),
    Modifier::upgrade("turbine", Fixtures, 1)
        .named("Turbine")
        .says("Each fixture raises the multiplier by 2.")
        .drawn(".│. .O. .│.")
        .does(&[Scores(Cue::Fixture, Each, Raise(2))]),
    Modifier::upgrade("tap", Fixtures, 1)
        .named("Tap")
        .says("Each fixture pays 110 more.")
        .drawn("─O┐ ..│ ...")
        .does(&[Scores(Cue::Fixture, Each, Points(110))]),
    Modifier::upgrade("sprinkler", Fixtures, 1)
        .named("Sprinkler")
        .says("The 3 pieces after a fixture pay 40 more.")
        .drawn("... o━━ ...")
        .does(&[Scores(Cue::Fixture, Wake(3), Points(40))]),
    Modifier::upgrade("grand-tour", Fixtures, 1)
        .named("Grand Tour")
        .says("Every 3 fixtures double the multiplier.")
        .drawn("o─┐ ..o O─┘")
        .does(&[Scores(Cue::Fixture, Every(3), Double)]),
    Modifier::upgrade("surveyor", Fixtures, 2)
        .named("Surveyor")
        .says("Each board has 3 more fixtures.")
        .drawn("O.. ... ..O")
        .does(&[Adds(Quantity::Fixtures, 3)]),
    Modifier::upgrade("garden", Fixtures, 3)
        .named("Garden")
        .says("Each piece beside a fixture pays 45 more.")
        .drawn("┌━┐ ┃o┃ ...")
        .does(&[Scores(Cue::BesideFixture, Each, Points(45))]),
    Modifier::upgrade("junction", Fixtures, 4)
        .named("Junction")
        .says("Each crossing pays 30 more, and counts as a fixture.")
        .drawn(".│. ─O─ .│.")
        .does(&[
            CountsAs(Cue::Crossing, Cue::Fixture),
            Scores(Cue::Crossing, Each, Points(30)),
        ]),
    Modifier::upgrade("apron", Tools, 1)
        .named("Apron")
        .says("You can put a piece aside for later, and have 4 more pieces on each board.")
        .drawn("... =╋= ===")
        .does(&[Adds(Quantity::Pockets, 1), Adds(Quantity::Pieces, 4)]),
    Modifier::upgrade("wrench", Tools, 1)
        .named("Wrench")
        .says("You can turn 6 pieces before you lay them, and have 3 more pieces on each board.")
        .drawn("┌.┓ ... ┗.┘")
        .does(&[Adds(Quantity::Turns, 6), Adds(Quantity::Pieces, 3)]),
    Modifier::upgrade("header-tank", Tools, 1)
        .named("Header Tank")
        .says("The first piece raises the multiplier by 5.")
        .drawn("O.. ┗─┐ ..│")
        .does(&[Scores(Cue::Any, First(1), Raise(5))]),
    Modifier::upgrade("long-haul", Tools, 1)
        .named("Long Haul")
        .says("Once the pipe is 25 pieces long, each piece pays double.")
        .drawn("──┐ ┌─┘ ┗━━")
        .does(&[Scores(Cue::Any, From(25), Scale(200))]),
    Modifier::upgrade("wide-bore", Tools, 1)
        .named("Wide Bore")
        .says("Every piece pays 15 more.")
        .drawn("━┓. .┃. .┗━")
        .does(&[Scores(Cue::Any, Each, Points(15))]),
];
