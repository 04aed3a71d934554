system: falklands
title: Night ridge
summary: A night attack through mines, with starshells, artillery, light tanks and a Milan.
briefing: It is night. The British must hold two of the north crag (J3), the bunker (K4) and the south crag (K6) after turn 7.
turns: 7
night: true
attacker: british
objective-hexes: J3, K4, K6
needed: 2
missions:
  - {side: british, firepower: 4}
  - {side: british, firepower: 4}
  - {side: argentine, firepower: 3}
sides:
  - {id: british, name: British, briefing: "Set up in columns A to C. Thermal sights see six hexes in the dark. Expect mines."}
  - {id: argentine, name: Argentines, briefing: "Set up in columns H to N, with mines in five empty hexes of E to I. A Puma brings a squad from the east on turn 3."}
table:
  number: 10
  columns: 14
  rows: 8
  ground: moor
  features:
    - {kind: hill, hexes: H2-M7, level: 1, name: The ridge}
    - {kind: hill, hexes: J3-L6, level: 2, name: The summit}
    - {kind: road, hexes: A4-I4, name: Peat track}
    - {kind: rough, hexes: "B2, C6"}
    - {kind: rough, hexes: E2-E3, name: Stone run}
    - {kind: rough, hexes: H3-H6, name: The ledges}
    - {kind: rough, hexes: J3, name: North crag}
    - {kind: rough, hexes: K6, name: South crag}
    - {kind: bunker, hexes: K4, name: Bunker}
    - {kind: foxholes, hexes: "I3, I6"}
    - {kind: zone, hexes: A1-C8, side: british}
    - {kind: zone, hexes: H1-N8, side: argentine}
pieces:
  - {id: para-1, profile: para-squad, side: british, squad: 1 Platoon, name: 1 Section, label: 1P, hex: C2, weapons: [l7a2]}
  - {id: para-2, profile: para-squad, side: british, squad: 1 Platoon, name: 2 Section, label: 2P, hex: C3}
  - {id: para-3, profile: para-squad, side: british, squad: 2 Platoon, name: 3 Section, label: 3P, hex: C6, weapons: [l7a2]}
  - {id: para-4, profile: para-squad, side: british, squad: 2 Platoon, name: 4 Section, label: 4P, hex: C7}
  - {id: para-5, profile: para-squad, side: british, squad: Support, name: 5 Section, label: 5P, hex: B5, weapons: [blowpipe]}
  - {id: marsh, profile: captain, side: british, squad: 2 Platoon, name: Capt Marsh, formation: para, hex: C6}
  - {id: hale, profile: lieutenant, side: british, squad: 1 Platoon, name: Lt Hale, formation: para, hex: C2}
  - {id: padre, profile: chaplain, side: british, squad: 2 Platoon, name: Padre Lowe, formation: para, hex: C7}
  - {id: medic, profile: medic, side: british, squad: 1 Platoon, name: Cpl Finch, formation: para, hex: C3}
  - {id: para-sniper, profile: sniper, side: british, squad: Support, name: Para sniper, formation: para}
  - {id: milan, profile: milan-team, side: british, squad: Support, hex: C5}
  - {id: scorpion, profile: scorpion, side: british, squad: Support, hex: C4, facing: 90}
  - {id: scimitar, profile: scimitar, side: british, squad: Support, hex: A4, facing: 90}
  - {id: marine-1, profile: marine-squad, side: argentine, squad: Marines, name: Marine Grupo 1, label: 1M, hex: K4, weapons: [mg]}
  - {id: marine-2, profile: marine-squad, side: argentine, squad: Marines, name: Marine Grupo 2, label: 2M, hex: H4, weapons: [heat-launcher]}
  - {id: marine-3, profile: marine-squad, side: argentine, squad: Marines, name: Marine Grupo 3, label: 3M, hex: J3}
  - {id: ibarra, profile: lieutenant, side: argentine, squad: Marines, name: Tte Ibarra, formation: marine, hex: J3}
  - {id: marine-sniper, profile: sniper, side: argentine, squad: Marines, name: Marine sniper, formation: marine}
  - {id: army-1, profile: army-squad, side: argentine, squad: Army, name: Army Grupo 1, label: 1A, hex: I6}
  - {id: army-2, profile: army-squad, side: argentine, squad: Army, name: Army Grupo 2, label: 2A, hex: K6}
  - {id: rojas, profile: sergeant, side: argentine, squad: Army, name: Sgto Rojas, formation: army, hex: I6}
  - {id: mg-team, profile: mg-team, side: argentine, squad: Army, hex: H5}
  - {id: puma, profile: puma, side: argentine, squad: Army, arrives: 3, edge: east}
  - {id: army-3, profile: army-squad, side: argentine, squad: Army, name: Army Grupo 3, label: 3A, aboard: puma}
  - {id: mines-1, profile: mines, side: argentine, hex: F4, zone: E1-I8}
  - {id: mines-2, profile: mines, side: argentine, hex: G3, zone: E1-I8}
  - {id: mines-3, profile: mines, side: argentine, hex: G5, zone: E1-I8}
  - {id: mines-4, profile: mines, side: argentine, hex: G7, zone: E1-I8}
  - {id: mines-5, profile: mines, side: argentine, hex: H2, zone: E1-I8}
