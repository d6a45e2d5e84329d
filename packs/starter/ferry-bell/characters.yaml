# In marching order. Each has the full first Hit Die. Scores are as rolled, before the race's adjustments.
- name: Brenna Stoutmantle
  img: icon:dwarf-face/red
  notes: A quarry guard between contracts. In narrow places she keeps her dagger out and her axe at her belt.
  race: races/Dwarf
  class: classes/Fighter
  alignment: LG
  scores: { str: 17, dex: 12, con: 15, int: 10, wis: 11, cha: 10 }
  gold: 12
  weapons: { Battle Axe: 2, Dagger: 1, Warhammer: 1 }
  proficiencies: [proficiencies/Endurance, proficiencies/Stonemasonry]
  buys:
    weapons/Battle Axe: 1
    weapons/Dagger: 1
    armor/Chain Mail: 1
    armor/Medium Shield: 1
    gear/Backpack: 1
    gear/Torch: 2
    gear/Dry Rations (1 week): 1
    gear/Silk Rope (50 ft): 1
  wields: [weapons/Dagger]

- name: Tam Underbough
  img: icon:hood/green
  notes: The ferryman's nephew, who was supposed to be watching the bell.
  race: races/Halfling
  class: classes/Thief
  alignment: NG
  scores: { str: 12, dex: 16, con: 12, int: 12, wis: 9, cha: 14 }
  gold: 9
  weapons: { Short Bow: 1, Dagger: 1 }
  proficiencies: [proficiencies/Appraising, proficiencies/Swimming, proficiencies/Rope Use]
  skillPoints: { findTraps: 25, moveSilently: 25, openLocks: 10 }
  buys:
    weapons/Short Bow: 1
    weapons/Flight Arrow: 2
    weapons/Dagger: 1
    armor/Leather: 1
    gear/Backpack: 1
    gear/Thieves' Picks: 1
    gear/Torch: 1
    gear/Dry Rations (1 week): 1
  wields: [weapons/Short Bow, weapons/Flight Arrow]

- name: Corvin Ashe
  img: icon:wizard-face/blue
  notes: A scholar who must cross the river by Friday. He keeps a hand free for the torch.
  race: races/Human
  class: classes/Transmuter
  alignment: N
  scores: { str: 10, dex: 15, con: 15, int: 16, wis: 11, cha: 9 }
  gold: 4
  weapons: { Dagger: 1 }
  proficiencies: [proficiencies/Reading/Writing, proficiencies/Spellcraft, proficiencies/Ancient History]
  buys:
    weapons/Dagger: 1
    gear/Backpack: 1
    gear/Spellbook: 1
    gear/Torch: 3
    gear/Flint and Steel: 1
    gear/Dry Rations (1 week): 1
  wields: []
  spellbook: [wizard-spells/Magic Missile, wizard-spells/Color Spray, wizard-spells/Light, wizard-spells/Read Magic]
  memorized:
    wizard-spells/Magic Missile: 2
    wizard-spells/Light: 1
    wizard-spells/Color Spray: 1
    minor-magic/Far Fingers: 1
    minor-magic/Stray Sound: 1

- name: Sister Odile
  img: icon:sun-priest/gold
  notes: Keeper of the riverside chapel, where the drowned are brought. She wants no more of them.
  race: races/Human
  class: classes/Cleric
  alignment: LG
  scores: { str: 14, dex: 10, con: 13, int: 10, wis: 15, cha: 15 }
  gold: 13
  weapons: { Footman's Mace: 1, Sling: 1 }
  proficiencies: [proficiencies/Healing, proficiencies/Religion, proficiencies/Reading/Writing]
  buys:
    weapons/Footman's Mace: 1
    armor/Chain Mail: 1
    armor/Small Shield: 1
    gear/Backpack: 1
    gear/Holy Symbol: 1
    gear/Dry Rations (1 week): 1
  wields: [weapons/Footman's Mace]
  memorized:
    priest-spells/Cure Light Wounds: 2
    priest-spells/Bless: 1
    minor-magic/Know the Hour: 1
    minor-magic/Comfort: 1
    minor-magic/Rite of Parting: 1
