- name: Backpack
  type: gear
  folder: Gear
  img: icon:backpack/brown
  system:
    cost: 200
    weight: 2
    capacity: 50
    hands: 0
    substance: leather

- name: Caltrops
  type: gear
  folder: Gear
  img: icon:caltrops/brown
  system:
    cost: 50
    weight: 2

- name: Crowbar
  type: gear
  folder: Gear
  img: icon:crowbar/brown
  system:
    cost: 50
    weight: 5

- name: Flask
  type: gear
  folder: Gear
  img: icon:round-bottom-flask/brown
  system:
    cost: 30
    weight: 1
    substance: glass

- name: Flint and Steel
  type: gear
  folder: Gear
  img: icon:flint-spark/brown
  system:
    cost: 50
    weight: 1
    substance: rock

- name: Grappling Hook
  type: gear
  folder: Gear
  img: icon:grapple/brown
  system:
    cost: 100
    weight: 4

- name: Iron Spikes
  type: gear
  folder: Gear
  img: icon:nails/brown
  system:
    cost: 10
    weight: 0.5
    quantity: 10

- name: Lantern
  type: gear
  folder: Gear
  img: icon:old-lantern/brown
  system:
    cost: 500
    weight: 2
    light: { radius: 60, minutes: 60, burnsOil: true }

- name: Mirror
  type: gear
  folder: Gear
  img: icon:mirror-mirror/brown
  system:
    cost: 1000
    weight: 1

- name: Oil
  type: gear
  folder: Gear
  img: icon:round-bottom-flask/brown
  system:
    cost: 50
    weight: 1
    supply: { kind: oil }

- name: Pole
  type: gear
  folder: Gear
  img: icon:bo/brown
  system:
    cost: 50
    weight: 8
    substance: thickWood

- name: Rations (3 days)
  type: gear
  folder: Gear
  img: icon:bread/brown
  system:
    cost: 50
    weight: 3
    supply: { kind: rations, days: 3 }
    substance: leather

- name: Rope (60 ft)
  type: gear
  folder: Gear
  img: icon:rope-coil/brown
  system:
    cost: 100
    weight: 10
    substance: rope

- name: Torch
  type: gear
  folder: Gear
  img: icon:torch/brown
  system:
    cost: 50
    weight: 1
    light: { radius: 30, minutes: 60 }
    substance: thickWood
