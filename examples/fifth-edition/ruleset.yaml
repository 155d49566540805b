name: Fifth Edition
version: "1.0"
summary: Fighters and wizards of levels 1 to 5, from the System Reference Document 5.1.
credits: >-
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
  This ruleset is a small part of it, shortened and restated in our own words. It is not official.
licence: Creative Commons Attribution 4.0 International (creativecommons.org/licenses/by/4.0)
units:
  gp: {smaller: {sp: 10, cp: 100}}
