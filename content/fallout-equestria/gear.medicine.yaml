# Bandages, healing potions and healing talismans.

healing_bandage:
  name: Healing Bandage
  also_called: [Bandage]
  category: medicine
  weight: 1
  price: 10
  labels: [bandage]
  summary: Stops bleeding, and slowly closes wounds.
  icon: bandage
  text: Putting it on takes Medicine at MFD 3/4. For 3 hours, each location then heals 1 wound every half hour. It does not mend a crippled part.
  second_hand: true

healing_potion:
  name: Healing Potion
  also_called: [Health Potion]
  category: medicine
  weight: 0.5
  price: 25
  potency: 1
  summary: Heals wounds by the Medicine rank of whoever gives it.
  icon: heart-bottle
  text: It works within an hour of the wound. A crippled limb has to be set first, with Medicine at MFD 3/4.
  second_hand: true

rejuvenation_potion:
  name: Rejuvenation Potion
  category: medicine
  weight: 0.5
  price: 75
  potency: 2
  summary: Heals twice as much as a Healing Potion.
  icon: potion
  text: It works within an hour of the wound. A crippled limb has to be set and splinted first. A whole dose mends a horn.
  second_hand: true

restoration_potion:
  name: Restoration Potion
  category: medicine
  weight: 0.5
  price: 200
  potency: 4
  summary: Heals four times as much as a Healing Potion.
  icon: bottle-tonic-plus
  text: It mends crippled limbs and horns with no need to set them. More than an hour after the wound, it heals 8 wounds at most.
  second_hand: true

healing_talisman:
  name: Healing Talisman
  category: medicine
  weight: 2
  price: 500
  charges: 50
  healing: 3 + 1d8
  draws_rads: 200
  summary: Heals wounds and draws out radiation.
  icon: gem-pendant
  text: >-
    Working it takes Medicine at MFD 3/4 or Magic at MFD 1/2, and a source of magic such as a spark battery.
  second_hand: true

rejuvenation_talisman:
  name: Rejuvenation Talisman
  category: medicine
  weight: 2
  price: 5000
  charges: 20
  healing: 6 + 4d8
  draws_rads: 400
  summary: A stronger talisman, which mends crippled parts and horns.
  icon: gem-pendant
  text: Working it takes Medicine at MFD 1/2 or Magic at MFD 1/4.
  second_hand: true

restoration_talisman:
  name: Restoration Talisman
  category: medicine
  weight: 2
  charges: 1
  summary: Brings one patient back to full health.
  icon: gem-pendant
  text: It clears all poison and radiation too, but leaves taint.
  second_hand: true
