system: hollywood
title: Sentry Post
summary: Three commandos, three guards and a staff car to steal. A stealth game in fifteen minutes.
briefing: >-
  The Allies win by driving the staff car off either end of the road. If it is still here after turn 6, the Axis wins.
  A guard who sees an intruder adds 4 to his reaction roll.
turns: 6
stealth: true
options: {rout-tests: "off", seen-intruder: 4}
victory: {goal: drive-off, quarry: car, exits: [east, west], at-time: axis}
sides:
  - {id: allies, name: Allies, briefing: "Half a move is silent, and so is the longbow. The car's engine is not."}
  - {id: axis, name: Axis, briefing: Your guards see only what is in front of them. Only the Sergeant can raise the alarm.}
table:
  width: 24
  height: 24
  features:
    - {kind: zone, side: allies, points: [[0, 20], [24, 24]]}
    - {kind: zone, side: axis, points: [[0, 0], [24, 16]]}
    - {kind: crops, points: [[18, 1], [23.5, 7.5]]}
    - {kind: road, points: [[0, 12], [24, 12]]}
    - {kind: woods, name: Orchard, points: [[0.5, 0.6], [4.5, 0.4], [6.4, 2.5], [5.8, 5.8], [3, 7.2], [0.5, 6]]}
    - {kind: building, name: Hut, points: [[9, 1.5], [15, 6]]}
    - {kind: door, points: [[11.2, 6], [12.8, 6]]}
    - {kind: window, points: [[15, 3], [15, 4.5]]}
    - {kind: fence, points: [[17, 0.5], [17, 8.5], [23.5, 8.5]]}
    - {kind: hedge, name: West hedge, points: [[1, 17], [7.5, 17]]}
    - {kind: hedge, name: Tall hedge, height: 3, width: 0.9, points: [[13.5, 19], [20, 19]]}
    - {kind: crate, name: Fuel crates, points: [[9, 15.5], [10.5, 16.7]]}
    - {kind: crate, points: [[19.5, 15], [20.7, 16.2]]}
    - {kind: crate, points: [[21, 15.4], [22, 16.4]]}
pieces:
  - {id: phillips, profile: phillips, side: allies, squad: Commandos, at: [11.5, 20.6]}
  - {id: thompson, profile: thompson, side: allies, squad: Commandos, at: [14.5, 20.6]}
  - {id: larkin, profile: larkin, side: allies, squad: Commandos, at: [6, 20.6]}
  - {id: guard-1, profile: hydra-agent, side: axis, squad: Guards, name: Guard 1, label: G1, guard: true, at: [4.5, 12.5], facing: 270}
  - {id: guard-2, profile: hydra-agent, side: axis, squad: Guards, name: Guard 2, label: G2, guard: true, at: [15.5, 9], facing: 0}
  - {id: guard-3, profile: hydra-agent, side: axis, squad: Guards, name: Guard 3, label: G3, guard: true, at: [19.5, 12], facing: 90}
  - {id: sergeant, profile: hydra-sergeant, side: axis, squad: Leaders, at: [10.2, 4.8], facing: 90}
  - {id: car, profile: staff-car, at: [12, 12], facing: 90}
routes:
  - {who: guard-1, through: [[2, 12.5], [9, 12.5]], loop: true}
  - {who: guard-2, through: [[8, 9], [15.5, 9]], loop: true}
  - {who: guard-3, through: [[22, 12], [15.5, 13.5]], loop: true}
events:
  - {title: The road is closed, when: alarm, do: {win: axis}, told: everyone}
special-rules:
  - {name: Light sleeper, text: He dozes in his chair with one ear open., profiles: hydra-sergeant, roll: reaction, modifier: 1}
