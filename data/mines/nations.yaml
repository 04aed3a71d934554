german: {name: German, uses-mines: true, mark: printed}
soviet: {name: Soviet, uses-mines: true, mark: printed}
japanese: {name: Japanese, uses-mines: true, mark: printed}
american: {name: American, mark: printed, marks: {name: house}}
british: {name: British, mark: printed, marks: {name: house}}
other: {name: Another nation, mark: printed}
