name: Scavenger
