scenario: hollywood/sentry-post
stages:
  - title: This is your table
    text: >-
      Three commandos want the staff car. The orange fans are what the guards can see, and a violet ring marks someone
      whom the other side has not seen. The big button at the top right always holds what comes next. Press it.
    action: start
  - title: Who goes first?
    text: Press the big button again to roll for the Drop. The dice appear in the top bar, and in the log below.
    action: roll-drop
  - title: Move a commando
    text: >-
      Drag Sergeant Phillips (Ph) a little way north. Up to 3″ is sneaking. Any farther is running, which makes noise.
    action: move
  - title: Not everyone has to act
    text: Move the others if you like. Then press the big button, which passes over whoever has not moved.
    action: next-phase
  - title: A shot is three clicks
    text: >-
      Click Phillips, then Guard 1 (G1). The panel shows the range, the cover and the exact odds. Press Fire.
    action: shoot
  - title: Now with real dice
    text: >-
      Press Ctrl+D so that the players roll. Click Corporal Larkin (La), then a guard, then Fire, and type each die as
      it falls. Ctrl+D gives the dice back to the console.
    action: shoot
  - title: Ask why
    text: >-
      Click Why? beside a shot in the log, to see its rule and every number. Amend reopens a step and keeps its dice.
  - title: The guards react
    text: >-
      Press the big button until it rolls the guards. One click rolls them all, and lists what to move on the real table.
    action: roll-guards
  - title: Who knows what
    text: Open the View menu and choose View as Axis. A commando whom no guard has seen is not there at all.
    view: axis
  - title: Nothing is ever lost
    text: Go back to View as the umpire, and press Undo. Every step is stored, and any can be taken back.
    undo: true
  - title: That is all of it
    text: >-
      Redo is Ctrl+Shift+Z. To win, drag a commando onto the car and drive it off the end of the road by turn 6. Ctrl+K
      finds any piece, action or rule.
