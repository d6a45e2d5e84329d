- name: Scroll of Bless
  type: power
  folder: Scrolls
  img: icons/svg/light.svg
  system:
    description: A priest's scroll, for one reading. Allies in a 50-foot cube attack at +1 for six rounds.
    kind: scroll
    list: priest
    weight: 0.1
    casterLevel: 6
    castingTime: { unit: rounds }
    activity:
      delivery: area
      range: { base: 60 }
      area: { shape: square, size: { base: 50 } }
      affects: { side: allies }
      targets: { base: 0 }
      ruling: >-
        The GM leaves out any who are already in melee, and adds 1 to morale and to saves against fear.
      effect: { modifiers: { attack: 1 }, duration: { base: 6 } }

- name: Scroll of Cure Light Wounds
  type: power
  folder: Scrolls
  img: icons/svg/regen.svg
  system:
    description: A priest's scroll, for one reading. A touch heals a living creature of 1d8 damage.
    kind: scroll
    list: priest
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 5 }
    activity:
      delivery: touch
      affects: { except: [undead, construct] }
      hitPoints: { change: healing, formula: 1d8 }
      ruling: The GM denies it to bodiless and extraplanar creatures.

- name: Scroll of Cure Serious Wounds
  type: power
  folder: Scrolls
  img: icons/svg/regen.svg
  system:
    description: A priest's scroll, for one reading. A touch heals a living creature of 2d8+1 damage.
    kind: scroll
    list: priest
    weight: 0.1
    casterLevel: 8
    castingTime: { value: 7 }
    activity:
      delivery: touch
      affects: { except: [undead, construct] }
      hitPoints: { change: healing, formula: 2d8+1 }
      ruling: The GM denies it to bodiless and extraplanar creatures.

- name: Scroll of Dispel Magic
  type: power
  folder: Scrolls
  img: icons/svg/aura.svg
  system:
    description: >-
      A priest's scroll, for one reading. Tries to end each spell in a 30-foot cube, friendly or not. A stronger
      caster's work is harder to undo.
    kind: scroll
    list: priest
    weight: 0.1
    casterLevel: 7
    castingTime: { value: 6 }
    activity:
      delivery: area
      range: { base: 60 }
      area: { shape: square, size: { base: 30 } }
      targets: { base: 0 }
      special: dispel
      ruling: The GM rules on potions, and on a magic item singled out.

- name: Scroll of Fireball
  type: power
  folder: Scrolls
  img: icons/svg/fire.svg
  system:
    description: >-
      A wizard's scroll, for one reading. A burst of flame 20 feet in radius, for 1d6 a level up to 10d6. A save halves
      it.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 3 }
    activity:
      delivery: area
      range: { base: 10, step: 10 }
      area: { shape: circle, size: { base: 20 } }
      targets: { base: 0 }
      save: { category: spell, success: half, threat: dodged }
      hitPoints: { formula: 1d6, times: { base: 0, step: 1, max: 10 }, damageType: fire }
      ruling: >-
        The GM rules on how it spreads in a tight space, and on what it sets alight.

- name: Scroll of Fly
  type: power
  folder: Scrolls
  img: icons/svg/wing.svg
  system:
    description: A wizard's scroll, for one reading. The bearer flies at a rate of 18.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 3 }
    activity:
      delivery: touch
      ruling: >-
        The GM halves the rate when climbing and doubles it when diving, and may keep the duration secret.
      effect: { movement: { fly: 18 }, duration: { step: 10 }, durationDice: 1d51+9 }

- name: Scroll of Haste
  type: power
  folder: Scrolls
  img: icons/svg/upgrade.svg
  system:
    description: >-
      A wizard's scroll, for one reading. One ally a level in a 40-foot cube moves and attacks at double speed. Casting
      is no faster.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 3 }
    activity:
      delivery: area
      range: { base: 60 }
      area: { shape: square, size: { base: 40 } }
      affects: { side: allies }
      targets: { base: 0, step: 1 }
      ruling: >-
        The GM ages each of them by a year, and ends both spells where it meets Slow.
      effect: { conditions: [hasted], shock: true, duration: { base: 3, step: 1 } }

- name: Scroll of Hold Person
  type: power
  folder: Scrolls
  img: icons/svg/paralysis.svg
  system:
    description: A priest's scroll, for one reading. Up to four persons save or are held rigid and helpless.
    kind: scroll
    list: priest
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 5 }
    activity:
      range: { base: 120 }
      affects: { only: [person] }
      targets: { base: 4 }
      save: { category: spell, threat: mental, few: { one: -2, two: -1 } }
      ruling: Roll 1d4 for the most targets, which must fit in a 20-foot cube.
      effect: { conditions: [held], duration: { step: 2 } }

- name: Scroll of Invisibility
  type: power
  folder: Scrolls
  img: icons/svg/invisible.svg
  system:
    description: A wizard's scroll, for one reading. The target is invisible for a day, or until it attacks.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 2 }
    activity:
      delivery: touch
      ruling: >-
        The GM decides what else counts as an attack, and who notices the bearer anyway.
      effect: { conditions: [invisible], endsOnAttack: true, duration: { base: 1440 } }

