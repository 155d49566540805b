"""A form's earlier states, for Undo and Redo. They travel with the page too, packed small."""

import base64
import json
import zlib
from dataclasses import dataclass, field, replace

from ...reading import Merger
from .state import FormState

_STEPS = 100
_LARGEST = 50_000_000  # bytes, unpacked


@dataclass
class History:
    past: list[FormState] = field(default_factory=list)
    future: list[FormState] = field(default_factory=list)
    typing: str = ""  # the control that the last step typed into

    @staticmethod
    def unpacked(text: str) -> "History":
        if not text:
            return History()
        past, future, typing = json.loads(zlib.decompressobj().decompress(base64.b64decode(text), _LARGEST))
        return History([FormState(**each) for each in past], [FormState(**each) for each in future], typing)

    def packed(self) -> str:
        text = json.dumps([self.past, self.future, self.typing], default=vars)
        return base64.b64encode(zlib.compress(text.encode())).decode()

    def leave(self, state: FormState, typing: str = "") -> None:
        """Note the state that a change leaves behind. To go on typing in one control is one step."""
        if not typing or typing != self.typing:
            self.past = [*self.past, state][-_STEPS:]
        self.future, self.typing = [], typing

    def travel(self, state: FormState, *, back: bool) -> FormState:
        source, sink = (self.past, self.future) if back else (self.future, self.past)
        if not source:
            return state
        sink.append(state)
        self.typing = ""
        return source.pop()

    def saved(self, before: FormState, after: FormState) -> None:
        """What was a change to the old file is now a change to the new one, so that a save can be undone too."""

        def rebased(state: FormState) -> FormState:
            if before.data != after.data:  # saving wrote something of its own, such as a new file's `ruleset`
                state = state.refilled(Merger().merged(before.data, state.data, after.data))
            return replace(state, base=after.base, base_keys=after.base_keys, digest=after.digest)

        self.typing = ""
        for states in (self.past, self.future):
            states[:] = [rebased(each) if each.digest == before.digest else each for each in states]
