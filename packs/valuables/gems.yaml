- name: Banded Agate
  type: gear
  folder: Gems
  img: icon:crystal-growth/brown
  system: { valuable: true, cost: 1000, substance: rock }

- name: Malachite
  type: gear
  folder: Gems
  img: icon:crystal-growth/green
  system: { valuable: true, cost: 1000, substance: rock }

- name: Turquoise
  type: gear
  folder: Gems
  img: icon:crystal-growth/teal
  system: { valuable: true, cost: 1000, substance: rock }

- name: Bloodstone
  type: gear
  folder: Gems
  img: icon:rupee/red
  system: { valuable: true, cost: 5000, substance: rock }

- name: Moonstone
  type: gear
  folder: Gems
  img: icon:rupee/white
  system: { valuable: true, cost: 5000, substance: rock }

- name: Onyx
  type: gear
  folder: Gems
  img: icon:rupee/black
  system: { valuable: true, cost: 5000, substance: rock }

- name: Amber
  type: gear
  folder: Gems
  img: icon:topaz/orange
  system: { valuable: true, cost: 10000, substance: rock }

- name: Amethyst
  type: gear
  folder: Gems
  img: icon:amethyst/purple
  system: { valuable: true, cost: 10000, substance: rock }

- name: Pearl
  type: gear
  folder: Gems
  img: icon:oyster-pearl/silver
  system: { valuable: true, cost: 10000, substance: rock }

- name: Garnet
  type: gear
  folder: Gems
  img: icon:topaz/red
  system: { valuable: true, cost: 25000, substance: rock }

- name: Aquamarine
  type: gear
  folder: Gems
  img: icon:emerald/teal
  system: { valuable: true, cost: 50000, substance: rock }

- name: Topaz
  type: gear
  folder: Gems
  img: icon:topaz/gold
  system: { valuable: true, cost: 50000, substance: rock }

- name: Fire Opal
  type: gear
  folder: Gems
  img: icon:fire-gem/orange
  system: { valuable: true, cost: 100000, substance: rock }

- name: Sapphire
  type: gear
  folder: Gems
  img: icon:saphir/blue
  system: { valuable: true, cost: 100000, substance: rock }

- name: Ruby
  type: gear
  folder: Gems
  img: icon:cut-diamond/red
  system: { valuable: true, cost: 250000, substance: rock }

- name: Diamond
  type: gear
  folder: Gems
  img: icon:cut-diamond/silver
  system: { valuable: true, cost: 500000, substance: rock }
