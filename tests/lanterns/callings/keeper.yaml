name: Keeper
summary: She tends the light.
wage: 10 + 2d4
bonuses: {climb: 1, oil_flask: 2}
grants: brass_key
choices:
  hobby: {from: every knack except climb, bonus: 1}
