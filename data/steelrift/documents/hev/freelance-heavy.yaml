format: 1
system: steelrift
document: hev
name: Freelance Heavy
weight-class: heavy
structure: reinforced
weapons: [auto-cannon, rail-gun, submunitions, melee-weapon]
upgrades: [jump-jets, optic-camouflage]
