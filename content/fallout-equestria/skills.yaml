dig: {attribute: strength, racial: true}
melee: {attribute: strength}
energy_weapons: {name: Energy Weapons, attribute: perception}
explosives: {attribute: perception}
lockpicking: {attribute: perception}
big_guns: {name: Big Guns, attribute: endurance}
survival: {attribute: endurance}
unarmed: {attribute: endurance}
mercantile: {attribute: charisma}
speechcraft: {attribute: charisma}
magic: {attribute: intelligence, racial: true}
medicine: {attribute: intelligence}
repair: {attribute: intelligence}
science: {attribute: intelligence}
flight: {attribute: agility, racial: true}
small_guns: {name: Small Guns, attribute: agility}
sneak: {attribute: agility}
