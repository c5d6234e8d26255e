// In order: each of these also claims to be those after it.
const browsers = {
  Edge: 'Edg',
  Opera: 'OPR/',
  Firefox: 'Firefox/',
  Chrome: 'Chrome/',
  Safari: 'Safari/',
  curl: 'curl/',
};
const systems = {
  iOS: 'like Mac OS X',
  Android: 'Android',
  Windows: 'Windows',
  macOS: 'Macintosh',
  ChromeOS: 'CrOS',
  Linux: 'Linux',
};

const firstIn = (userAgent: string | null, marks: Record<string, string>) =>
  Object.entries(marks).find(([, mark]) => userAgent?.includes(mark))?.[0] ?? null;

export const browserOf = (userAgent: string | null) => firstIn(userAgent, browsers);
export const systemOf = (userAgent: string | null) => firstIn(userAgent, systems);
