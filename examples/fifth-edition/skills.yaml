acrobatics: {ability: dexterity, summary: Tumble or keep your footing.}
animal_handling: {name: Animal Handling, ability: wisdom, summary: Calm or control a beast.}
arcana: {ability: intelligence, summary: Recall lore of magic and the planes.}
athletics: {ability: strength, summary: "Climb, jump and swim."}
deception: {ability: charisma, summary: Hide the truth.}
history: {ability: intelligence, summary: Recall past people and events.}
insight: {ability: wisdom, summary: Read what someone intends.}
intimidation: {ability: charisma, summary: Get your way by threats.}
investigation: {ability: intelligence, summary: Reason from clues.}
medicine: {ability: wisdom, summary: "Steady the dying, or name an illness."}
nature: {ability: intelligence, summary: "Recall lore of land, life and weather."}
perception: {ability: wisdom, summary: Notice what is there.}
performance: {ability: charisma, summary: Entertain a crowd.}
persuasion: {ability: charisma, summary: Win someone over in good faith.}
religion: {ability: intelligence, summary: Recall lore of gods and rites.}
sleight_of_hand: {name: Sleight of Hand, ability: dexterity, summary: "Palm, plant or pilfer a thing."}
stealth: {ability: dexterity, summary: Go unseen and unheard.}
survival: {ability: wisdom, summary: "Track, hunt and find the way."}
