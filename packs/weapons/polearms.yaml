- name: Heavy Horse Lance
  type: weapon
  folder: Polearms and Lances
  img: icon:mounted-knight/slate
  system:
    family: Heavy Horse Lance
    againstArmor: 3/3/2/2/2/1/1/0/0
    cost: 1500
    weight: 15
    damage: { medium: 1d8+1, large: 3d6 }
    damageTypes: [piercing]
    size: large
    speed: 8
    reach: 10
    doublesOnCharge: true
    substance: thickWood

- name: Light Horse Lance
  type: weapon
  folder: Polearms and Lances
  img: icon:mounted-knight/slate
  system:
    family: Light Horse Lance
    againstArmor: -2/-2/-1/0/0/0/0/0/0
    cost: 600
    weight: 5
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing]
    size: large
    speed: 6
    reach: 10
    doublesOnCharge: true
    substance: thickWood

- name: Jousting Lance
  type: weapon
  folder: Polearms and Lances
  img: icon:mounted-knight/slate
  system:
    family: Jousting Lance
    cost: 2000
    weight: 20
    damage: { medium: 1d3-1, large: 1d2-1 }
    damageTypes: [piercing]
    size: large
    speed: 10
    reach: 10
    doublesOnCharge: true
    substance: thickWood

- name: Medium Horse Lance
  type: weapon
  folder: Polearms and Lances
  img: icon:mounted-knight/slate
  system:
    family: Medium Horse Lance
    againstArmor: 0/1/1/1/1/0/0/0/0
    cost: 1000
    weight: 10
    damage: { medium: 1d6+1, large: 2d6 }
    damageTypes: [piercing]
    size: large
    speed: 7
    reach: 10
    doublesOnCharge: true
    substance: thickWood

- name: Awl Pike
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Awl Pike
    againstArmor: -1/0/0/0/0/0/0/-1/-2
    cost: 500
    weight: 12
    damage: { medium: 1d6, large: 1d12 }
    damageTypes: [piercing]
    size: large
    speed: 13
    reach: 10
    twoHanded: true
    sets: true
    substance: thickWood

- name: Bardiche
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Bardiche
    againstArmor: -2/-1/0/0/1/1/2/2/3
    cost: 700
    weight: 12
    damage: { medium: 2d4, large: 2d6 }
    damageTypes: [slashing]
    size: large
    speed: 9
    reach: 10
    twoHanded: true
    sets: true

- name: Bec de Corbin
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Bec de Corbin
    againstArmor: 2/2/2/0/0/0/0/0/-1
    cost: 800
    weight: 10
    damage: { medium: 1d8, large: 1d6 }
    damageTypes: [piercing, bludgeoning]
    size: large
    speed: 9
    reach: 10
    twoHanded: true
    sets: true

- name: Bill-Guisarme
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Bill-Guisarme
    againstArmor: 0/0/0/0/0/0/1/0/0
    cost: 700
    weight: 15
    damage: { medium: 2d4, large: 1d10 }
    damageTypes: [piercing, slashing]
    size: large
    speed: 10
    reach: 10
    twoHanded: true
    sets: true

- name: Fauchard
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Fauchard
    againstArmor: -2/-2/-1/-1/0/0/0/-1/-1
    cost: 500
    weight: 7
    damage: { medium: 1d6, large: 1d8 }
    damageTypes: [piercing, slashing]
    size: large
    speed: 8
    reach: 10
    twoHanded: true
    sets: true

- name: Fauchard-Fork
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Fauchard-Fork
    againstArmor: -1/-1/-1/0/0/0/1/0/1
    cost: 800
    weight: 9
    damage: { medium: 1d8, large: 1d10 }
    damageTypes: [piercing, slashing]
    size: large
    speed: 8
    reach: 10
    twoHanded: true
    sets: true

- name: Glaive
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    description: In the printed rules, setting it doubles damage against Large chargers only.
    family: Glaive
    againstArmor: -1/-1/0/0/0/0/0/0/0
    cost: 600
    weight: 8
    damage: { medium: 1d6, large: 1d10 }
    damageTypes: [slashing]
    size: large
    speed: 8
    reach: 10
    twoHanded: true
    sets: true

