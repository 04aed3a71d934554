# Four values are for Light/Medium/Heavy/Ultra.
auto-cannon: {name: Auto-Cannon, tons: 3/4/5/6, damage: 3/4/5/6, traits: [kinetic], mark: reconstructed}
howitzer: {name: Howitzer, tons: 2/3/4/5, damage: 1/2/3/4, blast: 3, traits: [kinetic], mark: reconstructed}
laser: {name: Laser, tons: 3/4/5/7, damage: 2, ap: 1/1/2/3, traits: [draining], mark: reconstructed}
missiles: {name: Missiles, tons: 2/3/4/5, damage: 2/4/6/8, limited: 3, traits: [smart], mark: reconstructed}
particle-cannon: {name: Particle Cannon, tons: 2/3/5/6, damage: 2/4/6/8, short: 18, traits: [draining, disruptive], mark: reconstructed}
rail-gun: {name: Rail Gun, tons: 2/2/4/5, damage: 1, ap: 1/1/2/3, traits: [kinetic], mark: reconstructed}
rocket-pack: {name: Rocket Pack, tons: 2/3/4/5, damage: 2/4/6/8, blast: 3, limited: 2, traits: [smart], mark: reconstructed}
rotary-cannon: {name: Rotary Cannon, tons: 2/4/6/8, damage: 5/7/11/13, short: 12, traits: [light], mark: reconstructed}
shot-cannon: {name: Shot Cannon, tons: 2/4/5/6, damage: 6/8/10/12, short: 6, traits: [light, frag], mark: reconstructed}
submunitions: {name: Submunitions, tons: 1/2/3/4, damage: 1/2/3/4, short: 6, traits: [flak], mark: reconstructed}
melee-weapon: {name: Melee Weapon, tons: 1/2/3/4, melee: 1/1/2/2, mark: reconstructed}
