title: A whole fight by first edition, from a segment of surprise to a free attack on the fleeing
preset: firstEdition
creatures:
  fighter: { side: party, at: [0, 0], hp: 20, natural: 1d8 }
  wizard: { side: party, at: [0, 4], spells: [Magic Missile] }
  orc: { side: foes, at: [1, 0], hp: 6, natural: 1d6 }
  chief: { side: foes, at: [12, 0], hp: 12, natural: 1d6 }
steps:
  - start: { party: normal }
    dice: { d6: [1] }
  - expect: { phase: surprise, acting: [orc, chief] }
  - attack: { who: orc, target: fighter }
    dice: { d20: [15], d6: [3] }
  - end: [orc, chief]
  - expect: { round: 1, phase: declare, fighter: { hp: 17 } }
  - intend: { who: fighter, intent: melee }
  - declare: { who: wizard, spell: Magic Missile }
  - intend: { who: orc, intent: melee }
  - intend: { who: chief, intent: charge }
  - initiative: { party: 5, foes: 2 }
  - expect: { acting: [wizard] }
  - cast: { who: wizard, spell: Magic Missile, targets: [chief] }
    dice: { d4: [3] }
  - end: wizard
  - attack: { who: fighter, target: orc }
    dice: { d20: [15], d8: [6] }
  - end: fighter
  - expect: { acting: [chief], orc: { dead: true }, chief: { hp: 8 } }
  - move: { who: chief, path: [[1, 1]] }
  - attack: { who: chief, target: fighter }
    refused: true
  - attack: { who: chief, target: fighter, charge: true }
    dice: { d20: [2] }
  - end: chief
  - intend: { who: chief, intent: flee }
  - initiative: { party: 1, foes: 4 }
  - move: { who: chief, path: [[9, 1]], reactions: [{ fighter: attack }] }
    dice: { d20: [8], d8: [8] }
  - expect: { round: 2, chief: { dead: true, at: [1, 1] }, fighter: { reaction: true } }
