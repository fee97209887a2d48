"""The form that saves a run, on its result card and in the Hall of Fame."""

from sim.app.state import State
from sim.modes.streak import NAME_FIELD
from sim.player.names import ANONYMOUS, MAX_NAME_LENGTH, first_characters
from sim.view.markup import Html, flag, tag

_COUNTS_FROM = MAX_NAME_LENGTH - 6


def name_form(state: State, *, look: str = "primary") -> Html:
    name = state.drafts.get(NAME_FIELD, state.profile.fame.last_name)
    length = len(first_characters(name, MAX_NAME_LENGTH))
    if length == MAX_NAME_LENGTH:
        label = f"That is the limit of {MAX_NAME_LENGTH} characters."
    elif length >= _COUNTS_FROM:
        label = f"Your name has {length} of its {MAX_NAME_LENGTH} characters."
    else:
        label = f"Name for the Hall of Fame, up to {MAX_NAME_LENGTH} characters"
    field = tag(
        "input",
        id=NAME_FIELD,
        type="text",
        value=name,
        data_most=MAX_NAME_LENGTH,
        placeholder=ANONYMOUS,
        autocomplete="nickname",
        enterkeyhint="done",
        dir="auto",
    )
    is_full = flag(length == MAX_NAME_LENGTH)
    return tag(
        "form.saving",
        tag("label", label, aria_live="polite", data_full=is_full, **{"for": NAME_FIELD}),
        field,
        tag(f"button.button.{look}", "Save", type="submit", data_action="save-run"),
    )
