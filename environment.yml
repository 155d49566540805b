# Python, Pango and Rulepress in one environment. The README's "Print a party" has the commands.
name: rulepress
channels:
  - conda-forge
dependencies:
  - python>=3.11
  - pango
  - harfbuzz  # with its subsetter
  # Its wheels come late to a new Python, and pip would then need a C compiler. This holds Python back until it is built.
  - ruamel.yaml.clib>=0.2.12
  - pip
  - pip:
      - .
