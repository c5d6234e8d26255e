export function formatBytes(bytes: number, locale: string): string {
  const [unit, size] = bytes < 2 ** 20 ? ['kilobyte', 2 ** 10] : ['megabyte', 2 ** 20];
  const roundedUp = Math.ceil((bytes / size) * 10) / 10;
  return roundedUp.toLocaleString(locale, { style: 'unit', unit });
}
