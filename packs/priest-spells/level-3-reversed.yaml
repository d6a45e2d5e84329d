- name: Air Breathing
  extends: wizard-spells/Air Breathing
  system:
    list: priest
    sphere: Elemental (Water, Air)
    castingTime: { value: 6 }
    components: { material: false }
    printed: { duration: 1 hr./level, castingTime: "6", area: 1 creature }
    activity: { effect: { durationDice: null } }

- name: Bestow Curse
  extends: wizard-spells/Bestow Curse
  folder: Level 3, Reversed
  system:
    list: priest
    level: 3
    sphere: Protection
    castingTime: { value: 6 }
    printed: { castingTime: "6" }

- name: Cause Blindness or Deafness
  extends: priest-spells/Cure Blindness or Deafness
  folder: Level 3, Reversed
  img: icons/svg/blind.svg
  system:
    description: A touch attack that blinds a creature for good, unless it saves.
    reverse: Cure Blindness or Deafness
    printed: { save: Neg. }
    activity:
      attack: true
      save: { category: spell }
      ruling: If deafness is chosen, the GM swaps the condition.
      effect: { conditions: [blinded] }
      cures: null

- name: Cause Disease
  extends: priest-spells/Cure Disease
  folder: Level 3, Reversed
  system:
    description: A touch attack that infects a creature unless it saves.
    reverse: Cure Disease
    printed: { save: Neg. }
    activity:
      affects: { except: [undead, construct] }
      attack: true
      save: { category: spell }
      ruling: The GM runs the illness, weakening or fatal, from 1d6 turns later.
      effect: { conditions: [diseased] }
      cures: null

- name: Continual Darkness
  extends: wizard-spells/Continual Darkness
  folder: Level 3, Reversed
  system:
    list: priest
    level: 3
    sphere: Sun
    castingTime: { value: 6 }
    printed: { range: 120 yds., castingTime: "6" }
    activity: { range: { base: 120 } }

- name: Obscure Object
  extends: wizard-spells/Obscure Object
  folder: Level 3, Reversed
  system:
    list: priest
    level: 3
    sphere: Divination
    castingTime: { value: 10, unit: rounds }
    printed: { castingTime: 1 turn }
