# The score to wound Grit 1 to 10. 6/4 is a 6 and then a 4 or more; "-" cannot wound.
strength-1: {name: Strength 1, mark: reconstructed, needs: [4, 5, 5, 6, 6, 6/4, 6/5, 6/6, "-", "-"]}
strength-2: {name: Strength 2, mark: reconstructed, needs: [4, 4, 5, 5, 6, 6, 6/4, 6/5, 6/6, "-"]}
strength-3: {name: Strength 3, mark: reconstructed, needs: [3, 4, 4, 5, 5, 6, 6, 6/4, 6/5, 6/6]}
strength-4: {name: Strength 4, mark: reconstructed, needs: [3, 3, 4, 4, 5, 5, 6, 6, 6/4, 6/5]}
strength-5: {name: Strength 5, mark: reconstructed, needs: [3, 3, 3, 4, 4, 5, 5, 6, 6, 6/4]}
strength-6: {name: Strength 6, mark: reconstructed, needs: [3, 3, 3, 3, 4, 4, 5, 5, 6, 6]}
strength-7: {name: Strength 7, mark: reconstructed, needs: [3, 3, 3, 3, 3, 4, 4, 5, 5, 6]}
strength-8: {name: Strength 8, mark: reconstructed, needs: [3, 3, 3, 3, 3, 3, 4, 4, 5, 5]}
strength-9: {name: Strength 9, mark: reconstructed, needs: [3, 3, 3, 3, 3, 3, 3, 4, 4, 5]}
strength-10: {name: Strength 10, mark: reconstructed, needs: [3, 3, 3, 3, 3, 3, 3, 3, 4, 4]}
