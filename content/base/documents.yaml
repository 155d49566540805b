# What every ruleset prints. A ruleset can patch, replace or remove these, and add its own.
sheet:
  name: Character sheet
  for: [ruleset, character]
  blank: character

cards:
  name: Cards
  for: [ruleset, character]
  card_size: poker

tokens:
  name: Tokens
  summary: Round counters. A ruleset lists them under pieces.
  for: [ruleset, party]
  card_size: 32x32mm

party:
  name: The party at a glance
  for: party
  landscape: true
  gm_only: true

opponents:
  name: Opponents
  icon: crossed-swords
  colour: "#a34d0a"
  for: [party, encounter, other]
  card_size: poker
  gm_only: true

encounter:
  name: Encounter tracker
  for: [ruleset, party, encounter]
  blank: party
  landscape: true
  gm_only: true

danger:
  name: Danger
  summary: The odds of each one's attacks against each of the other side.
  for: encounter
  landscape: true
  gm_only: true

screen:
  name: GM's screen
  for: [ruleset, party]
  landscape: true
  gm_only: true

rulebook:
  name: Rulebook

house_rules:
  name: House rules
  summary: How a fork differs from what it extends.
  for: [ruleset, party]

handout:
  name: Handout
  for: handout

calibration:
  name: Calibration page
  summary: Measures how far a printer moves the back of a sheet.
  on_request: true
