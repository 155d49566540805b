brass_key: {summary: It opens the lamp room.}
gull_feather:
  levels: 2
  price: level
  bonuses: {oil_flask: level}
