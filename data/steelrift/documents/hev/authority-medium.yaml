format: 1
system: steelrift
document: hev
name: Authority Medium
weapons: [missiles, missiles, auto-cannon, rail-gun]
upgrades: [jump-jets]
