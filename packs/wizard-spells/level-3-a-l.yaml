- name: Blink
  type: spell
  folder: Level 3
  system:
    description: The caster flickers to a random spot nearby once each round.
    level: 3
    school: Alteration
    printed: { range: "0", duration: 1 rd./level, castingTime: "1", area: The caster, save: None }
    activity:
      delivery: self
      ruling: The GM rolls when and where, and spoils attacks that come after the blink.
      effect: { duration: { step: 1 } }

- name: Clairaudience
  type: spell
  folder: Level 3
  img: icons/svg/eye.svg
  system:
    description: The caster listens in on a known or obvious place, however far away.
    level: 3
    school: Divination
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: Unlimited, duration: 1 rd./level, castingTime: "3", area: 60-ft. radius, save: None }
    activity:
      delivery: self
      ruling: The GM says what is heard. Metal sheeting blocks it.
      effect: { duration: { step: 1 } }

- name: Clairvoyance
  type: spell
  folder: Level 3
  img: icons/svg/eye.svg
  system:
    description: The caster looks in on a known or obvious place, however far away.
    level: 3
    school: Divination
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: Unlimited, duration: 1 rd./level, castingTime: "3", area: Line of sight, save: None }
    activity:
      delivery: self
      ruling: The GM says what is seen by the light there. Metal sheeting blocks it.
      effect: { duration: { step: 1 } }

- name: Delude
  type: spell
  folder: Level 3
  system:
    description: The caster borrows the alignment aura of a creature nearby.
    level: 3
    school: Alteration
    castingTime: { value: 3 }
    printed: { range: "0", duration: 1 turn/level, castingTime: "3", area: 30-ft. radius, save: Neg. }
    activity:
      delivery: self
      ruling: The GM rolls that creature's save, and answers detections with its alignment.
      effect: { duration: { step: 10 } }

- name: Dispel Magic
  type: spell
  folder: Level 3
  img: icons/svg/aura.svg
  system:
    description: Tries to end each spell in a 30-foot cube, friendly or not. A stronger caster's work is harder to undo.
    level: 3
    school: Abjuration
    castingTime: { value: 3 }
    printed: { range: 120 yds., duration: Instantaneous, castingTime: "3", area: 30-ft. cube, save: None }
    activity:
      delivery: area
      range: { base: 120 }
      area: { shape: square, size: { base: 30 } }
      targets: { base: 0 }
      special: dispel
      ruling: The GM rules on potions, and on a magic item singled out.

- name: Explosive Runes
  type: spell
  folder: Level 3
  img: icons/svg/blood.svg
  system:
    description: A trap in writing that blasts its reader and those nearby for 6d4+6.
    level: 3
    school: Alteration
    castingTime: { value: 3 }
    printed: { range: Touch, duration: Special, castingTime: "3", area: 10-ft. radius, save: None or 1/2 }
    activity:
      delivery: area
      range: { base: 5 }
      rangeUnit: feet
      area: { shape: circle, size: { base: 10 } }
      targets: { base: 0 }
      save: { category: spell, success: half, threat: dodged }
      hitPoints: { formula: 6d4+6 }
      ruling: >-
        This is the blast: the GM sets it off when the runes are read. The reader gets no save.

- name: Feign Death
  type: spell
  folder: Level 3
  img: icons/svg/daze.svg
  system:
    description: A willing creature lies as if dead, aware but unmoving, and takes half damage.
    level: 3
    school: Necromancy
    printed: { range: Touch, duration: 1 hr. + 1 turn/level, castingTime: "1", area: Creature touched, save: None }
    activity:
      delivery: touch
      ruling: The GM holds off poison, paralysis and level drain, and lets the caster end it with a round to recover.
      effect:
        conditions: [incapacitated]
        adds: [noMovement]
        wards: { resists: [slashing, piercing, bludgeoning, fire, cold, lightning, acid, force] }
        duration: { base: 60, step: 10 }

