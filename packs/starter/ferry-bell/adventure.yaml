name: The Ferry Bell
description: >-
  An evening in an old salt cellar for four first-level characters, who come with it. Its guide walks a new GM through a
  first fight.
journal: guide.md
characters: characters.yaml

party:
  name: The Ferryman's Four
  img: icon:three-friends/gold
  wandering: { table: Abroad in the Cellar, every: 3, chance: 2 }

actors:
  - link: monsters/Goblin
    name: Cellar Goblin
  - link: monsters/Goblin
    name: Mother Gristle
    unique: true
    img: icon:witch-face/purple
    system:
      notes: The goblins' hedge witch. She has one spell, and would rather bargain than die.
      hitDice: "2"
      hp: { value: 9, max: 9 }
      rollsHitPoints: false
      xp: 120
    items:
      - link: wizard-spells/Sleep
        system: { memorized: 1 }
  - link: monsters/Kobold
    name: Ladle
    unique: true
    disposition: neutral
    system: { notes: "The ogre's cook, chained to a barrel. His weapons hang out of his reach." }
  - link: monsters/Skeleton
    name: Dead Salter
    disposition: neutral
  - link: monsters/Ogre
    name: Old Brack
    unique: true

tables:
  - name: Abroad in the Cellar
    formula: 1d6
    results:
      1-2: { link: Cellar Goblin, text: 1d3 }
      3-4: { link: monsters/Giant Rat, text: 1d4 }
      5: { link: monsters/Giant Centipede, text: 1d2 }
      6: Far off the bell sounds once, and something very large stops snoring for a moment.

macros:
  - name: Open the Guardroom
    img: icons/svg/combat.svg
    command: |
      // Opens the door east of room 1, and puts the party and the guards in the tracker.
      const scene = game.scenes.active;
      const door = scene?.walls.find(({ c }) => c.join() === "700,500,700,600");
      if (!game.user.isGM || !door) return ui.notifications.warn("The GM must activate the scene The Ferry Bell first.");
      if (game.combats.some((combat) => combat.scene === scene && combat.combatants.size > 0))
        return ui.notifications.warn("This scene has a fight in the tracker already.");
      const inRoom = ({ x, y }) => x >= 700 && x < 1400 && y >= 200 && y < 800;
      const combatants = scene.tokens
        .filter((token) => token.actor && (token.actor.type === "character" || inRoom(token)))
        .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
      await door.update({ ds: CONST.WALL_DOOR_STATES.OPEN });
      await Combat.implementation.create({ scene: scene.id, active: true, combatants });

scene:
  plan: |
    ##########################
    ##==######################
    ##==###b....cc####:....###
    #.....#.2.....###...6..zz#
    #1....#...tt..###......zz#
    #...................*....#
    #.....#....*..###........#
    #:....#zz....b###b......c#
    ##.#######.#######:...#.##
    ##.#######.############.##
    ##.#####b...c##########.##
    #....###.4...###...aa....#
    #.3..###z..bb###.#5....#.#
    #____#####.#####...~~~...#
    #____#####.#####..~~~~~..#
    #....#####.#####.#.~~~.#.#
    #:.......................#
    #::..###########:.......:#
    ##########################
  doors:
    - { at: [6, 5], side: east }
    - { at: [13, 5], side: east }
    - { at: [10, 10], side: north }
    - { at: [10, 12], side: south }
    - { at: [15, 16], side: east }
    - { at: [23, 11], side: north, secret: true }
    - { at: [23, 7], side: south, secret: true }
  lights:
    - { at: [3, 2], bright: 15, dim: 25, color: "#b8d0ff" }
  tokens:
    - { actor: Brenna Stoutmantle, name: Brenna, at: [5, 5] }
    - { actor: Tam Underbough, name: Tam, at: [5, 4] }
    - { actor: Sister Odile, name: Odile, at: [5, 6] }
    - { actor: Corvin Ashe, name: Corvin, at: [4, 5] }
    - { actor: Cellar Goblin, name: Snag, at: [9, 4] }
    - { actor: Cellar Goblin, name: Wort, at: [9, 6] }
    - { actor: Cellar Goblin, name: Pickle, at: [11, 3] }
    - { actor: Mother Gristle, at: [12, 5] }
    - { actor: Ladle, at: [10, 11] }
    - { actor: Dead Salter, name: Dead Salter 1, at: [18, 11] }
    - { actor: Dead Salter, name: Dead Salter 2, at: [21, 11] }
    - { actor: Dead Salter, name: Dead Salter 3, at: [17, 14] }
    - { actor: Dead Salter, name: Dead Salter 4, at: [23, 14] }
    - { actor: Old Brack, at: [23, 3] }
