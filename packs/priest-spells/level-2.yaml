- name: Aid
  type: spell
  folder: Level 2
  img: icons/svg/regen.svg
  system:
    description: The bearer gains 1 on attacks and saves, and 1d8 hit points that can pass its maximum.
    list: priest
    level: 2
    school: Necromancy, Conjuration
    sphere: Necromantic
    components: { material: true }
    castingTime: { value: 5 }
    printed: { range: Touch, duration: 1 rd. + 1 rd./level, castingTime: "5", area: 1 creature, save: None }
    activity:
      delivery: touch
      hitPoints: { change: bonus, formula: 1d8 }
      effect: { modifiers: { attack: 1, saves: 1 }, duration: { base: 1, step: 1 } }

- name: Augury
  type: spell
  folder: Level 2
  system:
    description: Asks whether something done in the next half hour will go well or badly.
    list: priest
    level: 2
    school: Divination
    sphere: Divination
    components: { material: true }
    castingTime: { value: 2, unit: rounds }
    printed: { range: "0", duration: Special, castingTime: 2 rds., area: Special, save: None }
    activity:
      delivery: self
      ruling: The GM rolls 70% plus 1% a level for a true answer.

- name: Barkskin
  type: spell
  folder: Level 2
  img: icons/svg/mage-shield.svg
  system:
    description: Gives a base Armor Class of 14, and 1 more for every four caster levels.
    list: priest
    level: 2
    school: Alteration
    sphere: Protection, Plant
    components: { material: true }
    castingTime: { value: 5 }
    printed: { range: Touch, duration: 4 rds. + 1 rd./level, castingTime: "5", area: 1 creature, save: None }
    activity:
      delivery: touch
      ruling: The GM adds 1 to its saves against anything but magic.
      effect: { armor: { value: { base: 14, step: 1, every: 4 } }, duration: { base: 4, step: 1 } }

- name: Chant
  type: spell
  folder: Level 2
  img: icons/svg/upgrade.svg
  system:
    description: While the caster chants, allies within 30 feet gain 1 on attacks, damage and saves, and enemies lose 1.
    list: priest
    level: 2
    school: Conjuration/Summoning
    sphere: Combat
    castingTime: { value: 2, unit: rounds }
    printed: { range: "0", duration: Time of chanting, castingTime: 2 rds., area: 30-ft. radius, save: None }
    activity:
      delivery: area
      area: { shape: circle, size: { base: 30 }, fromCaster: true }
      targets: { base: 0 }
      ruling: The GM changes who has it as they come and go, and ends it if the caster moves, is hurt or is silenced.
      effect: { modifiers: { attack: 1, damage: 1, saves: 1 }, reversedForEnemies: true, sustained: true }

- name: Charm Person or Mammal
  type: spell
  folder: Level 2
  img: icons/svg/eye.svg
  system:
    description: One person or mammal that fails the save treats the caster as a trusted friend.
    list: priest
    level: 2
    school: Enchantment/Charm
    sphere: Animal
    castingTime: { value: 5 }
    printed: { range: 80 yds., duration: Special, castingTime: "5", area: 1 person or mammal, save: Neg. }
    activity:
      range: { base: 80 }
      affects: { only: [person, mammal] }
      save: { category: spell, threat: mental }
      ruling: The GM allows new saves at intervals set by Intelligence.
      effect: { conditions: [charmed] }

- name: Detect Charm
  type: spell
  folder: Level 2
  img: icons/svg/eye.svg
  system:
    description: Tells whether one creature a round is under a charm.
    list: priest
    level: 2
    school: Divination
    sphere: Divination
    castingTime: { unit: rounds }
    reverse: Undetectable Charm
    printed: { range: 30 yds., duration: 1 turn, castingTime: 1 rd., area: 1 creature/rd., save: Neg. }
    activity:
      delivery: self
      range: { base: 30 }
      ruling: The GM rolls each creature's save, which hides the answer, and allows 5% a level to learn the kind.
      effect: { duration: { base: 10 } }

- name: Dust Devil
  type: spell
  folder: Level 2
  system:
    description: Calls a small whirlwind that fights, scatters gases and kicks up blinding dust.
    list: priest
    level: 2
    school: Conjuration/Summoning
    sphere: Elemental (Air)
    castingTime: { value: 2, unit: rounds }
    printed: { range: 30 yds., duration: 2 rds./level, castingTime: 2 rds., area: 5 x 4 ft. cone, save: None }
    activity:
      delivery: self
      range: { base: 30 }
      ruling: >-
        The GM runs it: Armor Class 16, 2 Hit Dice, movement 18 and 1d4 damage.
      effect: { duration: { step: 2 } }

