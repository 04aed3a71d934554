format: 1
system: steelrift
document: hev
name: Spider
motive: multi-limbed
armour: reinforced
weapons: [laser, auto-cannon, rail-gun]
upgrades: [optic-camouflage]
