- name: Dismiss Fire Elemental
  type: spell
  folder: Level 6, Reversed
  system:
    description: Sends a conjured fire elemental home.
    list: priest
    level: 6
    school: Conjuration/Summoning
    sphere: Elemental (Fire)
    castingTime: { value: 6, unit: rounds }
    reverse: Conjure Fire Elemental
    printed: { range: 80 yds., duration: 1 turn/level, castingTime: 6 rds., area: Special, save: None }
    activity:
      range: { base: 80 }
      ruling: The GM removes it.

- name: Harm
  type: spell
  folder: Level 6, Reversed
  img: icons/svg/blood.svg
  system:
    description: A touch attack that leaves a living creature diseased, and with 1d4 hit points.
    list: priest
    level: 6
    school: Necromancy
    sphere: Healing
    castingTime: { unit: rounds }
    reverse: Heal
    printed: { range: Touch, duration: Permanent, castingTime: 1 rd., area: 1 creature, save: None }
    activity:
      delivery: touch
      affects: { except: [undead, construct] }
      attack: true
      hitPoints: { change: harm, formula: 1d4 }
      ruling: The GM runs the disease.
      effect: { conditions: [diseased] }

- name: Improved Create Water
  type: spell
  folder: Level 6, Reversed
  system:
    description: Makes a great volume of water from nothing.
    list: priest
    level: 6
    school: Alteration
    sphere: Elemental (Water, Earth)
    components: { material: true }
    castingTime: { value: 8 }
    reverse: Transmute Water to Dust
    printed: { range: 60 yds., duration: Permanent, castingTime: "8", area: 1 cu. yd./level, save: Special }
    activity:
      range: { base: 60 }
      ruling: The GM sizes it and rules on where it flows.

- name: Lose the Path
  type: spell
  folder: Level 6, Reversed
  system:
    description: A touch leaves a creature quite unable to find its way.
    list: priest
    level: 6
    school: Divination
    sphere: Divination
    components: { material: true }
    castingTime: { value: 3, unit: rounds }
    reverse: Find the Path
    printed: { range: Touch, duration: 1 turn/level, castingTime: 3 rds., area: 1 creature, save: None }
    activity:
      delivery: touch
      attack: true
      ruling: The GM lets it be led, and otherwise sends it astray.
      effect: { duration: { step: 10 } }
