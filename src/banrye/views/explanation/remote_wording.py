"""What both views say about the remote."""

from __future__ import annotations

from banrye.explain.remote import Obstacle, RemoteExplanation, Way, typed_digits
from banrye.i18n import _, ngettext
from banrye.remote import Route
from banrye.views.numbers import SENTENCE_WIDTH, short, spoken

NOTHING = "–"


def headline(remote: RemoteExplanation) -> str:
    presses = remote.best.presses
    return ngettext(
        "Channel {target} takes {presses} press from channel {start}.",
        "Channel {target} takes {presses} presses from channel {start}.",
        presses,
    ).format(target=spoken(remote.target), presses=spoken(presses), start=remote.start)


def broken_digits(remote: RemoteExplanation) -> str:
    if not remote.broken:
        return _("No button is broken.")
    return _("Broken buttons: {digits}").format(digits=" ".join(map(str, remote.broken)))


def routes_heading() -> str:
    return _("The routes that can win")


def why_these_routes() -> str:
    return _(
        "Typing a channel discards every earlier press, so a route types once or never, then steps with + "
        "or −. On each side only the nearest typable channel matters: one farther away adds at least as "
        "many steps as it saves digits."
    )


def way_name(remote: RemoteExplanation, way: Way) -> str:
    return {
        Way.WALK: _("Walk from {start}").format(start=remote.start),
        Way.BELOW: _("Nearest below"),
        Way.ABOVE: _("Nearest above"),
        Way.DIRECT: _("Type the target"),
    }[way]


def cost_labels() -> list[str]:
    return [_("channel typed"), _("digit presses"), _("steps"), _("total presses")]


def costs(route: Route | None) -> list[str]:
    """One value for each of `cost_labels`."""
    if route is None:
        return [NOTHING, NOTHING, NOTHING, _("no route")]
    digits = typed_digits(route)
    return [short(digits) or NOTHING, str(len(digits)), steps(route) or "0", short(route.presses)]


def steps(route: Route) -> str:
    if not route.steps:
        return ""
    return f"{'+' if route.steps > 0 else '−'} × {short(abs(route.steps))}"


def buttons_heading() -> str:
    return _("Buttons to press")


def buttons(route: Route) -> list[str]:
    """The digits one by one, then the steps as one run. A very long channel loses its middle."""
    return [*short(typed_digits(route), SENTENCE_WIDTH), *filter(None, [steps(route)])]


def nothing_to_press() -> str:
    return _("The television is on the target already, so there is nothing to press.")


def remarks(remote: RemoteExplanation) -> list[str]:
    """Why a route is missing, and whatever else about this input tends to be overlooked."""
    said = [_obstacle(remote.obstacle)] if remote.obstacle else []
    if remote.tied:
        said.append(_("More than one route is shortest; any of them gives the answer."))
    elif remote.winner is Way.WALK and remote.candidates[-1].way is Way.DIRECT:
        said.append(_("The target can be typed, and still it is quicker not to type it."))
    if remote.best.typed == 0:
        said.append(_("Channel 0 is one digit long, so typing it costs one press."))
    elif remote.best.typed is not None and len(typed_digits(remote.best)) != len(str(remote.target)):
        said.append(_("The best channel to type and the target have different numbers of digits."))
    return said


def _obstacle(obstacle: Obstacle) -> str:
    return {
        Obstacle.NO_DIGITS: _("All ten digits are broken, so no channel can be typed, below or above."),
        Obstacle.DIGITS_TOO_HIGH: _(
            "No route from below: even the lowest working digit is higher than the target."
        ),
        Obstacle.ONLY_ZERO: _("No route from above: only 0 works, and it types nothing but channel 0."),
    }[obstacle]
