- name: Minute Meteors
  type: spell
  folder: Level 3
  img: icons/svg/fire.svg
  system:
    description: Gives the caster one small fiery missile a level to throw, each for 1d4.
    level: 3
    school: Evocation, Alteration
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: 70 yds. + 10 yds./level, duration: Special, castingTime: "3", area: 1 target/meteor, save: None }
    activity:
      delivery: projected
      range: { base: 70, step: 10 }
      attack: true
      hitPoints: { formula: 1d4, damageType: fire }
      ruling: >-
        This is one throw; the GM repeats it for the others, up to five a round, adds 2 to each attack, and splashes a
        miss for 1.

- name: Monster Summoning I
  type: spell
  folder: Level 3
  system:
    description: Brings 2d4 monsters of the first level to fight for the caster.
    level: 3
    school: Conjuration/Summoning
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: Special, duration: 2 rds. + 1 rd./level, castingTime: "3", area: 30-yd. radius, save: None }
    activity:
      delivery: self
      ruling: The GM picks and places them.
      effect: { duration: { base: 2, step: 1 } }

- name: Nondetection
  type: spell
  folder: Level 3
  system:
    description: Shields a creature or object from scrying and detection.
    level: 3
    school: Abjuration
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: Touch, duration: 1 hr./level, castingTime: "3", area: 1 creature or item, save: None }
    activity:
      delivery: touch
      ruling: The GM rolls the caster's save against each attempt, which fails if the save is made.
      effect: { duration: { step: 60 } }

- name: Phantom Steed
  type: spell
  folder: Level 3
  system:
    description: A tireless ghostly horse for one rider, which crosses worse ground at higher levels.
    level: 3
    school: Conjuration, Phantasm
    castingTime: { value: 10, unit: rounds }
    printed: { range: Touch, duration: 1 hr./level, castingTime: 1 turn, area: Special, save: None }
    activity:
      delivery: touch
      ruling: The GM supplies it, with a movement rate of 4 a level, up to 48.
      effect: { duration: { step: 60 } }

- name: Protection From Evil, 10' Radius
  type: spell
  folder: Level 3
  img: icons/svg/holy-shield.svg
  system:
    description: Whoever is in the circle gains 2 on Armor Class and saves against evil creatures.
    level: 3
    school: Abjuration
    components: { material: true }
    castingTime: { value: 3 }
    reverse: Protection From Good, 10' Radius
    printed:
      range: Touch
      duration: 2 rds./level
      castingTime: "3"
      area: 10-ft. radius around creature touched
      save: None
    activity:
      delivery: area
      range: { base: 5 }
      rangeUnit: feet
      area: { shape: circle, size: { base: 10 }, lingers: inside, rounds: { step: 2 } }
      targets: { base: 0 }
      ruling: >-
        The GM keeps the circle on the creature touched, and bars summoned or extraplanar creatures until someone inside
        attacks them.
      effect: { modifiers: { armorClass: 2, saves: 2 }, against: evil }

- name: Protection From Normal Missiles
  type: spell
  folder: Level 3
  system:
    description: Ordinary arrows, bolts and thrown weapons cannot hurt the bearer.
    level: 3
    school: Abjuration
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: Touch, duration: 1 turn/level, castingTime: "3", area: Creature touched, save: None }
    activity:
      delivery: touch
      ruling: A boulder or a magical missile still hurts, but the GM takes 1 from each of its dice.
      effect: { adds: [missileProof], duration: { step: 10 } }

- name: Secret Page
  type: spell
  folder: Level 3
  system:
    description: Disguises one page as another until a command word is spoken.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 10, unit: rounds }
    printed:
      range: Touch
      duration: Until dispelled
      castingTime: 1 turn
      area: 1 page, up to 2 ft. square
      save: None
    activity:
      delivery: touch
      ruling: The GM notes both texts.

- name: Sepia Snake Sigil
  type: spell
  folder: Level 3
  img: icons/svg/paralysis.svg
  system:
    description: A trap in writing that strikes at its reader and, on a hit, freezes them out of harm's way for days.
    level: 3
    school: Conjuration/Summoning
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: 5 yds., duration: Special, castingTime: "3", area: 1 sigil, save: None }
    activity:
      delivery: projected
      range: { base: 5 }
      attack: true
      ruling: >-
        This is the strike: the GM sets it off, as by a monster of the caster's level, and frees the victim after 1d4
        days plus 1 a level.
      effect: { adds: [noActions, noMovement, noDexterity, inert] }

- name: Slow
  type: spell
  folder: Level 3
  img: icons/svg/downgrade.svg
  system:
    description: >-
      One creature a level in a 40-foot cube saves at -4 or drops to half speed, with -4 on attacks and Armor Class and
      no Dexterity bonus.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 3 }
    printed:
      range: 90 yds. + 10 yds./level
      duration: 3 rds. + 1 rd./level
      castingTime: "3"
      area: 40-ft. cube, 1 creature/level
      save: Neg.
    activity:
      delivery: area
      range: { base: 90, step: 10 }
      area: { shape: square, size: { base: 40 } }
      targets: { base: 0, step: 1 }
      save: { category: spell, modifier: -4 }
      ruling: The GM ends both spells where it meets Haste.
      effect:
        conditions: [slowed]
        adds: [noDexterity]
        modifiers: { armorClass: -4, attack: -4 }
        duration: { base: 3, step: 1 }

