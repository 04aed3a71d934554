authority-light: {name: Authority Light, weight-class: light, structure: reinforced, weapons: [auto-cannon, auto-cannon], upgrades: [target-designator], mark: reconstructed}
authority-medium: {name: Authority Medium, weight-class: medium, weapons: [missiles, missiles, auto-cannon, rail-gun], upgrades: [jump-jets], mark: reconstructed}
authority-heavy: {name: Authority Heavy, weight-class: heavy, structure: reinforced, weapons: [missiles, auto-cannon, rail-gun, rail-gun], upgrades: [target-designator], mark: reconstructed}
freelance-light: {name: Freelance Light, weight-class: light, weapons: [auto-cannon, rail-gun, melee-weapon], upgrades: [jump-jets], mark: reconstructed}
freelance-medium: {name: Freelance Medium, weight-class: medium, structure: reinforced, weapons: [auto-cannon, rail-gun, rail-gun, melee-weapon], upgrades: [jump-jets], mark: reconstructed}
freelance-heavy: {name: Freelance Heavy, weight-class: heavy, structure: reinforced, weapons: [auto-cannon, rail-gun, submunitions, melee-weapon], upgrades: [jump-jets, optic-camouflage], mark: reconstructed}
bastion: {name: Bastion, weight-class: ultra, motive: tracked, weapons: [auto-cannon, rotary-cannon, howitzer, missiles], upgrades: [anti-missile-system], armour-types: [heavy-plating]}
spider: {name: Spider, weight-class: medium, motive: multi-limbed, armour: reinforced, weapons: [laser, auto-cannon, rail-gun], upgrades: [optic-camouflage]}
lancer: {name: Lancer, weight-class: medium, structure: reinforced, weapons: [particle-cannon, shot-cannon, melee-weapon], upgrades: [jump-jets], armour-types: [claymore-armour]}
kite: {name: Kite, weight-class: light, structure: reinforced, weapons: [auto-cannon, submunitions], upgrades: [jump-jets, target-designator]}
ram: {name: Ram, weight-class: heavy, motive: tracked, armour: reinforced, weapons: [rotary-cannon, auto-cannon, rocket-pack, melee-weapon], armour-types: [ablative-armour]}
crab: {name: Crab, weight-class: heavy, motive: multi-limbed, structure: reinforced, weapons: [laser, missiles, melee-weapon], upgrades: [mine-drone-carrier, heavy-reactor]}
jackal: {name: Jackal, weight-class: medium, weapons: [auto-cannon, auto-cannon, submunitions], upgrades: [mine-tracking, electronic-countermeasures]}
wasp: {name: Wasp, weight-class: light, armour: reinforced, weapons: [missiles, shot-cannon], upgrades: [jump-jets], armour-types: [reactive-armour]}
