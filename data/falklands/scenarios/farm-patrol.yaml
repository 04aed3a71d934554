system: falklands
title: Farm patrol
summary: Paras probe a lonely sheep farm. Infantry only, and the one to learn with.
briefing: The British must hold two of the farmhouse (G4), the wool shed (G5) and the peat shed (H3) after turn 6.
turns: 6
attacker: british
objective-hexes: G4, G5, H3
needed: 2
sides:
  - {id: british, name: British, briefing: "Set up in columns A and B. Find the garrison, shake it with fire, then go in."}
  - {id: argentine, name: Argentines, briefing: "Set up in columns F to J. Keep your leaders with the conscripts."}
table:
  number: 1
  columns: 10
  rows: 8
  ground: moor
  features:
    - {kind: road, hexes: A6-J6, name: Farm track}
    - {kind: brush, hexes: C2-D3, name: Gorse}
    - {kind: brush, hexes: D7-E7}
    - {kind: rough, hexes: E4-E5, name: Stone run}
    - {kind: stone-building, hexes: G4, name: Farmhouse}
    - {kind: wall, hexes: G4, beside: "F3, F4"}
    - {kind: building, hexes: G5, name: Wool shed}
    - {kind: building, hexes: H3, name: Peat shed}
    - {kind: zone, hexes: A1-B8, side: british}
    - {kind: zone, hexes: F1-J8, side: argentine}
pieces:
  - {id: para-1, profile: para-squad, side: british, squad: 1 Platoon, name: 1 Section, label: 1P, hex: B2, weapons: [l7a2]}
  - {id: para-2, profile: para-squad, side: british, squad: 1 Platoon, name: 2 Section, label: 2P, hex: B4}
  - {id: para-3, profile: para-squad, side: british, squad: 2 Platoon, name: 3 Section, label: 3P, hex: B7}
  - {id: para-4, profile: para-half-squad, side: british, squad: Scouts, name: Scout group, label: Sc, hex: A5}
  - {id: para-5, profile: para-squad, side: british, squad: 2 Platoon, name: 4 Section, label: 4P, hex: B7}
  - {id: hale, profile: lieutenant, side: british, squad: 1 Platoon, name: Lt Hale, formation: para, hex: B2}
  - {id: reid, profile: sergeant, side: british, squad: 2 Platoon, name: Sgt Reid, formation: para, hex: B7}
  - {id: shaw, profile: sergeant, side: british, squad: Scouts, name: Sgt Shaw, formation: para, hex: A5}
  - {id: army-1, profile: army-squad, side: argentine, squad: Garrison, name: Grupo 1, label: 1A, hex: G4, weapons: [mg]}
  - {id: army-2, profile: army-squad, side: argentine, squad: Garrison, name: Grupo 2, label: 2A, hex: G5}
  - {id: army-3, profile: army-squad, side: argentine, squad: Garrison, name: Grupo 3, label: 3A, hex: H3}
  - {id: vega, profile: lieutenant, side: argentine, squad: Garrison, name: Tte Vega, formation: army, hex: G4}
  - {id: rojas, profile: sergeant, side: argentine, squad: Garrison, name: Sgto Rojas, formation: army, hex: G5}
