- name: Air Breathing
  type: spell
  folder: Level 3, Reversed
  system:
    description: Water dwellers that are touched breathe air.
    list: priest
    level: 3
    school: Alteration
    sphere: Elemental (Water, Air)
    castingTime: { value: 6 }
    reverse: Water Breathing
    printed: { range: Touch, duration: 1 hr./level, castingTime: "6", area: 1 creature, save: None }
    activity:
      delivery: touch
      targets: { base: 0 }
      ruling: The GM divides the duration among several bearers.
      effect: { duration: { step: 60 } }

- name: Bestow Curse
  type: spell
  folder: Level 3, Reversed
  system:
    description: A touch that curses a creature for a turn a level, unless it saves.
    list: priest
    level: 3
    school: Abjuration
    sphere: Protection
    castingTime: { value: 6 }
    reverse: Remove Curse
    printed: { range: Touch, duration: 1 turn/level, castingTime: "6", area: Special, save: Neg. }
    activity:
      delivery: touch
      attack: true
      save: { category: spell }
      ruling: >-
        This is the curse of -4 on attacks and saves, which comes one time in four. Otherwise the GM clears those
        modifiers: half the time an ability falls to 3, or else the victim keeps dropping things.
      effect: { modifiers: { attack: -4, saves: -4 }, duration: { step: 10 } }

- name: Cause Blindness or Deafness
  type: spell
  folder: Level 3, Reversed
  img: icons/svg/blind.svg
  system:
    description: A touch attack that blinds a creature for good, unless it saves.
    list: priest
    level: 3
    school: Abjuration
    sphere: Necromantic
    castingTime: { unit: rounds }
    reverse: Cure Blindness or Deafness
    printed: { range: Touch, duration: Permanent, castingTime: 1 rd., area: 1 creature, save: Neg. }
    activity:
      delivery: touch
      attack: true
      save: { category: spell }
      ruling: If deafness is chosen, the GM swaps the condition.
      effect: { conditions: [blinded] }

- name: Cause Disease
  type: spell
  folder: Level 3, Reversed
  system:
    description: A touch attack that infects a creature unless it saves.
    list: priest
    level: 3
    school: Abjuration
    sphere: Necromantic
    castingTime: { unit: rounds }
    reverse: Cure Disease
    printed: { range: Touch, duration: Permanent, castingTime: 1 rd., area: 1 creature, save: Neg. }
    activity:
      delivery: touch
      affects: { except: [undead, construct] }
      attack: true
      save: { category: spell }
      ruling: The GM runs the illness, weakening or fatal, from 1d6 turns later.
      effect: { conditions: [diseased] }

- name: Continual Darkness
  type: spell
  folder: Level 3, Reversed
  system:
    description: Lasting blackness, 60 feet in radius, that cancels Continual Light.
    list: priest
    level: 3
    school: Alteration
    sphere: Sun
    castingTime: { value: 6 }
    reverse: Continual Light
    printed: { range: 120 yds., duration: Permanent, castingTime: "6", area: 60-ft. radius, save: Special }
    activity:
      delivery: area
      range: { base: 120 }
      area: { shape: circle, size: { base: 60 }, lingers: inside }
      targets: { base: 0 }
      effect: { conditions: [blinded] }
      ruling: Those inside are blinded. The GM darkens the area, and hides them from those outside.

- name: Obscure Object
  type: spell
  folder: Level 3, Reversed
  system:
    description: Hides an object from magical search for eight hours.
    list: priest
    level: 3
    school: Divination
    sphere: Divination
    components: { material: true }
    castingTime: { value: 10, unit: rounds }
    reverse: Locate Object
    printed: { range: Touch, duration: 8 hrs., castingTime: 1 turn, area: 1 object, save: None }
    activity:
      delivery: touch
      ruling: The GM lets divinations miss it.
      effect: { duration: { base: 480 } }
