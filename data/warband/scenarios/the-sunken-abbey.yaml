system: warband
title: The sunken abbey
summary: Four bands, nine chests, and things that wake when the lids creak.
briefing: Each gold piece that your figures carry is a point, and so is a monster's bounty. Most points after turn 6 wins.
turns: 6
sides:
  - {id: crows, name: Crows}
  - {id: foxes, name: Foxes}
  - {id: toads, name: Toads}
  - {id: stags, name: Stags}
table:
  width: 36
  height: 36
  ground: moor
  features:
    - {kind: zone, side: crows, points: [[0, 0], [7, 7]]}
    - {kind: zone, side: foxes, points: [[29, 0], [36, 7]]}
    - {kind: zone, side: toads, points: [[29, 29], [36, 36]]}
    - {kind: zone, side: stags, points: [[0, 29], [7, 36]]}
    - {kind: ruins, name: Abbey, points: [[14, 14], [22, 22]]}
    - {kind: wall, points: "12,16 12,12 16,12; 20,12 24,12 24,16; 24,20 24,24 20,24; 16,24 12,24 12,20"}
    - {kind: woods, name: Yew grove, points: [[13, 1], [23, 1], [21, 4.5], [15, 4.5]]}
    - {kind: woods, name: Alder carr, points: [[13, 35], [23, 35], [21, 31.5], [15, 31.5]]}
    - {kind: marsh, points: [[1, 13], [4.5, 15], [4.5, 21], [1, 23]]}
    - {kind: marsh, points: [[35, 13], [31.5, 15], [31.5, 21], [35, 23]]}
    - {kind: low-wall, points: "7,11 9.5,8.5; 25,7 27.5,9.5; 29,25 26.5,27.5; 11,29 8.5,26.5"}
pieces:
  - {id: maud, name: Black Maud, profile: captain, side: crows, at: [5, 5]}
  - {id: pip, name: Pip, profile: thief, side: crows, at: [6, 3]}
  - {id: wren, name: Wren, profile: archer, side: crows, at: [3, 6]}
  - {id: reynard, name: Reynard, profile: captain, side: foxes, at: [31, 5]}
  - {id: sly, name: Sly, profile: thief, side: foxes, at: [33, 6]}
  - {id: hazel, name: Hazel, profile: witch, side: foxes, at: [30, 3]}
  - {id: gorse, name: Old Gorse, profile: captain, side: toads, at: [31, 31]}
  - {id: lump, name: Lump, profile: brawler, side: toads, at: [30, 33]}
  - {id: nettle, name: Nettle, profile: witch, side: toads, at: [33, 30]}
  - {id: aldous, name: Sir Aldous, profile: captain, side: stags, at: [5, 31]}
  - {id: bram, name: Bram, profile: brawler, side: stags, at: [3, 30]}
  - {id: fern, name: Fern, profile: archer, side: stags, at: [6, 33]}
  - {id: chest-1, profile: chest, at: [18, 18]}
  - {id: chest-2, profile: chest, at: [14.5, 14.5]}
  - {id: chest-3, profile: chest, at: [21.5, 14.5]}
  - {id: chest-4, profile: chest, at: [21.5, 21.5]}
  - {id: chest-5, profile: chest, at: [14.5, 21.5]}
  - {id: chest-6, profile: chest, at: [18, 7]}
  - {id: chest-7, profile: chest, at: [29, 18]}
  - {id: chest-8, profile: chest, at: [18, 29]}
  - {id: chest-9, profile: chest, at: [7, 18]}
