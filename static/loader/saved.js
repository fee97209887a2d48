// The two choices that the first paint needs, long before Python can read the save.
export function savedChoices() {
  try {
    const save = JSON.parse(localStorage.getItem("sim:save"));
    return { theme: save.settings?.theme ?? "system", language: save.language };
  } catch {
    return { theme: "system" };
  }
}
