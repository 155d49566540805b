// A file cannot travel with the page's own form, so it is sent in one of its own as soon as it is chosen.

function chosen(event) {
  const field = event.target;
  if (!field.matches("[type=file]")) return;
  event.stopPropagation();
  if (event.type !== "change" || !field.files.length) return;
  field.setCustomValidity(field.files[0].size > Number(field.dataset.most) ? field.dataset.tooLarge : "");
  if (field.reportValidity()) field.form.submit();
}

for (const type of ["input", "change"]) addEventListener(type, chosen, true);