- name: Enthrall
  type: spell
  folder: Level 2
  img: icons/svg/daze.svg
  system:
    description: Listeners save or stand rapt for as long as the caster talks, up to an hour.
    list: priest
    level: 2
    school: Enchantment/Charm
    sphere: Charm
    castingTime: { unit: rounds }
    printed: { range: "0", duration: Special, castingTime: 1 rd., area: 90-ft. radius, save: Neg. }
    activity:
      delivery: area
      area: { shape: circle, size: { base: 90 }, fromCaster: true }
      affects: { side: enemies, except: [undead] }
      targets: { base: 0 }
      save: { category: spell, threat: mental }
      hitDice: { immuneFrom: "4" }
      ruling: >-
        The GM spares those who do not know the language or have 4 Hit Dice or Wisdom 16, gives the unfriendly +4, and
        frees all if one is attacked.
      effect:
        conditions: [incapacitated]
        adds: [noMovement]
        sustained: true
        endsOnDamage: true
        duration: { base: 60 }

- name: Find Traps
  type: spell
  folder: Level 2
  img: icons/svg/eye.svg
  system:
    description: Shows traps, magical or mechanical, in a path ahead.
    list: priest
    level: 2
    school: Divination
    sphere: Divination
    castingTime: { value: 5 }
    printed: { range: "0", duration: 3 turns, castingTime: "5", area: 10 ft. x 30 yds., save: None }
    activity:
      delivery: self
      ruling: The GM points them out, but not how to disarm them.
      effect: { duration: { base: 30 } }

- name: Fire Trap
  extends: wizard-spells/Fire Trap
  folder: Level 2
  system:
    list: priest
    level: 2
    sphere: Elemental (Fire)
    printed: { duration: Permanent until discharged }

- name: Flame Blade
  type: spell
  folder: Level 2
  img: icons/svg/fire.svg
  system:
    description: A sword of fire in the caster's hand, for 1d4+4 a hit.
    list: priest
    level: 2
    school: Evocation
    sphere: Elemental (Fire)
    components: { material: true }
    castingTime: { value: 4 }
    printed: { range: "0", duration: 4 rds. + 1 rd./2 levels, castingTime: "4", area: 3-ft. long blade, save: None }
    activity:
      delivery: touch
      attack: true
      hitPoints: { formula: 1d4+4, damageType: fire }
      ruling: >-
        This is one blow; the GM repeats it while the spell lasts, with 2 more against undead and creatures weak to fire
        and 2 less against the protected.

- name: Goodberry
  type: spell
  folder: Level 2
  img: icons/svg/regen.svg
  system:
    description: Enchants 2d4 berries, each of which is a meal and heals 1 hit point.
    list: priest
    level: 2
    school: Alteration, Evocation
    sphere: Plant
    components: { material: true }
    castingTime: { unit: rounds }
    reverse: Badberry
    printed: { range: Touch, duration: 1 day + 1 day/level, castingTime: 1 rd., area: 2d4 fresh berries, save: None }
    activity:
      delivery: touch
      affects: { except: [undead, construct] }
      hitPoints: { change: healing, formula: 2d4 }
      ruling: >-
        This feeds the whole batch to one creature. The GM tracks any that are shared or kept, and allows 8 points of
        healing a day.

- name: Heat Metal
  type: spell
  folder: Level 2
  img: icons/svg/fire.svg
  system:
    description: >-
      The metal gear of one creature for every two levels grows searing hot, and burns from the second round to the
      sixth.
    list: priest
    level: 2
    school: Alteration
    sphere: Elemental (Fire)
    components: { material: true }
    castingTime: { value: 5 }
    reverse: Chill Metal
    printed: { range: 40 yds., duration: 7 rds., castingTime: "5", area: Special, save: Special }
    activity:
      range: { base: 40 }
      targets: { step: 1, every: 2, from: 2 }
      ruling: >-
        It deals 1d4 a round; the GM adds 1d4 in the third to fifth, rules on burned hands and heads, and spares those
        who shed the metal or wear none.
      effect: { ongoing: { formula: 1d4, damageType: fire }, duration: { base: 6 } }

