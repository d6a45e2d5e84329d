- name: Barbed Dart
  type: ammunition
  folder: Ammunition
  img: icon:dart/slate
  system:
    kind: barbed dart
    cost: 10
    weight: 0.1
    damage: { medium: 1d3, large: 1d2 }
    damageTypes: [piercing]

- name: Needle
  type: ammunition
  folder: Ammunition
  img: icon:dart/slate
  system:
    kind: needle
    cost: 2
    weight: 0.1
    damage: { medium: "1", large: "1" }
    damageTypes: [piercing]
    substance: metal

- name: Flight Arrow
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: flight arrow
    quantity: 12
    cost: 2.5
    weight: 0.1
    damage: { medium: 1d6, large: 1d6 }
    damageTypes: [piercing]

- name: Sheaf Arrow
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: sheaf arrow
    quantity: 6
    cost: 5
    weight: 0.1
    damage: { medium: 1d8, large: 1d8 }
    damageTypes: [piercing]

- name: Hand Quarrel
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: hand quarrel
    cost: 100
    weight: 0.1
    damage: { medium: 1d3, large: 1d2 }
    damageTypes: [piercing]

- name: Heavy Quarrel
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: heavy quarrel
    cost: 20
    weight: 0.1
    damage: { medium: 1d4+1, large: 1d6+1 }
    damageTypes: [piercing]

- name: Light Quarrel
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: light quarrel
    cost: 10
    weight: 0.1
    damage: { medium: 1d4, large: 1d4 }
    damageTypes: [piercing]

- name: Sling Bullet
  type: ammunition
  folder: Ammunition
  img: icon:stone-pile/slate
  system:
    kind: sling bullet
    cost: 1
    weight: 0.5
    damage: { medium: 1d4+1, large: 1d6+1 }
    damageTypes: [bludgeoning]
    substance: metal

- name: Sling Stone
  type: ammunition
  folder: Ammunition
  img: icon:stone-pile/slate
  system:
    kind: sling stone
    weight: 0.5
    damage: { medium: 1d4, large: 1d4 }
    damageTypes: [bludgeoning]
    substance: rock
