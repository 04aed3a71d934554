support-submunitions: {name: Support Submunitions, damage: 1, short: 6, traits: [flak], mark: reconstructed}
ul-auto-cannon: {name: UL Auto-Cannon, damage: 2, short: 10, traits: [kinetic], mark: reconstructed}
vehicle-auto-cannon: {name: Vehicle Auto-Cannon, damage: 2, traits: [kinetic], mark: reconstructed}
bunker-auto-cannon: {name: Bunker Auto-Cannon, damage: 2, short: 12, traits: [kinetic], mark: reconstructed}
grenades: {name: Grenades, damage: 3, short: 6, blast: 2, limited: 1, traits: [light], mark: reconstructed}
incinerators: {name: Incinerators, damage: 4, short: 4, traits: [disruptive, light], mark: reconstructed}
ul-missiles: {name: UL Missiles, damage: 3, short: 12, limited: 2, traits: [smart], mark: reconstructed}
ul-rockets: {name: UL Rockets, damage: 2, blast: 3, limited: 2, traits: [smart], mark: reconstructed}
missile-pod: {name: Missile Pod, damage: 2, short: 12, limited: 2, traits: [smart], mark: reconstructed}
missile-launcher: {name: Missile Launcher, damage: 2, short: 12, limited: 2, traits: [smart], mark: reconstructed}
cluster-rockets: {name: Cluster Rockets, damage: 3, blast: 3, limited: 2, traits: [smart, light], mark: reconstructed}
bunker-missile-pack: {name: Bunker Missile Pack, damage: 3, limited: 3, traits: [smart], mark: reconstructed}
bunker-rocket-pack: {name: Bunker Rocket Pack, damage: 3, blast: 3, limited: 2, traits: [smart], mark: reconstructed}
rifles: {name: Rifles, damage: 2, short: 6, traits: [light], mark: reconstructed}
mine: {name: Mine, damage: 4, ap: 1, blast: 4, short: 4, mark: reconstructed}
