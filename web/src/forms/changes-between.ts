/** The fields that `after` gives, and in which it differs. */
export function changesBetween<Values extends object>(before: Values, after: Partial<Values>) {
  const changes = { ...after };
  for (const field in changes) {
    if (JSON.stringify(before[field]) === JSON.stringify(after[field])) {
      Reflect.deleteProperty(changes, field);
    }
  }
  return changes;
}
