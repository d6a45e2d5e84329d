# Rolls of 9 to 13 are the commonest. A result's text is its number appearing.

- name: Dungeon Level 1
  folder: Dungeon
  description: What wanders the halls of level 1.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Ghoul, text: "1" }
    3: { link: monsters/Gray Ooze, text: "1" }
    4: { link: monsters/Large Spider, text: 1d2 }
    5: { link: monsters/Hobgoblin, text: 1d4 }
    6: { link: monsters/Stirge, text: 1d4 }
    7: { link: monsters/Skeleton, text: 1d6 }
    8: { link: monsters/Fire Beetle, text: 1d4 }
    9: { link: monsters/Giant Rat, text: 2d6 }
    10: { link: monsters/Kobold, text: 2d6 }
    11: { link: monsters/Goblin, text: 2d4 }
    12: { link: monsters/Orc, text: 1d6 }
    13: { link: monsters/Bandit, text: 1d6 }
    14: { link: monsters/Giant Centipede, text: 1d4 }
    15: { link: monsters/Zombie, text: 1d4 }
    16: { link: monsters/Mite, text: 2d4 }
    17: { link: monsters/Gnoll, text: 1d3 }
    18: { link: monsters/Hill Dwarf, text: 1d4 }
    19: A cold draft gutters every open flame.
    20: { link: monsters/Bugbear, text: "1" }

- name: Dungeon Level 2
  folder: Dungeon
  description: What wanders the halls of level 2.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Wererat, text: 1d2 }
    3: { link: monsters/Ochre Jelly, text: "1" }
    4: { link: monsters/Giant Tick, text: 1d4 }
    5: { link: monsters/Troglodyte, text: 1d4 }
    6: { link: monsters/Lizard Man, text: 1d6 }
    7: { link: monsters/Zombie, text: 2d4 }
    8: { link: monsters/Giant Toad, text: 1d3 }
    9: { link: encounters/Dungeon Level 1 }
    10: { link: monsters/Orc, text: 2d6 }
    11: { link: monsters/Hobgoblin, text: 2d4 }
    12: { link: monsters/Gnoll, text: 1d6+1 }
    13: { link: monsters/Skeleton, text: 2d6 }
    14: { link: monsters/Large Spider, text: 1d4 }
    15: { link: monsters/Stirge, text: 2d4 }
    16: { link: monsters/Berserker, text: 1d6 }
    17: { link: monsters/Ghoul, text: 1d3 }
    18: { link: monsters/Grimlock, text: 2d4 }
    19: Somewhere ahead a door slams, and a bar drops behind it.
    20: { link: monsters/Ogre, text: "1" }

- name: Dungeon Level 3
  folder: Dungeon
  description: What wanders the halls of level 3.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Wight, text: "1" }
    3: { link: monsters/Rust Monster, text: "1" }
    4: { link: monsters/Gelatinous Cube, text: "1" }
    5: { link: monsters/Giant Lizard, text: 1d3 }
    6: { link: monsters/Huge Spider, text: 1d4 }
    7: { link: monsters/Wererat, text: 1d4 }
    8: { link: monsters/Troglodyte, text: 2d4 }
    9: { link: encounters/Dungeon Level 2 }
    10: { link: monsters/Bugbear, text: 1d6+1 }
    11: { link: monsters/Gnoll, text: 2d6 }
    12: { link: monsters/Ghoul, text: 1d6 }
    13: { link: monsters/Ogre, text: 1d3 }
    14: { link: monsters/Orog, text: 2d4 }
    15: { link: monsters/Giant Warrior Ant, text: 1d6 }
    16: { link: monsters/Boring Beetle, text: 1d3 }
    17: { link: monsters/Shadow, text: 1d3 }
    18: { link: monsters/Ochre Jelly, text: "1" }
    19: Fresh tracks, wet and three-toed, cross the way and end at a blank wall.
    20: { link: monsters/Doppelganger, text: "1" }

