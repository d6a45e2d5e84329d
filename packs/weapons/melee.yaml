- name: Battle Axe
  type: weapon
  folder: Melee Weapons
  img: icon:battle-axe/slate
  system:
    family: Battle Axe
    againstArmor: -3/-2/-1/-1/0/0/1/1/2
    cost: 500
    weight: 7
    damage: { medium: 1d8, large: 1d8 }
    damageTypes: [slashing]
    speed: 7

- name: Club
  type: weapon
  folder: Melee Weapons
  img: icon:wood-club/slate
  system:
    family: Club
    againstArmor: -5/-4/-3/-2/-1/-1/0/0/1
    weight: 3
    damage: { medium: 1d6, large: 1d3 }
    damageTypes: [bludgeoning]
    speed: 4
    missile:
      kind: thrown
      againstArmor: -7/-5/-3/-2/-1/-1/-1/0/0
      ranges:
        - { short: 10, medium: 20, long: 30 }
    substance: thickWood

- name: Dagger
  type: weapon
  folder: Melee Weapons
  img: icon:plain-dagger/slate
  system:
    family: Dagger
    againstArmor: -3/-3/-2/-2/0/0/1/1/3
    cost: 200
    weight: 1
    damage: { medium: 1d4, large: 1d3 }
    damageTypes: [piercing]
    size: small
    speed: 2
    missile:
      kind: dagger
      againstArmor: -5/-4/-3/-2/-1/-1/0/0/1
      rate: 2/1
      ranges:
        - { short: 10, medium: 20, long: 30 }

- name: Footman's Flail
  type: weapon
  folder: Melee Weapons
  img: icon:flail/slate
  system:
    family: Footman's Flail
    againstArmor: 2/2/1/2/1/1/1/1/-1
    cost: 1500
    weight: 15
    damage: { medium: 1d6+1, large: 2d4 }
    damageTypes: [bludgeoning]
    speed: 7

- name: Footman's Mace
  type: weapon
  folder: Melee Weapons
  img: icon:flanged-mace/slate
  system:
    family: Footman's Mace
    againstArmor: 1/1/0/0/0/0/0/1/-1
    cost: 800
    weight: 10
    damage: { medium: 1d6+1, large: 1d6 }
    damageTypes: [bludgeoning]
    speed: 7

- name: Footman's Pick
  type: weapon
  folder: Melee Weapons
  img: icon:war-pick/slate
  system:
    family: Footman's Pick
    againstArmor: 2/2/1/1/0/-1/-1/-1/-2
    cost: 800
    weight: 6
    damage: { medium: 1d6+1, large: 2d4 }
    damageTypes: [piercing]
    speed: 7

- name: Hand Axe
  type: weapon
  folder: Melee Weapons
  img: icon:battle-axe/slate
  system:
    family: Hand Axe
    againstArmor: -3/-2/-2/-1/0/0/1/1/1
    cost: 100
    weight: 5
    damage: { medium: 1d6, large: 1d4 }
    damageTypes: [slashing]
    speed: 4
    missile:
      kind: thrown
      againstArmor: -4/-3/-2/-1/-1/0/0/0/1
      ranges:
        - { short: 10, medium: 20, long: 30 }

- name: Harpoon
  type: weapon
  folder: Melee Weapons
  img: icon:harpoon-chain/slate
  system:
    family: Harpoon
    againstArmor: -2/-1/-1/-1/0/0/0/0/0
    cost: 2000
    weight: 6
    damage: { medium: 2d4, large: 2d6 }
    damageTypes: [piercing]
    size: large
    speed: 7
    twoHanded: true
    missile:
      kind: thrown
      ranges:
        - { short: 10, medium: 20, long: 30 }
    substance: thinWood

- name: Horseman's Flail
  type: weapon
  folder: Melee Weapons
  img: icon:flail/slate
  system:
    family: Horseman's Flail
    againstArmor: 0/0/0/0/0/1/1/1/0
    cost: 800
    weight: 5
    damage: { medium: 1d4+1, large: 1d4+1 }
    damageTypes: [bludgeoning]
    speed: 6

