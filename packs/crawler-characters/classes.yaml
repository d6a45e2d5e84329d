- name: Fighter
  type: class
  folder: Classes
  img: icon:crossed-swords/red
  system:
    description: "At home in any armor, with any weapon."
    key: fighter
    group: warrior
    primeRequisites: [str]
    hitDice: { faces: 8, count: 30, after: 1 }
    attack: { gain: 1, every: 2 }
    proficiencies: &untaught { weapon: 0, weaponEvery: 30, nonweapon: 0, nonweaponEvery: 30 }
    gold: 1d6
    talentLevels: 1/3/5/7/9
    talents:
      - { upTo: 4, name: Shield wall, amount: 1, choices: [armorClass] }
      - { upTo: 7, name: Drilled, amount: 1, choices: [meleeAttack, missileAttack] }
      - { upTo: 9, name: Hard knocks, amount: 1, choices: [meleeDamage, missileDamage] }
      - { upTo: 11, name: Campaigner, amount: 2, choices: [str, con] }
      - { upTo: 12, name: Born to it, amount: 2, choices: [str, dex, con, int, wis, cha] }
    basics:
      &basics [Backpack, Flint and Steel, Torch, Torch, Rations (3 days), Iron Spikes, Grappling Hook, Rope (60 ft)]
    kit: [Longsword, Shortsword, Spear, Leather Armor, Shield, Shortbow]
    saves:
      - { level: 1, death: 14, wand: 16, petrification: 15, breath: 17, spell: 17 }
    levels:
      - { xp: 0 }
      - { xp: 1000 }
      - { xp: 3000 }
      - { xp: 6000 }
      - { xp: 10000 }
      - { xp: 15000 }
      - { xp: 21000 }
      - { xp: 28000 }
      - { xp: 36000 }
      - { xp: 45000 }
    features:
      - { level: 1, name: Arms drill, text: "+1 to attacks at every odd level from the third." }

- name: Priest
  type: class
  folder: Classes
  img: icon:holy-symbol/gold
  system:
    description: "Serves a deity with mace and prayer, and casts by Wisdom."
    key: priest
    group: priest
    primeRequisites: [wis]
    hitDice: { faces: 6, count: 30, after: 1 }
    attack: { gain: 1, every: 4 }
    proficiencies: *untaught
    turnsFrom: 1
    arms: { weapons: [Club, Crossbow, Dagger, Mace, Spear, Staff, Warhammer] }
    casting: { list: priest, startingSpells: 2 }
    deities:
      - { name: The Lamplighter, alignment: L }
      - { name: The Keeper of Oaths, alignment: L }
      - { name: The Green Mother, alignment: N }
      - { name: The Ferryman, alignment: N }
      - { name: The Laughing Storm, alignment: C }
      - { name: The Hunger Below, alignment: C }
    gold: 1d6
    talentLevels: 1/3/5/7/9
    talents:
      - { upTo: 4, name: Watched over, amount: 1, choices: [saves] }
      - { upTo: 7, name: Fervent, amount: 1, choices: [casting] }
      - { upTo: 9, name: Zealous, amount: 1, choices: [meleeAttack, meleeDamage] }
      - { upTo: 11, name: Pilgrim, amount: 2, choices: [wis, con] }
      - { upTo: 12, name: Called, amount: 2, choices: [str, dex, con, int, wis, cha] }
    basics: *basics
    kit: [Mace, Club, Leather Armor, Shield, Cure Light Wounds, Bless]
    saves:
      - { level: 1, death: 10, wand: 14, petrification: 13, breath: 16, spell: 15 }
    levels:
      - { xp: 0, spells: "2" }
      - { xp: 1000, spells: "3" }
      - { xp: 3000, spells: "3/1" }
      - { xp: 6000, spells: "3/2" }
      - { xp: 10000, spells: "3/2/1" }
      - { xp: 15000, spells: "3/3/2" }
      - { xp: 21000, spells: "3/3/2/1" }
      - { xp: 28000, spells: "4/3/2/2" }
      - { xp: 36000, spells: "4/3/3/2/1" }
      - { xp: 45000, spells: "4/4/3/2/2" }
    features:
      - { level: 1, name: Prayers, text: "Knows two spells at first, and casts them by Wisdom." }
      - { level: 1, name: Turning, text: "Turns undead." }

