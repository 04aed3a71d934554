# smoke, starshell: the highest d6 that succeeds. flash: the nation gains Flash when initiative is tied.
british: {name: British, smoke: 2, starshell: 3, mark: printed}
argentine: {name: Argentine, smoke: 2, starshell: 3, flash: true, mark: printed}
