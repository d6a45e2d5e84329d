# These look like their plain kin, so that a picture does not give away an unidentified item.
- name: Leather +$plus
  extends: armor/Leather
  folder: Armor and Shields
  variants: { plus: [1, 2] }
  system: { magicBonus: $plus, cost: 0 }

- name: Studded Leather +1
  extends: armor/Studded Leather
  folder: Armor and Shields
  system: { magicBonus: 1, cost: 0 }

- name: Ring Mail +1
  extends: armor/Ring Mail
  folder: Armor and Shields
  system: { magicBonus: 1, cost: 0 }

- name: Scale Mail +$plus
  extends: armor/Scale Mail
  folder: Armor and Shields
  variants: { plus: [1, 2] }
  system: { magicBonus: $plus, cost: 0 }

- name: Chain Mail +$plus
  extends: armor/Chain Mail
  folder: Armor and Shields
  variants: { plus: [1, 2, 3] }
  system: { magicBonus: $plus, cost: 0 }

- name: Splint Mail +$plus
  extends: armor/Splint Mail
  folder: Armor and Shields
  variants: { plus: [1, 2] }
  system: { magicBonus: $plus, cost: 0 }

- name: Banded Mail +$plus
  extends: armor/Banded Mail
  folder: Armor and Shields
  variants: { plus: [1, 2] }
  system: { magicBonus: $plus, cost: 0 }

- name: Plate Mail +$plus
  extends: armor/Plate Mail
  folder: Armor and Shields
  variants: { plus: [1, 2, 3, 4, 5] }
  system: { magicBonus: $plus, cost: 0 }

- name: Field Plate +$plus
  extends: armor/Field Plate
  folder: Armor and Shields
  variants: { plus: [1, 2] }
  system: { magicBonus: $plus, cost: 0 }

- name: Full Plate +$plus
  extends: armor/Full Plate
  folder: Armor and Shields
  variants: { plus: [1, 2] }
  system:
    magicBonus: $plus
    description: null
    cost: 0

- name: Small Shield +1
  extends: armor/Small Shield
  folder: Armor and Shields
  system:
    magicBonus: 1
    description: null
    cost: 0

- name: Medium Shield +$plus
  extends: armor/Medium Shield
  folder: Armor and Shields
  variants: { plus: [1, 2, 3, 4, 5] }
  system:
    magicBonus: $plus
    description: null
    cost: 0

- name: Elven Chain Mail
  type: armor
  folder: Armor and Shields
  img: icon:chain-mail/slate
  system:
    description: Fine enough for a thief to work in.
    bonus: 5
    bulk: elvenChain
    metal: true
    weight: 20
