- name: Call
  extends: wizard-spells/Call
  folder: Level 7, Reversed
  system:
    list: priest
    level: 7
    sphere: Summoning
    printed: { castingTime: 1 day, area: 1 person }

- name: Destruction
  type: spell
  folder: Level 7, Reversed
  img: icons/svg/skull.svg
  system:
    description: A touch attack. The victim saves against death at -4 or falls to dust, and takes 8d6 if it saves.
    list: priest
    level: 7
    school: Necromancy
    sphere: Necromantic
    components: { material: true }
    castingTime: { value: 10, unit: rounds }
    reverse: Resurrection
    printed: { range: Touch, duration: Permanent, castingTime: 1 turn, area: 1 creature, save: Neg. }
    activity:
      delivery: touch
      attack: true
      save: { category: death, modifier: -4, success: instead }
      hitPoints: { formula: 8d6 }
      effect: { conditions: [dead] }

- name: Dismiss Earth Elemental
  extends: priest-spells/Conjure Earth Elemental
  folder: Level 7, Reversed
  system:
    description: Sends a conjured earth elemental home.
    reverse: Conjure Earth Elemental
    activity:
      ruling: The GM removes it.
      delivery: direct
      effect: null

- name: Energy Drain
  extends: wizard-spells/Energy Drain
  folder: Level 7, Reversed
  system:
    description: A touch attack that takes one level from a living creature.
    list: priest
    level: 7
    school: Necromancy
    sphere: Necromantic
    castingTime: { unit: rounds }
    reverse: Restoration
    components: { material: false }
    printed: { castingTime: 3 rds. }
    activity:
      special: drainLevel
      ruling: The GM may raise one drained to nothing as undead.

- name: Fire Quench
  type: spell
  folder: Level 7, Reversed
  system:
    description: Smothers fires over a wide area, even magical ones.
    list: priest
    level: 7
    school: Evocation
    sphere: Elemental (Fire)
    castingTime: { unit: rounds }
    reverse: Fire Storm
    printed: { range: 160 yds., duration: 1 rd., castingTime: 1 rd., area: two 10-ft. cubes/level, save: 1/2 }
    activity:
      delivery: area
      range: { base: 160 }
      area: { shape: square, size: { base: 50 } }
      targets: { base: 0 }
      ruling: The GM puts them out, and rolls a save for flaming weapons.

- name: Unholy Word
  extends: priest-spells/Holy Word
  folder: Level 7, Reversed
  system:
    description: >-
      Banishes good extraplanar creatures within 30 feet, and slays, paralyzes, slows or deafens other foes of the
      faith.
    reverse: Holy Word

- name: Wither
  extends: priest-spells/Regenerate
  folder: Level 7, Reversed
  system:
    description: A touch attack that shrivels one limb to uselessness.
    reverse: Regenerate
    activity:
      attack: true
      ruling: The GM rules on the loss. The limb crumbles in 2d4 turns.
