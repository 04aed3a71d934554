format: 1
system: steelrift
document: hev
name: Authority Light
weight-class: light
structure: reinforced
weapons: [auto-cannon, auto-cannon]
upgrades: [target-designator]
