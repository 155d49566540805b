name: Mute
summary: She cannot speak.
source: Rulebook
requires:
  no_alicorn: {that: "'alicorn' not in race.labels", text: not to be an alicorn}
