# These look like their plain kin, so that a picture does not give away an unidentified item.
- name: Long Sword +$plus
  extends: weapons/Long Sword
  folder: Weapons
  variants: { plus: [1, 2, 3, 4, 5] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Short Sword +$plus
  extends: weapons/Short Sword
  folder: Weapons
  variants: { plus: [1, 2, 3] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Broad Sword +$plus
  extends: weapons/Broad Sword
  folder: Weapons
  variants: { plus: [1, 2] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Bastard Sword +$plus
  extends: weapons/Bastard Sword
  folder: Weapons
  variants: { plus: [1, 2] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Two-Handed Sword +$plus
  extends: weapons/Two-Handed Sword
  folder: Weapons
  variants: { plus: [1, 2] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Scimitar +$plus
  extends: weapons/Scimitar
  folder: Weapons
  variants: { plus: [1, 2] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Dagger +$plus
  extends: weapons/Dagger
  folder: Weapons
  variants: { plus: [1, 2] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Battle Axe +$plus
  extends: weapons/Battle Axe
  folder: Weapons
  variants: { plus: [1, 2] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Hand Axe +1
  extends: weapons/Hand Axe
  folder: Weapons
  system: { magic: { bonus: 1 }, cost: 0 }

- name: Footman's Mace +$plus
  extends: weapons/Footman's Mace
  folder: Weapons
  variants: { plus: [1, 2] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Footman's Flail +1
  extends: weapons/Footman's Flail
  folder: Weapons
  system: { magic: { bonus: 1 }, cost: 0 }

- name: Morning Star +1
  extends: weapons/Morning Star
  folder: Weapons
  system: { magic: { bonus: 1 }, cost: 0 }

- name: Warhammer +$plus
  extends: weapons/Warhammer
  folder: Weapons
  variants: { plus: [1, 2] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Spear +$plus
  extends: weapons/Spear
  folder: Weapons
  variants: { plus: [1, 2, 3] }
  system: { magic: { bonus: $plus }, cost: 0 }

- name: Quarterstaff +1
  extends: weapons/Quarterstaff
  folder: Weapons
  system: { magic: { bonus: 1 } }

- name: Halberd +1
  extends: weapons/Halberd
  folder: Weapons
  system: { magic: { bonus: 1 }, cost: 0 }

- name: Long Bow +1
  extends: weapons/Long Bow
  folder: Weapons
  system: { magic: { bonus: 1 }, cost: 0 }

- name: Short Bow +1
  extends: weapons/Short Bow
  folder: Weapons
  system: { magic: { bonus: 1 }, cost: 0 }

- name: Light Crossbow +1
  extends: weapons/Light Crossbow
  folder: Weapons
  system: { magic: { bonus: 1 }, cost: 0 }

- name: Sling +1
  extends: weapons/Sling
  folder: Weapons
  system: { magic: { bonus: 1 }, cost: 0 }

- name: Long Sword +1, +3 vs. Lycanthropes
  extends: weapons/Long Sword
  folder: Weapons
  system: { magic: { bonus: 1, foes: [{ kind: lycanthrope, bonus: 3 }, { kind: shapechanger, bonus: 3 }] }, cost: 0 }

- name: Long Sword +1, +3 vs. Regenerators
  extends: weapons/Long Sword
  folder: Weapons
  system: { magic: { bonus: 1, foes: [{ kind: troll, bonus: 3 }, { kind: regenerating, bonus: 3 }] }, cost: 0 }

- name: Long Sword +1, +4 vs. Reptiles
  extends: weapons/Long Sword
  folder: Weapons
  system: { magic: { bonus: 1, foes: [{ kind: reptile, bonus: 4 }, { kind: dragon, bonus: 4 }] }, cost: 0 }

- name: Flame Tongue
  extends: weapons/Long Sword
  folder: Weapons
  system:
    description: Burns on command. The GM rules on its light and on what it sets alight.
    magic:
      bonus: 1
      foes:
        [
          { kind: troll, bonus: 2 },
          { kind: regenerating, bonus: 2 },
          { kind: cold, bonus: 3 },
          { kind: bird, bonus: 3 },
          { kind: undead, bonus: 4 },
        ]
    cost: 0

- name: Giant Slayer
  extends: weapons/Long Sword
  folder: Weapons
  system:
    description: The GM doubles its damage against true giants.
    magic: { bonus: 2, foes: [{ kind: giant, bonus: 3 }, { kind: ogre, bonus: 3 }] }
    cost: 0

- name: Dragon Slayer
  extends: weapons/Long Sword
  folder: Weapons
  system:
    description: The GM triples its damage against one kind of dragon.
    magic: { bonus: 2, foes: [{ kind: dragon, bonus: 4 }] }
    cost: 0

- name: Cursed Long Sword -2
  extends: weapons/Long Sword
  folder: Weapons
  system:
    description: Its owner cannot be rid of it without magic.
    magic: { bonus: -2 }
    cost: 0

- name: Silver Dagger
  extends: weapons/Dagger
  folder: Weapons
  system: { material: silver, cost: 0 }

- name: Flight Arrow +$plus
  extends: weapons/Flight Arrow
  variants: { plus: [1, 2, 3] }
  system:
    quantity: 6
    magic: { bonus: $plus }
    cost: 0

- name: Light Quarrel +$plus
  extends: weapons/Light Quarrel
  variants: { plus: [1, 2] }
  system:
    quantity: 6
    magic: { bonus: $plus }
    cost: 0

- name: Heavy Quarrel +1
  extends: weapons/Heavy Quarrel
  system:
    quantity: 6
    magic: { bonus: 1 }
    cost: 0

- name: Sling Bullet +1
  extends: weapons/Sling Bullet
  system:
    quantity: 6
    magic: { bonus: 1 }
    cost: 0
