"""Made-up entries in the shape that public JSON databases have: references, lists of paragraphs and nested tables."""


def _reference(name):
    return {"index": name.lower(), "name": name, "url": f"/api/things/{name.lower()}"}


SONGS = [
    {
        "index": f"song-{at}",
        "name": f"Chant {letter}",
        "desc": ["Le chant porte loin sur l'eau.", "Il dure tant que dure le souffle."],
        "range": f"{9 * (at + 1)} mètres",
        "level": at % 4,
        "ritual": at == 2,
        "school": _reference(("Berceuse", "Complainte")[at % 2]),
        "classes": [_reference(name) for name in ("Barde", "Mousse")[: 2 - at % 2]],
        "url": f"/api/songs/song-{at}",
    }
    for at, letter in enumerate("ABCDEFGHI")
]
SONGS[0] |= {
    "desc": ["Les rames se lèvent, et le vent tombe.", "| Dé | Vent |", "|---|---|", "| 1 | Nord |"],
    "higher_level": ["Il porte deux fois plus loin."],
    "echo": {"echo_type": _reference("Brume"), "echo_at_level": {"1": "1d4", "2": "2d4"}},
}
