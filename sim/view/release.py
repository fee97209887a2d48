"""What the page says of the offline copy, of a new release and of a site that has moved."""

from sim.app.state import State
from sim.view.markup import NOTHING, Html, join, tag
from sim.view.widgets import button, link, row

_OFFLINE = {
    "ready": "Sim is ready to play offline.",
    "pending": "Sim is not ready to play offline yet. It keeps trying while you are online.",
    "unavailable": "Sim cannot be kept for offline play in this browser or at this address.",
}


def quiet_offer(state: State) -> Html:
    """One line under the shelves."""
    if state.release.has_moved:
        text, action = "Sim may have moved to a new address.", link("#/settings", "See how")
    elif state.release.has_update:
        text, action = _update_text(state), button("update", "Update")
    else:
        return NOTHING
    return tag("div.offer", tag("p", text), action)


def offline_status(state: State) -> Html:
    offline = state.release.offline
    status = tag("p", _OFFLINE[offline], data_offline=offline)
    if not state.release.has_update:
        return status
    return join(status, tag("p", _update_text(state)), row(button("update", "Update")))


def moving_advice(state: State) -> Html:
    if not state.release.has_moved:
        return NOTHING
    text = (
        "This address now leads somewhere else: Sim has moved, or your network wants you to sign "
        "in. Your progress stays at this address, so export it first and import it at the new one."
    )
    return join(tag("p", text), row(button("move", "Go to the new address")))


def _update_text(state: State) -> str:
    if state.store.is_behind:
        return "A new release is ready. Export first, since this visit is not being saved."
    if any(place.screen.is_under_way for place in state.places.values()):
        return "A new release is ready. Updating ends any round that is not saved."
    return "A new release is ready."
