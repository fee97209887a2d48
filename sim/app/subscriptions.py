"""What a screen can listen for. Each runs for as long as the state asks for it."""

from dataclasses import dataclass, field

from sim.app.events import Event
from sim.engine import Rules


@dataclass(frozen=True)
class Timer:
    """Sends its event once. While the same event is asked for, the same timer runs on."""

    event: Event
    delay_ms: int = field(compare=False)


@dataclass(frozen=True)
class EachMinute:
    """Brings the state's date and time up to the clock."""


@dataclass(frozen=True)
class TableDownload:
    """Ends with a `TableFetched`."""

    rules: Rules


Subscription = Timer | EachMinute | TableDownload
