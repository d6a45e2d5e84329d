title: A change of rules waits for the next round
options: { initiative: individual }
creatures:
  fighter: { side: party, at: [0, 0], ready: [Long Sword] }
  orc: { side: foes, at: [9, 0] }
steps:
  - start: {}
  - roll: [fighter, orc]
    dice: { d20: [12, 5] }
  - rules: { preset: house }
  - end: fighter
  - expect: { round: 1, count: 2, acting: [orc] }
  - end: orc
  - expect: { round: 2, phase: declare }
  - undo: last
  - expect: { round: 1, count: 2, acting: [orc] }
  - end: orc
  - initiative: { party: 4, foes: 8 }
  - expect: { acting: [orc], fighter: { count: 9 } }
