club-special: {name: Club special, side: british, carried: true, firepower: 2, range: 10}
