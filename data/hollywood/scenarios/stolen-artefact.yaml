system: hollywood
title: The Stolen Artefact
summary: Mission One. Search a village for Dr Erskine's diary, and carry it off.
briefing: >-
  Six markers hide the diary, a map to the Hydra base, two grenades and three blanks. End a move touching one to take
  it. The side that carries the diary off any edge wins. After turn 12 whoever holds it wins, and with no holder it is
  a draw.
turns: 12
victory: {goal: diary}
markers: {apart: 6, from-north: 16, from-south: 16}
sides:
  - id: allies
    name: Allies
    briefing: Your spies cannot be touched until they attack or pick something up.
  - id: axis
    name: Axis
    briefing: Life is cheap, so your Agents may fire past their friends.
table:
  width: 48
  height: 48
  features:
    - {kind: zone, side: axis, points: [[0, 0], [48, 6]]}
    - {kind: zone, side: allies, points: [[0, 42], [48, 48]]}
    - {kind: crops, points: [[2, 7], [12, 14]]}
    - {kind: field, points: [[34, 35], [46, 41]]}
    - {kind: road, width: 3, points: [[24, 0], [23.5, 14], [24, 24], [25, 36], [24, 48]]}
    - {kind: road, width: 3, points: [[0, 25], [12, 24], [24, 24], [36, 24.5], [48, 23]]}
    - {kind: woods, name: Beech wood, points: [[1, 33], [6, 31.5], [10, 34], [9.5, 39], [5, 41], [1, 39]]}
    - {kind: woods, name: Orchard, points: [[30, 7.5], [34, 6.5], [37, 8.5], [35.5, 11.5], [31, 11.5]]}
    - {kind: wreck, name: Crashed plane, points: [[39, 18.6], [39.3, 17.4], [41, 15.6], [38.3, 13.2], [39, 12.2], [42.2, 14.3], [44.6, 11.6], [44, 10.6], [44.6, 10.1], [46.6, 11.9], [46.1, 12.6], [45.2, 12.2], [43.2, 15.3], [45.6, 18.5], [44.6, 19.2], [42, 16.6], [40.2, 18.4]]}
    - {kind: building, name: Inn, points: [[14, 15], [21, 21]]}
    - {kind: door, points: [[16.7, 21], [18.3, 21]]}
    - {kind: window, points: [[14, 17.3], [14, 18.7]]}
    - {kind: window, points: [[21, 17.3], [21, 18.7]]}
    - {kind: building, name: Church, material: stone, points: [[27, 14], [33, 21.5]]}
    - {kind: door, points: [[29.2, 21.5], [30.8, 21.5]]}
    - {kind: window, points: [[27, 17.05], [27, 18.45]]}
    - {kind: window, points: [[29.3, 14], [30.7, 14]]}
    - {kind: building, name: Mill, points: [[5, 17], [10.5, 21.5]]}
    - {kind: door, points: [[6.95, 21.5], [8.55, 21.5]]}
    - {kind: window, points: [[10.5, 18.55], [10.5, 19.95]]}
    - {kind: building, name: Bakery, points: [[15, 27], [21, 32]]}
    - {kind: door, points: [[17.2, 27], [18.8, 27]]}
    - {kind: window, points: [[15, 28.8], [15, 30.2]]}
    - {kind: window, points: [[17.3, 32], [18.7, 32]]}
    - {kind: building, name: Smithy, points: [[28, 28], [33.5, 33]]}
    - {kind: door, points: [[29.95, 28], [31.55, 28]]}
    - {kind: window, points: [[33.5, 29.8], [33.5, 31.2]]}
    - {kind: window, points: [[30.05, 33], [31.45, 33]]}
    - {kind: building, name: Barn, points: [[38, 27.5], [44.5, 32.5]]}
    - {kind: door, points: [[38, 29.2], [38, 30.8]]}
    - {kind: window, points: [[40.55, 27.5], [41.95, 27.5]]}
    - {kind: low-wall, name: Churchyard wall, points: [[33, 14], [36, 14], [36, 21.5]]}
    - {kind: low-wall, points: [[14, 35.5], [21.5, 35.5]]}
    - {kind: low-wall, points: [[14, 11], [21, 11]]}
    - {kind: fence, points: [[2, 15], [12.5, 15], [12.5, 7]]}
    - {kind: fence, points: [[33.5, 41], [33.5, 35], [46, 35]]}
    - {kind: fence, points: [[4, 28], [12, 28], [12, 31]]}
    - {kind: hedge, points: [[27.5, 38], [31.5, 38]]}
    - {kind: crate, points: [[21.4, 28], [22.4, 29]]}
    - {kind: crate, points: [[35, 27.5], [36.2, 28.7]]}
