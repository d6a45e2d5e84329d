- name: Leather Armor
  type: armor
  folder: Armor
  img: icon:leather-armor/slate
  system:
    cost: 1000
    weight: 15
    bonus: 1
    bulk: leather

- name: Chainmail
  type: armor
  folder: Armor
  img: icon:chain-mail/slate
  system:
    cost: 6000
    weight: 40
    bonus: 3
    bulk: chain
    metal: true

- name: Plate Mail
  type: armor
  folder: Armor
  img: icon:breastplate/slate
  system:
    cost: 13000
    weight: 50
    bonus: 5
    bulk: heavy
    metal: true

- name: Shield
  type: armor
  folder: Armor
  img: icon:round-shield/slate
  system:
    cost: 1000
    weight: 10
    bonus: 2
    kind: shield

- name: Mithral Chainmail
  type: armor
  folder: Armor
  img: icon:chain-mail/gold
  system:
    cost: 24000
    weight: 20
    bonus: 3
    bulk: chain
    metal: true
    mithral: true

- name: Mithral Plate Mail
  type: armor
  folder: Armor
  img: icon:breastplate/gold
  system:
    cost: 52000
    weight: 25
    bonus: 5
    bulk: heavy
    metal: true
    mithral: true
