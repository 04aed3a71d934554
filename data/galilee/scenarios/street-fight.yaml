system: galilee
title: Street fight
summary: The convention game. Four a side, house to house through nine two-storey buildings.
briefing: Put the other team out of the game, or have suffered fewer wounds after ten turns.
turns: 10
sides:
  - {id: blue, name: Blue, colour: "#58a6f2"}
  - {id: red, name: Red, colour: "#f0705a"}
pieces:
  - {id: anchor, profile: anchor, side: blue, squad: Blue team, at: [27, 51]}
  - {id: brook, profile: brook, side: blue, squad: Blue team, at: [24, 51]}
  - {id: cairn, profile: cairn, side: blue, squad: Blue team, at: [44, 51]}
  - {id: dart, profile: dart, side: blue, squad: Blue team, at: [11, 51]}
  - {id: ember, profile: ember, side: red, squad: Red team, at: [33, 4]}
  - {id: flint, profile: flint, side: red, squad: Red team, at: [36, 4]}
  - {id: garnet, profile: garnet, side: red, squad: Red team, at: [15, 4]}
  - {id: hawk, profile: hawk, side: red, squad: Red team, at: [49, 4]}
table:
  width: 60
  height: 60
  ground: town
  features:
    - {kind: zone, side: blue, points: [[0, 50], [60, 60]]}
    - {kind: zone, side: red, points: [[0, 0], [60, 10]]}
    - {kind: road, width: 2.6, points: [[0, 23.5], [60, 23.5]]}
    - {kind: road, width: 2.6, points: [[0, 36.5], [60, 36.5]]}
    - {kind: road, width: 3, points: [[24, 0], [24, 21], [22, 25], [22, 35], [18, 38], [18, 60]]}
    - {kind: road, width: 3, points: [[42, 0], [42, 22], [38, 25], [38, 35], [36, 39], [36, 60]]}
    # Bakery
    - {kind: building, name: Bakery, levels: 2, points: [[5, 38], [15, 48]]}
    - {kind: door, points: [[9, 38], [11, 38]]}
    - {kind: door, points: [[5, 42], [5, 44]]}
    - {kind: door, points: [[9, 48], [11, 48]]}
    - {kind: door, points: [[15, 42], [15, 44]]}
    - {kind: window, points: [[6.25, 38], [7.75, 38]]}
    - {kind: window, points: [[5, 39.25], [5, 40.75]]}
    - {kind: window, points: [[6.25, 48], [7.75, 48]]}
    - {kind: window, points: [[15, 39.25], [15, 40.75]]}
    - {kind: window, points: [[12.25, 38], [13.75, 38]]}
    - {kind: window, points: [[5, 45.25], [5, 46.75]]}
    - {kind: window, points: [[12.25, 48], [13.75, 48]]}
    - {kind: window, points: [[15, 45.25], [15, 46.75]]}
    - {kind: stairs, points: [[9.25, 42], [10.75, 44]]}
    # Bank
    - {kind: building, name: Bank, levels: 2, points: [[21, 38], [31, 48]]}
    - {kind: door, points: [[25, 38], [27, 38]]}
    - {kind: door, points: [[21, 42], [21, 44]]}
    - {kind: door, points: [[25, 48], [27, 48]]}
    - {kind: door, points: [[31, 42], [31, 44]]}
    - {kind: window, points: [[22.25, 38], [23.75, 38]]}
    - {kind: window, points: [[21, 39.25], [21, 40.75]]}
    - {kind: window, points: [[22.25, 48], [23.75, 48]]}
    - {kind: window, points: [[31, 39.25], [31, 40.75]]}
    - {kind: window, points: [[28.25, 38], [29.75, 38]]}
    - {kind: window, points: [[21, 45.25], [21, 46.75]]}
    - {kind: window, points: [[28.25, 48], [29.75, 48]]}
    - {kind: window, points: [[31, 45.25], [31, 46.75]]}
    - {kind: stairs, points: [[25.25, 42], [26.75, 44]]}
    # Garage
    - {kind: building, name: Garage, levels: 2, points: [[41, 38], [51, 48]]}
    - {kind: door, points: [[45, 38], [47, 38]]}
    - {kind: door, points: [[41, 42], [41, 44]]}
    - {kind: door, points: [[45, 48], [47, 48]]}
    - {kind: door, points: [[51, 42], [51, 44]]}
    - {kind: window, points: [[42.25, 38], [43.75, 38]]}
    - {kind: window, points: [[41, 39.25], [41, 40.75]]}
    - {kind: window, points: [[42.25, 48], [43.75, 48]]}
    - {kind: window, points: [[51, 39.25], [51, 40.75]]}
    - {kind: window, points: [[48.25, 38], [49.75, 38]]}
    - {kind: window, points: [[41, 45.25], [41, 46.75]]}
    - {kind: window, points: [[48.25, 48], [49.75, 48]]}
    - {kind: window, points: [[51, 45.25], [51, 46.75]]}
    - {kind: stairs, points: [[45.25, 42], [46.75, 44]]}
    # School
    - {kind: building, name: School, levels: 2, points: [[9, 25], [19, 35]]}
    - {kind: door, points: [[13, 25], [15, 25]]}
    - {kind: door, points: [[9, 29], [9, 31]]}
    - {kind: door, points: [[13, 35], [15, 35]]}
    - {kind: door, points: [[19, 29], [19, 31]]}
    - {kind: window, points: [[10.25, 25], [11.75, 25]]}
    - {kind: window, points: [[9, 26.25], [9, 27.75]]}
    - {kind: window, points: [[10.25, 35], [11.75, 35]]}
    - {kind: window, points: [[19, 26.25], [19, 27.75]]}
    - {kind: window, points: [[16.25, 25], [17.75, 25]]}
    - {kind: window, points: [[9, 32.25], [9, 33.75]]}
    - {kind: window, points: [[16.25, 35], [17.75, 35]]}
    - {kind: window, points: [[19, 32.25], [19, 33.75]]}
    - {kind: stairs, points: [[13.25, 29], [14.75, 31]]}
    # Town hall
    - {kind: building, name: Town hall, levels: 2, points: [[25, 25], [35, 35]]}
    - {kind: door, points: [[29, 25], [31, 25]]}
    - {kind: door, points: [[25, 29], [25, 31]]}
    - {kind: door, points: [[29, 35], [31, 35]]}
    - {kind: door, points: [[35, 29], [35, 31]]}
    - {kind: window, points: [[26.25, 25], [27.75, 25]]}
    - {kind: window, points: [[25, 26.25], [25, 27.75]]}
    - {kind: window, points: [[26.25, 35], [27.75, 35]]}
    - {kind: window, points: [[35, 26.25], [35, 27.75]]}
    - {kind: window, points: [[32.25, 25], [33.75, 25]]}
    - {kind: window, points: [[25, 32.25], [25, 33.75]]}
    - {kind: window, points: [[32.25, 35], [33.75, 35]]}
    - {kind: window, points: [[35, 32.25], [35, 33.75]]}
    - {kind: stairs, points: [[29.25, 29], [30.75, 31]]}
    # Hotel
    - {kind: building, name: Hotel, levels: 2, points: [[41, 25], [51, 35]]}
    - {kind: door, points: [[45, 25], [47, 25]]}
    - {kind: door, points: [[41, 29], [41, 31]]}
    - {kind: door, points: [[45, 35], [47, 35]]}
    - {kind: door, points: [[51, 29], [51, 31]]}
    - {kind: window, points: [[42.25, 25], [43.75, 25]]}
    - {kind: window, points: [[41, 26.25], [41, 27.75]]}
    - {kind: window, points: [[42.25, 35], [43.75, 35]]}
    - {kind: window, points: [[51, 26.25], [51, 27.75]]}
    - {kind: window, points: [[48.25, 25], [49.75, 25]]}
    - {kind: window, points: [[41, 32.25], [41, 33.75]]}
    - {kind: window, points: [[48.25, 35], [49.75, 35]]}
    - {kind: window, points: [[51, 32.25], [51, 33.75]]}
    - {kind: stairs, points: [[45.25, 29], [46.75, 31]]}
    # Clinic
    - {kind: building, name: Clinic, levels: 2, points: [[9, 12], [19, 22]]}
    - {kind: door, points: [[13, 12], [15, 12]]}
    - {kind: door, points: [[9, 16], [9, 18]]}
    - {kind: door, points: [[13, 22], [15, 22]]}
    - {kind: door, points: [[19, 16], [19, 18]]}
    - {kind: window, points: [[10.25, 12], [11.75, 12]]}
    - {kind: window, points: [[9, 13.25], [9, 14.75]]}
    - {kind: window, points: [[10.25, 22], [11.75, 22]]}
    - {kind: window, points: [[19, 13.25], [19, 14.75]]}
    - {kind: window, points: [[16.25, 12], [17.75, 12]]}
    - {kind: window, points: [[9, 19.25], [9, 20.75]]}
    - {kind: window, points: [[16.25, 22], [17.75, 22]]}
    - {kind: window, points: [[19, 19.25], [19, 20.75]]}
    - {kind: stairs, points: [[13.25, 16], [14.75, 18]]}
    # Cinema
    - {kind: building, name: Cinema, levels: 2, points: [[29, 12], [39, 22]]}
    - {kind: door, points: [[33, 12], [35, 12]]}
    - {kind: door, points: [[29, 16], [29, 18]]}
    - {kind: door, points: [[33, 22], [35, 22]]}
    - {kind: door, points: [[39, 16], [39, 18]]}
    - {kind: window, points: [[30.25, 12], [31.75, 12]]}
    - {kind: window, points: [[29, 13.25], [29, 14.75]]}
    - {kind: window, points: [[30.25, 22], [31.75, 22]]}
    - {kind: window, points: [[39, 13.25], [39, 14.75]]}
    - {kind: window, points: [[36.25, 12], [37.75, 12]]}
    - {kind: window, points: [[29, 19.25], [29, 20.75]]}
    - {kind: window, points: [[36.25, 22], [37.75, 22]]}
    - {kind: window, points: [[39, 19.25], [39, 20.75]]}
    - {kind: stairs, points: [[33.25, 16], [34.75, 18]]}
    # Post office
    - {kind: building, name: Post office, levels: 2, points: [[45, 12], [55, 22]]}
    - {kind: door, points: [[49, 12], [51, 12]]}
    - {kind: door, points: [[45, 16], [45, 18]]}
    - {kind: door, points: [[49, 22], [51, 22]]}
    - {kind: door, points: [[55, 16], [55, 18]]}
    - {kind: window, points: [[46.25, 12], [47.75, 12]]}
    - {kind: window, points: [[45, 13.25], [45, 14.75]]}
    - {kind: window, points: [[46.25, 22], [47.75, 22]]}
    - {kind: window, points: [[55, 13.25], [55, 14.75]]}
    - {kind: window, points: [[52.25, 12], [53.75, 12]]}
    - {kind: window, points: [[45, 19.25], [45, 20.75]]}
    - {kind: window, points: [[52.25, 22], [53.75, 22]]}
    - {kind: window, points: [[55, 19.25], [55, 20.75]]}
    - {kind: stairs, points: [[49.25, 16], [50.75, 18]]}
    # Low obstacles
    - {kind: wreck, name: Burnt-out bus, points: [[22.5, 14], [24.5, 18]]}
    - {kind: wreck, name: Wrecked lorry, points: [[35.5, 43], [37.5, 46.5]]}
    - {kind: wreck, name: Taxi, points: [[54, 28], [57, 29.6]]}
    - {kind: wreck, name: Van, points: [[3, 31], [6, 32.6]]}
    - {kind: crate, name: Fruit stall, points: [[20.5, 29], [22, 31.5]]}
    - {kind: crate, name: Spice stall, points: [[38, 28.5], [39.5, 31]]}
    - {kind: crate, name: Kiosk, points: [[26, 5], [28, 6.5]]}
    - {kind: crate, name: Oil drums, points: [[31, 54], [33, 55.5]]}
    - {kind: rubble, points: [[2, 18], [5, 17], [6.5, 19.5], [4.5, 21.5], [2, 20.5]]}
    - {kind: rubble, points: [[54, 40], [57, 39.5], [58, 42], [56, 44], [53.5, 42.5]]}
    - {kind: rubble, points: [[26, 22.6], [28.5, 22.4], [29, 24], [26.5, 24.5]]}
    - {kind: rubble, points: [[31.5, 36], [34, 35.6], [34.5, 37.5], [32, 37.8]]}
    - {kind: low-wall, points: [[8, 50.5], [14, 50.5]]}
    - {kind: low-wall, points: [[41, 50.5], [47, 50.5]]}
    - {kind: low-wall, points: [[12, 9.5], [18, 9.5]]}
    - {kind: low-wall, points: [[46, 9.5], [52, 9.5]]}
