recon: {name: Recon, tons: 100, assets: 1, table: 36, terrain: 8, mark: reconstructed}
strike: {name: Strike, tons: 150, assets: 2, table: 36, terrain: 8, mark: reconstructed}
battle: {name: Battle, tons: 200, assets: 3, table: 36, terrain: 8, mark: reconstructed}
all-out-war: {name: All-Out War, tons: 350, assets: 4, table: 48, terrain: 14, mark: reconstructed}
