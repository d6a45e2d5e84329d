- name: Carved Bone Dice
  type: gear
  folder: Art Objects
  img: icon:rolling-dices/gray
  system: { valuable: true, cost: 2500, weight: 0.1, substance: bone }

- name: Pewter Tankard with a Stag
  type: gear
  folder: Art Objects
  img: icon:beer-stein/gray
  system: { valuable: true, cost: 4000, weight: 1 }

- name: Silver Comb
  type: gear
  folder: Art Objects
  img: icon:comb/silver
  system: { valuable: true, cost: 7500, weight: 0.2 }

- name: Painted Dancing Mask
  type: gear
  folder: Art Objects
  img: icon:drama-masks/red
  system: { valuable: true, cost: 10000, weight: 1, substance: thinWood }

- name: Bronze Idol
  type: gear
  folder: Art Objects
  img: icon:totem-head/bronze
  system: { valuable: true, cost: 15000, weight: 8 }

- name: Silver Candlestick
  type: gear
  folder: Art Objects
  img: icon:candle-holder/silver
  system: { valuable: true, cost: 20000, weight: 3 }

- name: Hunting Tapestry
  type: gear
  folder: Art Objects
  img: icon:rolled-cloth/green
  system: { valuable: true, cost: 30000, weight: 25, substance: cloth }

- name: Ivory Chessmen
  type: gear
  folder: Art Objects
  img: icon:chess-king/white
  system: { valuable: true, cost: 40000, weight: 3, substance: bone }

- name: Gold Armband
  type: gear
  folder: Art Objects
  img: icon:bracer/gold
  system: { valuable: true, cost: 60000, weight: 0.5 }

- name: Illuminated Bestiary
  type: gear
  folder: Art Objects
  img: icon:book-cover/brown
  system: { valuable: true, cost: 80000, weight: 6, substance: paper }

- name: Jade Vase
  type: gear
  folder: Art Objects
  img: icon:porcelain-vase/green
  system: { valuable: true, cost: 120000, weight: 5, substance: rock }

- name: Jeweled Chalice
  type: gear
  folder: Art Objects
  img: icon:jeweled-chalice/gold
  system: { valuable: true, cost: 200000, weight: 2 }

- name: Emerald Necklace
  type: gear
  folder: Art Objects
  img: icon:emerald-necklace/green
  system: { valuable: true, cost: 350000, weight: 0.5 }

- name: Lost King's Crown
  type: gear
  folder: Art Objects
  img: icon:jewel-crown/gold
  system: { valuable: true, cost: 800000, weight: 4 }
