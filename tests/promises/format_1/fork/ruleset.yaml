name: My Wasteland
id: my-wasteland
version: "1"
format: 1
extends: fallout-equestria
options: {luck_boost: 5}
