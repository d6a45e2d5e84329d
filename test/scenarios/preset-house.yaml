title: A whole fight by the house rules
preset: house
creatures:
  fighter: { side: party, at: [0, 0], ready: [Long Sword] }
  wizard: { side: party, at: [0, 2], spells: [Magic Missile] }
  orc: { side: foes, at: [4, 0], hp: 9, ready: [Battle Axe] }
steps:
  - start: {}
  - declare: { who: wizard, spell: Magic Missile }
  - initiative: { party: 2, foes: 1 }
  - expect: { acting: [wizard], count: 3 }
  - cast: { who: wizard, spell: Magic Missile, targets: [orc] }
    dice: { d4: [2] }
  - end: wizard
  - move: { who: fighter, path: [[3, 0]] }
  - attack: { who: fighter, target: orc }
    dice: { d20: [9] }
  - end: fighter
  - attack: { who: orc, target: fighter }
    dice: { d20: [10], d8: [4] }
  - end: orc
  - initiative: { party: 1, foes: 5 }
  - end: wizard
  - attack: { who: fighter, target: orc }
    dice: { d20: [10], d8: [6] }
  - expect: { round: 2, orc: { dead: true }, fighter: { hp: 6 } }
