system: hollywood
title: The Professor
briefing: The professor is locked in the barn. Bring him out before dawn.
turns: 9
stealth: true
sides:
  - {id: allies, name: Allies}
  - {id: axis, name: Axis, briefing: Nobody is expected tonight.}
table:
  width: 36
  height: 36
  features:
    - {kind: building, name: Barn, points: [[14, 14], [22, 20]]}
    - {kind: door, name: Barn door, points: [[17, 20], [19, 20]]}
pieces:
  - {id: phillips, profile: phillips, side: allies, at: [18, 27]}
  - {id: professor, profile: gi, side: allies, name: Professor, at: [18, 17], captive: true}
  - {id: guard, profile: hydra-agent, side: axis, name: Guard, guard: true, at: [10, 10], facing: 0}
  - {id: driver, profile: hydra-agent, side: axis, name: Driver, squad: Lorry squad, at: [30, 2]}
  - {id: relief, profile: hydra-agent, side: axis, name: Relief, at: [4, 2], guard: true, arrives: 4}
  - {id: sergeant, profile: hydra-sergeant, side: axis, at: [20, 16]}
places:
  - {id: landing-field, points: [[12, 30], [24, 35]]}
  - {id: well, at: [26, 10], radius: 1.5}
objectives:
  - {title: Bring him out, side: allies, escort: professor, to: landing-field, points: 5}
  - {title: Keep the barn, side: axis, hold: barn, each: turn, told: axis}
otherwise: axis
routes:
  - {who: guard, through: [[10, 10], well], loop: true}
events:
  - {when: alarm, after: 2 turns, do: {arrive: lorry-squad, at: north-edge}, told: axis}
  - when: {enters: barn, who: allies}
    once: true
    do: [{say: A dog barks.}, {cause: noise, times: 2}]
  - {when: turn-ends, if: turn >= 4 and not alarm, do: {roll: weather}}
tables:
  weather:
    1-4: []
    5-6: {say: The moon comes out.}