- name: Horseman's Mace
  type: weapon
  folder: Melee Weapons
  img: icon:flanged-mace/slate
  system:
    family: Horseman's Mace
    againstArmor: 1/1/0/0/0/0/0/0/0
    cost: 500
    weight: 6
    damage: { medium: 1d6, large: 1d4 }
    damageTypes: [bludgeoning]
    speed: 6

- name: Horseman's Pick
  type: weapon
  folder: Melee Weapons
  img: icon:war-pick/slate
  system:
    family: Horseman's Pick
    againstArmor: 1/1/1/1/0/0/-1/-1/-1
    cost: 700
    weight: 4
    damage: { medium: 1d4+1, large: 1d4 }
    damageTypes: [piercing]

- name: Javelin
  type: weapon
  folder: Melee Weapons
  img: icon:thrown-spear/slate
  system:
    family: Javelin
    cost: 50
    weight: 2
    damage: { medium: 1d6, large: 1d6 }
    damageTypes: [piercing]
    speed: 4
    missile:
      kind: thrown
      againstArmor: -5/-4/-3/-2/-1/0/1/0/1
      ranges:
        - { short: 20, medium: 40, long: 60 }
    substance: thinWood

- name: Knife
  type: weapon
  folder: Melee Weapons
  img: icon:bowie-knife/slate
  system:
    family: Knife
    againstArmor: -5/-4/-3/-2/-1/0/1/1/3
    cost: 50
    weight: 0.5
    damage: { medium: 1d3, large: 1d2 }
    damageTypes: [piercing, slashing]
    size: small
    speed: 2
    missile:
      kind: thrown
      rate: 2/1
      ranges:
        - { short: 10, medium: 20, long: 30 }

- name: Mancatcher
  type: weapon
  folder: Melee Weapons
  img: icon:halberd/slate
  system:
    description: Does no damage. The GM rules on pinning or unhorsing the target.
    family: Mancatcher
    againstArmor: 0/0/0/0/0/0/-1/-2/-3
    cost: 3000
    weight: 8
    size: large
    speed: 7
    twoHanded: true

- name: Morning Star
  type: weapon
  folder: Melee Weapons
  img: icon:spiked-mace/slate
  system:
    family: Morning Star
    againstArmor: 0/1/1/1/1/1/1/2/2
    cost: 1000
    weight: 12
    damage: { medium: 2d4, large: 1d6+1 }
    damageTypes: [bludgeoning]
    speed: 7

- name: Quarterstaff
  type: weapon
  folder: Melee Weapons
  img: icon:bo/slate
  system:
    family: Quarterstaff
    againstArmor: -7/-5/-3/-1/0/0/1/1/1
    weight: 4
    damage: { medium: 1d6, large: 1d6 }
    damageTypes: [bludgeoning]
    size: large
    speed: 4
    twoHanded: true
    substance: thickWood

- name: Scourge
  type: weapon
  folder: Melee Weapons
  img: icon:whip/slate
  system:
    family: Scourge
    cost: 100
    weight: 2
    damage: { medium: 1d4, large: 1d2 }
    size: small
    substance: leather

- name: Sickle
  type: weapon
  folder: Melee Weapons
  img: icon:sickle/slate
  system:
    family: Sickle
    cost: 60
    weight: 3
    damage: { medium: 1d4+1, large: 1d4 }
    damageTypes: [slashing]
    size: small
    speed: 4

- name: Spear
  type: weapon
  folder: Melee Weapons
  img: icon:spear-hook/slate
  system:
    family: Spear
    againstArmor: -2/-1/-1/-1/0/0/0/0/0
    cost: 80
    weight: 5
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    speed: 6
    sets: true
    missile:
      kind: thrown
      againstArmor: -3/-3/-2/-2/-1/0/0/0/0
      ranges:
        - { short: 10, medium: 20, long: 30 }
    substance: thinWood

