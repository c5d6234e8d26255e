/** Once it is optimized, Node 20's `URL.canParse` refuses a host with a letter such as ü. */
export function parsesAsUrl(text: string) {
  try {
    new URL(text);
    return true;
  } catch {
    return false;
  }
}
