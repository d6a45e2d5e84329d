# These look like their plain kin, so that a picture does not give away an unidentified item.
- name: Ring of Protection +1
  type: armor
  folder: Protective Items
  img: icon:ring/slate
  system:
    description: Adds 1 to Armor Class and saves while it is worn.
    kind: protection
    magicBonus: 1

- name: Ring of Protection +2
  type: armor
  folder: Protective Items
  img: icon:ring/slate
  system:
    description: Adds 2 to Armor Class and saves while it is worn.
    kind: protection
    magicBonus: 2

- name: Ring of Protection +3
  type: armor
  folder: Protective Items
  img: icon:ring/slate
  system:
    description: Adds 3 to Armor Class and saves while it is worn.
    kind: protection
    magicBonus: 3

- name: Cloak of Protection +1
  type: armor
  folder: Protective Items
  img: icon:cloak/slate
  system:
    description: Adds 1 to Armor Class and saves, if worn with no shield and no armor but plain leather.
    kind: protection
    magicBonus: 1
    weight: 1
    substance: cloth

- name: Cloak of Protection +2
  type: armor
  folder: Protective Items
  img: icon:cloak/slate
  system:
    description: Adds 2 to Armor Class and saves, if worn with no shield and no armor but plain leather.
    kind: protection
    magicBonus: 2
    weight: 1
    substance: cloth

- name: Cloak of Protection +3
  type: armor
  folder: Protective Items
  img: icon:cloak/slate
  system:
    description: Adds 3 to Armor Class and saves, if worn with no shield and no armor but plain leather.
    kind: protection
    magicBonus: 3
    weight: 1
    substance: cloth

- name: Cloak of Protection +4
  type: armor
  folder: Protective Items
  img: icon:cloak/slate
  system:
    description: Adds 4 to Armor Class and saves, if worn with no shield and no armor but plain leather.
    kind: protection
    magicBonus: 4
    weight: 1
    substance: cloth

- name: Cloak of Protection +5
  type: armor
  folder: Protective Items
  img: icon:cloak/slate
  system:
    description: Adds 5 to Armor Class and saves, if worn with no shield and no armor but plain leather.
    kind: protection
    magicBonus: 5
    weight: 1
    substance: cloth

- name: Bracers of Defense AC 12
  type: armor
  folder: Protective Items
  img: icon:bracers/slate
  system:
    description: "They count as armor, and add nothing to other armor."
    bonus: 2
    substance: leather

- name: Bracers of Defense AC 13
  type: armor
  folder: Protective Items
  img: icon:bracers/slate
  system:
    description: "They count as armor, and add nothing to other armor."
    bonus: 3
    substance: leather

- name: Bracers of Defense AC 14
  type: armor
  folder: Protective Items
  img: icon:bracers/slate
  system:
    description: "They count as armor, and add nothing to other armor."
    bonus: 4
    substance: leather

- name: Bracers of Defense AC 15
  type: armor
  folder: Protective Items
  img: icon:bracers/slate
  system:
    description: "They count as armor, and add nothing to other armor."
    bonus: 5
    substance: leather

- name: Bracers of Defense AC 16
  type: armor
  folder: Protective Items
  img: icon:bracers/slate
  system:
    description: "They count as armor, and add nothing to other armor."
    bonus: 6
    substance: leather

- name: Bracers of Defense AC 17
  type: armor
  folder: Protective Items
  img: icon:bracers/slate
  system:
    description: "They count as armor, and add nothing to other armor."
    bonus: 7
    substance: leather

- name: Bracers of Defense AC 18
  type: armor
  folder: Protective Items
  img: icon:bracers/slate
  system:
    description: "They count as armor, and add nothing to other armor."
    bonus: 8
    substance: leather
