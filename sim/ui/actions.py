"""What a button does. The page's `data-action` holds its value, so a value never changes."""

from enum import StrEnum


class Action(StrEnum):
    """A feature lists the actions that only it has in a subclass of its own."""


class Do(Action):
    """Those that the app answers itself, and then those that several features have."""

    HELP, CLOSE, QR, ESCAPE, PICTURE = "help", "close", "qr", "escape", "picture"
    RESULT, DISMISS, UPDATE, MOVE = "result", "dismiss", "update", "move"
    AGAIN, SHARE, CONFIRM, MORE = "again", "share", "confirm", "more"
    EARLIER, LATER, REVIEW = "earlier", "later", "review"
    WHY, VERDICTS, BRUSH, END_TURN = "why", "verdicts", "brush", "end-turn"


class Aid(Action):
    UNDO, HINT, RESTART = "undo", "hint", "restart"