- name: Fireball
  type: spell
  folder: Level 3
  img: icons/svg/fire.svg
  system:
    description: A burst of flame 20 feet in radius, for 1d6 a level up to 10d6. A save halves it.
    level: 3
    school: Evocation
    components: { material: true }
    castingTime: { value: 3 }
    printed:
      range: 10 yds. + 10 yds./level
      duration: Instantaneous
      castingTime: "3"
      area: 20-ft. radius
      save: 1/2
    activity:
      delivery: area
      range: { base: 10, step: 10 }
      area: { shape: circle, size: { base: 20 } }
      targets: { base: 0 }
      save: { category: spell, success: half, threat: dodged }
      hitPoints: { formula: 1d6, times: { base: 0, step: 1, max: 10 }, damageType: fire }
      ruling: The GM rules on how it spreads in a tight space, and on what it sets alight.

- name: Flame Arrow
  type: spell
  folder: Level 3
  img: icons/svg/fire.svg
  system:
    description: Hurls one bolt for every five levels, each for 4d6 fire damage, or half with a save.
    level: 3
    school: Conjuration/Summoning
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: 30 yds. + 10 yds./level, duration: 1 rd., castingTime: "3", area: Special, save: None }
    activity:
      delivery: projected
      range: { base: 30, step: 10 }
      targets: { step: 1, every: 5, from: 5 }
      save: { category: spell, success: half, threat: dodged }
      hitPoints: { formula: 4d6, times: { step: 1, every: 5, from: 5 }, damageType: fire, missiles: true }
      ruling: >-
        The GM adds 1d6 piercing damage for each bolt. Its other use, lighting allies' arrows for 1 extra damage, is
        left to the GM.

- name: Fly
  type: spell
  folder: Level 3
  img: icons/svg/wing.svg
  system:
    description: The bearer flies at a rate of 18.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: Touch, duration: 1 turn/level + 1d6 turns, castingTime: "3", area: Creature touched, save: None }
    activity:
      delivery: touch
      ruling: The GM halves the rate when climbing and doubles it when diving, and may keep the duration secret.
      effect: { movement: { fly: 18 }, duration: { step: 10 }, durationDice: 1d51+9 }

- name: Gust of Wind
  type: spell
  folder: Level 3
  system:
    description: A blast of air that snuffs small flames, scatters vapors and throws back small fliers.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: "0", duration: 1 rd., castingTime: "3", area: 10 ft. x 10 yds./level, save: None }
    activity:
      delivery: area
      area: { shape: line, size: { step: 30 }, width: 10, fromCaster: true, rounds: { base: 1 } }
      targets: { base: 0 }
      ruling: The GM moves whatever is blown.

- name: Haste
  type: spell
  folder: Level 3
  img: icons/svg/upgrade.svg
  system:
    description: One ally a level in a 40-foot cube moves and attacks at double speed. Casting is no faster.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 3 }
    printed:
      range: 60 yds.
      duration: 3 rds. + 1 rd./level
      castingTime: "3"
      area: 40-ft. cube, 1 creature/level
      save: None
    activity:
      delivery: area
      range: { base: 60 }
      area: { shape: square, size: { base: 40 } }
      affects: { side: allies }
      targets: { base: 0, step: 1 }
      ruling: The GM ages each of them by a year, and ends both spells where it meets Slow.
      effect: { conditions: [hasted], shock: true, duration: { base: 3, step: 1 } }

- name: Hold Person
  type: spell
  folder: Level 3
  img: icons/svg/paralysis.svg
  system:
    description: Up to four persons save or are held rigid and helpless.
    level: 3
    school: Enchantment/Charm
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: 120 yds., duration: 2 rds./level, castingTime: "3", area: "1-4 persons, 20-ft. cube", save: Neg. }
    activity:
      range: { base: 120 }
      affects: { only: [person] }
      targets: { base: 4 }
      save: { category: spell, threat: mental, few: { one: -3, two: -1 } }
      ruling: The targets must fit in a 20-foot cube.
      effect: { conditions: [held], duration: { step: 2 } }

