# The guard reaction table, by the total of the die and its modifier. The last row is for 8 or more.
total-1: {name: Yawns, mark: printed, outcome: yawns}
total-2: {name: Looks around, mark: printed, outcome: looks-around, turn: 90}
total-3: {name: Patrol, mark: printed, outcome: patrol, turn: 90, move: 3}
total-4: {name: Patrol, mark: printed, outcome: patrol, turn: 180, move: 6}
total-5: {name: Patrol, mark: printed, outcome: patrol, turn: 90, move: 6}
total-6: {name: "Huh?", mark: printed, outcome: huh, move: 6}
total-7: {name: "Was ist das?", mark: printed, outcome: was-ist-das, move: 6}
total-8: {name: "Achtung!", mark: printed, outcome: achtung}
