- name: Padded
  type: armor
  img: icon:armor-vest/slate
  system:
    bonus: 2
    bulk: studded
    cost: 400
    weight: 10
    substance: cloth

- name: Leather
  type: armor
  img: icon:leather-armor/slate
  system:
    bonus: 2
    bulk: leather
    cost: 500
    weight: 15

- name: Studded Leather
  type: armor
  img: icon:leather-armor/slate
  system:
    bonus: 3
    bulk: studded
    cost: 2000
    weight: 25

- name: Ring Mail
  type: armor
  img: icon:chain-mail/slate
  system:
    bonus: 3
    bulk: chain
    metal: true
    cost: 10000
    weight: 30

- name: Hide
  type: armor
  img: icon:animal-hide/slate
  system:
    bonus: 4
    bulk: studded
    cost: 1500
    weight: 30

- name: Brigandine
  type: armor
  img: icon:lamellar/slate
  system:
    bonus: 4
    bulk: heavy
    metal: true
    cost: 12000
    weight: 35

- name: Scale Mail
  type: armor
  img: icon:chain-mail/slate
  system:
    bonus: 4
    bulk: heavy
    metal: true
    cost: 12000
    weight: 40

- name: Chain Mail
  type: armor
  img: icon:chain-mail/slate
  system:
    bonus: 5
    bulk: chain
    metal: true
    cost: 7500
    weight: 40

- name: Splint Mail
  type: armor
  img: icon:chain-mail/slate
  system:
    bonus: 6
    bulk: heavy
    metal: true
    cost: 8000
    weight: 40

- name: Banded Mail
  type: armor
  img: icon:chain-mail/slate
  system:
    bonus: 6
    bulk: heavy
    metal: true
    cost: 20000
    weight: 35

- name: Bronze Plate Mail
  type: armor
  img: icon:breastplate/slate
  system:
    bonus: 6
    bulk: heavy
    metal: true
    cost: 40000
    weight: 45

- name: Plate Mail
  type: armor
  img: icon:breastplate/slate
  system:
    bonus: 7
    bulk: heavy
    metal: true
    cost: 60000
    weight: 50

- name: Field Plate
  type: armor
  img: icon:breastplate/slate
  system:
    bonus: 8
    bulk: heavy
    metal: true
    cost: 200000
    weight: 60

- name: Full Plate
  type: armor
  img: icon:breastplate/slate
  system:
    description: Costs from 4,000 to 10,000 gp.
    bonus: 9
    bulk: heavy
    metal: true
    cost: 400000
    weight: 70

- name: Buckler
  type: armor
  img: icon:round-shield/slate
  system:
    description: The GM rules on how many attacks, and which, it can be used against.
    kind: shield
    bonus: 1
    cost: 100
    weight: 3

- name: Small Shield
  type: armor
  img: icon:round-shield/slate
  system:
    description: The GM rules on how many attacks, and which, it can be used against.
    kind: shield
    bonus: 1
    cost: 300
    weight: 5

- name: Medium Shield
  type: armor
  img: icon:round-shield/slate
  system:
    description: The GM rules on how many attacks, and which, it can be used against.
    kind: shield
    bonus: 1
    cost: 700
    weight: 10

- name: Body Shield
  type: armor
  img: icon:round-shield/slate
  system:
    description: The GM rules on how many attacks, and which, it can be used against.
    kind: shield
    bonus: 1
    cost: 1000
    weight: 15

- name: Basinet
  type: armor
  img: icon:barbute/slate
  system:
    kind: helmet
    metal: true
    cost: 800
    weight: 5

- name: Great Helm
  type: armor
  img: icon:visored-helm/slate
  system:
    kind: helmet
    metal: true
    cost: 3000
    weight: 10
