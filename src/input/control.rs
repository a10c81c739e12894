//! Everything that a key or button can do, and the one table of what does it.

use super::Scope;
use crate::game::{Board, Pos, Side};
use crate::i18n::{gettext, pgettext};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// Move the cursor by one cell.
    Step(Side),
    /// Move the cursor to that edge of the board.
    Jump(Side),
    Place,
    /// A click or a tap on a cell.
    PressCell(Pos),
    /// The pointer's other button, on a cell or on the frame.
    SecondaryPress(Option<Pos>),
    FastFlow,
    Hint,
    ChangeQueue,
    OpenEnd,
    Pause,
    /// Start the board again with the same pieces.
    Restart,
    /// Close the menu or dialog, or else go back.
    Dismiss,
    Menu,
    SayQueue,
    SayOpenEnd,
    SayStatus,
    SayRow,
    PreviousMove,
    NextMove,
    PutBack,
    NewGame,
    Records,
    Open,
    Export,
    Back,
    Home,
    Help,
    Fullscreen,
    Mute,
    Preferences,
    Shortcuts,
    Close,
    Quit,
    /// Undo a step that has put work aside.
    BringBack,
    Paste,
    /// Go to one end of a long list.
    ToTop,
    ToBottom,
    Undo,
    Redo,
    Erase,
    /// Choose the editor's brush that has this place.
    Brush(usize),
    PreviousBrush,
    NextBrush,
    Turn,
    Test,
    /// Pick the kind of piece that has this place in a puzzle's tray.
    Piece(usize),
    PreviousPiece,
    NextPiece,
    /// Draw a puzzle's pipe one cell on, from the cursor or from the stroke under way.
    Draw(Side),
    /// The pointer has dragged a stroke to this cell.
    DrawTo(Pos),
    /// What held a stroke has been let go.
    EndStroke,
    TakeBack,
    TakeAllBack,
    UndoMove,
    RedoMove,
    /// Put the next piece of a stock aside.
    Pocket,
    TurnPiece,
    /// Say why the cursor's cell pays what it does.
    Explain,
    /// The same, for whichever cell is pressed next.
    PickToExplain,
    Upgrades,
}

/// A control's row of the table. Keys are spelt as GTK's accelerators, with spaces between them.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub control: Control,
    pub keys: &'static str,
    /// Its name in the settings, if the player can rebind it.
    pub id: Option<&'static str>,
    /// Empty if it has none.
    pub button: &'static str,
    /// Its keys for two people on one keyboard. Letters go by where they are in QWERTY.
    pub left_half: &'static str,
    pub right_half: &'static str,
    /// The action that it sets off, unless it works a cursor or the focus.
    pub action: Option<&'static str>,
    /// The one scope in which its keys are its own, if they are not everywhere.
    pub scope: Option<Scope>,
}

