marks: {of: game, formula: 5}
marks_left: marks - sum(grades[each] for each in every knack) - sum((held charm where origin == 'bought').price)
oil_flask: {formula: 3 + mend, unit: gills}
oil_in_store: {of: party, formula: sum(characters.state.oil)}
