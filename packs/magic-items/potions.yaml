- name: Elixir of Health
  type: power
  folder: Potions
  img: icons/svg/regen.svg
  system:
    description: Ends blindness, deafness, disease and poisoning.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      cures: [blinded, deafened, diseased, poisoned]
      ruling: The GM also ends madness and Feeblemind.

- name: Oil of Slipperiness
  type: power
  folder: Potions
  img: icons/svg/regen.svg
  system:
    description: For eight hours the wearer cannot be grabbed, bound or webbed.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      cures: [grappled, restrained]
      ruling: The GM rules on a floor that is coated with it.
      effect: { wards: { conditions: [grappled, restrained] }, duration: { base: 480 } }

- name: Potion of Climbing
  type: power
  folder: Potions
  img: icons/svg/walk.svg
  system:
    description: The drinker climbs sheer walls at a rate of 6 for a turn and 5d4 rounds.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      ruling: The GM rolls a small chance of slipping, greater in armor.
      effect: { movement: { climb: 6 }, duration: { base: 10 }, durationDice: 5d4 }

- name: Potion of Extra-Healing
  type: power
  folder: Potions
  img: icons/svg/regen.svg
  system:
    description: Heals 3d8+3 hit points when drunk whole.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      hitPoints: { change: healing, formula: 3d8+3 }
      ruling: The GM allows it to be taken in thirds, for 1d8 each.

- name: Potion of Fire Breath
  type: power
  folder: Potions
  img: icons/svg/fire.svg
  system:
    description: The drinker breathes a tongue of flame 20 feet long, for 1d10. A save halves it.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: area
      area: { shape: cone, size: { base: 20 }, width: 10, fromCaster: true }
      targets: { base: 0 }
      save: { category: breath, success: half, threat: dodged }
      hitPoints: { formula: 1d10, damageType: fire }
      ruling: >-
        This is one draught. The GM allows up to three at once for more dice and reach, and burns one who holds it in
        for an hour.

- name: Potion of Flying
  type: power
  folder: Potions
  img: icons/svg/wing.svg
  system:
    description: The drinker flies at a rate of 18 for 1d4+4 turns.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      ruling: The GM halves the rate when climbing and doubles it when diving.
      effect: { movement: { fly: 18 }, duration: { base: 40 }, durationDice: 1d31+9 }

- name: Potion of Healing
  type: power
  folder: Potions
  img: icons/svg/regen.svg
  system:
    description: Heals 2d4+2 hit points. It can be drunk, or given to someone within reach.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      hitPoints: { change: healing, formula: 2d4+2 }

- name: Potion of Human Control
  type: power
  folder: Potions
  img: icons/svg/eye.svg
  system:
    description: Up to 32 Hit Dice of persons save or are charmed by the drinker, for 5d4 rounds.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      range: { base: 30 }
      affects: { only: [person] }
      targets: { base: 0 }
      save: { category: spell, threat: mental }
      hitDice: { formula: "32" }
      ruling: The GM limits it to the one people that it was brewed for.
      effect: { conditions: [charmed], durationDice: 5d4 }

- name: Potion of Invisibility
  type: power
  folder: Potions
  img: icons/svg/invisible.svg
  system:
    description: The drinker is invisible for a day, or until it attacks.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      ruling: The GM allows it to be taken in eight sips of 3 to 6 turns each.
      effect: { conditions: [invisible], endsOnAttack: true, duration: { base: 1440 } }

- name: Potion of Invulnerability
  type: power
  folder: Potions
  img: icons/svg/upgrade.svg
  system:
    description: A warrior who drinks it gains 2 on Armor Class and saves for 5d4 rounds.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      ruling: The GM denies it to other classes, and cancels mundane attacks by creatures under 4 Hit Dice.
      effect: { modifiers: { armorClass: 2, saves: 2 }, durationDice: 5d4 }

- name: Potion of Poison
  type: power
  folder: Potions
  img: icons/svg/skull.svg
  system:
    description: It passes for any other potion. The drinker saves against poison or dies.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      magical: false
      save: { category: death, threat: poison }
      ruling: The GM may rename it, and may shift the save for a weak or strong brew.
      effect: { conditions: [dead] }

- name: Potion of Speed
  type: power
  folder: Potions
  img: icons/svg/upgrade.svg
  system:
    description: The drinker moves and attacks at double speed for 5d4 rounds.
    kind: potion
    weight: 0.5
    casterLevel: 6
    activity:
      delivery: touch
      ruling: The GM ages the drinker by a year.
      effect: { conditions: [hasted], shock: true, durationDice: 5d4 }