- name: Thief
  type: class
  folder: Classes
  img: icon:hood/slate
  system:
    description: "Good with locks, shadows and an unwary back."
    key: thief
    group: rogue
    primeRequisites: [dex]
    hitDice: { faces: 4, count: 30, after: 1 }
    attack: { gain: 1, every: 3, backstab: 1/5/9 }
    proficiencies: *untaught
    arms: { weapons: [Club, Crossbow, Dagger, Javelin, Shortbow, Shortsword], armor: [leather], shields: false }
    skills:
      - { skill: pickPockets, chances: 25/30/35/40/45/50/55/60/65/70 }
      - { skill: openLocks, chances: 25/30/35/40/45/50/55/60/65/70 }
      - { skill: findTraps, chances: 25/30/35/40/45/50/55/60/65/70 }
      - { skill: moveSilently, chances: 25/30/35/40/45/50/55/60/65/70 }
      - { skill: hideInShadows, chances: 25/30/35/40/45/50/55/60/65/70 }
      - { skill: detectNoise, chances: 25/30/35/40/45/50/55/60/65/70 }
      - { skill: climbWalls, chances: 75/80/85/90 }
    gold: 1d6
    talentLevels: 1/3/5/7/9
    talents:
      - { upTo: 4, name: Slippery, amount: 1, choices: [armorClass, saves] }
      - { upTo: 7, name: Sure hand, amount: 1, choices: [missileAttack, meleeAttack] }
      - { upTo: 9, name: Cutthroat, amount: 1, choices: [meleeDamage, missileDamage] }
      - { upTo: 11, name: Streetwise, amount: 2, choices: [dex, int] }
      - { upTo: 12, name: Lucky star, amount: 2, choices: [str, dex, con, int, wis, cha] }
    basics: *basics
    kit: [Dagger, Leather Armor, Shortbow, Crowbar]
    saves:
      - { level: 1, death: 13, wand: 14, petrification: 12, breath: 16, spell: 15 }
    levels:
      - { xp: 0 }
      - { xp: 1000 }
      - { xp: 3000 }
      - { xp: 6000 }
      - { xp: 10000 }
      - { xp: 15000 }
      - { xp: 21000 }
      - { xp: 28000 }
      - { xp: 36000 }
      - { xp: 45000 }
    features:
      - { level: 1, name: The trade, text: "Advantage on thief skills, where checks are made against a DC." }
      - { level: 1, name: Backstab, text: "Double dice against an unwary foe, and more at levels 5 and 9." }

- name: Wizard
  type: class
  folder: Classes
  img: icon:pointy-hat/blue
  system:
    description: "Unarmored, and casts by Intelligence."
    key: wizard
    group: wizard
    primeRequisites: [int]
    hitDice: { faces: 4, count: 30, after: 1 }
    attack: { gain: 1, every: 5 }
    proficiencies: *untaught
    arms: { weapons: [Club, Dagger, Staff], armor: [none], shields: false }
    casting: { list: wizard, startingSpells: 3 }
    gold: 1d6
    talentLevels: 1/3/5/7/9
    talents:
      - { upTo: 4, name: Warding habit, amount: 1, choices: [armorClass] }
      - { upTo: 8, name: Practiced, amount: 1, choices: [casting] }
      - { upTo: 9, name: Iron mind, amount: 1, choices: [saves] }
      - { upTo: 11, name: Long study, amount: 2, choices: [int, dex] }
      - { upTo: 12, name: Prodigy, amount: 2, choices: [str, dex, con, int, wis, cha] }
    basics: *basics
    kit: [Staff, Dagger, Oil, Magic Missile, Sleep, Light]
    saves:
      - { level: 1, death: 14, wand: 11, petrification: 13, breath: 15, spell: 12 }
    levels:
      - { xp: 0, spells: "3" }
      - { xp: 1000, spells: "4" }
      - { xp: 3000, spells: "4/1" }
      - { xp: 6000, spells: "4/2" }
      - { xp: 10000, spells: "4/3/1" }
      - { xp: 15000, spells: "4/3/2" }
      - { xp: 21000, spells: "4/4/2/1" }
      - { xp: 28000, spells: "4/4/3/2" }
      - { xp: 36000, spells: "4/4/3/2/1" }
      - { xp: 45000, spells: "4/4/4/3/2" }
    features:
      - { level: 1, name: Spellcraft, text: "Knows three spells at first, and casts them by Intelligence." }
