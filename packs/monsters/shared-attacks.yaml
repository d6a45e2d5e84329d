# Natural attacks that many monsters have. Each monster adds its own dice.

- name: Beak
  abstract: true
  type: weapon
  img: icon:raven
  system: { natural: true, damageTypes: [piercing] }

- name: Bite
  abstract: true
  type: weapon
  img: icon:fangs
  system: { natural: true, damageTypes: [piercing] }

- name: Boulder
  abstract: true
  type: weapon
  img: icon:stone-sphere
  system:
    natural: true
    damageTypes: [bludgeoning]
    missile: { kind: thrown }

- name: Butt
  abstract: true
  type: weapon
  img: icon:ram-profile
  system: { natural: true, damageTypes: [bludgeoning] }

- name: Claw
  abstract: true
  type: weapon
  img: icon:claw-slashes
  system: { natural: true, damageTypes: [slashing] }

- name: Coils
  abstract: true
  type: weapon
  img: icon:snake-spiral
  system: { natural: true, damageTypes: [bludgeoning] }

- name: Fist
  abstract: true
  type: weapon
  img: icon:punch
  system: { natural: true, damageTypes: [bludgeoning] }

- name: Hoof
  abstract: true
  type: weapon
  img: icon:hoof
  system: { natural: true, damageTypes: [bludgeoning] }

- name: Horn
  abstract: true
  type: weapon
  img: icon:bull-horns
  system: { natural: true, damageTypes: [piercing] }

- name: Lash
  abstract: true
  type: weapon
  img: icon:acid-blob
  system: { natural: true, damageTypes: [acid] }

- name: Pincer
  abstract: true
  type: weapon
  img: icon:crab-claw
  system: { natural: true, damageTypes: [slashing] }

- name: Tail
  abstract: true
  type: weapon
  img: icon:reptile-tail
  system: { natural: true }

- name: Talon
  abstract: true
  type: weapon
  img: icon:bird-claw
  system: { natural: true, damageTypes: [slashing] }

- name: Tentacle
  abstract: true
  type: weapon
  img: icon:suckered-tentacle
  system: { natural: true, damageTypes: [bludgeoning] }
