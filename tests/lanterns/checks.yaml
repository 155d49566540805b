overspent: {that: marks_left >= 0, message: "She has only {{ marks }} marks to spend.", at: grades}
