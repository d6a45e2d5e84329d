- name: Bastard Sword
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    cost: 1000
    weight: 10
    gearSlots: 2
    damage: { medium: 1d8 }
    damageTypes: [slashing]
    speed: 6
    otherGrip: { speed: 8, damage: { medium: 1d10 } }

- name: Club
  type: weapon
  folder: Weapons
  img: icon:wood-club/slate
  system:
    cost: 5
    weight: 3
    gearSlots: 1
    damage: { medium: 1d4 }
    damageTypes: [bludgeoning]
    speed: 4
    substance: thickWood

- name: Crossbow
  type: weapon
  folder: Weapons
  img: icon:crossbow/slate
  system:
    cost: 800
    weight: 7
    gearSlots: 1
    damage: { medium: 1d6 }
    damageTypes: [piercing]
    speed: 7
    reach: 0
    twoHanded: true
    missile:
      {
        kind: lightCrossbow,
        distance: far,
        loading: true,
        ranges: [{ ammunition: bolt, short: 50, medium: 100, long: 150 }],
      }
    substance: thickWood

- name: Dagger
  type: weapon
  folder: Weapons
  img: icon:plain-dagger/slate
  system:
    cost: 100
    weight: 1
    gearSlots: 1
    damage: { medium: 1d4 }
    damageTypes: [piercing]
    speed: 2
    size: small
    finesse: true
    missile: { kind: dagger, distance: near }

- name: Greataxe
  type: weapon
  folder: Weapons
  img: icon:battle-axe/slate
  system:
    cost: 1000
    weight: 10
    gearSlots: 2
    damage: { medium: 1d8 }
    damageTypes: [slashing]
    speed: 7
    otherGrip: { speed: 8, damage: { medium: 1d10 } }

- name: Greatsword
  type: weapon
  folder: Weapons
  img: icon:two-handed-sword/slate
  system:
    cost: 1200
    weight: 15
    gearSlots: 2
    damage: { medium: 1d12 }
    damageTypes: [slashing]
    speed: 10
    size: large
    twoHanded: true

- name: Javelin
  type: weapon
  folder: Weapons
  img: icon:thrown-spear/slate
  system:
    cost: 50
    weight: 2
    gearSlots: 1
    damage: { medium: 1d4 }
    damageTypes: [piercing]
    speed: 4
    missile: { kind: thrown, distance: far }
    substance: thinWood

- name: Longbow
  type: weapon
  folder: Weapons
  img: icon:bow-arrow/slate
  system:
    cost: 800
    weight: 3
    gearSlots: 1
    damage: { medium: 1d8 }
    damageTypes: [piercing]
    speed: 8
    size: large
    reach: 0
    twoHanded: true
    missile: { kind: bow, distance: far, ranges: [{ ammunition: arrow, short: 50, medium: 100, long: 150 }] }

- name: Longsword
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    cost: 900
    weight: 4
    gearSlots: 1
    damage: { medium: 1d8 }
    damageTypes: [slashing]
    speed: 5

- name: Mace
  type: weapon
  folder: Weapons
  img: icon:flanged-mace/slate
  system:
    cost: 500
    weight: 8
    gearSlots: 1
    damage: { medium: 1d6 }
    damageTypes: [bludgeoning]
    speed: 7

- name: Shortbow
  type: weapon
  folder: Weapons
  img: icon:bow-arrow/slate
  system:
    cost: 600
    weight: 2
    gearSlots: 1
    damage: { medium: 1d4 }
    damageTypes: [piercing]
    speed: 7
    reach: 0
    twoHanded: true
    missile: { kind: bow, distance: far, ranges: [{ ammunition: arrow, short: 50, medium: 100, long: 150 }] }

- name: Shortsword
  type: weapon
  folder: Weapons
  img: icon:gladius/slate
  system:
    cost: 700
    weight: 3
    gearSlots: 1
    damage: { medium: 1d6 }
    damageTypes: [piercing]
    speed: 3
    size: small

- name: Spear
  type: weapon
  folder: Weapons
  img: icon:spear-hook/slate
  system:
    cost: 50
    weight: 5
    gearSlots: 1
    damage: { medium: 1d6 }
    damageTypes: [piercing]
    speed: 6
    missile: { kind: thrown, distance: near }
    substance: thinWood

- name: Staff
  type: weapon
  folder: Weapons
  img: icon:bo/slate
  system:
    cost: 50
    weight: 4
    gearSlots: 1
    damage: { medium: 1d4 }
    damageTypes: [bludgeoning]
    speed: 4
    size: large
    twoHanded: true
    substance: thickWood

- name: Warhammer
  type: weapon
  folder: Weapons
  img: icon:warhammer/slate
  system:
    cost: 1000
    weight: 10
    gearSlots: 1
    damage: { medium: 1d10 }
    damageTypes: [bludgeoning]
    speed: 8
    size: large
    twoHanded: true

- name: Arrows
  type: ammunition
  folder: Weapons
  img: icon:arrow-cluster/slate
  system:
    kind: arrow
    quantity: 20
    cost: 5
    weight: 0.1
    damageTypes: [piercing]

- name: Crossbow Bolts
  type: ammunition
  folder: Weapons
  img: icon:arrow-cluster/slate
  system:
    kind: bolt
    quantity: 20
    cost: 5
    weight: 0.1
    damageTypes: [piercing]
