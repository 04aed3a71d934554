column-1: {name: Up to 6″, up-to: 6, needs: 18}
column-2: {name: Up to 12″, up-to: 12, needs: 15}
column-3: {name: Up to 24″, up-to: 24, needs: 12}
column-4: {name: Up to 36″, up-to: 36, needs: 9}
column-5: {name: Up to 48″, up-to: 48, needs: 6}
column-6: {name: Any range, up-to: 99999, needs: 3}
