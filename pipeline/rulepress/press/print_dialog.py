"""What a PDF asks of the print dialog: viewer preferences, as in ISO 32000-1, table 150."""

EDGES = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


def print_preferences(backs: str) -> dict[str, str]:
    """Without backs it does not ask for one side, since the choice is then the reader's."""
    return {"PrintScaling": "/None"} | ({"Duplex": EDGES[backs]} if backs in EDGES else {})
