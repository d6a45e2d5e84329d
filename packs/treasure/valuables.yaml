- name: Gems
  img: icon:cut-diamond/teal
  formula: 1d100
  results:
    1-10: { link: valuables/Banded Agate }
    11-18: { link: valuables/Malachite }
    19-26: { link: valuables/Turquoise }
    27-35: { link: valuables/Bloodstone }
    36-43: { link: valuables/Moonstone }
    44-51: { link: valuables/Onyx }
    52-58: { link: valuables/Amber }
    59-65: { link: valuables/Amethyst }
    66-72: { link: valuables/Pearl }
    73-78: { link: valuables/Garnet }
    79-85: { link: valuables/Aquamarine }
    86-91: { link: valuables/Topaz }
    92-95: { link: valuables/Fire Opal }
    96-98: { link: valuables/Sapphire }
    99: { link: valuables/Ruby }
    100: { link: valuables/Diamond }

- name: Art Objects
  img: icon:jeweled-chalice/gold
  formula: 1d100
  results:
    1-10: { link: valuables/Carved Bone Dice }
    11-20: { link: valuables/Pewter Tankard with a Stag }
    21-30: { link: valuables/Silver Comb }
    31-40: { link: valuables/Painted Dancing Mask }
    41-49: { link: valuables/Bronze Idol }
    50-58: { link: valuables/Silver Candlestick }
    59-66: { link: valuables/Hunting Tapestry }
    67-74: { link: valuables/Ivory Chessmen }
    75-81: { link: valuables/Gold Armband }
    82-87: { link: valuables/Illuminated Bestiary }
    88-92: { link: valuables/Jade Vase }
    93-96: { link: valuables/Jeweled Chalice }
    97-99: { link: valuables/Emerald Necklace }
    100: { link: valuables/Lost King's Crown }