- name: Hold Undead
  type: spell
  folder: Level 3
  img: icons/svg/paralysis.svg
  system:
    description: Up to three undead save or are frozen in place and helpless.
    level: 3
    school: Necromancy
    components: { material: true }
    castingTime: { value: 5 }
    printed: { range: 60 ft., duration: 1d4 rds. + 1 rd./level, castingTime: "5", area: 1d3 undead, save: Neg. }
    activity:
      range: { base: 60 }
      rangeUnit: feet
      affects: { only: [undead] }
      targets: { base: 3 }
      save: { category: spell }
      ruling: >-
        Roll 1d3 for the number; their Hit Dice must total no more than the caster's level. The GM denies the save to
        skeletons, zombies and ghouls.
      effect: { adds: [noActions, noMovement, noDexterity, helpless], duration: { step: 1 }, durationDice: 1d4 }

- name: Illusionary Script
  type: spell
  folder: Level 3
  system:
    description: Writing that only chosen readers can follow, and that plants a suggestion in anyone else.
    level: 3
    school: Illusion/Phantasm
    components: { material: true }
    castingTime: { unit: rounds }
    printed: { range: Touch, duration: 1 day/level, castingTime: Special, area: Script reader, save: Special }
    activity:
      delivery: touch
      ruling: The GM rolls an intruder's save and plays out the suggestion.
      effect: { duration: { step: 1440 } }

- name: Infravision
  type: spell
  folder: Level 3
  system:
    description: The bearer sees 60 feet in the dark.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { unit: rounds }
    printed: { range: Touch, duration: 2 hrs. + 1 hr./level, castingTime: 1 rd., area: Creature touched, save: None }
    activity:
      delivery: touch
      ruling: The GM changes the token's vision. Bright light spoils it.
      effect: { duration: { base: 120, step: 60 } }

- name: Invisibility, 10' Radius
  type: spell
  folder: Level 3
  img: icons/svg/invisible.svg
  system:
    description: Everyone within 10 feet turns invisible, each until they attack.
    level: 3
    school: Illusion/Phantasm
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: Touch, duration: Special, castingTime: "3", area: 10-ft. radius, save: None }
    activity:
      delivery: area
      range: { base: 5 }
      rangeUnit: feet
      area: { shape: circle, size: { base: 10 } }
      targets: { base: 0 }
      ruling: The GM ends it for anyone who strays from the central creature, and for all if that one attacks.
      effect: { conditions: [invisible], endsOnAttack: true, duration: { base: 1440 } }

- name: Item
  type: spell
  folder: Level 3
  system:
    description: Shrinks a mundane object, even a burning fire, to a scrap that can be pocketed and restored later.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: Touch, duration: 4 hrs./level, castingTime: "3", area: 2 cu. ft./level, save: Special }
    activity:
      delivery: touch
      ruling: The GM tracks the object, and allows a save to an unwilling owner.
      effect: { duration: { step: 240 } }

- name: Lightning Bolt
  type: spell
  folder: Level 3
  img: icons/svg/lightning.svg
  system:
    description: A stroke 80 feet long from a point in range, for 1d6 a level up to 10d6. A save halves it.
    level: 3
    school: Evocation
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: 40 yds. + 10 yds./level, duration: Instantaneous, castingTime: "3", area: Special, save: 1/2 }
    activity:
      delivery: area
      range: { base: 40, step: 10 }
      area: { shape: line, size: { base: 80 } }
      targets: { base: 0 }
      save: { category: spell, success: half, threat: dodged }
      hitPoints: { formula: 1d6, times: { base: 0, step: 1, max: 10 }, damageType: lightning }
      ruling: The GM rules on a forked bolt, 40 feet by 10, and on rebounds from walls.
