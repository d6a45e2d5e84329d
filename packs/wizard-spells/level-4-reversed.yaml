- name: Bestow Curse
  extends: wizard-spells/Remove Curse
  folder: Level 4, Reversed
  system:
    description: A touch that curses a creature for a turn a level, unless it saves.
    reverse: Remove Curse
    printed: { duration: 1 turn/level, save: Neg. }
    activity:
      attack: true
      save: { category: spell }
      ruling: >-
        This is the curse of -4 on attacks and saves, which comes one time in four. Otherwise the GM clears those
        modifiers: half the time an ability falls to 3, or else the victim keeps dropping things.
      effect: { modifiers: { attack: -4, saves: -4 }, duration: { step: 10 } }
