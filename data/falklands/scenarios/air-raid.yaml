system: falklands
title: Air raid
summary: Gurkhas attack a settlement held by armoured cars, while Harriers and Pucaras run the Blowpipes.
briefing: The British must hold three of the store (F6), the hall (H4), the shearing shed (K2) and the manager's house (K6) after turn 7.
turns: 7
attacker: british
objective-hexes: F6, H4, K2, K6
needed: 3
sides:
  - {id: british, name: British, briefing: "Set up in columns A to C. A Harrier can strike on turns 2 and 4."}
  - {id: argentine, name: Argentines, briefing: "Set up in columns F to N. A Pucara can strike on turns 3 and 5. Blowpipes cannot fire from indoors."}
table:
  number: 12
  columns: 14
  rows: 8
  ground: moor
  features:
    - {kind: road, hexes: A7-N7, name: Settlement road}
    - {kind: brush, hexes: D2-E4, name: Gorse}
    - {kind: rough, hexes: B5-C5, name: Outcrop}
    - {kind: marsh, hexes: D8-F8, name: Peat bog}
    - {kind: stone-building, hexes: H3-H5, name: Hall}
    - {kind: building, hexes: J2-L2, name: Shearing shed}
    - {kind: stone-building, hexes: K6, name: House}
    - {kind: building, hexes: F6, name: Store}
    - {kind: zone, hexes: A1-C8, side: british}
    - {kind: zone, hexes: F1-N8, side: argentine}
pieces:
  - {id: gurkha-1, profile: gurkha-squad, side: british, squad: 1 Platoon, name: 1 Section, label: 1G, hex: C2, weapons: [l7a2]}
  - {id: gurkha-2, profile: gurkha-squad, side: british, squad: 1 Platoon, name: 2 Section, label: 2G, hex: C3, weapons: [heat-launcher]}
  - {id: gurkha-3, profile: gurkha-squad, side: british, squad: 2 Platoon, name: 3 Section, label: 3G, hex: C4, weapons: [l7a2]}
  - {id: gurkha-4, profile: gurkha-squad, side: british, squad: 2 Platoon, name: 4 Section, label: 4G, hex: B3}
  - {id: gurkha-5, profile: gurkha-squad, side: british, squad: Support, name: 5 Section, label: 5G, hex: B5, weapons: [blowpipe]}
  - {id: ward, profile: captain, side: british, squad: 2 Platoon, name: Capt Ward, formation: gurkha, hex: C4}
  - {id: rai, profile: sergeant, side: british, squad: 1 Platoon, name: Sgt Rai, formation: gurkha, hex: C2}
  - {id: milan, profile: milan-team, side: british, squad: Support, hex: C5}
  - {id: harrier, profile: harrier, side: british, squad: Support, strikes: [2, 4]}
  - {id: army-1, profile: army-squad, side: argentine, squad: Garrison, name: Grupo 1, label: 1A, hex: F6}
  - {id: army-2, profile: army-squad, side: argentine, squad: Garrison, name: Grupo 2, label: 2A, hex: H4, weapons: [mg]}
  - {id: army-3, profile: army-squad, side: argentine, squad: Air defence, name: Grupo 3, label: 3A, hex: I4, weapons: [blowpipe]}
  - {id: army-4, profile: army-squad, side: argentine, squad: Garrison, name: Grupo 4, label: 4A, hex: K2}
  - {id: army-5, profile: army-squad, side: argentine, squad: Air defence, name: Grupo 5, label: 5A, hex: L5, weapons: [blowpipe]}
  - {id: vega, profile: lieutenant, side: argentine, squad: Garrison, name: Tte Vega, formation: army, hex: H4}
  - {id: rojas, profile: sergeant, side: argentine, squad: Garrison, name: Sgto Rojas, formation: army, hex: F6}
  - {id: aml-1, profile: aml-90, side: argentine, squad: Armour, name: AML-90 Uno, label: AML1, hex: J7, facing: 270}
  - {id: aml-2, profile: aml-90, side: argentine, squad: Armour, name: AML-90 Dos, label: AML2, hex: J4, facing: 270}
  - {id: pucara, profile: pucara, side: argentine, squad: Air defence, strikes: [3, 5]}
