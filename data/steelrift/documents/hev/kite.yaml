format: 1
system: steelrift
document: hev
name: Kite
weight-class: light
structure: reinforced
weapons: [auto-cannon, submunitions]
upgrades: [jump-jets, target-designator]
