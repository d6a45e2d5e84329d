- name: Confuse Languages
  extends: wizard-spells/Comprehend Languages
  folder: Level 1, Reversed
  system:
    description: Turns one speaker or text into nonsense, or cancels Comprehend Languages.
    reverse: Comprehend Languages
    activity:
      delivery: touch
      ruling: The GM decides what is garbled.

- name: Protection From Good
  extends: wizard-spells/Protection From Evil
  folder: Level 1, Reversed
  system:
    description: The bearer gains 2 on Armor Class and saves against good creatures.
    reverse: Protection From Evil
    activity: { effect: { against: good } }

- name: Reduce
  extends: wizard-spells/Enlarge
  folder: Level 1, Reversed
  system:
    description: Shrinks a creature or object, and the damage dice of its blows, by a tenth for each caster level.
    reverse: Enlarge
    activity:
      save: { category: spell }
      ruling: The GM resizes the token.
      effect: { adds: [reduced] }