#[rustfmt::skip]
pub(super) const TABLE: &[Row] = {
    use Control::*;
    use Side::{Down, Left, Right, Up};
    &[
        row(Step(Left), "Left KP_Left KP_4").rebindable("left").button("left").halves("a", "Left"),
        row(Step(Right), "Right KP_Right KP_6").rebindable("right").button("right").halves("d", "Right"),
        row(Step(Up), "Up KP_Up KP_8").rebindable("up").button("up").halves("w", "Up"),
        row(Step(Down), "Down KP_Down KP_2").rebindable("down").button("down").halves("s", "Down"),
        row(Jump(Left), "Home KP_Home KP_7").rebindable("row-start"),
        row(Jump(Right), "End KP_End KP_1").rebindable("row-end"),
        row(Jump(Up), "Page_Up KP_Page_Up KP_9").rebindable("column-start"),
        row(Jump(Down), "Page_Down KP_Page_Down KP_3").rebindable("column-end"),
        row(Place, "space Return KP_Space KP_Enter ISO_Enter KP_Begin KP_5").rebindable("place").button("A").halves("space", "Return KP_Enter"),
        row(FastFlow, "f").rebindable("fast-flow").button("X").halves("f", "BackSpace").action("win.request-fast-flow"),
        row(Hint, "h").rebindable("hint").button("Y").action("win.hint"),
        row(ChangeQueue, "c").rebindable("change-queue").button("RB").action("win.change-queue"),
        row(OpenEnd, "e").rebindable("open-end").button("LB").halves("e", "Delete KP_Delete").action("win.go-to-open-end"),
        row(Pause, "p").rebindable("pause").button("Start").action("win.pause"),
        row(Restart, "r").rebindable("restart").action("win.restart"),
        row(Dismiss, "").rebindable("back").button("B"),
        row(Menu, "").rebindable("menu").button("Select"),
        row(SayQueue, "n").rebindable("say-queue").action("win.say-queue"),
        row(SayOpenEnd, "o").rebindable("say-open-end").action("win.say-open-end"),
        row(SayStatus, "s").rebindable("say-status").action("win.say-status"),
        row(SayRow, "l").rebindable("say-row").action("win.say-row"),
        row(PreviousMove, "comma").rebindable("previous-move").button("LT").action("win.step-back"),
        row(NextMove, "period").rebindable("next-move").button("RT").action("win.step-forward"),

        row(PutBack, "Escape"),
        row(NewGame, "<Control>n").action("app.new-game"),
        row(Records, "<Control>h").action("app.scores"),
        row(Open, "<Control>o").action("app.open"),
        row(Export, "<Control>s").action("win.export"),
        row(Back, "<Alt>Left").action("win.back"),
        row(Home, "<Alt>Home").action("win.home"),
        row(Help, "F1").action("app.help"),
        row(Fullscreen, "F11").action("win.fullscreen"),
        row(Mute, "m <Control>m").action("app.sound"),
        row(Preferences, "<Control>comma").action("app.preferences"),
        row(Shortcuts, "<Control>question").action("app.shortcuts"),
        row(Close, "<Control>w").action("window.close"),
        row(Quit, "<Control>q q").action("win.request-quit"),
        row(BringBack, "<Control>z").action("win.bring-back"),
        row(Paste, "<Control>v").action("win.paste-level"),
        row(Undo, "<Control>z").action("editor.undo").only_in(Scope::Editor),
        row(Redo, "<Control><Shift>z <Control>y").action("editor.redo").only_in(Scope::Editor),
        row(Erase, "Delete BackSpace").action("editor.erase").only_in(Scope::Editor),
        row(PreviousBrush, "bracketleft").action("editor.previous-brush").only_in(Scope::Editor),
        row(NextBrush, "bracketright").action("editor.next-brush").only_in(Scope::Editor),
        row(Turn, "t").action("editor.turn").only_in(Scope::Editor),
        row(Test, "F5").action("editor.test").only_in(Scope::Editor),

        row(PreviousPiece, "bracketleft").action("win.previous-piece").only_in(Scope::Tray),
        row(NextPiece, "bracketright").action("win.next-piece").only_in(Scope::Tray),
        row(TakeBack, "Delete BackSpace").action("win.take-back").only_in(Scope::Tray),
        row(TakeAllBack, "").action("win.restart").only_in(Scope::Tray),
        row(UndoMove, "<Control>z").action("win.undo").only_in(Scope::Tray),
        row(RedoMove, "<Control><Shift>z <Control>y").action("win.redo").only_in(Scope::Tray),
        row(Pocket, "a").action("win.pocket").only_in(Scope::Stock),
        row(TurnPiece, "t").action("win.turn-piece").only_in(Scope::Stock),
        row(Explain, "w").action("win.explain").only_in(Scope::Stock),
        row(PickToExplain, "question").action("win.pick-to-explain").only_in(Scope::Stock),
        row(Upgrades, "u").action("win.upgrades").only_in(Scope::Stock),
    ]
};

const fn row(control: Control, keys: &'static str) -> Row {
    Row {
        control,
        keys,
        id: None,
        button: "",
        left_half: "",
        right_half: "",
        action: None,
        scope: None,
    }
}

impl Row {
    const fn rebindable(self, id: &'static str) -> Self {
        Self {
            id: Some(id),
            ..self
        }
    }

    const fn button(self, button: &'static str) -> Self {
        Self { button, ..self }
    }

    const fn halves(self, left_half: &'static str, right_half: &'static str) -> Self {
        Self {
            left_half,
            right_half,
            ..self
        }
    }

    const fn only_in(self, scope: Scope) -> Self {
        let scope = Some(scope);
        Self { scope, ..self }
    }

    const fn action(self, action: &'static str) -> Self {
        Self {
            action: Some(action),
            ..self
        }
    }
}

impl Control {
    /// The keyboard shortcuts, which are not the player's to rebind.
    pub fn shortcuts() -> impl Iterator<Item = Self> {
        TABLE
            .iter()
            .filter(|row| row.id.is_none())
            .map(|row| row.control)
    }

    pub(super) fn row(self) -> Row {
        let listed = TABLE.iter().find(|row| row.control == self);
        listed.copied().unwrap_or(row(self, ""))
    }

