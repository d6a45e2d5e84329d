- name: Confuse Languages
  type: spell
  folder: Level 1, Reversed
  system:
    description: Turns one speaker or text into nonsense, or cancels Comprehend Languages.
    school: Alteration
    components: { material: true }
    castingTime: { unit: rounds }
    reverse: Comprehend Languages
    printed:
      range: Touch
      duration: 5 rds./level
      castingTime: 1 rd.
      area: 1 speaking creature or written text
      save: None
    activity:
      delivery: touch
      ruling: The GM decides what is garbled.
      effect: { duration: { step: 5 } }

- name: Protection From Good
  type: spell
  folder: Level 1, Reversed
  img: icons/svg/holy-shield.svg
  system:
    description: The bearer gains 2 on Armor Class and saves against good creatures.
    school: Abjuration
    components: { material: true }
    reverse: Protection From Evil
    printed: { range: Touch, duration: 2 rds./level, castingTime: "1", area: Creature touched, save: None }
    activity:
      delivery: touch
      ruling: >-
        The GM also blocks possession and mental control, and the touch of summoned or extraplanar creatures until the
        bearer attacks them.
      effect: { modifiers: { armorClass: 2, saves: 2 }, against: good, duration: { step: 2 } }

- name: Reduce
  type: spell
  folder: Level 1, Reversed
  system:
    description: Shrinks a creature or object, and the damage dice of its blows, by a tenth for each caster level.
    school: Alteration
    components: { material: true }
    reverse: Enlarge
    printed: { range: 5 yds./level, duration: 5 rds./level, castingTime: "1", area: 1 creature or object, save: Neg. }
    activity:
      range: { step: 5 }
      save: { category: spell }
      ruling: The GM resizes the token.
      effect: { adds: [reduced], duration: { step: 5 } }
