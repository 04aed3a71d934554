system: falklands
title: Harbour landing
summary: Amtracs, helicopters and a corvette against a handful of Royal Marines.
briefing: The Argentines must hold two of the radio hut (C4), the barracks (F3), the customs hut (I4) and the boathouse (J6) after turn 8.
turns: 8
attacker: argentine
objective-hexes: C4, F3, I4, J6
needed: 2
sides:
  - {id: british, name: British, briefing: "Set up in rows 1 to 6. Only ordnance can harm the corvette."}
  - {id: argentine, name: Argentines, briefing: "The LVTP-7s start in A10 to F10. Both helicopters may enter from the south on turn 1."}
table:
  number: 11
  columns: 12
  rows: 10
  ground: moor
  features:
    - {kind: hill, hexes: A1-L2, level: 1, name: The heights}
    - {kind: water, hexes: A8-L10, name: The cove}
    - {kind: beach, hexes: A7-L7}
    - {kind: road, hexes: A5-L5, name: Shore road}
    - {kind: rough, hexes: A2-B4, name: West scree}
    - {kind: rough, hexes: K2-L4, name: East scree}
    - {kind: stone-building, hexes: E3-G3, name: Barracks}
    - {kind: building, hexes: C4, name: Radio hut}
    - {kind: building, hexes: I4, name: Customs}
    - {kind: building, hexes: J6, name: Boathouse}
    - {kind: zone, hexes: A1-L6, side: british}
    - {kind: zone, hexes: A10-F10, side: argentine}
pieces:
  - {id: royal-1, profile: royal-marine-squad, side: british, squad: 1 Troop, name: 1 Section, label: 1R, hex: F3, weapons: [l7a2]}
  - {id: royal-2, profile: royal-marine-squad, side: british, squad: 1 Troop, name: 2 Section, label: 2R, hex: C4, weapons: [heat-launcher]}
  - {id: royal-3, profile: royal-marine-half-squad, side: british, squad: 2 Troop, name: 3 Section, label: 3R, hex: J6, weapons: [heat-launcher]}
  - {id: royal-4, profile: royal-marine-half-squad, side: british, squad: 2 Troop, name: Air defence, label: 4R, hex: K4, weapons: [blowpipe]}
  - {id: drake, profile: lieutenant, side: british, squad: 1 Troop, name: Lt Drake, formation: royal-marine, hex: F3}
  - {id: pike, profile: sergeant, side: british, squad: 2 Troop, name: Sgt Pike, formation: royal-marine, hex: J6}
  - {id: guerrico, profile: guerrico, side: argentine, squad: Navy, hex: K10}
  - {id: lvtp-1, profile: lvtp-7, side: argentine, squad: Marines, name: LVTP-7 Uno, label: LVT1, hex: C10, facing: 30}
  - {id: marine-1, profile: marine-squad, side: argentine, squad: Marines, name: Marine Grupo 1, label: 1M, aboard: lvtp-1, weapons: [mg]}
  - {id: marine-2, profile: marine-squad, side: argentine, squad: Marines, name: Marine Grupo 2, label: 2M, aboard: lvtp-1}
  - {id: ibarra, profile: lieutenant, side: argentine, squad: Marines, name: Tte Ibarra, formation: marine, aboard: lvtp-1}
  - {id: lvtp-2, profile: lvtp-7, side: argentine, squad: Marines, name: LVTP-7 Dos, label: LVT2, hex: E10, facing: 30}
  - {id: marine-3, profile: marine-squad, side: argentine, squad: Marines, name: Marine Grupo 3, label: 3M, aboard: lvtp-2}
  - {id: puma, profile: puma, side: argentine, squad: Commandos, arrives: 1, edge: south}
  - {id: commando-1, profile: commando-squad, side: argentine, squad: Commandos, name: Comando 1, label: 1C, aboard: puma}
  - {id: commando-2, profile: commando-squad, side: argentine, squad: Commandos, name: Comando 2, label: 2C, aboard: puma}
  - {id: soler, profile: captain, side: argentine, squad: Commandos, name: Cap Soler, formation: commando, aboard: puma}
  - {id: alouette, profile: alouette, side: argentine, squad: Commandos, arrives: 1, edge: south}
  - {id: commando-3, profile: commando-half-squad, side: argentine, squad: Commandos, name: Comando 3, label: 3C, aboard: alouette}
