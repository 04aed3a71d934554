# A dash means that the class cannot take it. roll is the d6 needed, and reach is in inches.
anti-missile-system: {name: Anti-Missile System, tons: 1/1/2/2, effect: Cannot be hit through borrowed sight, mark: reconstructed}
electronic-countermeasures: {name: Electronic Countermeasures, tons: 2/2/1/1, roll: 4, effect: No Lock On; may jam designators, mark: reconstructed, marks: {roll: house}}
heavy-reactor: {name: Heavy Reactor, tons: 1/1/2/2, roll: 4, effect: May prevent Redline damage, mark: reconstructed}
jump-jets: {name: Jump Jets, tons: 3/3/2/2, effect: May Jump, mark: reconstructed}
optic-camouflage: {name: Optic Camouflage, tons: 5/4/3/2, reach: 10, effect: +1 defence at long range, mark: reconstructed}
target-designator: {name: Target Designator, tons: 1, effect: Spots for Smart weapons and strikes, mark: reconstructed}
mine-drone-carrier: {name: Mine Drone Carrier, tons: "-/3/6/6", count: 0/1/2/2, reach: 3, effect: Lays mines, mark: reconstructed}
mine-tracking: {name: Mine Tracking, tons: 1/1/2/2, roll: 3, reach: 6, effect: Submunitions can clear mines, mark: reconstructed}