- name: Dungeon Level 4
  folder: Dungeon
  description: What wanders the halls of level 4.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Cockatrice, text: "1" }
    3: { link: monsters/Mimic, text: "1" }
    4: { link: monsters/Werewolf, text: 1d3 }
    5: { link: monsters/Hell Hound, text: 1d3 }
    6: { link: monsters/Giant Spider, text: 1d4 }
    7: { link: monsters/Gargoyle, text: 1d4 }
    8: { link: monsters/Shadow, text: 1d6 }
    9: { link: encounters/Dungeon Level 3 }
    10: { link: monsters/Ogre, text: 1d4+1 }
    11: { link: monsters/Bugbear, text: 2d6 }
    12: { link: monsters/Ghoul, text: 2d4 }
    13: { link: monsters/Duergar, text: 1d6 }
    14: { link: monsters/Owlbear, text: 1d2 }
    15: { link: monsters/Ghast, text: 1d3 }
    16: { link: monsters/Giant Scorpion, text: 1d2 }
    17: { link: monsters/Wight, text: 1d2 }
    18: { link: monsters/Harpy, text: 1d3 }
    19: Drums start up far below, and stop all at once.
    20: { link: monsters/Troll, text: "1" }

- name: Dungeon Level 5
  folder: Dungeon
  description: What wanders the halls of level 5.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Medusa, text: "1" }
    3: { link: monsters/Basilisk, text: "1" }
    4: { link: monsters/Ogre Mage, text: "1" }
    5: { link: monsters/Otyugh, text: "1" }
    6: { link: monsters/Wereboar, text: 1d4 }
    7: { link: monsters/Subterranean Lizard, text: 1d3 }
    8: { link: monsters/Gargoyle, text: 1d6 }
    9: { link: encounters/Dungeon Level 4 }
    10: { link: monsters/Ogre, text: 2d4 }
    11: { link: monsters/Troll, text: 1d2 }
    12: { link: monsters/Wight, text: 1d4 }
    13: { link: monsters/Minotaur, text: 1d2 }
    14: { link: monsters/Drow, text: 1d6 }
    15: { link: monsters/Ghast, text: 1d4+1 }
    16: { link: monsters/Doppelganger, text: 1d4 }
    17: { link: monsters/Manticore, text: "1" }
    18: { link: monsters/Cloaker, text: 1d2 }
    19: A dead explorer sits against the wall, with a lantern that is still warm.
    20: { link: monsters/Wraith, text: "1" }

- name: Dungeon Level 6
  folder: Dungeon
  description: What wanders the halls of level 6.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Young White Dragon, text: "1" }
    3: { link: monsters/Spectre, text: "1" }
    4: { link: monsters/Black Pudding, text: "1" }
    5: { link: monsters/Phase Spider, text: 1d3 }
    6: { link: monsters/Mummy, text: 1d2 }
    7: { link: monsters/Margoyle, text: 1d4 }
    8: { link: monsters/Hell Hound, text: 2d4 }
    9: { link: encounters/Dungeon Level 5 }
    10: { link: monsters/Troll, text: 1d4 }
    11: { link: monsters/Minotaur, text: 1d4 }
    12: { link: monsters/Drow, text: 2d4 }
    13: { link: monsters/Wraith, text: 1d3 }
    14: { link: monsters/Derro, text: 1d6 }
    15: { link: monsters/Manticore, text: 1d3 }
    16: { link: monsters/Hydra, text: "1" }
    17: { link: monsters/Basilisk, text: 1d2 }
    18: { link: monsters/Lurker, text: "1" }
    19: The floor shudders, and dust sifts from a new crack overhead.
    20: { link: monsters/Lamia, text: "1" }

- name: Dungeon Level 7
  folder: Dungeon
  description: What wanders the halls of level 7.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Young Black Dragon, text: "1" }
    3: { link: monsters/Xorn, text: "1" }
    4: { link: monsters/Invisible Stalker, text: "1" }
    5: { link: monsters/Gorgon, text: 1d2 }
    6: { link: monsters/Salamander, text: 1d3 }
    7: { link: monsters/Mummy, text: 1d4 }
    8: { link: monsters/Ogre Mage, text: 1d4 }
    9: { link: encounters/Dungeon Level 6 }
    10: { link: monsters/Troll, text: 1d6+1 }
    11: { link: monsters/Hill Giant, text: 1d3 }
    12: { link: monsters/Ettin, text: 1d2 }
    13: { link: monsters/Wraith, text: 1d4+1 }
    14: { link: monsters/Drider, text: 1d2 }
    15: { link: monsters/Spectre, text: 1d2 }
    16: { link: monsters/Eight-Headed Hydra, text: "1" }
    17: { link: monsters/Chimera, text: "1" }
    18: { link: monsters/Dark Naga, text: "1" }
    19: A voice whispers the name of whoever walks last.
    20: { link: monsters/Rakshasa, text: "1" }

