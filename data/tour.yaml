scenario: hollywood/sentry-post
table:
  - title: The table is the truth
    text: >-
      Three commandos want the staff car. The miniatures show where everyone is, so these tiles keep only what they
      cannot. Fetch a die, and press the big button at the top right. It always holds what comes next.
    until: [start]
  - title: Enter only the exceptions
    text: >-
      Whoever creeps is not entered at all. But running makes noise: pick the mark Ran, and tap Sergeant Phillips.
      The list on the right then says what to put on the table.
    until: [noise]
  - title: An attack is three taps
    text: >-
      Pick Attack, tap Corporal Larkin, then Guard 1. The sheet shows what he needs. Roll, and tap the result. The clock
      moves on to Shoot by itself.
    until: [shoot]
  - title: The guards roll
    text: >-
      Press the big button. You can tap the number of noise counters here, and enter no runs or misses at all. Tap “near”
      for a guard within 12″ of one, say Guard 3. Then roll a die for each lit row, and type it.
    until: [roll-guards, on-to-the-guards]
  - title: Read it aloud
    text: >-
      The result stands in large type below, and the orders for the miniatures are on the right. Why? shows the rule and
      every number. Amend reopens a step and keeps its dice. Then press Next.
  - title: Nothing is ever lost
    text: Press Undo. Every step is stored as it is made, and any can be taken back.
    undo: true
  - title: That is all of it
    text: >-
      Ctrl+Shift+Z brings it back. Play on from here, or pick a game on the start page. F4 changes who rolls which
      dice, and hides the secrets when players can see the laptop.
screen:
  - title: This is your table
    text: >-
      Three commandos want the staff car. The orange fans are what the guards can see, and a violet ring marks someone
      whom the other side has not seen. The big button at the top right always holds what comes next. Press it.
    until: [start]
  - title: Who goes first?
    text: Press the big button again to roll for the Drop. The console rolls, and the dice appear in the top bar.
    until: [roll-drop]
  - title: Make some noise
    text: >-
      Drag Sergeant Phillips (Ph) about 5″ north, towards the car. Up to 3″ is creeping. Any farther is running,
      which the guards may hear.
    until: [noise]
  - title: Not everyone has to act
    text: Move the others if you like. Then press the big button until the top bar says Shoot.
    phase: shoot
  - title: A shot is three clicks
    text: >-
      Click Corporal Larkin (La), then Guard 1 (G1). The panel shows the range, the cover and the exact odds. Press Enter.
    until: [shoot]
  - title: The guards roll
    text: >-
      Press the big button until it has rolled the guards. Each who is within 12″ of a noise rolls on their chart, and
      turns, patrols or shouts.
    until: [roll-guards]
  - title: Ask why
    text: >-
      Why?, under the result, shows the rule and every number. Amend reopens a step and keeps its dice. Then press Next.
  - title: Who knows what
    text: Press Ctrl+3 to see the game as the Axis does. A commando whom no guard has seen is not there at all.
    view: axis
  - title: Nothing is ever lost
    text: Press Ctrl+1 to be the umpire again, and then Undo. Every step is stored, and any can be taken back.
    undo: true
  - title: That is all of it
    text: >-
      Ctrl+Shift+Z brings it back. To win, drag a commando onto the car and drive it off the end of the road by turn 6.
      Ctrl+K finds any piece, action or rule.
