// A picture cannot travel with the page's form. The server keeps it, and the form gets its name.

import { mark, tell } from "./page.js";

export async function upload(chooser, send) {
  const [file] = chooser.files;
  const address = `${chooser.dataset.upload}?${new URLSearchParams({ name: file.name })}`;
  mark(chooser, "aria-busy", true);
  try {
    const response = await fetch(address, { method: "POST", body: file });
    const { name, refusal } = response.status === 413 ? { refusal: "That picture is too large." } : await response.json();
    if (refusal) return tell(refusal);
    const field = document.getElementById(chooser.dataset.into);
    field.value = name;
    send(field);
  } finally {
    chooser.value = "";
    mark(chooser, "aria-busy", false);
  }
}
