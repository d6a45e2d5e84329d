title: Forced moves and teleports neither provoke nor cost movement; a declined attack keeps the reaction
creatures:
  thief: { side: party, at: [1, 0] }
  orc: { side: foes, at: [0, 0], ready: [Long Sword] }
steps:
  - start: {}
  - initiative: { party: 1, foes: 9 }
  - move: { who: thief, path: [[2, 0], [3, 0]], how: forced }
  - move: { who: thief, path: [[1, 1]], how: teleport }
  - expect: { thief: { at: [1, 1], moved: 0 } }
  - move: { who: thief, path: [[2, 2]], reactions: [{ orc: decline }] }
  - expect: { thief: { at: [2, 2], moved: 1, hp: 10 }, orc: { reaction: true } }
