- name: Babble
  extends: wizard-spells/Babble
  folder: Level 4, Reversed
  system:
    list: priest
    level: 4
    sphere: Divination
    castingTime: { value: 7 }
    components: { somatic: true, material: false }
    printed: { duration: 1 turn, castingTime: "7", area: The caster }
    activity: { effect: { duration: { base: 10, step: 0 } } }

- name: Cause Serious Wounds
  extends: priest-spells/Cure Serious Wounds
  folder: Level 4, Reversed
  img: icons/svg/blood.svg
  system:
    description: A touch attack that does 2d8+1 damage to a living creature.
    reverse: Cure Serious Wounds
    activity:
      attack: true
      hitPoints: { change: damage }
      ruling: The GM spares bodiless and extraplanar creatures.

- name: Cloak of Fear
  extends: priest-spells/Cloak of Bravery
  folder: Level 4, Reversed
  system:
    description: The bearer can once give off a terror that routs those within 3 feet.
    reverse: Cloak of Bravery
    activity:
      ruling: The GM rolls their saves when it is used; failure means flight for 2d8 rounds.
      targets: null

- name: Dispel Hallucinatory Forest
  type: spell
  folder: Level 4, Reversed
  system:
    description: Clears away a false wood.
    list: priest
    level: 4
    school: Illusion/Phantasm
    sphere: Plant
    castingTime: { value: 7 }
    reverse: Hallucinatory Forest
    printed: { range: 80 yds., duration: Permanent, castingTime: "7", area: 40-ft. sq./level, save: None }
    activity:
      range: { base: 80 }
      ruling: The GM deletes it.

- name: Poison
  extends: priest-spells/Neutralize Poison
  folder: Level 4, Reversed
  img: icons/svg/poison.svg
  system:
    description: A touch attack. The victim saves against poison or is too sick to act, and dies in a turn.
    reverse: Neutralize Poison
    printed: { duration: 1 turn, save: Neg. }
    activity:
      affects: { except: [undead, construct] }
      attack: true
      save: { category: death, threat: poison }
      ruling: The GM slays it when the effect runs out, unless the poison was slowed or cured.
      effect: { conditions: [poisoned, incapacitated], duration: { base: 10 } }
      cures: null

- name: Protection From Good, 10' Radius
  extends: wizard-spells/Protection From Good, 10' Radius
  folder: Level 4, Reversed
  system:
    list: priest
    level: 4
    sphere: Protection
    castingTime: { value: 7 }
    printed: { duration: 1 turn/level, castingTime: "7", area: 10-ft. radius }
    activity: { area: { rounds: { step: 10 } } }

- name: Quench Fire
  type: spell
  folder: Level 4, Reversed
  system:
    description: Puts out the ordinary fires in a 12-foot square.
    list: priest
    level: 4
    school: Alteration
    sphere: Elemental (Fire)
    components: { material: true }
    castingTime: { value: 7 }
    reverse: Produce Fire
    printed: { range: 40 yds., duration: 1 rd., castingTime: "7", area: 12-ft. sq., save: None }
    activity:
      delivery: area
      range: { base: 40 }
      area: { shape: square, size: { base: 12 } }
      targets: { base: 0 }
      ruling: The GM removes them.

- name: Raise Water
  extends: wizard-spells/Raise Water
  folder: Level 4, Reversed
  system:
    description: Lifts the level of a body of water by a foot a level.
    list: priest
    level: 4
    sphere: Elemental (Water)
    printed: { range: 120 yds., duration: 1 turn/level, area: Special }
    activity:
      range: { base: 120 }
      area: { rounds: { step: 10 } }

- name: Shrink Insect
  extends: priest-spells/Giant Insect
  folder: Level 4, Reversed
  system:
    description: Reduces giant insects to ordinary ones.
    reverse: Giant Insect
    activity:
      targets: { base: 6 }
      ruling: The GM removes them, up to the Hit Dice that the caster could grow.

- name: Snakes to Sticks
  extends: priest-spells/Sticks to Snakes
  folder: Level 4, Reversed
  system:
    description: Turns ordinary snakes into sticks for a while, or undoes Sticks to Snakes.
    reverse: Sticks to Snakes
    activity:
      targets: { base: 4, step: 1 }
      ruling: The GM takes them out of the fight.

- name: Undetectable Lie
  type: spell
  folder: Level 4, Reversed
  system:
    description: For a day the bearer's lies pass any magical test.
    list: priest
    level: 4
    school: Divination
    sphere: Divination
    components: { material: true }
    castingTime: { value: 7 }
    reverse: Detect Lie
    printed: { range: 30 yds., duration: 24 hrs., castingTime: "7", area: 1 creature, save: Neg. }
    activity:
      range: { base: 30 }
      ruling: The GM lets Detect Lie fail.
      effect: { duration: { base: 1440 } }
