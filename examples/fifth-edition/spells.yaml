# Cantrips
fire_bolt:
  name: Fire Bolt
  icon: small-fire
  level: 0
  school: evocation
  range: 120 ft
  components: V S
  attack: true
  damage: 1d10
  text: >-
    A ranged spell attack deals **1d10 fire** damage, or 2d10 from character level 5. It sets alight a flammable object
    that nobody wears or carries.
light:
  icon: lantern-flame
  level: 0
  school: evocation
  range: Touch
  components: V M
  duration: 1 hour
  text: >-
    An object up to 10 feet across gives bright light for 20 feet, and dim light for 20 more. A foe who holds it avoids
    the spell with a Dexterity save. Casting it again ends it. *Material:* a firefly or glowing moss.
mage_hand:
  name: Mage Hand
  icon: hand
  level: 0
  school: conjuration
  range: 30 ft
  components: V S
  duration: 1 min
  text: >-
    With your action, a ghostly hand moves up to 30 feet and handles an object. It bears 10 pounds, cannot attack or
    work a magic item, and fades if it is more than 30 feet from you.
ray_of_frost:
  name: Ray of Frost
  icon: snowflake
  level: 0
  school: evocation
  range: 60 ft
  components: V S
  attack: true
  damage: 1d8
  text: >-
    A ranged spell attack deals **1d8 cold** damage, or 2d8 from character level 5. A creature that it hits is 10 feet
    slower until your next turn starts.
shocking_grasp:
  name: Shocking Grasp
  icon: focused-lightning
  level: 0
  school: evocation
  range: Touch
  components: V S
  attack: true
  damage: 1d8
  text: >-
    A melee spell attack, with advantage against metal armour, deals **1d8 lightning** damage, or 2d8 from character
    level 5. A creature that it hits has no reactions until its next turn starts.

# 1st level
burning_hands:
  name: Burning Hands
  icon: fire-breath
  level: 1
  school: evocation
  range: Self
  components: V S
  save: dexterity
  damage: 3d6
  text: >-
    Each creature in a 15-foot cone takes **3d6 fire** damage, or half with a Dexterity save. Loose flammable things
    catch fire. *Higher slots:* 1d6 more for each level.
detect_magic:
  name: Detect Magic
  icon: crystal-ball
  level: 1
  school: divination
  range: Self
  components: V S
  duration: 10 min
  text: >-
    *Ritual, concentration.* You sense magic within 30 feet. With an action, you see its aura on anything visible and
    learn its school. A foot of stone, an inch of metal, a sheet of lead or 3 feet of wood or earth blocks it.
mage_armor:
  name: Mage Armor
  icon: bolt-shield
  level: 1
  school: abjuration
  range: Touch
  components: V S M
  duration: 8 hours
  text: >-
    A willing creature in no armour has an Armour Class of **13 + its Dexterity modifier**. Putting on armour ends it.
    *Material:* cured leather.
magic_missile:
  name: Magic Missile
  icon: arrow-cluster
  level: 1
  school: evocation
  range: 120 ft
  components: V S
  text: >-
    Share three darts among creatures that you can see. They all hit at once, for **1d4 + 1 force** damage each.
    *Higher slots:* one more dart for each level.
shield_spell:
  name: Shield
  icon: eye-shield
  level: 1
  school: abjuration
  casting_time: Reaction
  range: Self
  components: V S
  duration: 1 round
  text: >-
    Cast it when an attack hits you or Magic Missile targets you. Until your next turn starts, you have **+5 AC**,
    against that attack too, and Magic Missile does you no harm.
sleep:
  icon: sleep
  level: 1
  school: enchantment
  range: 90 ft
  components: V S M
  duration: 1 min
  text: >-
    Roll **5d8**. Creatures within 20 feet of a point fall unconscious, fewest hit points first, while what is left of
    the roll covers their hit points. Damage, or an action to shake one, wakes it. It passes over the undead, the
    unconscious and those immune to charm. *Higher slots:* 2d8 more for each level. *Material:* sand, rose petals or a cricket.

# 2nd level
misty_step:
  name: Misty Step
  icon: player-teleport
  level: 2
  school: conjuration
  casting_time: Bonus action
  range: Self
  components: V
  text: Teleport to an empty space that you can see within 30 feet.
shatter:
  icon: ringing-bell
  level: 2
  school: evocation
  range: 60 ft
  components: V S M
  save: constitution
  damage: 3d8
  text: >-
    Each creature within 10 feet of a point takes **3d8 thunder** damage, or half with a Constitution save. One made of
    stone, crystal or metal saves with disadvantage. Loose nonmagical objects take the damage too. *Higher slots:* 1d8
    more for each level. *Material:* a chip of mica.

# 3rd level
counterspell:
  icon: cancel
  level: 3
  school: abjuration
  casting_time: Reaction
  range: 60 ft
  components: S
  text: >-
    Cast it when you see a creature casting a spell. That spell fails if its level is no higher than your slot's.
    Otherwise it fails if you pass an Intelligence check against 10 + its level.
fireball:
  icon: fire-bomb
  level: 3
  school: evocation
  range: 150 ft
  components: V S M
  save: dexterity
  damage: 8d6
  text: >-
    Each creature within 20 feet of a point takes **8d6 fire** damage, or half with a Dexterity save. The fire goes
    round corners and lights loose flammable things. *Higher slots:* 1d6 more for each level. *Material:* bat guano and
    sulphur.
