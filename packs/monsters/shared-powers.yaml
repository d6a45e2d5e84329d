# Powers that several monsters have.

- name: Blood Drain
  abstract: true
  type: power
  img: icon:bleeding-wound/red
  system:
    kind: onHit
    activity:
      delivery: touch
      magical: false
      effect: { ongoing: { damageType: piercing } }

- name: Charm
  abstract: true
  type: power
  img: icon:charm/purple
  system:
    kind: innate
    activity:
      rangeUnit: feet
      save: { category: spell, threat: mental }
      effect: { conditions: [charmed] }

- name: Constriction
  abstract: true
  type: power
  img: icon:grab
  system:
    kind: onHit
    activity:
      delivery: touch
      magical: false
      effect: { conditions: [grappled] }

- name: Fire Breath
  abstract: true
  type: power
  img: icon:fire-breath/red
  system:
    kind: breath
    activity:
      delivery: area
      magical: false
      save: { category: breath, success: half }
      hitPoints: { damageType: fire }

- name: Invisibility
  abstract: true
  type: power
  img: icon:invisible
  system:
    kind: innate
    activity:
      delivery: self
      magical: false
      effect: { conditions: [invisible], endsOnAttack: true }

- name: Musk
  abstract: true
  type: power
  img: icon:blindfold
  system:
    kind: innate
    charges: 1
    activity:
      delivery: area
      targets: { base: 0 }
      area: { shape: cone, fromCaster: true }
      magical: false
      save: { category: death, threat: poison }
      effect: { conditions: [blinded], durationDice: 1d8 }

- name: Paralysis
  abstract: true
  type: power
  img: icon:frozen-body/blue
  system:
    kind: onHit
    activity:
      delivery: touch
      magical: false
      save: { category: death }
      effect: { conditions: [paralyzed] }

- name: Petrifying Gaze
  abstract: true
  type: power
  img: icon:stone-bust/gray
  system:
    kind: innate
    activity:
      rangeUnit: feet
      magical: false
      save: { category: petrification }
      effect: { conditions: [petrified] }

- name: Smothering
  abstract: true
  type: power
  img: icon:grab
  system:
    kind: onHit
    activity:
      delivery: touch
      magical: false
      effect: { conditions: [grappled], ongoing: { damageType: bludgeoning } }

- name: Venom
  abstract: true
  type: power
  img: icon:poison-bottle/green
  system:
    kind: onHit
    activity:
      delivery: touch
      magical: false
      save: { category: death, threat: poison }

- name: Deadly Venom
  abstract: true
  extends: monsters/Venom
  system:
    activity: { effect: { conditions: [dead] } }
