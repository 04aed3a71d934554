format: 1
system: steelrift
document: hev
name: Bastion
weight-class: ultra
motive: tracked
weapons: [auto-cannon, rotary-cannon, howitzer, missiles]
upgrades: [anti-missile-system]
armour-types: [heavy-plating]
