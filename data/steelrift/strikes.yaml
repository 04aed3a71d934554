artillery-barrage: {name: Artillery Barrage, tons: 10, damage: 4, blast: 6, limited: 3, judged-from: designator, mark: reconstructed, marks: {judged_from: house}}
mass-driver: {name: Mass Driver, tons: 10, damage: 6, limited: 3, traits: [kinetic], judged-from: edge, mark: reconstructed}
orbital-laser: {name: Orbital Laser, tons: 10, damage: 3, ap: 3, limited: 3, judged-from: nowhere, mark: reconstructed}