- name: Glaive-Guisarme
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    description: In the printed rules, setting it doubles damage against Large chargers only.
    family: Glaive-Guisarme
    againstArmor: -1/-1/0/0/0/0/0/0/0
    cost: 1000
    weight: 10
    damage: { medium: 2d4, large: 2d6 }
    damageTypes: [piercing, slashing]
    size: large
    speed: 9
    reach: 10
    twoHanded: true
    sets: true

- name: Guisarme
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Guisarme
    againstArmor: -2/-2/-1/-1/0/0/0/-1/-1
    cost: 500
    weight: 8
    damage: { medium: 2d4, large: 1d8 }
    damageTypes: [slashing]
    size: large
    speed: 8
    reach: 10
    twoHanded: true
    sets: true

- name: Guisarme-Voulge
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Guisarme-Voulge
    againstArmor: -1/-1/0/1/1/1/0/0/0
    cost: 800
    weight: 15
    damage: { medium: 2d4, large: 2d4 }
    damageTypes: [piercing, slashing]
    size: large
    speed: 10
    reach: 10
    twoHanded: true
    sets: true

- name: Halberd
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Halberd
    againstArmor: 1/1/1/2/2/2/1/1/0
    cost: 1000
    weight: 15
    damage: { medium: 1d10, large: 2d6 }
    damageTypes: [piercing, slashing]
    size: large
    speed: 9
    reach: 10
    twoHanded: true
    sets: true

- name: Hook Fauchard
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Hook Fauchard
    againstArmor: -2/-2/-1/-1/0/0/0/0/-1
    cost: 1000
    weight: 8
    damage: { medium: 1d4, large: 1d4 }
    damageTypes: [piercing, slashing]
    size: large
    speed: 9
    reach: 10
    twoHanded: true
    sets: true

- name: Lucern Hammer
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Lucern Hammer
    againstArmor: 1/1/2/2/2/1/1/0/0
    cost: 700
    weight: 15
    damage: { medium: 2d4, large: 1d6 }
    damageTypes: [piercing, bludgeoning]
    size: large
    speed: 9
    reach: 10
    twoHanded: true
    sets: true

- name: Military Fork
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    description: In the printed rules, setting it doubles damage against Large chargers only.
    family: Military Fork
    againstArmor: -2/-2/-1/0/0/1/1/0/1
    cost: 500
    weight: 7
    damage: { medium: 1d8, large: 2d4 }
    damageTypes: [piercing]
    size: large
    speed: 7
    reach: 10
    twoHanded: true
    sets: true

- name: Partisan
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Partisan
    cost: 1000
    weight: 8
    damage: { medium: 1d6, large: 1d6+1 }
    damageTypes: [piercing]
    size: large
    speed: 9
    reach: 10
    twoHanded: true
    sets: true

- name: Ranseur
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Ranseur
    againstArmor: -2/-1/-1/0/0/0/0/0/1
    cost: 600
    weight: 7
    damage: { medium: 2d4, large: 2d4 }
    damageTypes: [piercing]
    size: large
    speed: 8
    reach: 10
    twoHanded: true
    sets: true

- name: Spetum
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Spetum
    againstArmor: -2/-1/0/0/0/0/0/1/2
    cost: 500
    weight: 7
    damage: { medium: 1d6+1, large: 2d6 }
    damageTypes: [piercing]
    size: large
    speed: 8
    reach: 10
    twoHanded: true
    sets: true

- name: Voulge
  type: weapon
  folder: Polearms and Lances
  img: icon:halberd/slate
  system:
    family: Voulge
    againstArmor: -1/-1/0/1/1/1/0/0/0
    cost: 500
    weight: 12
    damage: { medium: 2d4, large: 2d4 }
    damageTypes: [slashing]
    size: large
    speed: 10
    reach: 10
    twoHanded: true
    sets: true
