# count: the mines, the Ultra-Lights, the vehicles' total armour, or the squads in each bunker.
mine-drone-barrage: {name: Mine Drone Barrage, tons: 10, count: 3, mark: reconstructed}
ultra-light-squadron: {name: Ultra-Light squadron, tons: 10, count: 3, mark: reconstructed}
light-vehicles: {name: Light vehicle squadron, tons: 10, count: 10, mark: reconstructed}
infantry-outpost: {name: Infantry Outpost, tons: 10, count: 6, mark: reconstructed}
