format: 1
system: steelrift
document: hev
name: Authority Heavy
weight-class: heavy
structure: reinforced
weapons: [missiles, auto-cannon, rail-gun, rail-gun]
upgrades: [target-designator]