pieces:
  - {id: captain-america, profile: captain-america, side: allies, squad: Heroes, at: [24, 43]}
  - {id: hellboy, profile: hellboy, side: allies, squad: Heroes, at: [26.5, 43]}
  - {id: larkin, profile: larkin, side: allies, squad: Commandos, at: [12, 43]}
  - {id: bragg, profile: bragg, side: allies, squad: Commandos, at: [20, 43]}
  - {id: smitty, profile: smitty, side: allies, squad: Commandos, at: [36, 43]}
  - {id: thompson, profile: thompson, side: allies, squad: Commandos, at: [29, 43]}
  - {id: phillips, profile: phillips, side: allies, squad: Commandos, at: [17, 43]}
  - {id: spy-1, profile: spy, side: allies, squad: Resistance, name: Spy 1, label: S1, at: [14.5, 43]}
  - {id: spy-2, profile: spy, side: allies, squad: Resistance, name: Spy 2, label: S2, at: [32, 43]}
  - {id: baron, profile: baron, side: axis, squad: Leaders, at: [24, 5]}
  - {id: sergeant, profile: hydra-sergeant, side: axis, squad: Leaders, at: [33, 5]}
  - {id: agent-1, profile: hydra-agent, side: axis, squad: First section, name: Agent 1, label: A1, at: [9, 5]}
  - {id: agent-2, profile: hydra-agent, side: axis, squad: First section, name: Agent 2, label: A2, at: [12, 5]}
  - {id: agent-3, profile: hydra-agent, side: axis, squad: First section, name: Agent 3, label: A3, at: [15, 5]}
  - {id: agent-4, profile: hydra-agent, side: axis, squad: First section, name: Agent 4, label: A4, at: [18, 5]}
  - {id: agent-5, profile: hydra-agent, side: axis, squad: First section, name: Agent 5, label: A5, at: [21, 5]}
  - {id: agent-6, profile: hydra-agent, side: axis, squad: Second section, name: Agent 6, label: A6, at: [27, 5]}
  - {id: agent-7, profile: hydra-agent, side: axis, squad: Second section, name: Agent 7, label: A7, at: [30, 5]}
  - {id: agent-8, profile: hydra-agent, side: axis, squad: Second section, name: Agent 8, label: A8, at: [36, 5]}
  - {id: agent-9, profile: hydra-agent, side: axis, squad: Second section, name: Agent 9, label: A9, at: [39, 5]}
  - {id: agent-10, profile: hydra-agent, side: axis, squad: Second section, name: Agent 10, label: A10, at: [42, 5]}
  - {id: objective-a, profile: objective, name: Marker A, label: A, at: [3, 18]}
  - {id: objective-b, profile: objective, name: Marker B, label: B, at: [17.5, 18]}
  - {id: objective-c, profile: objective, name: Marker C, label: C, at: [24, 16.5]}
  - {id: objective-d, profile: objective, name: Marker D, label: D, at: [12, 23]}
  - {id: objective-e, profile: objective, name: Marker E, label: E, at: [30, 18]}
  - {id: objective-f, profile: objective, name: Marker F, label: F, at: [37.5, 21]}
