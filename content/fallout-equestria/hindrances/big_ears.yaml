name: Big Ears
