strength: {abbreviation: STR}
perception: {abbreviation: PER}
endurance: {abbreviation: END}
charisma: {abbreviation: CHA}
intelligence: {abbreviation: INT}
agility: {abbreviation: AGI}
luck: {abbreviation: LUCK, most_bought: 10}
