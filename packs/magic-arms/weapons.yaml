# These look like their plain kin, so that a picture does not give away an unidentified item.
- name: Long Sword +1
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 1 }

- name: Long Sword +2
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 2 }

- name: Long Sword +3
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 3 }

- name: Long Sword +4
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 4 }

- name: Long Sword +5
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 5 }

- name: Short Sword +1
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Short Sword
    againstArmor: -3/-2/-1/0/0/0/1/0/2
    weight: 3
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    size: small
    speed: 3
    magic: { bonus: 1 }

- name: Short Sword +2
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Short Sword
    againstArmor: -3/-2/-1/0/0/0/1/0/2
    weight: 3
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    size: small
    speed: 3
    magic: { bonus: 2 }

- name: Short Sword +3
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Short Sword
    againstArmor: -3/-2/-1/0/0/0/1/0/2
    weight: 3
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    size: small
    speed: 3
    magic: { bonus: 3 }

- name: Broad Sword +1
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Broad Sword
    againstArmor: -3/-2/-1/0/0/1/1/1/2
    weight: 4
    damage: { medium: 2d4, large: 1d6+1 }
    damageTypes: [slashing]
    magic: { bonus: 1 }

- name: Broad Sword +2
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Broad Sword
    againstArmor: -3/-2/-1/0/0/1/1/1/2
    weight: 4
    damage: { medium: 2d4, large: 1d6+1 }
    damageTypes: [slashing]
    magic: { bonus: 2 }

- name: Bastard Sword +1
  type: weapon
  folder: Weapons
  img: icon:spiked-mace/slate
  system:
    family: Bastard Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    otherGrip: { speed: 8, damage: { medium: 2d4, large: 2d8 }, againstArmor: 0/0/1/1/1/1/1/1/0 }
    weight: 10
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    speed: 6
    magic: { bonus: 1 }

- name: Bastard Sword +2
  type: weapon
  folder: Weapons
  img: icon:spiked-mace/slate
  system:
    family: Bastard Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    otherGrip: { speed: 8, damage: { medium: 2d4, large: 2d8 }, againstArmor: 0/0/1/1/1/1/1/1/0 }
    weight: 10
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    speed: 6
    magic: { bonus: 2 }

- name: Two-Handed Sword +1
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Two-Handed Sword
    againstArmor: 2/2/2/2/3/3/3/1/0
    weight: 15
    damage: { medium: 1d10, large: 3d6 }
    damageTypes: [slashing]
    size: large
    speed: 10
    twoHanded: true
    magic: { bonus: 1 }

- name: Two-Handed Sword +2
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Two-Handed Sword
    againstArmor: 2/2/2/2/3/3/3/1/0
    weight: 15
    damage: { medium: 1d10, large: 3d6 }
    damageTypes: [slashing]
    size: large
    speed: 10
    twoHanded: true
    magic: { bonus: 2 }

- name: Scimitar +1
  type: weapon
  folder: Weapons
  img: icon:sparkling-sabre/slate
  system:
    family: Scimitar
    againstArmor: -3/-2/-2/-1/0/0/1/1/3
    weight: 4
    damage: { medium: 1d8, large: 1d8 }
    damageTypes: [slashing]
    magic: { bonus: 1 }

- name: Scimitar +2
  type: weapon
  folder: Weapons
  img: icon:sparkling-sabre/slate
  system:
    family: Scimitar
    againstArmor: -3/-2/-2/-1/0/0/1/1/3
    weight: 4
    damage: { medium: 1d8, large: 1d8 }
    damageTypes: [slashing]
    magic: { bonus: 2 }

- name: Dagger +1
  type: weapon
  folder: Weapons
  img: icon:plain-dagger/slate
  system:
    family: Dagger
    againstArmor: -3/-3/-2/-2/0/0/1/1/3
    weight: 1
    damage: { medium: 1d4, large: 1d3 }
    damageTypes: [piercing]
    size: small
    speed: 2
    missile:
      { kind: dagger, againstArmor: -5/-4/-3/-2/-1/-1/0/0/1, rate: 2/1, ranges: [{ short: 10, medium: 20, long: 30 }] }
    magic: { bonus: 1 }

