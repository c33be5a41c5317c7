"""The menus, as data. A command's name is the method that carries it out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Command:
    name: str
    label: str
    keys: str = ""
    in_class: bool = True  # it needs an open class, and is a method of OpenClass
    checkable: bool = False


def anywhere(name: str, label: str, keys: str = "", *, checkable: bool = False) -> Command:
    return Command(name, label, keys, in_class=False, checkable=checkable)


MENUS: dict[str, tuple[Command | None, ...]] = {
    "&Class": (
        anywhere("go_home", "Home", "Ctrl+W"),
        Command("console", "Console", "Ctrl+G"),
        Command("debrief", "Debrief", "Ctrl+B"),
        Command("continue_to", "Continue to the next module…", "Ctrl+M"),
        anywhere("campaigns", "Campaigns"),
        None,
        anywhere("import_class", "Import a class or script…", "Ctrl+O"),
        Command("export", "Export this class…"),
        anywhere("gradebook", "Results for a gradebook…"),
        anywhere("students", "Students…"),
        anywhere("card_library", "Card library"),
        anywhere("print_centre", "Print centre", "Ctrl+P"),
        None,
        anywhere("close", "Quit", "Ctrl+Q"),
    ),
    "&Game": (
        Command("undo", "Undo", "Ctrl+Z"),
        Command("redo", "Redo", "Ctrl+Shift+Z; Ctrl+Y"),
        None,
        Command("correct", "Correct a tracker…", "Ctrl+E"),
        Command("hands", "Look behind the cover…", "Ctrl+L"),
        Command("note", "Write a note", "F2"),
        anywhere("lookup", "Look up a card or rule…", "Ctrl+K"),
        anywhere("dice", "Dice…", "Ctrl+D"),
        None,
        Command("timer", "Start or pause the timer", "F3"),
        Command("reset_timer", "Reset the timer", "Shift+F3"),
        Command("timer_length", "Length of the timer…"),
        None,
        Command("just_trackers", "Switch to Just trackers"),
        Command("end_now", "End now…", "Ctrl+."),
    ),
    "&Tables": (
        Command("overview", "All tables", "F4"),
        Command("next_table", "Next table", "PgDown"),
        Command("previous_table", "Previous table", "PgUp"),
        Command("pass_speaker", "Pass to the next speaker", "F9"),
        None,
        Command("in_step", "Teams move in step", checkable=True),
        Command("on_paper", "Students referee this table", checkable=True),
        Command("add_team", "Add a team to this race…"),
        Command("add_tables", "Add tables…"),
        Command("drop_table", "Drop this table"),
        Command("restore_tables", "Bring back dropped tables"),
    ),
    "&Room": (
        Command("projector", "Open or close the projector", "F5"),
        Command("swap", "Swap the two displays", "F6"),
        Command("blank", "Blank the projector", "F7", checkable=True),
        anywhere("one_screen", "One screen: the room can see this display", "F8", checkable=True),
        Command("scoreboard", "Scoreboard", "F11", checkable=True),
        Command("windowed", "Projector in a plain window", checkable=True),
        None,
        Command("copy_text", "Copy as text", "Ctrl+Shift+C"),
        Command("copy_image", "Copy as image", "Ctrl+Shift+I"),
        Command("copy_for_team", "Copy as text for this team alone", "Ctrl+Shift+T"),
    ),
    "&View": (
        anywhere("dark", "Dark", checkable=True),
        anywhere("light", "Light", checkable=True),
        anywhere("contrast", "High contrast", checkable=True),
        None,
        anywhere("larger", "Larger text", "Ctrl+=; Ctrl++"),
        anywhere("smaller", "Smaller text", "Ctrl+-"),
        Command("room_larger", "Larger text on the projector", "Ctrl+Alt+="),
        Command("room_smaller", "Smaller text on the projector", "Ctrl+Alt+-"),
        None,
        anywhere("suggestions", "Suggestions in the Guide", checkable=True),
    ),
    "&Help": (
        anywhere("shortcuts", "Keyboard shortcuts", "F1"),
        anywhere("about", "About Facilitator"),
    ),
}

CONSOLE_KEYS = (
    ("The letter on a button", "Choose that action"),
    ("J, T", "+2 for reasoning, +1 for a tool"),
    ("Enter", "Roll or confirm"),
    ("Digits, then Enter", "Use the face rolled on the table"),
    ("N", "Next turn"),
    ("Esc", "Cancel, or take a card off the projector"),
    ("] and [", "Next and previous table"),
    ("Left, Right", "Turn the briefing's slides"),
    ("Tab", "Move between controls"),
)