- name: Scroll of Lightning Bolt
  type: power
  folder: Scrolls
  img: icons/svg/lightning.svg
  system:
    description: >-
      A wizard's scroll, for one reading. A stroke 80 feet long from a point in range, for 1d6 a level up to 10d6. A
      save halves it.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 3 }
    activity:
      delivery: area
      range: { base: 40, step: 10 }
      area: { shape: line, size: { base: 80 } }
      targets: { base: 0 }
      save: { category: spell, success: half, threat: dodged }
      hitPoints: { formula: 1d6, times: { base: 0, step: 1, max: 10 }, damageType: lightning }
      ruling: The GM rules on a forked bolt, 40 feet by 10, and on rebounds from walls.

- name: Scroll of Magic Missile
  type: power
  folder: Scrolls
  img: icons/svg/target.svg
  system:
    description: >-
      A wizard's scroll, for one reading. One unerring dart for 1d4+1, and another for every two levels past the first,
      up to five. They are dealt out among the targets in turn.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    activity:
      delivery: projected
      range: { base: 60, step: 10 }
      targets: { step: 1, every: 2, from: 1, max: 5 }
      hitPoints: { formula: 1d4+1, times: { step: 1, every: 2, from: 1, max: 5 }, damageType: force, missiles: true }

- name: Scroll of Mirror Image
  type: power
  folder: Scrolls
  img: icons/svg/mage-shield.svg
  system:
    description: >-
      A wizard's scroll, for one reading. Surrounds the caster with 1d4 doubles, plus one for every three levels. An
      attack may hit a double instead, which destroys it.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 2 }
    activity:
      delivery: self
      ruling: From 15th level the GM adds the further doubles, to eight in all.
      effect: { images: { formula: 1d4, bonus: { step: 1, every: 3, max: 4 } }, duration: { step: 3 } }

- name: Scroll of Neutralize Poison
  type: power
  folder: Scrolls
  img: icons/svg/regen.svg
  system:
    description: A priest's scroll, for one reading. A touch ends poisoning, or makes a venom harmless.
    kind: scroll
    list: priest
    weight: 0.1
    casterLevel: 8
    castingTime: { value: 7 }
    activity:
      delivery: touch
      cures: [poisoned]
      ruling: >-
        The GM calls for an attack roll and a save if the target is a venomous foe. Damage already done remains.

- name: Scroll of Raise Dead
  type: power
  folder: Scrolls
  img: icons/svg/regen.svg
  system:
    description: A priest's scroll, for one reading. Returns a person to life, if they survive the ordeal.
    kind: scroll
    list: priest
    weight: 0.1
    casterLevel: 10
    castingTime: { unit: rounds }
    activity:
      range: { base: 30 }
      affects: { only: [person] }
      special: raise
      ruling: >-
        The GM allows a day of death for each caster level, and requires a whole body and a day in bed for each day
        dead. Elves are usually beyond it.

- name: Scroll of Shield
  type: power
  folder: Scrolls
  img: icons/svg/mage-shield.svg
  system:
    description: >-
      A wizard's scroll, for one reading. Gives the caster a base Armor Class of 16, or 17 against missiles, and stops
      Magic Missile outright.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    activity:
      delivery: self
      ruling: >-
        It guards the front only, so the GM takes its Armor Class and its +1 on saves away against anything else, and
        adds 1 more against hand-thrown missiles.
      effect:
        {
          modifiers: { saves: 1 },
          armor: { value: { base: 16 }, missiles: 1 },
          wards: { immune: [force] },
          duration: { step: 5 },
        }

- name: Scroll of Sleep
  type: power
  folder: Scrolls
  img: icons/svg/sleep.svg
  system:
    description: >-
      A wizard's scroll, for one reading. Takes 2d4 Hit Dice of creatures, weakest first, and none of 4+3 or more. There
      is no save, and damage wakes a sleeper.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    activity:
      delivery: area
      range: { base: 30 }
      area: { shape: circle, size: { base: 15 } }
      affects: { except: [undead] }
      targets: { base: 0 }
      hitDice: { formula: 2d4, immuneFrom: 4+3 }
      ruling: The GM lets a comrade spend a round to wake a sleeper. Noise does not.
      effect: { conditions: [asleep], endsOnDamage: true, duration: { step: 5 } }

- name: Scroll of Stone to Flesh
  type: power
  folder: Scrolls
  img: icons/svg/regen.svg
  system:
    description: A wizard's scroll, for one reading. Restores a petrified creature, with its gear.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 13
    castingTime: { value: 6 }
    activity:
      range: { step: 10 }
      cures: [petrified]
      ruling: The GM rules on missing pieces, and on plain stone turned to flesh.

- name: Scroll of Web
  type: power
  folder: Scrolls
  img: icons/svg/net.svg
  system:
    description: >-
      A wizard's scroll, for one reading. Sticky strands fill a space between anchors. Those inside save at -2 or are
      restrained.
    kind: scroll
    list: wizard
    weight: 0.1
    casterLevel: 6
    castingTime: { value: 2 }
    activity:
      delivery: area
      range: { step: 5 }
      area: { shape: square, size: { base: 20 }, rounds: { step: 20 } }
      targets: { base: 0 }
      save: { category: spell, modifier: -2 }
      ruling: >-
        The GM rules on tearing free by Strength, on those who saved or enter later, and on fire, which clears it for
        2d4 damage.
      effect: { conditions: [restrained], duration: { step: 20 } }
