# A find takes its table's picture where its own would give it away.
- name: Potions
  img: icon:potion-ball/slate
  formula: 1d27
  results:
    1-2: { link: magic-items/Elixir of Health }
    3-4: { link: magic-items/Oil of Slipperiness }
    5-6: { link: magic-items/Potion of Climbing }
    7-9: { link: magic-items/Potion of Extra-Healing }
    10-11: { link: magic-items/Potion of Fire Breath }
    12-13: { link: magic-items/Potion of Flying }
    14-19: { link: magic-items/Potion of Healing }
    20: { link: magic-items/Potion of Human Control }
    21-22: { link: magic-items/Potion of Invisibility }
    23-24: { link: magic-items/Potion of Invulnerability }
    25: { link: magic-items/Potion of Poison }
    26-27: { link: magic-items/Potion of Speed }

- name: Scrolls
  img: icon:tied-scroll/slate
  formula: 1d58
  results:
    1-5: { link: magic-items/Scroll of Bless }
    6-10: { link: magic-items/Scroll of Cure Light Wounds }
    11-12: { link: magic-items/Scroll of Cure Serious Wounds }
    13-15: { link: magic-items/Scroll of Dispel Magic }
    16-18: { link: magic-items/Scroll of Fireball }
    19-21: { link: magic-items/Scroll of Fly }
    22-24: { link: magic-items/Scroll of Haste }
    25-27: { link: magic-items/Scroll of Hold Person }
    28-30: { link: magic-items/Scroll of Invisibility }
    31-33: { link: magic-items/Scroll of Lightning Bolt }
    34-38: { link: magic-items/Scroll of Magic Missile }
    39-41: { link: magic-items/Scroll of Mirror Image }
    42-43: { link: magic-items/Scroll of Neutralize Poison }
    44: { link: magic-items/Scroll of Raise Dead }
    45-49: { link: magic-items/Scroll of Shield }
    50-54: { link: magic-items/Scroll of Sleep }
    55: { link: magic-items/Scroll of Stone to Flesh }
    56-58: { link: magic-items/Scroll of Web }

- name: Rings
  img: icon:ring/slate
  formula: 1d27
  results:
    1-3: { link: magic-items/Ring of Free Action }
    4-6: { link: magic-items/Ring of Human Influence }
    7-9: { link: magic-items/Ring of Invisibility }
    10-17: { link: magic-arms/Ring of Protection +1 }
    18-20: { link: magic-items/Ring of Swimming }
    21-23: { link: magic-items/Ring of the Ram }
    24-26: { link: magic-arms/Ring of Protection +2 }
    27: { link: magic-arms/Ring of Protection +3 }

- name: Rods, Staves and Wands
  img: icon:wizard-staff/slate
  formula: 1d44
  results:
    1-2: { link: magic-items/Rod of Beguiling }
    3: { link: magic-items/Rod of Resurrection }
    4-5: { link: magic-items/Rod of Terror }
    6-7: { link: magic-items/Staff of Curing }
    8-9: { link: magic-items/Staff of Striking }
    10-11: { link: magic-items/Staff of Swarming Insects }
    12-13: { link: magic-items/Staff of Thunder and Lightning }
    14-15: { link: magic-items/Staff of Withering }
    16-19: { link: magic-items/Wand of Fear }
    20-23: { link: magic-items/Wand of Fire }
    24-27: { link: magic-items/Wand of Frost }
    28-31: { link: magic-items/Wand of Illumination }
    32-35: { link: magic-items/Wand of Lightning }
    36-40: { link: magic-items/Wand of Magic Missiles }
    41-44: { link: magic-items/Wand of Paralyzation }

- name: Miscellaneous Magic
  img: icon:locked-chest/slate
  formula: 1d89
  results:
    1-5: { link: magic-items/Boots of Speed }
    6-10: { link: magic-items/Brooch of Shielding }
    11-15: { link: magic-items/Dust of Appearance }
    16-20: { link: magic-items/Dust of Disappearance }
    21-25: { link: magic-items/Gem of Brightness }
    26: { link: magic-items/Horn of Blasting }
    27-31: { link: magic-items/Iron Bands of Binding }
    32-36: { link: magic-items/Javelin of Lightning }
    37-41: { link: magic-items/Necklace of Missiles }
    42-46: { link: magic-items/Restorative Ointment }
    47-51: { link: magic-items/Slippers of Spider Climbing }
    52-56: { link: magic-items/Wings of Flying }
    57-62: { link: magic-arms/Cloak of Protection +1 }
    63-65: { link: magic-arms/Cloak of Protection +2 }
    66-67: { link: magic-arms/Cloak of Protection +3 }
    68: { link: magic-arms/Cloak of Protection +4 }
    69: { link: magic-arms/Cloak of Protection +5 }
    70-71: { link: magic-arms/Bracers of Defense AC 12 }
    72-73: { link: magic-arms/Bracers of Defense AC 13 }
    74-75: { link: magic-arms/Bracers of Defense AC 14 }
    76: { link: magic-arms/Bracers of Defense AC 15 }
    77: { link: magic-arms/Bracers of Defense AC 16 }
    78: { link: magic-arms/Bracers of Defense AC 17 }
    79: { link: magic-arms/Bracers of Defense AC 18 }
    80-83: { link: magic-items/Bag of Holding (250 lb) }
    84-86: { link: magic-items/Bag of Holding (500 lb) }
    87-88: { link: magic-items/Bag of Holding (1000 lb) }
    89: { link: magic-items/Bag of Holding (1500 lb) }

