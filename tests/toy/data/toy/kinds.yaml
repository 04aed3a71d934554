rake: {name: Rake, skill: 4, move: 6, mark: printed}
marksman: {name: Marksman, skill: 3, move: 4, mark: printed}
