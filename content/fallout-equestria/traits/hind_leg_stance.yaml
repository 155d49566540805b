name: Hind Leg Stance
