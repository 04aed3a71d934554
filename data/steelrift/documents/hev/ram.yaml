format: 1
system: steelrift
document: hev
name: Ram
weight-class: heavy
motive: tracked
armour: reinforced
weapons: [rotary-cannon, auto-cannon, rocket-pack, melee-weapon]
armour-types: [ablative-armour]
