club-special: {name: Club special, kind: blast, range: 18, minimum: 8, strength: 6, penalty: full, points: 20}
