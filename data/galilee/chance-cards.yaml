"yes": {name: "Yes", copies: 8, mark: house}
"no": {name: "No", copies: 8, mark: house}
heroic-success: {name: Heroic success, copies: 2, mark: house}
total-failure: {name: Total failure, copies: 2, mark: house}
