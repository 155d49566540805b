keepsake:
  name: Keepsake
  summary: Something from before, which she will not sell.
