# Four of the SRD's conditions. The table applies them, by giving a roll advantage or disadvantage.
frightened:
  icon: emoticon-frown
  text: You cannot choose to move nearer to what you fear. While it is in sight, your checks and attacks have disadvantage.
poisoned:
  icon: bottle-tonic-skull
  text: Your attacks and ability checks have disadvantage.
prone:
  icon: falling
  text: >-
    You can only crawl until you stand, and your attacks have disadvantage. Attacks on you have advantage from within
    5 feet, and disadvantage from farther off.
unconscious:
  icon: sleep
  text: >-
    You drop what you hold and fall prone. You are unaware, cannot act, react, move or speak, and fail Strength and
    Dexterity saves. Attacks on you have advantage, and a hit from within 5 feet is critical.
