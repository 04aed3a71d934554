format: 1
system: steelrift
document: hev
name: Freelance Light
weight-class: light
weapons: [auto-cannon, rail-gun, melee-weapon]
upgrades: [jump-jets]
