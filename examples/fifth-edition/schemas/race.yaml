size: {type: id, allowed: [small, medium], required: true}
base_speed: {type: integer, name: Speed, unit: ft, required: true}
languages: {type: string}
skills: {type: list, schema: {type: entry, kind: skill}, description: The skills that it gives proficiency in.}
weapon_proficiencies: {type: list, name: Weapons, schema: {type: entry, kind: weapon}}
