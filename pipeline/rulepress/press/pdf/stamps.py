"""WeasyPrint draws an SVG afresh wherever it is a background. A deck repeats few icons, so each is drawn once."""

from typing import Any

from weasyprint import draw
from weasyprint.draw import draw_background_image
from weasyprint.images import SVGImage


def stamp_icons() -> None:
    draw.draw_background_image = _draw_background_image


def _draw_background_image(stream: Any, layer: Any, style: Any) -> None:
    if not isinstance(layer.image, SVGImage) or 0 in layer.size or tuple(layer.repeat) != ("no-repeat",) * 2:
        draw_background_image(stream, layer, style)
        return
    width, height = layer.size
    stamps = vars(stream._resources).setdefault("stamps", {})  # all pages have the same resources
    if (key := (layer.image, round(width, 3), round(height, 3))) not in stamps:
        stamps[key] = stream.add_group(-width, -height, 3 * width, 3 * height)
        layer.image.draw(stamps[key], width, height, style)
    with stream.artifact(), stream.stacked():
        if not layer.unbounded:
            stream.rectangle(*layer.painting_area)
            stream.clip()
            stream.end()
        stream.transform(
            e=layer.position[0] + layer.positioning_area[0], f=layer.position[1] + layer.positioning_area[1]
        )
        stream.draw_x_object(stamps[key].id)
