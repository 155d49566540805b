"""What templates see. Nothing here computes a rule: it asks the other rooms, and keeps the GM's secrets."""
