"""What any page shows of a record or a ruleset that has not opened: its problems, and the others to choose from."""

from collections.abc import Mapping

from flask import render_template

from ..folder import OpenedRecord, OpenedRuleset


def unopened(
    chosen: OpenedRecord | OpenedRuleset,
    field: str,
    label: str,
    records: Mapping[str, OpenedRecord],
    rulesets: Mapping[str, OpenedRuleset],
) -> str:
    return render_template("unopened.html", chosen=chosen, field=field, label=label, records=records, rulesets=rulesets)
