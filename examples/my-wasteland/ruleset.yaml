name: My Wasteland
id: my-wasteland
version: "1.0"
summary: House rules for a game about a caravan on the salt flats.
credits: An example fork, by the Rulepress maintainers. Its rules are made up, and are not the book's.
licence: MIT
extends: fallout-equestria
options: {luck_boost: 5}
