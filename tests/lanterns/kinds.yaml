knack:
  values:
    grade: "grades[this]"
    dice: grade + 1
calling: {}
charm: {}
