format: 1
system: steelrift
document: hev
name: Jackal
weapons: [auto-cannon, auto-cannon, submunitions]
upgrades: [mine-tracking, electronic-countermeasures]
