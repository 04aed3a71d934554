headhunter: {name: Headhunter, text: Destroy an HE-V of the heaviest class in the enemy force}
breakthrough: {name: Breakthrough, text: End a game with an HE-V in the enemy deployment zone}
preservation: {name: Preservation, text: Play a game to its end without losing an HE-V}
close-quarters: {name: Close Quarters, text: Destroy an HE-V with a Smash}
combined-arms: {name: Combined Arms, text: "Destroy an enemy HE-V with a support unit, strike or mine"}
ground-taken: {name: Ground Taken, text: End a game with more tons within 6″ of the centre}
