leather:
  {category: light, cost: 10, protection: 11, weight: 10, summary: Add your Dexterity modifier.}
studded_leather:
  {category: light, cost: 45, protection: 12, weight: 13, summary: Add your Dexterity modifier.}
scale_mail:
  {category: medium, cost: 50, protection: 14, noisy: true, weight: 45, summary: "Add your Dexterity modifier, up to +2."}
chain_mail:
  {category: heavy, cost: 75, protection: 16, strength_needed: 13, noisy: true, weight: 55, summary: Dexterity does not count.}
plate:
  {icon: knight-helmet, category: heavy, cost: 1500, protection: 18, strength_needed: 15, noisy: true, weight: 65,
   summary: Dexterity does not count.}
shield:
  {icon: round-shield, category: shield, cost: 10, protection: 2, weight: 6, summary: It adds to your AC and takes one hand.}
