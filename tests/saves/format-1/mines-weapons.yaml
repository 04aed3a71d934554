club-special: {name: Club special, dice: 1, close: 2, short: 4, medium: 8, long: 12}