- name: Dagger +2
  type: weapon
  folder: Weapons
  img: icon:plain-dagger/slate
  system:
    family: Dagger
    againstArmor: -3/-3/-2/-2/0/0/1/1/3
    weight: 1
    damage: { medium: 1d4, large: 1d3 }
    damageTypes: [piercing]
    size: small
    speed: 2
    missile:
      { kind: dagger, againstArmor: -5/-4/-3/-2/-1/-1/0/0/1, rate: 2/1, ranges: [{ short: 10, medium: 20, long: 30 }] }
    magic: { bonus: 2 }

- name: Battle Axe +1
  type: weapon
  folder: Weapons
  img: icon:battle-axe/slate
  system:
    family: Battle Axe
    againstArmor: -3/-2/-1/-1/0/0/1/1/2
    weight: 7
    damage: { medium: 1d8, large: 1d8 }
    damageTypes: [slashing]
    speed: 7
    magic: { bonus: 1 }

- name: Battle Axe +2
  type: weapon
  folder: Weapons
  img: icon:battle-axe/slate
  system:
    family: Battle Axe
    againstArmor: -3/-2/-1/-1/0/0/1/1/2
    weight: 7
    damage: { medium: 1d8, large: 1d8 }
    damageTypes: [slashing]
    speed: 7
    magic: { bonus: 2 }

- name: Hand Axe +1
  type: weapon
  folder: Weapons
  img: icon:battle-axe/slate
  system:
    family: Hand Axe
    againstArmor: -3/-2/-2/-1/0/0/1/1/1
    weight: 5
    damage: { medium: 1d6, large: 1d4 }
    damageTypes: [slashing]
    speed: 4
    missile: { kind: thrown, againstArmor: -4/-3/-2/-1/-1/0/0/0/1, ranges: [{ short: 10, medium: 20, long: 30 }] }
    magic: { bonus: 1 }

- name: Footman's Mace +1
  type: weapon
  folder: Weapons
  img: icon:flanged-mace/slate
  system:
    family: Footman's Mace
    againstArmor: 1/1/0/0/0/0/0/1/-1
    weight: 10
    damage: { medium: 1d6+1, large: 1d6 }
    damageTypes: [bludgeoning]
    speed: 7
    magic: { bonus: 1 }

- name: Footman's Mace +2
  type: weapon
  folder: Weapons
  img: icon:flanged-mace/slate
  system:
    family: Footman's Mace
    againstArmor: 1/1/0/0/0/0/0/1/-1
    weight: 10
    damage: { medium: 1d6+1, large: 1d6 }
    damageTypes: [bludgeoning]
    speed: 7
    magic: { bonus: 2 }

- name: Footman's Flail +1
  type: weapon
  folder: Weapons
  img: icon:flail/slate
  system:
    family: Footman's Flail
    againstArmor: 2/2/1/2/1/1/1/1/-1
    weight: 15
    damage: { medium: 1d6+1, large: 2d4 }
    damageTypes: [bludgeoning]
    speed: 7
    magic: { bonus: 1 }

- name: Morning Star +1
  type: weapon
  folder: Weapons
  img: icon:spiked-mace/slate
  system:
    family: Morning Star
    againstArmor: 0/1/1/1/1/1/1/2/2
    weight: 12
    damage: { medium: 2d4, large: 1d6+1 }
    damageTypes: [bludgeoning]
    speed: 7
    magic: { bonus: 1 }

- name: Warhammer +1
  type: weapon
  folder: Weapons
  img: icon:warhammer/slate
  system:
    family: Warhammer
    againstArmor: 0/1/0/1/0/0/0/0/0
    weight: 6
    damage: { medium: 1d4+1, large: 1d4 }
    damageTypes: [bludgeoning]
    speed: 4
    missile: { kind: thrown, againstArmor: -2/-1/0/0/0/0/0/0/1, ranges: [{ short: 10, medium: 20, long: 30 }] }
    magic: { bonus: 1 }

