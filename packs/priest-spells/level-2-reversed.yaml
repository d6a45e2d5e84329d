- name: Badberry
  extends: priest-spells/Goodberry
  folder: Level 2, Reversed
  img: icons/svg/poison.svg
  system:
    description: Makes 2d4 rotten berries look sound. Each does 1 poison damage, with no save.
    reverse: Goodberry
    activity:
      hitPoints: { damageType: poison, change: damage }
      ruling: This feeds the whole batch to one creature. The GM decides who is fooled into eating them.
      affects: null

- name: Chill Metal
  extends: priest-spells/Heat Metal
  folder: Level 2, Reversed
  img: icons/svg/blood.svg
  system:
    description: >-
      The metal gear of one creature for every two levels grows bitterly cold, and bites from the second round to the
      sixth.
    reverse: Heat Metal
    activity:
      ruling: >-
        It deals 1d2 a round; the GM makes that 1d4 in the third to fifth, and spares those who shed the metal or wear
        none.
      effect: { ongoing: { formula: 1d2, damageType: cold } }

- name: Straighten Wood
  extends: priest-spells/Warp Wood
  folder: Level 2, Reversed
  system:
    description: Makes bent wood true again, or undoes Warp Wood.
    reverse: Warp Wood
    activity: { ruling: The GM decides what is mended. }

- name: Undetectable Alignment
  extends: wizard-spells/Undetectable Alignment
  system:
    list: priest
    sphere: Divination
    printed: { area: 1 creature or object }

- name: Undetectable Charm
  extends: priest-spells/Detect Charm
  folder: Level 2, Reversed
  img: null
  system:
    description: Hides the charms on one creature for a day.
    reverse: Detect Charm
    printed: { duration: 24 hrs. }
    activity:
      ruling: The GM gives no answer to magic that looks for them.
      effect: { duration: { base: 1440 } }
      delivery: direct
