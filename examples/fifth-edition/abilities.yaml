strength: {summary: Muscle and athletic power., icon: muscle-up}
dexterity: {summary: "Reflexes, balance and deft hands.", icon: run-fast}
constitution: {summary: Health and stamina., icon: hearts}
intelligence: {summary: Memory and reasoning., icon: book}
wisdom: {summary: Awareness and intuition., icon: eyeball}
charisma: {summary: Force of personality., icon: crown}