- name: Warhammer +2
  type: weapon
  folder: Weapons
  img: icon:warhammer/slate
  system:
    family: Warhammer
    againstArmor: 0/1/0/1/0/0/0/0/0
    weight: 6
    damage: { medium: 1d4+1, large: 1d4 }
    damageTypes: [bludgeoning]
    speed: 4
    missile: { kind: thrown, againstArmor: -2/-1/0/0/0/0/0/0/1, ranges: [{ short: 10, medium: 20, long: 30 }] }
    magic: { bonus: 2 }

- name: Spear +1
  type: weapon
  folder: Weapons
  img: icon:spear-hook/slate
  system:
    family: Spear
    againstArmor: -2/-1/-1/-1/0/0/0/0/0
    weight: 5
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    speed: 6
    sets: true
    missile: { kind: thrown, againstArmor: -3/-3/-2/-2/-1/0/0/0/0, ranges: [{ short: 10, medium: 20, long: 30 }] }
    magic: { bonus: 1 }
    substance: thinWood

- name: Spear +2
  type: weapon
  folder: Weapons
  img: icon:spear-hook/slate
  system:
    family: Spear
    againstArmor: -2/-1/-1/-1/0/0/0/0/0
    weight: 5
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    speed: 6
    sets: true
    missile: { kind: thrown, againstArmor: -3/-3/-2/-2/-1/0/0/0/0, ranges: [{ short: 10, medium: 20, long: 30 }] }
    magic: { bonus: 2 }
    substance: thinWood

- name: Spear +3
  type: weapon
  folder: Weapons
  img: icon:spear-hook/slate
  system:
    family: Spear
    againstArmor: -2/-1/-1/-1/0/0/0/0/0
    weight: 5
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    speed: 6
    sets: true
    missile: { kind: thrown, againstArmor: -3/-3/-2/-2/-1/0/0/0/0, ranges: [{ short: 10, medium: 20, long: 30 }] }
    magic: { bonus: 3 }
    substance: thinWood

- name: Quarterstaff +1
  type: weapon
  folder: Weapons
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
    magic: { bonus: 1 }
    substance: thickWood

- name: Halberd +1
  type: weapon
  folder: Weapons
  img: icon:halberd/slate
  system:
    family: Halberd
    againstArmor: 1/1/1/2/2/2/1/1/0
    weight: 15
    damage: { medium: 1d10, large: 2d6 }
    damageTypes: [piercing, slashing]
    size: large
    speed: 9
    reach: 10
    twoHanded: true
    sets: true
    magic: { bonus: 1 }

- name: Long Bow +1
  type: weapon
  folder: Weapons
  img: icon:bow-arrow/slate
  system:
    family: Long Bow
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
    magic: { bonus: 1 }

- name: Short Bow +1
  type: weapon
  folder: Weapons
  img: icon:bow-arrow/slate
  system:
    family: Short Bow
    weight: 2
    speed: 7
    reach: 0
    twoHanded: true
    missile:
      {
        kind: bow,
        againstArmor: -5/-4/-1/0/0/1/2/2/2,
        rate: 2/1,
        ranges: [{ ammunition: flight arrow, short: 50, medium: 100, long: 150 }],
      }
    magic: { bonus: 1 }

- name: Light Crossbow +1
  type: weapon
  folder: Weapons
  img: icon:crossbow/slate
  system:
    family: Light Crossbow
    weight: 7
    speed: 7
    reach: 0
    twoHanded: true
    missile:
      {
        kind: lightCrossbow,
        againstArmor: -2/-1/0/0/1/2/3/3/3,
        ranges: [{ ammunition: light quarrel, short: 60, medium: 120, long: 180 }],
      }
    magic: { bonus: 1 }
    substance: thickWood

- name: Sling +1
  type: weapon
  folder: Weapons
  img: icon:sling/slate
  system:
    family: Sling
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
    magic: { bonus: 1 }

