- name: Torchbearer
  type: monster
  img: icon:torch/blue
  system:
    armorClass: 10
    hitDice: 1-6 hp
    movement: { walk: 12 }
    kinds: [human, humanoid]
    morale: 9
  items:
    - link: weapons/Club
      system: { carry: ready }
    - link: gear/Torch
      system: { quantity: 6 }
    - link: gear/Dry Rations (1 week)

- name: Man-at-Arms
  type: monster
  img: icon:pikeman/blue
  system:
    notes: In leather armor, with a shield.
    armorClass: 13
    hitDice: 1-6 hp
    movement: { walk: 12 }
    kinds: [human, humanoid]
    morale: 12
  items:
    - link: weapons/Spear
      system: { carry: ready }
    - link: weapons/Short Sword
    - link: gear/Dry Rations (1 week)

- name: Crossbowman
  type: monster
  img: icon:crossbow/blue
  system:
    notes: In leather armor.
    armorClass: 12
    hitDice: 1-6 hp
    movement: { walk: 12 }
    kinds: [human, humanoid]
    morale: 12
  items:
    - link: weapons/Light Crossbow
      system: { carry: ready }
    - link: weapons/Light Quarrel
      system: { quantity: 20 }
    - link: weapons/Short Sword
    - link: gear/Dry Rations (1 week)