- name: Hold Person
  extends: wizard-spells/Hold Person
  folder: Level 2
  system:
    list: priest
    level: 2
    sphere: Charm
    castingTime: { value: 5 }
    printed: { castingTime: "5", area: 1d4 persons in 20-ft. cube }
    activity:
      save: { few: { one: -2 } }
      ruling: Roll 1d4 for the most targets, which must fit in a 20-foot cube.

- name: Know Alignment
  extends: wizard-spells/Know Alignment
  system:
    list: priest
    sphere: Divination
    printed: { duration: 1 turn, area: 1 creature or object }
    activity: { effect: { duration: { base: 10, step: 0 } } }

- name: Messenger
  type: spell
  folder: Level 2
  system:
    description: A tiny animal saves or carries a note to a place that the caster describes.
    list: priest
    level: 2
    school: Enchantment/Charm
    sphere: Animal
    castingTime: { unit: rounds }
    printed: { range: 20 yds./level, duration: 1 day/level, castingTime: 1 rd., area: 1 creature, save: Neg. }
    activity:
      range: { step: 20 }
      affects: { only: [animal] }
      save: { category: spell }
      ruling: The GM times the errand.
      effect: { duration: { step: 1440 } }

- name: Obscurement
  type: spell
  folder: Level 2
  system:
    description: Mist rises around the caster and cuts sight to a few feet.
    list: priest
    level: 2
    school: Alteration
    sphere: Weather
    castingTime: { value: 5 }
    printed: { range: "0", duration: 4 rds./level, castingTime: "5", area: (level x 10)-ft.-sq., save: None }
    activity:
      delivery: area
      area: { shape: square, size: { step: 10 }, fromCaster: true, rounds: { step: 4 } }
      targets: { base: 0 }
      ruling: The GM applies the concealment, and lets strong wind clear it.

- name: Produce Flame
  type: spell
  folder: Level 2
  img: icons/svg/fire.svg
  system:
    description: A flame in the palm serves as a torch, and can be thrown 40 yards for 1d4+1.
    list: priest
    level: 2
    school: Alteration
    sphere: Elemental (Fire)
    castingTime: { value: 5 }
    printed: { range: "0", duration: 1 rd./level, castingTime: "5", area: Special, save: None }
    activity:
      delivery: projected
      range: { base: 40 }
      attack: true
      hitPoints: { formula: 1d4+1, damageType: fire }
      ruling: >-
        This is one throw; the GM repeats it while the spell lasts, and rules on the light and on what catches fire.

- name: Resist Fire/Resist Cold
  type: spell
  folder: Level 2
  img: icons/svg/mage-shield.svg
  system:
    description: The bearer takes half damage from fire, or from cold if that is chosen.
    list: priest
    level: 2
    school: Alteration
    sphere: Protection
    components: { material: true }
    castingTime: { value: 5 }
    printed: { range: Touch, duration: 1 rd./level, castingTime: "5", area: 1 creature, save: None }
    activity:
      delivery: touch
      ruling: >-
        It is entered as fire; for cold the GM changes the effect's ward. The GM adds 3 to saves against the element.
      effect: { wards: { resists: [fire] }, duration: { step: 1 } }

- name: Silence 15' Radius
  type: spell
  folder: Level 2
  img: icons/svg/silenced.svg
  system:
    description: No sound is made inside the sphere, so nobody there can cast a verbal spell.
    list: priest
    level: 2
    school: Alteration
    sphere: Guardian
    castingTime: { value: 5 }
    printed: { range: 120 yds., duration: 2 rds./level, castingTime: "5", area: 15-ft.-radius, save: None }
    activity:
      delivery: area
      range: { base: 120 }
      area: { shape: circle, size: { base: 15 }, lingers: inside, rounds: { step: 2 } }
      targets: { base: 0 }
      ruling: If it is centered on a creature, the GM allows that one a save and otherwise moves the area with it.
      effect: { conditions: [silenced] }

- name: Slow Poison
  type: spell
  folder: Level 2
  system:
    description: Holds off a poison for hours, buying time for a real cure.
    list: priest
    level: 2
    school: Necromancy
    sphere: Healing
    components: { material: true }
    printed: { range: Touch, duration: 1 hr./level, castingTime: "1", area: 1 creature, save: None }
    activity:
      delivery: touch
      ruling: The GM suspends the poison's harm, even a death within the last turn a level, and resumes it afterwards.
      effect: { duration: { step: 60 } }

