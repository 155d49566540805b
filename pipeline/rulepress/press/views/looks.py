"""Icons, pictures and colours, as addresses and codes that a template can set."""

from ...reading import Map
from ...record import Record
from ...ruleset import dice_of, sort_of
from ..looks import Colour, Said, colour_for, colour_of, file_named, icon_for, icon_in, picture_for, written
from ..templating import View
from .audience import Audience
from .entries import Page
from .records import RecordView

_BLACK, _WHITE = Colour(0, 0, 0), Colour(1, 1, 1)
_DRAWN_DICE = ("d4", "d6", "d8", "d10", "d12", "d20")


class Look(View):
    """`colour` is for bands, and `on_colour` for what is on them. `ink` is for letters on white or on the `tint`."""

    def __init__(self, audience: Audience, kind: str, data: Map, name: str = "", picture: Said | None = None) -> None:
        ruleset = audience.ruleset
        if kind in ("kind", "record"):  # what these say is for their entries
            kind, data = name, Map()
        self._audience = audience
        self._icon = (kind == "table" and _icon_of_chance(data)) or icon_for(ruleset, kind, data)
        self._picture = picture or picture_for(ruleset, kind, data)
        colour = colour_for(ruleset, kind, data)
        self.has_own_colour = "colour" in data
        ink = colour.mixed(0, 0.55) if colour.is_pale else colour
        shades = (colour, _BLACK if colour.is_pale else _WHITE, ink, colour.mixed(1, 0.87), colour.mixed(0, 0.35))
        if audience.saves_ink:
            shades = (_WHITE, _BLACK, _BLACK, _WHITE, _BLACK)
        self.colour, self.on_colour, self.ink, self.tint, self.dark = map(str, shades)
        self.haze = str(_WHITE if audience.saves_ink else colour.mixed(1, 0.72))

    @property
    def style(self) -> str:
        """Its colours as CSS variables, for a `style` attribute."""
        return (
            f"--kind:{self.colour};--on-kind:{self.on_colour};--kind-ink:{self.ink};"
            f"--kind-tint:{self.tint};--kind-haze:{self.haze};--kind-dark:{self.dark}"
        )

    def icon(self, colour: str | None = None) -> str:
        return icon_in(
            str(colour_of(Said(colour or self.ink))), self._icon, self._audience.ruleset, self._audience.access
        )

    @property
    def picture(self) -> str | None:
        return self._picture and file_named(self._picture, self._audience.ruleset, self._audience.access).as_uri()


def _icon_of_chance(table: Map) -> Said | None:
    """Its die or its cards, unless it names an icon."""
    if "icon" in table or not (sort := sort_of(table)):
        return None
    if sort == "deck":
        return Said("mdi:cards-playing")
    die = dice_of(table).removeprefix("1")
    return Said(f"mdi:dice-{die}" if die in _DRAWN_DICE else "mdi:dice-multiple")


def look_of(thing: Page | RecordView, *, of_kind: bool = False) -> Look:
    if of_kind:
        return Look(thing._audience, thing.type if isinstance(thing, RecordView) else thing.kind, Map())
    if isinstance(thing, RecordView):
        return _of_record(thing._audience, thing._thing)
    return Look(thing._audience, thing.kind, thing._data, thing.id)


def _of_record(audience: Audience, record: Record) -> Look:
    """Her portrait is her picture. One that starts from an entry looks like it."""
    is_own = "portrait" in record.ruleset.own_fields(record.type)
    portrait = None if is_own else written(record.ruleset, "record", record.data, "portrait")
    for each in record.held():
        if each.holding and each.holding.field and each.holding.field.basis and audience.may_see(each.kind, each.id):
            return Look(audience, each.kind, each.data, each.id, portrait)
    return Look(audience, record.type, Map(), picture=portrait)


def icon_of(audience: Audience, name: str, colour: str = "#000") -> str:
    return icon_in(str(colour_of(Said(str(colour)))), Said(str(name)), audience.ruleset, audience.access)
