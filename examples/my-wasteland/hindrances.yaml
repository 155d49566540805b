ponikaze:
  patch:
    examples:
      in_barding: {remove: true}    # its text quotes the old SATS pool