- name: Magic Armor
  img: icon:breastplate/slate
  formula: 1d116
  results:
    1-8: { link: magic-arms/Leather +1 }
    9-11: { link: magic-arms/Leather +2 }
    12-19: { link: magic-arms/Studded Leather +1 }
    20-27: { link: magic-arms/Ring Mail +1 }
    28-35: { link: magic-arms/Scale Mail +1 }
    36-38: { link: magic-arms/Scale Mail +2 }
    39-46: { link: magic-arms/Chain Mail +1 }
    47-49: { link: magic-arms/Chain Mail +2 }
    50-51: { link: magic-arms/Chain Mail +3 }
    52-59: { link: magic-arms/Splint Mail +1 }
    60-62: { link: magic-arms/Splint Mail +2 }
    63-70: { link: magic-arms/Banded Mail +1 }
    71-73: { link: magic-arms/Banded Mail +2 }
    74-81: { link: magic-arms/Plate Mail +1 }
    82-84: { link: magic-arms/Plate Mail +2 }
    85-86: { link: magic-arms/Plate Mail +3 }
    87: { link: magic-arms/Plate Mail +4 }
    88: { link: magic-arms/Plate Mail +5 }
    89: { link: magic-arms/Field Plate +1 }
    90: { link: magic-arms/Field Plate +2 }
    91: { link: magic-arms/Full Plate +1 }
    92: { link: magic-arms/Full Plate +2 }
    93-100: { link: magic-arms/Small Shield +1 }
    101-108: { link: magic-arms/Medium Shield +1 }
    109-111: { link: magic-arms/Medium Shield +2 }
    112-113: { link: magic-arms/Medium Shield +3 }
    114: { link: magic-arms/Medium Shield +4 }
    115: { link: magic-arms/Medium Shield +5 }
    116: { link: magic-arms/Elven Chain Mail }

- name: Magic Weapons
  img: icon:broadsword/slate
  formula: 1d176
  results:
    1-12: { link: magic-arms/Long Sword +1 }
    13-14: { link: magic-arms/Long Sword +2 }
    15: { link: magic-arms/Long Sword +3 }
    16: { link: magic-arms/Long Sword +4 }
    17: { link: magic-arms/Long Sword +5 }
    18-22: { link: magic-arms/Short Sword +1 }
    23-24: { link: magic-arms/Short Sword +2 }
    25: { link: magic-arms/Short Sword +3 }
    26-30: { link: magic-arms/Broad Sword +1 }
    31-32: { link: magic-arms/Broad Sword +2 }
    33-37: { link: magic-arms/Bastard Sword +1 }
    38-39: { link: magic-arms/Bastard Sword +2 }
    40-44: { link: magic-arms/Two-Handed Sword +1 }
    45-46: { link: magic-arms/Two-Handed Sword +2 }
    47-51: { link: magic-arms/Scimitar +1 }
    52-53: { link: magic-arms/Scimitar +2 }
    54-58: { link: magic-arms/Dagger +1 }
    59-60: { link: magic-arms/Dagger +2 }
    61-65: { link: magic-arms/Battle Axe +1 }
    66-67: { link: magic-arms/Battle Axe +2 }
    68-72: { link: magic-arms/Hand Axe +1 }
    73-77: { link: magic-arms/Footman's Mace +1 }
    78-79: { link: magic-arms/Footman's Mace +2 }
    80-84: { link: magic-arms/Footman's Flail +1 }
    85-89: { link: magic-arms/Morning Star +1 }
    90-94: { link: magic-arms/Warhammer +1 }
    95-96: { link: magic-arms/Warhammer +2 }
    97-101: { link: magic-arms/Spear +1 }
    102-103: { link: magic-arms/Spear +2 }
    104: { link: magic-arms/Spear +3 }
    105-109: { link: magic-arms/Quarterstaff +1 }
    110-114: { link: magic-arms/Halberd +1 }
    115-119: { link: magic-arms/Long Bow +1 }
    120-124: { link: magic-arms/Short Bow +1 }
    125-129: { link: magic-arms/Light Crossbow +1 }
    130-134: { link: magic-arms/Sling +1 }
    135-136: { link: "magic-arms/Long Sword +1, +3 vs. Lycanthropes" }
    137-138: { link: "magic-arms/Long Sword +1, +3 vs. Regenerators" }
    139-140: { link: "magic-arms/Long Sword +1, +4 vs. Reptiles" }
    141-142: { link: magic-arms/Flame Tongue }
    143-144: { link: magic-arms/Giant Slayer }
    145-146: { link: magic-arms/Dragon Slayer }
    147-151: { link: magic-arms/Cursed Long Sword -2 }
    152-156: { link: magic-arms/Flight Arrow +1 }
    157-158: { link: magic-arms/Flight Arrow +2 }
    159: { link: magic-arms/Flight Arrow +3 }
    160-164: { link: magic-arms/Light Quarrel +1 }
    165-166: { link: magic-arms/Light Quarrel +2 }
    167-171: { link: magic-arms/Heavy Quarrel +1 }
    172-176: { link: magic-arms/Sling Bullet +1 }

- name: Magic Items
  img: icon:sparkles/purple
  formula: 1d100
  results:
    1-26: { link: treasure/Potions }
    27-46: { link: treasure/Scrolls }
    47-51: { link: treasure/Rings }
    52-57: { link: "treasure/Rods, Staves and Wands" }
    58-68: { link: treasure/Miscellaneous Magic }
    69-80: { link: treasure/Magic Armor }
    81-100: { link: treasure/Magic Weapons }
