club-special: {name: Club special, tons: 3/4/5/6, damage: 3/4/5/6, traits: [kinetic]}
