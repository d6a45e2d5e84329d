- name: Air Breathing
  extends: wizard-spells/Water Breathing
  folder: Level 3, Reversed
  system: { description: Water dwellers that are touched breathe air., reverse: Water Breathing }

- name: Babble
  extends: wizard-spells/Tongues
  folder: Level 3, Reversed
  system:
    description: Scrambles all speech nearby, or cancels Tongues.
    reverse: Tongues
    activity: { ruling: The GM decides whose words are lost. }

- name: Protection From Good, 10' Radius
  extends: wizard-spells/Protection From Evil, 10' Radius
  folder: Level 3, Reversed
  system:
    description: Whoever is in the circle gains 2 on Armor Class and saves against good creatures.
    reverse: Protection From Evil, 10' Radius
    activity: { effect: { against: good } }