- name: Spectral Force
  type: spell
  folder: Level 3
  system:
    description: An illusion with sound, smell and heat, kept up by the caster's attention.
    level: 3
    school: Illusion/Phantasm
    castingTime: { value: 3 }
    printed:
      range: 60 yds. + 1 yd./level
      duration: Special
      castingTime: "3"
      area: 40-ft. cube + 10-ft. cube/level
      save: Special
    activity:
      delivery: self
      range: { base: 60, step: 1 }
      ruling: The GM allows a save to those who doubt it, and lets it run three rounds after the caster stops.
      effect: { sustained: true }

- name: Suggestion
  type: spell
  folder: Level 3
  system:
    description: One listener who fails the save follows a sensible-sounding course of action.
    level: 3
    school: Enchantment/Charm
    components: { somatic: false, material: true }
    castingTime: { value: 3 }
    printed: { range: 30 yds., duration: 1 hr. + 1 hr./level, castingTime: "3", area: 1 creature, save: Neg. }
    activity:
      range: { base: 30 }
      affects: { except: [undead] }
      save: { category: spell, threat: mental }
      ruling: The GM judges the wording, and may worsen the save for a very plausible one. It must share a language.
      effect: { duration: { base: 60, step: 60 } }

- name: Tiny Hut
  type: spell
  folder: Level 3
  system:
    description: A fixed shelter against weather, opaque from outside and clear from within.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 3 }
    printed: { range: "0", duration: 4 hrs. + 1 hr./level, castingTime: "3", area: 15-ft.-diameter sphere, save: None }
    activity:
      delivery: area
      area: { shape: circle, size: { base: 8 }, fromCaster: true, rounds: { base: 240, step: 60 } }
      targets: { base: 0 }
      ruling: The GM ends it if the caster leaves. It stops no attack.

- name: Tongues
  type: spell
  folder: Level 3
  system:
    description: The caster speaks and understands one more language for every three levels.
    level: 3
    school: Alteration
    components: { somatic: false, material: true }
    castingTime: { value: 3 }
    reverse: Babble
    printed: { range: "0", duration: 1 rd./level, castingTime: "3", area: 30-ft. radius, save: None }
    activity:
      delivery: self
      ruling: The GM notes the languages. Animals are beyond it.
      effect: { duration: { step: 1 } }

- name: Vampiric Touch
  type: spell
  folder: Level 3
  img: icons/svg/blood.svg
  system:
    description: >-
      A touch attack for 1d6 for every two levels, up to 6d6, which heals the caster as much. Hit points above the
      maximum last an hour.
    level: 3
    school: Necromancy
    castingTime: { value: 3 }
    printed: { range: "0", duration: One touch, castingTime: "3", area: The caster, save: None }
    activity:
      delivery: touch
      affects: { except: [undead] }
      attack: true
      hitPoints: { change: drain, formula: 1d6, times: { step: 1, every: 2, from: 2, max: 6 } }
      effect: { duration: { base: 60 } }
      ruling: The GM allows new tries for a turn after a miss.

- name: Water Breathing
  type: spell
  folder: Level 3
  system:
    description: Those touched breathe under water.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 3 }
    reverse: Air Breathing
    printed: { range: Touch, duration: 1 hr./level + 1d4 hrs., castingTime: "3", area: Creature touched, save: None }
    activity:
      delivery: touch
      targets: { base: 0 }
      ruling: The GM divides the duration among several bearers.
      effect: { duration: { step: 60 }, durationDice: 1d181+59 }

- name: Wind Wall
  type: spell
  folder: Level 3
  system:
    description: A sheet of rising air that turns aside arrows, gases and small fliers.
    level: 3
    school: Alteration
    components: { material: true }
    castingTime: { value: 3 }
    printed:
      range: 10 yds./level
      duration: 1 rd./level
      castingTime: "3"
      area: wall, 10 x 5 ft./level, 2 ft. wide
      save: Special
    activity:
      delivery: area
      range: { step: 10 }
      area: { shape: line, size: { step: 10 }, width: 2, rounds: { step: 1 } }
      targets: { base: 0 }
      ruling: >-
        The GM spoils arrows and bolts that cross it, and gives other light missiles -4 at first and -2 afterwards.

- name: Wraithform
  type: spell
  folder: Level 3
  system:
    description: >-
      The caster turns insubstantial, slips through cracks and passes for one of the undead. Only magic can do it harm.
    level: 3
    school: Alteration, Illusion
    components: { verbal: false, material: true }
    printed: { range: "0", duration: 2 rds./level, castingTime: "1", area: The caster, save: None }
    activity:
      delivery: self
      ruling: The GM lets the caster attack nothing that is not ethereal.
      effect: { adds: [weaponProof], duration: { step: 2 } }
