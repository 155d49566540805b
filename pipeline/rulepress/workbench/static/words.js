// Words as people type them: without accents, with a slip, or only begun.

const MOST_OFFERED = 12;
let names = null;

export const loosely = (text) => text.normalize("NFKD").replace(/\p{M}|['’]/gu, "").toLowerCase();

// One letter is wrong, missing, extra, or swapped with the next.
export function isNear(typed, word) {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const [rest, own] = [typed.slice(at), word.slice(at)];
  const mended = [rest.slice(1), own[0] + rest, own[0] + rest.slice(1), rest[1] + rest[0] + rest.slice(2)];
  return !rest || (typed.length > 3 && mended.some((each) => own.startsWith(each)));
}

// Offers the formula with its last word finished. The browser shows the list, and takes the keys that pick from it.
export async function complete(field, address) {
  if (!address) return;
  const known = await (names ??= fetch(address).then((response) => response.json(), () => (names = null)));
  const [, before, word] = field.value.match(/^(.*?)([\p{L}_][\p{L}\d_.]*)?$/su);
  const fits = word ? (known ?? []).filter(([name]) => name.startsWith(word.toLowerCase()) && name !== word) : [];
  const list = document.getElementById("completions") ?? document.body.appendChild(document.createElement("datalist"));
  list.id = "completions";
  list.replaceChildren(...fits.slice(0, MOST_OFFERED).map(([name, label]) => new Option(label, before + name)));
  field.setAttribute("list", list.id);
}
