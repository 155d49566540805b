target: {type: selector, required: true, description: "The values, or the fields of entries, that it changes."}
add: {type: formula, gives: number, description: An amount to add.}
multiply: {type: formula, gives: number, description: An amount to multiply by.}
set: {type: formula, description: "A value to put in place. Of two in one stage, the higher wins."}
at_least: {type: formula, gives: number, description: A floor.}
at_most: {type: formula, gives: number, description: A cap.}
cancel: {type: list, schema: {type: id}, description: Cancels each effect on the target that has all of these labels.}
amend: {type: list, schema: {type: id}, dependencies: [to], description: Changes the amount of each effect on the target that has all of these labels.}
to: {type: formula, dependencies: [amend], description: The amended amount. The old one is called amount.}
stage: {type: id, description: The stage in which it applies. The default is the ruleset's first.}
if: {type: formula, gives: truth, description: It applies only when this holds.}
when:
  type: text
  description: "Makes it situational: the occasion, in words. It stays out of the number until it is switched on for a roll."
rolls: {type: list, schema: {type: id}, description: "Makes it situational: it applies to rolls with any of these labels."}
labels: {type: list, schema: {type: id}, description: "Words by which it can be cancelled, amended or switched on."}
reach: {type: id, allowed: [holder, allies], description: "Whom it changes: its holder, or the other characters in her party."}
name: {type: string, description: What an explained value calls it. By default it is the name of its entry.}
text: {type: text, description: "The effect in words, where the wording made from its fields will not do. {{ amount }} prints its amount."}
