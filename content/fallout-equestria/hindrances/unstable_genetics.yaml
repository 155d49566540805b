name: Unstable Genetics