- name: Bastard Sword
  type: weapon
  folder: Melee Weapons
  img: icon:spiked-mace/slate
  system:
    family: Bastard Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    otherGrip: { speed: 8, damage: { medium: 2d4, large: 2d8 }, againstArmor: 0/0/1/1/1/1/1/1/0 }
    cost: 2500
    weight: 10
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    speed: 6

- name: Bastard Sword (Two-Handed)
  type: weapon
  folder: Melee Weapons
  img: icon:spiked-mace/slate
  system:
    family: Bastard Sword
    againstArmor: 0/0/1/1/1/1/1/1/0
    cost: 2500
    weight: 10
    damage: { medium: 2d4, large: 2d8 }
    damageTypes: [slashing]
    speed: 8
    twoHanded: true

- name: Broad Sword
  type: weapon
  folder: Melee Weapons
  img: icon:broadsword/slate
  system:
    family: Broad Sword
    againstArmor: -3/-2/-1/0/0/1/1/1/2
    cost: 1000
    weight: 4
    damage: { medium: 2d4, large: 1d6+1 }
    damageTypes: [slashing]

- name: Khopesh
  type: weapon
  folder: Melee Weapons
  img: icon:crescent-blade/slate
  system:
    family: Khopesh
    againstArmor: -5/-4/-2/-1/0/0/1/1/2
    cost: 1000
    weight: 7
    damage: { medium: 2d4, large: 1d6 }
    damageTypes: [slashing]
    speed: 9

- name: Long Sword
  type: weapon
  folder: Melee Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    cost: 1500
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]

- name: Scimitar
  type: weapon
  folder: Melee Weapons
  img: icon:sparkling-sabre/slate
  system:
    family: Scimitar
    againstArmor: -3/-2/-2/-1/0/0/1/1/3
    cost: 1500
    weight: 4
    damage: { medium: 1d8, large: 1d8 }
    damageTypes: [slashing]

- name: Short Sword
  type: weapon
  folder: Melee Weapons
  img: icon:broadsword/slate
  system:
    family: Short Sword
    againstArmor: -3/-2/-1/0/0/0/1/0/2
    cost: 1000
    weight: 3
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    size: small
    speed: 3

- name: Two-Handed Sword
  type: weapon
  folder: Melee Weapons
  img: icon:broadsword/slate
  system:
    family: Two-Handed Sword
    againstArmor: 2/2/2/2/3/3/3/1/0
    cost: 5000
    weight: 15
    damage: { medium: 1d10, large: 3d6 }
    damageTypes: [slashing]
    size: large
    speed: 10
    twoHanded: true

- name: Trident
  type: weapon
  folder: Melee Weapons
  img: icon:trident/slate
  system:
    family: Trident
    againstArmor: -3/-2/-1/-1/0/0/1/0/1
    cost: 1500
    weight: 5
    damage: { medium: 1d6+1, large: 3d4 }
    damageTypes: [piercing]
    size: large
    speed: 7
    twoHanded: true

- name: Warhammer
  type: weapon
  folder: Melee Weapons
  img: icon:warhammer/slate
  system:
    family: Warhammer
    againstArmor: 0/1/0/1/0/0/0/0/0
    cost: 200
    weight: 6
    damage: { medium: 1d4+1, large: 1d4 }
    damageTypes: [bludgeoning]
    speed: 4
    missile:
      kind: thrown
      againstArmor: -2/-1/0/0/0/0/0/0/1
      ranges:
        - { short: 10, medium: 20, long: 30 }

- name: Whip
  type: weapon
  folder: Melee Weapons
  img: icon:whip/slate
  system:
    family: Whip
    againstArmor: -10/-8/-6/-4/-2/-1/1/0/3
    cost: 10
    weight: 2
    damage: { medium: 1d2, large: "1" }
    speed: 8
    substance: leather
