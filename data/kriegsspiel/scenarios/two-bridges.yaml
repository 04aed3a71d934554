system: kriegsspiel
title: Two bridges
summary: Two armies feel for each other across a river, and neither knows where the other will cross.
briefing: The river can be crossed at two bridges and a ford. Hold the villages when turn 8 ends, and break the enemy.
turns: 8
sides:
  - {id: blue, name: Blue, briefing: Set up in columns A and B. Send the cavalry ahead to find the enemy.}
  - {id: red, name: Red, colour: "#f0705a", briefing: Set up in columns N and O. Send the cavalry ahead to find the enemy.}
table:
  columns: 15
  rows: 10
  features:
    - {kind: water, hexes: H1-H10}
    - {kind: ford, hexes: H5, name: Ford}
    - {kind: road, hexes: A2-O2}
    - {kind: road, hexes: A9-O9}
    - {kind: building, hexes: G2, name: Aldorf}
    - {kind: building, hexes: I9, name: Brunn}
    - {kind: woods, hexes: "E4-F5, G4"}
    - {kind: woods, hexes: "J5-K6, I7"}
    - {kind: woods, hexes: J1-K1}
    - {kind: woods, hexes: E10-F10}
    - {kind: hill, hexes: F7-G7, name: Gallows hill}
    - {kind: hill, hexes: "I4, J3", name: Mill hill}
    - {kind: zone, hexes: A1-B10, side: blue}
    - {kind: zone, hexes: N1-O10, side: red}
pieces:
  - {id: blue-1, profile: infantry, side: blue, name: 1st Blue Foot, label: 1F, hex: B2}
  - {id: blue-2, profile: infantry, side: blue, name: 2nd Blue Foot, label: 2F, hex: B8}
  - {id: blue-3, profile: infantry, side: blue, name: 3rd Blue Foot, label: 3F, hex: B9}
  - {id: blue-4, profile: militia, side: blue, name: Blue Militia, label: Mi, hex: B3}
  - {id: blue-5, profile: cavalry, side: blue, name: Blue Hussars, label: Hu, hex: B5}
  - {id: blue-6, profile: artillery, side: blue, name: Blue Battery, label: By, hex: A9}
  - {id: blue-7, profile: general, side: blue, name: General Orlen, label: Ge, hex: A7}
  - {id: red-1, profile: infantry, side: red, name: 1st Red Foot, label: 1F, hex: N9}
  - {id: red-2, profile: infantry, side: red, name: 2nd Red Foot, label: 2F, hex: N3}
  - {id: red-3, profile: infantry, side: red, name: 3rd Red Foot, label: 3F, hex: N2}
  - {id: red-4, profile: militia, side: red, name: Red Militia, label: Mi, hex: N8}
  - {id: red-5, profile: cavalry, side: red, name: Red Lancers, label: La, hex: N5}
  - {id: red-6, profile: artillery, side: red, name: Red Battery, label: By, hex: O2}
  - {id: red-7, profile: general, side: red, name: General Vasko, label: Ge, hex: O4}
objectives:
  - {side: blue, hold: aldorf, points: 2}
  - {side: blue, hold: brunn, points: 3}
  - {side: blue, casualties: red, points: 1}
  - {side: red, hold: brunn, points: 2}
  - {side: red, hold: aldorf, points: 3}
  - {side: red, casualties: blue, points: 1}
otherwise: draw
