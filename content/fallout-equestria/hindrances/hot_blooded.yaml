name: Hot Blooded
