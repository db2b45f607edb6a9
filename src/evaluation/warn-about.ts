const NAMES_SHOWN = 5;

/** The first few names, quoted, and how many more there are. */
function listNames(names: readonly string[]): string {
  const shown = names
    .slice(0, NAMES_SHOWN)
    .map((name) => JSON.stringify(name))
    .join(", ");
  return names.length > NAMES_SHOWN ? `${shown} and ${names.length - NAMES_SHOWN} more` : shown;
}

/** A warning about these names, or none if there are none. */
export function warnAbout(names: readonly string[], warning: string): string[] {
  return names.length > 0 ? [`${warning}: ${listNames(names)}.`] : [];
}
