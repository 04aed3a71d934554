format: 1
system: steelrift
document: hev
name: Crab
weight-class: heavy
motive: multi-limbed
structure: reinforced
weapons: [laser, missiles, melee-weapon]
upgrades: [mine-drone-carrier, heavy-reactor]
