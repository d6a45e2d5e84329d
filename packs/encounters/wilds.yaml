# Rolls of 9 to 13 are the commonest. A result's text is its number appearing.

- name: Farmland and Roads
  folder: Wilds
  description: What is met in the open, whatever the party's level.
  formula: 1d8+1d12
  flags: { outdoors: true }
  results:
    2: { link: monsters/Werewolf, text: "1" }
    3: { link: monsters/Ankheg, text: 1d2 }
    4: { link: monsters/Ogre, text: 1d2 }
    5: { link: monsters/Wild Boar, text: 1d3 }
    6: { link: monsters/Goblin, text: 2d6 }
    7: { link: monsters/Knight, text: 1d4 }
    8: { link: monsters/Wild Dog, text: 2d4 }
    9: { link: monsters/Pilgrim, text: 2d6 }
    10: { link: monsters/Farmer, text: 1d6 }
    11: { link: monsters/Merchant, text: 2d4 }
    12: { link: monsters/Soldier, text: 2d4 }
    13: { link: monsters/Bandit, text: 2d6 }
    14: { link: monsters/Wolf, text: 1d6 }
    15: { link: monsters/Hairfoot Halfling, text: 2d4 }
    16: { link: monsters/Orc, text: 2d4 }
    17: { link: monsters/Mercenary, text: 2d6 }
    18: { link: monsters/Hill Dwarf, text: 2d4 }
    19: A cart lies overturned in the ditch, with its traces cut.
    20: { link: monsters/Bulette, text: "1" }

- name: Forest
  folder: Wilds
  description: What is met in the open, whatever the party's level.
  formula: 1d8+1d12
  flags: { outdoors: true }
  results:
    2: { link: monsters/Young Green Dragon, text: "1" }
    3: { link: monsters/Treant, text: "1" }
    4: { link: monsters/Unicorn, text: "1" }
    5: { link: monsters/Dryad, text: "1" }
    6: { link: monsters/Owlbear, text: 1d2 }
    7: { link: monsters/Giant Spider, text: 1d4 }
    8: { link: monsters/Elf, text: 2d4 }
    9: { link: monsters/Wild Boar, text: 1d6 }
    10: { link: monsters/Wolf, text: 2d4 }
    11: { link: monsters/Stag, text: 1d4 }
    12: { link: monsters/Goblin, text: 3d6 }
    13: { link: monsters/Black Bear, text: 1d2 }
    14: { link: monsters/Bandit, text: 2d6 }
    15: { link: monsters/Gnoll, text: 2d4 }
    16: { link: monsters/Centaur, text: 1d6 }
    17: { link: monsters/Ettercap, text: 1d2 }
    18: { link: monsters/Pixie, text: 1d6 }
    19: The birds fall silent all together.
    20: { link: monsters/Werebear, text: "1" }

- name: Hills and Mountains
  folder: Wilds
  description: What is met in the open, whatever the party's level.
  formula: 1d8+1d12
  flags: { outdoors: true }
  results:
    2: { link: monsters/Young Red Dragon, text: "1" }
    3: { link: monsters/Roc, text: "1" }
    4: { link: monsters/Stone Giant, text: 1d2 }
    5: { link: monsters/Wyvern, text: "1" }
    6: { link: monsters/Griffon, text: 1d3 }
    7: { link: monsters/Ogre, text: 1d6 }
    8: { link: monsters/Mountain Lion, text: 1d2 }
    9: { link: monsters/Mountain Dwarf, text: 2d4 }
    10: { link: monsters/Goat, text: 2d6 }
    11: { link: monsters/Orc, text: 3d6 }
    12: { link: monsters/Wolf, text: 2d4 }
    13: { link: monsters/Hobgoblin, text: 2d6 }
    14: { link: monsters/Brown Bear, text: 1d2 }
    15: { link: monsters/Hippogriff, text: 1d4 }
    16: { link: monsters/Hill Giant, text: 1d2 }
    17: { link: monsters/Troll, text: 1d2 }
    18: { link: monsters/Manticore, text: "1" }
    19: Stones rattle down from a ledge where nothing can be seen.
    20: { link: monsters/Chimera, text: "1" }

- name: Marsh
  folder: Wilds
  description: What is met in the open, whatever the party's level.
  formula: 1d8+1d12
  flags: { outdoors: true }
  results:
    2: { link: monsters/Young Black Dragon, text: "1" }
    3: { link: monsters/Catoblepas, text: "1" }
    4: { link: monsters/Green Hag, text: "1" }
    5: { link: monsters/Hydra, text: "1" }
    6: { link: monsters/Troll, text: 1d2 }
    7: { link: monsters/Ghoul, text: 1d6 }
    8: { link: monsters/Giant Leech, text: 1d4 }
    9: { link: monsters/Poisonous Snake, text: 1d3 }
    10: { link: monsters/Giant Frog, text: 2d4 }
    11: { link: monsters/Lizard Man, text: 2d6 }
    12: { link: monsters/Crocodile, text: 1d6 }
    13: { link: monsters/Giant Toad, text: 1d4 }
    14: { link: monsters/Stirge, text: 2d4 }
    15: { link: monsters/Giant Constrictor Snake, text: "1" }
    16: { link: monsters/Zombie, text: 2d4 }
    17: { link: monsters/Giant Dragonfly, text: 1d2 }
    18: { link: monsters/Will-o'-Wisp, text: "1" }
    19: Fog rises from the water, and hides all beyond thirty feet for an hour.
    20: { link: monsters/Shambling Mound, text: "1" }
