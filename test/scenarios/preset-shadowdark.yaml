title: A whole fight in the style of Shadowdark, in one order from round to round
preset: shadowdark
creatures:
  fighter: { side: party, at: [0, 0], ready: [Long Sword] }
  wizard: { side: party, at: [0, 2], spells: [Magic Missile] }
  orc: { side: foes, at: [7, 2], hp: 12, natural: 1d6 }
steps:
  - start: {}
  - roll: [fighter, wizard]
    dice: { d20: [12, 5] }
  - roll: orc
    dice: { d20: [17] }
  - expect: { acting: [orc], fighter: { count: 2 }, wizard: { count: 3 } }
  - move: { who: orc, path: [[1, 2]] }
  - attack: { who: orc, target: wizard }
    dice: { d20: [10], d6: [4] }
  - end: orc
  - move: { who: fighter, path: [[1, 1]] }
  - attack: { who: fighter, target: orc }
    dice: { d20: [9] }
  - end: fighter
  - move: { who: wizard, path: [[0, 8]] }
  - cast: { who: wizard, spell: Magic Missile, targets: [orc] }
    dice: { d20: [15], d4: [2] }
  - end: wizard
  - reload: all
  - expect: { round: 2, phase: turns, acting: [orc], orc: { hp: 9 }, wizard: { hp: 6 } }
  - end: orc
  - attack: { who: fighter, target: orc }
    dice: { d20: [20], d8: [4, 5] }
  - expect: { orc: { dead: true } }
