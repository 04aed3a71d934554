format: 1
system: steelrift
document: hev
name: Lancer
structure: reinforced
weapons: [particle-cannon, shot-cannon, melee-weapon]
upgrades: [jump-jets]
armour-types: [claymore-armour]
