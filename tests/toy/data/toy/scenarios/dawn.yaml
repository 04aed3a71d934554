system: toy
title: Pistols at dawn
turns: 6
sides:
  - {id: red, name: Red, briefing: Cat waits in the bushes.}
  - {id: blue, name: Blue}
pieces:
  - {id: ann, profile: rake, side: red, at: [0, 0]}
  - {id: cat, profile: marksman, side: red, at: [4, 0], hidden: true}
  - {id: bob, profile: rake, side: blue, at: [10, 0]}
  - {id: dan, profile: rake, side: blue, at: [20, 0], luck: 1}
