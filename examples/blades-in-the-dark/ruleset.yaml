name: Blades in the Dark action roll
version: "1.0"
summary: The action roll of Blades in the Dark, as a small ruleset. Position and effect are left out.
credits: >-
  Based on Blades in the Dark (bladesinthedark.com), a product of One Seven Design, developed and written by John
  Harper. The rule is restated here in our own words. This ruleset is not official, and they have not endorsed it.
licence: Creative Commons Attribution 3.0 Unported (creativecommons.org/licenses/by/3.0)
