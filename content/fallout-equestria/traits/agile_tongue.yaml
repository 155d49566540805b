name: Agile Tongue
bonuses: {lockpicking: 5, science: 5}
effects:
  nimble: {target: lockpicking, cancel: [race, penalty]}
