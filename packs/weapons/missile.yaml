- name: Arquebus
  type: weapon
  folder: Missile Weapons
  img: icon:musket/slate
  system:
    description: The GM doubles its range penalties and rules on misfires and powder.
    family: Arquebus
    cost: 50000
    weight: 10
    damage: { medium: 1d10, large: 1d10 }
    damageTypes: [piercing]
    speed: 15
    reach: 0
    twoHanded: true
    missile:
      kind: firearm
      rate: 1/3
      ranges:
        - { short: 50, medium: 150, long: 210 }

- name: Blowgun
  type: weapon
  folder: Missile Weapons
  img: icon:straight-pipe/slate
  system:
    family: Blowgun
    cost: 500
    weight: 2
    size: large
    reach: 0
    twoHanded: true
    missile:
      kind: blowgun
      rate: 2/1
      ranges:
        - { ammunition: barbed dart, short: 10, medium: 20, long: 30 }
        - { ammunition: needle, short: 10, medium: 20, long: 30 }
    substance: thinWood

- name: Composite Long Bow
  type: weapon
  folder: Missile Weapons
  img: icon:bow-arrow/slate
  system:
    family: Composite Long Bow
    cost: 10000
    weight: 3
    size: large
    speed: 7
    reach: 0
    twoHanded: true
    missile:
      kind: bow
      againstArmor: -2/-1/0/0/1/2/2/3/3
      rate: 2/1
      ranges:
        - { ammunition: flight arrow, short: 60, medium: 120, long: 210 }
        - { ammunition: sheaf arrow, short: 40, medium: 80, long: 170 }

- name: Composite Short Bow
  type: weapon
  folder: Missile Weapons
  img: icon:bow-arrow/slate
  system:
    family: Composite Short Bow
    cost: 7500
    weight: 2
    speed: 6
    reach: 0
    twoHanded: true
    missile:
      kind: bow
      againstArmor: -3/-3/-1/0/1/2/2/2/3
      rate: 2/1
      ranges:
        - { ammunition: flight arrow, short: 50, medium: 100, long: 180 }

- name: Long Bow
  type: weapon
  folder: Missile Weapons
  img: icon:bow-arrow/slate
  system:
    family: Long Bow
    cost: 7500
    weight: 3
    size: large
    speed: 8
    reach: 0
    twoHanded: true
    missile:
      kind: bow
      againstArmor: -1/0/0/1/2/3/3/3/3
      rate: 2/1
      ranges:
        - { ammunition: flight arrow, short: 70, medium: 140, long: 210 }
        - { ammunition: sheaf arrow, short: 50, medium: 100, long: 170 }

- name: Short Bow
  type: weapon
  folder: Missile Weapons
  img: icon:bow-arrow/slate
  system:
    family: Short Bow
    cost: 3000
    weight: 2
    speed: 7
    reach: 0
    twoHanded: true
    missile:
      kind: bow
      againstArmor: -5/-4/-1/0/0/1/2/2/2
      rate: 2/1
      ranges:
        - { ammunition: flight arrow, short: 50, medium: 100, long: 150 }

- name: Hand Crossbow
  type: weapon
  folder: Missile Weapons
  img: icon:crossbow/slate
  system:
    family: Hand Crossbow
    cost: 30000
    weight: 3
    size: small
    reach: 0
    missile:
      kind: handCrossbow
      ranges:
        - { ammunition: hand quarrel, short: 20, medium: 40, long: 60 }
    substance: thickWood

- name: Heavy Crossbow
  type: weapon
  folder: Missile Weapons
  img: icon:crossbow/slate
  system:
    family: Heavy Crossbow
    cost: 5000
    weight: 14
    speed: 10
    reach: 0
    twoHanded: true
    missile:
      kind: heavyCrossbow
      againstArmor: -1/0/1/2/3/3/4/4/4
      rate: 1/2
      ranges:
        - { ammunition: heavy quarrel, short: 80, medium: 160, long: 240 }
    substance: thickWood

- name: Light Crossbow
  type: weapon
  folder: Missile Weapons
  img: icon:crossbow/slate
  system:
    family: Light Crossbow
    cost: 3500
    weight: 7
    speed: 7
    reach: 0
    twoHanded: true
    missile:
      kind: lightCrossbow
      againstArmor: -2/-1/0/0/1/2/3/3/3
      ranges:
        - { ammunition: light quarrel, short: 60, medium: 120, long: 180 }
    substance: thickWood

- name: Dart
  type: weapon
  folder: Missile Weapons
  img: icon:dart/slate
  system:
    family: Dart
    cost: 50
    weight: 0.5
    damage: { medium: 1d3, large: 1d2 }
    damageTypes: [piercing]
    size: small
    speed: 2
    reach: 0
    missile:
      kind: dart
      againstArmor: -5/-4/-3/-2/-1/0/1/0/1
      rate: 3/1
      ranges:
        - { short: 10, medium: 20, long: 40 }
    substance: thinWood

- name: Sling
  type: weapon
  folder: Missile Weapons
  img: icon:sling/slate
  system:
    family: Sling
    cost: 5
    weight: 0.1
    size: small
    speed: 6
    reach: 0
    missile:
      kind: sling
      againstArmor: -2/-2/-1/0/0/0/2/1/3
      ranges:
        - { ammunition: sling bullet, short: 50, medium: 100, long: 200 }
        - { ammunition: sling stone, short: 40, medium: 80, long: 160 }

- name: Staff Sling
  type: weapon
  folder: Missile Weapons
  img: icon:sling/slate
  system:
    description: Cannot hit within 30 yards.
    family: Staff Sling
    cost: 20
    weight: 2
    speed: 11
    reach: 0
    twoHanded: true
    missile:
      kind: sling
      rate: 2/1
      ranges:
        - { ammunition: sling bullet, short: 0, medium: 60, long: 90 }
        - { ammunition: sling stone, short: 0, medium: 60, long: 90 }
    substance: thickWood
