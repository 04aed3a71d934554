club-special: {name: Club special, dice: R, melee: true}
