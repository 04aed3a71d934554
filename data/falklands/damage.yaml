# What a damage check does when it is over morale, at least double it, and at least triple it.
good-order-mmc: {name: Good Order MMC, over: shaken, double: casualties, triple: eliminated, mark: reconstructed}
shaken-mmc: {name: Shaken MMC, over: casualties, double: casualties, triple: eliminated, mark: reconstructed}
good-order-smc: {name: Good Order SMC, over: shaken, double: wounded, triple: eliminated, mark: reconstructed}
shaken-smc: {name: Shaken SMC or hero, over: wounded, double: wounded, triple: eliminated, mark: reconstructed}
vehicle: {name: Vehicle, over: shaken, double: shaken, triple: abandoned, mark: reconstructed}
helicopter: {name: Helicopter, over: damaged, double: destroyed, triple: destroyed, mark: reconstructed}