    pub fn action(self) -> Option<&'static str> {
        self.row().action
    }

    /// The keys that GTK should show in menus, and obey in dialogs.
    pub fn accelerators(self) -> Vec<&'static str> {
        // A bare letter would fire while text is typed.
        // And Paste would take its keys from a text field.
        let is_safe = |keys: &&str| keys.len() > 1 && self.scope().is_none() && self != Self::Paste;
        self.row().keys.split(' ').filter(is_safe).collect()
    }

    /// The one scope in which its keys work, unless they do in all.
    pub fn scope(self) -> Option<Scope> {
        self.row().scope
    }

    /// What the pad's buttons for a race do in a puzzle.
    const WITH_TRAY: [(Self, Self); 6] = [
        (Self::FastFlow, Self::TakeBack),
        (Self::OpenEnd, Self::PreviousPiece),
        (Self::ChangeQueue, Self::NextPiece),
        (Self::PreviousMove, Self::UndoMove),
        (Self::NextMove, Self::RedoMove),
        (Self::Pause, Self::Menu),
    ];

    /// What the buttons that a run has no other use for do in it.
    const WITH_STOCK: [(Self, Self); 3] = [
        (Self::ChangeQueue, Self::Pocket),
        (Self::PreviousMove, Self::Explain),
        (Self::NextMove, Self::TurnPiece),
    ];

    /// What the pad's buttons for play do in the editor.
    pub const IN_EDITOR: [(Self, Self); 7] = [
        (Self::FastFlow, Self::Turn),
        (Self::Hint, Self::Erase),
        (Self::OpenEnd, Self::PreviousBrush),
        (Self::ChangeQueue, Self::NextBrush),
        (Self::PreviousMove, Self::Undo),
        (Self::NextMove, Self::Redo),
        (Self::Pause, Self::Test),
    ];

    /// What two of the pad's buttons do in a list of levels.
    const IN_MY_LEVELS: [(Self, Self); 2] = [
        (Self::PreviousMove, Self::ToTop),
        (Self::NextMove, Self::ToBottom),
    ];

    /// The controls whose buttons do something else in `scope`, each with what that is.
    pub fn replacements(scope: Scope) -> &'static [(Self, Self)] {
        match scope {
            Scope::Editor => &Self::IN_EDITOR,
            Scope::MyLevels => &Self::IN_MY_LEVELS,
            Scope::Tray => &Self::WITH_TRAY,
            Scope::Stock => &Self::WITH_STOCK,
            _ => &[],
        }
    }

    /// The control whose button it has on a pad. That is itself, unless it borrows one.
    pub fn lender(self) -> Self {
        let borrowed = self.scope().map_or(&[][..], Self::replacements);
        borrowed
            .iter()
            .find(|(_, does)| *does == self)
            .map_or(self, |(usual, _)| *usual)
    }

    /// What this control's button does in `scope`.
    pub(super) fn in_scope(self, scope: Scope) -> Self {
        let replaced = Self::replacements(scope)
            .iter()
            .find(|(usual, _)| *usual == self);
        replaced.map_or(self, |(_, does)| *does)
    }

    /// Whether a pad needs it to get about the pages and dialogs.
    pub(super) fn works_the_focus(self) -> bool {
        matches!(
            self,
            Self::Step(_) | Self::Place | Self::Dismiss | Self::Menu
        )
    }

    pub fn moves_cursor(self) -> bool {
        matches!(self, Self::Step(_) | Self::Jump(_))
    }

    /// Whether it goes one step through a history, and so again and again while it is held.
    pub(super) fn steps_through_moves(self) -> bool {
        matches!(
            self,
            Self::Undo
                | Self::Redo
                | Self::UndoMove
                | Self::RedoMove
                | Self::PreviousMove
                | Self::NextMove
        )
    }

    /// Whether each of two players has this control for themselves.
    pub fn is_per_player(self) -> bool {
        matches!(
            self,
            Self::Step(_) | Self::Place | Self::FastFlow | Self::OpenEnd
        )
    }

    /// The control with its side changed, if it has one.
    pub fn map_side(self, change: impl FnOnce(Side) -> Side) -> Self {
        match self {
            Self::Step(side) => Self::Step(change(side)),
            Self::Jump(side) => Self::Jump(change(side)),
            Self::Draw(side) => Self::Draw(change(side)),
            _ => self,
        }
    }

    /// Where a step or a jump leaves the cursor. It stops at the board's edge.
    pub fn move_cursor(self, cursor: Pos, board: &Board) -> Pos {
        let (side, distance) = match self {
            Self::Step(side) => (side, 1),
            Self::Jump(side) => (side, Board::MAX_SIDE as isize),
            _ => return cursor,
        };
        let along = |index: usize, by: i8, count: usize| {
            index
                .saturating_add_signed(isize::from(by) * distance)
                .min(count - 1)
        };
        let (across, down) = side.offset();
        Pos::new(
            along(cursor.column, across, board.columns()),
            along(cursor.row, down, board.rows()),
        )
    }

    pub fn title(self) -> String {
        match self {
            Self::Step(Side::Left) => pgettext("shortcut", "Move left"),
            Self::Step(Side::Right) => pgettext("shortcut", "Move right"),
            Self::Step(Side::Up) => pgettext("shortcut", "Move up"),
            Self::Step(Side::Down) => pgettext("shortcut", "Move down"),
            Self::Jump(Side::Left) => pgettext("shortcut", "Jump to the left edge"),
            Self::Jump(Side::Right) => pgettext("shortcut", "Jump to the right edge"),
            Self::Jump(Side::Up) | Self::ToTop => pgettext("shortcut", "Jump to the top"),
            Self::Jump(Side::Down) | Self::ToBottom => pgettext("shortcut", "Jump to the bottom"),
            Self::Place | Self::PressCell(_) | Self::SecondaryPress(_) => {
                pgettext("shortcut", "Place the next piece")
            }
            Self::FastFlow => gettext("Fast Flow"),
            Self::Hint => gettext("Hint"),
            Self::ChangeQueue => pgettext("shortcut", "Change queue in Marathon"),
            Self::OpenEnd => pgettext("shortcut", "Jump to the open end of the pipe"),
            Self::Pause => pgettext("shortcut", "Pause or resume"),
            Self::Restart => pgettext("shortcut", "Try again with the same pieces"),
            Self::Dismiss | Self::Back => gettext("Back"),
            Self::Menu => gettext("Main Menu"),
            Self::SayQueue => pgettext("shortcut", "Speak the queue"),
            Self::SayOpenEnd => pgettext("shortcut", "Speak where the open end is"),
            Self::SayStatus => pgettext("shortcut", "Speak the status"),
            Self::SayRow => pgettext("shortcut", "Speak the cursor’s row"),
            Self::BringBack => pgettext("shortcut", "Undo Try Again, Delete or Reset"),
            Self::PreviousMove => gettext("Previous Move"),
            Self::NextMove => gettext("Next Move"),
            Self::PutBack => pgettext("shortcut", "Put a dragged piece back"),
            Self::NewGame => gettext("New Game"),
            Self::Records => gettext("Records"),
            Self::Open => gettext("Open a Replay or Level"),
            Self::Export => gettext("Export Replay"),
            Self::Home => gettext("Start Page"),
            Self::Help => gettext("How to Play"),
            Self::Fullscreen => gettext("Fullscreen"),
            Self::Mute => pgettext("shortcut", "Turn all sound off or on"),
            Self::Preferences => gettext("Preferences"),
            Self::Shortcuts => gettext("Keyboard Shortcuts"),
            Self::Close => pgettext("shortcut", "Close the window"),
            Self::Quit => gettext("Quit"),
            Self::Paste => gettext("Paste a Challenge or Levels"),
            Self::Undo | Self::UndoMove => gettext("Undo"),
            Self::Redo | Self::RedoMove => gettext("Redo"),
            Self::Erase => gettext("Eraser"),
            Self::Brush(_) => pgettext("shortcut", "Choose a brush"),
            Self::PreviousBrush => pgettext("shortcut", "Previous brush"),
            Self::NextBrush => pgettext("shortcut", "Next brush"),
            Self::Turn => pgettext("shortcut", "Turn the brush"),
            Self::Test => pgettext("shortcut", "Test the level"),
            Self::Piece(_) => pgettext("shortcut", "Pick a piece from the tray"),
            Self::Draw(_) | Self::DrawTo(_) | Self::EndStroke => {
                pgettext("shortcut", "Draw the pipe")
            }
            // Translators: these three are also shown beside a gamepad’s buttons. Keep them short.
            Self::PreviousPiece => pgettext("shortcut", "Previous piece"),
            Self::NextPiece => pgettext("shortcut", "Next piece"),
            Self::TakeBack => pgettext("shortcut", "Take back"),
            // Translators: returns every piece of a puzzle to the tray.
            Self::TakeAllBack => gettext("Take All Back"),
            // Translators: keeps the next piece for later. These three are also shown beside a gamepad’s buttons. Keep them short.
            Self::Pocket => gettext("Put Aside"),
            Self::TurnPiece => pgettext("piece", "Turn"),
            // Translators: says why a cell pays the points that it does.
            Self::Explain => gettext("Explain"),
            Self::PickToExplain => gettext("Pick a Cell to Explain"),
            Self::Upgrades => gettext("Upgrades"),
        }
    }
}
