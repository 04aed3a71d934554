format: 1
system: steelrift
document: hev
name: Wasp
weight-class: light
armour: reinforced
weapons: [missiles, shot-cannon]
upgrades: [jump-jets]
armour-types: [reactive-armour]
