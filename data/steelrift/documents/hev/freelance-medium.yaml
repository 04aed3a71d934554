format: 1
system: steelrift
document: hev
name: Freelance Medium
structure: reinforced
weapons: [auto-cannon, rail-gun, rail-gun, melee-weapon]
upgrades: [jump-jets]
