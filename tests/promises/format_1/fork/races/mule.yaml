remove: true