- name: "Long Sword +1, +3 vs. Lycanthropes"
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 1, foes: [{ kind: lycanthrope, bonus: 3 }, { kind: shapechanger, bonus: 3 }] }

- name: "Long Sword +1, +3 vs. Regenerators"
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 1, foes: [{ kind: troll, bonus: 3 }, { kind: regenerating, bonus: 3 }] }

- name: "Long Sword +1, +4 vs. Reptiles"
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 1, foes: [{ kind: reptile, bonus: 4 }, { kind: dragon, bonus: 4 }] }

- name: Flame Tongue
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    description: Burns on command. The GM rules on its light and on what it sets alight.
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic:
      bonus: 1
      foes:
        - { kind: troll, bonus: 2 }
        - { kind: regenerating, bonus: 2 }
        - { kind: cold, bonus: 3 }
        - { kind: avian, bonus: 3 }
        - { kind: undead, bonus: 4 }

- name: Giant Slayer
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    description: The GM doubles its damage against true giants.
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 2, foes: [{ kind: giant, bonus: 3 }, { kind: ogre, bonus: 3 }] }

- name: Dragon Slayer
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    description: The GM triples its damage against one kind of dragon.
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: 2, foes: [{ kind: dragon, bonus: 4 }] }

- name: Cursed Long Sword -2
  type: weapon
  folder: Weapons
  img: icon:broadsword/slate
  system:
    description: Its owner cannot be rid of it without magic.
    family: Long Sword
    againstArmor: -2/-1/0/0/0/0/0/1/2
    weight: 4
    damage: { medium: 1d8, large: 1d12 }
    damageTypes: [slashing]
    magic: { bonus: -2 }

- name: Silver Dagger
  type: weapon
  folder: Weapons
  img: icon:plain-dagger/slate
  system:
    family: Dagger
    againstArmor: -3/-3/-2/-2/0/0/1/1/3
    weight: 1
    damage: { medium: 1d4, large: 1d3 }
    damageTypes: [piercing]
    size: small
    speed: 2
    missile:
      { kind: dagger, againstArmor: -5/-4/-3/-2/-1/-1/0/0/1, rate: 2/1, ranges: [{ short: 10, medium: 20, long: 30 }] }
    material: silver

- name: Flight Arrow +1
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: flight arrow
    weight: 0.1
    damage: { medium: 1d6, large: 1d6 }
    damageTypes: [piercing]
    quantity: 6
    magic: { bonus: 1 }

- name: Flight Arrow +2
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: flight arrow
    weight: 0.1
    damage: { medium: 1d6, large: 1d6 }
    damageTypes: [piercing]
    quantity: 6
    magic: { bonus: 2 }

- name: Flight Arrow +3
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: flight arrow
    weight: 0.1
    damage: { medium: 1d6, large: 1d6 }
    damageTypes: [piercing]
    quantity: 6
    magic: { bonus: 3 }

- name: Light Quarrel +1
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: light quarrel
    weight: 0.1
    damage: { medium: 1d4, large: 1d4 }
    damageTypes: [piercing]
    quantity: 6
    magic: { bonus: 1 }

- name: Light Quarrel +2
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: light quarrel
    weight: 0.1
    damage: { medium: 1d4, large: 1d4 }
    damageTypes: [piercing]
    quantity: 6
    magic: { bonus: 2 }

- name: Heavy Quarrel +1
  type: ammunition
  folder: Ammunition
  img: icon:arrow-flights/slate
  system:
    kind: heavy quarrel
    weight: 0.1
    damage: { medium: 1d4+1, large: 1d6+1 }
    damageTypes: [piercing]
    quantity: 6
    magic: { bonus: 1 }

- name: Sling Bullet +1
  type: ammunition
  folder: Ammunition
  img: icon:stone-pile/slate
  system:
    kind: sling bullet
    weight: 0.5
    damage: { medium: 1d4+1, large: 1d6+1 }
    damageTypes: [bludgeoning]
    quantity: 6
    magic: { bonus: 1 }
    substance: metal