- name: Snake Charm
  type: spell
  folder: Level 2
  img: icons/svg/daze.svg
  system:
    description: Snakes sway in place and do nothing else.
    list: priest
    level: 2
    school: Enchantment/Charm
    sphere: Animal
    castingTime: { value: 5 }
    printed: { range: 30 yds., duration: Special, castingTime: "5", area: 30-ft. cube, save: None }
    activity:
      range: { base: 30 }
      affects: { only: [snake, naga, couatl] }
      targets: { base: 0 }
      ruling: >-
        Target snakes whose hit points total no more than the caster's. The GM ends it after 1d4+4 rounds if they were
        attacking, or some turns if they were calm.
      effect: { conditions: [incapacitated], adds: [noMovement] }

- name: Speak With Animals
  type: spell
  folder: Level 2
  system:
    description: The caster can talk with ordinary animals.
    list: priest
    level: 2
    school: Alteration
    sphere: Animal, Divination
    castingTime: { value: 5 }
    printed: { range: "0", duration: 2 rds./level, castingTime: "5", area: 1 animal within 30 ft., save: None }
    activity:
      delivery: self
      ruling: The GM plays the animal, which knows only what an animal would.
      effect: { duration: { step: 2 } }

- name: Spiritual Hammer
  type: spell
  folder: Level 2
  img: icons/svg/blood.svg
  system:
    description: A hammer of force strikes at range for 1d4+1, plus 1 for every six levels or part of six, up to 3.
    list: priest
    level: 2
    school: Invocation
    sphere: Combat
    components: { material: true }
    castingTime: { value: 5 }
    printed: { range: 10 yds./level, duration: 3 rds. + 1 rd./level, castingTime: "5", area: Special, save: None }
    activity:
      delivery: projected
      range: { step: 10 }
      attack: true
      hitPoints: { formula: 1d4+1, bonus: { base: 1, step: 1, every: 6, from: 1, max: 3 }, damageType: bludgeoning }
      ruling: >-
        This is one blow; the GM repeats it while the caster concentrates, adds the same bonus to the attack, and makes
        the die 1d4 against large foes.

- name: Trip
  type: spell
  folder: Level 2
  img: icons/svg/falling.svg
  system:
    description: A stick or vine rises under passers-by, who save or fall prone.
    list: priest
    level: 2
    school: Enchantment/Charm
    sphere: Plant
    castingTime: { value: 5 }
    printed: { range: Touch, duration: 1 turn/level, castingTime: "5", area: 1 object up to 10 ft. long, save: Neg. }
    activity:
      range: { base: 10 }
      rangeUnit: feet
      targets: { base: 0 }
      save: { category: spell }
      ruling: >-
        This is the stumble: the GM sets it off for each who crosses while the spell lasts. A runner also takes 1d6 on
        hard ground and is stunned for 1d4+1 rounds.
      effect: { conditions: [prone] }

- name: Warp Wood
  type: spell
  folder: Level 2
  system:
    description: >-
      Bends wooden things out of use: about four arrows or one spear for each level.
    list: priest
    level: 2
    school: Alteration
    sphere: Plant
    castingTime: { value: 5 }
    reverse: Straighten Wood
    printed: { range: 10 yds./level, duration: Permanent, castingTime: "5", area: Special, save: Special }
    activity:
      range: { step: 10 }
      ruling: The GM decides what is ruined, and gives enchanted wood a chance to resist.

- name: Withdraw
  type: spell
  folder: Level 2
  system:
    description: The caster gains a few private rounds to think, read or heal themselves while one passes outside.
    list: priest
    level: 2
    school: Alteration
    sphere: Protection
    castingTime: { value: 5 }
    printed: { range: "0", duration: Special, castingTime: "5", area: The caster, save: None }
    activity:
      delivery: self
      ruling: The GM allows two rounds plus one a level, during which the caster has no Dexterity or shield bonus.
      effect: { adds: [noDexterity], duration: { base: 1 } }

- name: Wyvern Watch
  type: spell
  folder: Level 2
  img: icons/svg/paralysis.svg
  system:
    description: A hazy guardian strikes the first intruder, who saves or is paralyzed for a round a level.
    list: priest
    level: 2
    school: Evocation
    sphere: Guardian
    components: { material: true }
    castingTime: { value: 5 }
    printed: { range: 30 yds., duration: up to 8 hrs., castingTime: "5", area: 10-ft. radius, save: Neg. }
    activity:
      range: { base: 30 }
      save: { category: spell }
      ruling: >-
        This is the strike: the GM sets it off when someone comes within 10 feet of the spot in the next eight hours.
      effect: { conditions: [paralyzed], duration: { step: 1 } }