- name: Dungeon Level 8
  folder: Dungeon
  description: What wanders the halls of level 8.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Young Red Dragon, text: "1" }
    3: { link: monsters/Ghost, text: "1" }
    4: { link: monsters/Aboleth, text: "1" }
    5: { link: monsters/Giant Slug, text: "1" }
    6: { link: monsters/Spirit Naga, text: "1" }
    7: { link: monsters/Pyrohydra, text: "1" }
    8: { link: monsters/Drider, text: 1d4 }
    9: { link: encounters/Dungeon Level 7 }
    10: { link: monsters/Hill Giant, text: 1d4+1 }
    11: { link: monsters/Stone Giant, text: 1d2 }
    12: { link: monsters/Two-Headed Troll, text: 1d3 }
    13: { link: monsters/Spectre, text: 1d4 }
    14: { link: monsters/Fomorian, text: 1d2 }
    15: { link: monsters/Chimera, text: 1d2 }
    16: { link: monsters/Xorn, text: 1d3 }
    17: { link: monsters/Behir, text: "1" }
    18: { link: monsters/Greater Basilisk, text: "1" }
    19: The air turns hot and reeks of sulfur for a turn.
    20: { link: monsters/Vampire, text: "1" }

- name: Dungeon Level 9
  folder: Dungeon
  description: What wanders the halls of level 9.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Adult Black Dragon, text: "1" }
    3: { link: monsters/Lich, text: "1" }
    4: { link: monsters/Stone Golem, text: "1" }
    5: { link: monsters/Skeleton Warrior, text: "1" }
    6: { link: monsters/Efreeti, text: "1" }
    7: { link: monsters/Roper, text: "1" }
    8: { link: monsters/Gorgimera, text: "1" }
    9: { link: encounters/Dungeon Level 8 }
    10: { link: monsters/Stone Giant, text: 1d4 }
    11: { link: monsters/Fire Giant, text: 1d3 }
    12: { link: monsters/Frost Giant, text: 1d3 }
    13: { link: monsters/Spectre, text: 1d6 }
    14: { link: monsters/Salamander, text: 1d4+1 }
    15: { link: monsters/Behir, text: 1d2 }
    16: { link: monsters/Vampire, text: "1" }
    17: { link: monsters/Rakshasa, text: 1d3 }
    18: { link: monsters/Earth Elemental (12 HD), text: "1" }
    19: A round tunnel, ten feet across and slick with slime, has been bored through the passage.
    20: { link: monsters/Purple Worm, text: "1" }

- name: Dungeon Level 10
  folder: Dungeon
  description: What wanders the halls of level 10.
  formula: 1d8+1d12
  results:
    2: { link: monsters/Old Red Dragon, text: "1" }
    3: { link: monsters/Iron Golem, text: "1" }
    4: { link: monsters/Lich, text: "1" }
    5: { link: monsters/Greater Rakshasa, text: 1d2 }
    6: { link: monsters/Ghost, text: 1d2 }
    7: { link: monsters/Fire Elemental (16 HD), text: "1" }
    8: { link: monsters/Roper, text: 1d3 }
    9: { link: encounters/Dungeon Level 9 }
    10: { link: monsters/Fire Giant, text: 1d4+1 }
    11: { link: monsters/Frost Giant, text: 1d4+1 }
    12: { link: monsters/Purple Worm, text: "1" }
    13: { link: monsters/Vampire, text: 1d3 }
    14: { link: monsters/Efreeti, text: 1d2 }
    15: { link: monsters/Aboleth, text: 1d4 }
    16: { link: monsters/Stone Golem, text: 1d2 }
    17: { link: monsters/Adult Blue Dragon, text: "1" }
    18: { link: monsters/Cloud Giant, text: 1d3 }
    19: Every light dims to an ember while something vast passes on the other side of the wall.
    20: { link: monsters/Adult Red Dragon, text: "1" }
