climb: {summary: Stairs and cliffs.}
row: {summary: Boats.}
mend: {summary: Wicks and nets.}
