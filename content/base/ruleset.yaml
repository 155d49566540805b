# Under every ruleset: the documents that print when a game declares none of its own.
name: Rulepress
language: en
stages: [base]
