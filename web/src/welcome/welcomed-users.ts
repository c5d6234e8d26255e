const cookie = 'parley_welcomed';
const year = 365 * 24 * 60 * 60;
const maxUsers = 20;

/** Who has been welcomed in this browser, in case the server could not be told. */
export const welcomedUsers = () =>
  new RegExp(`(?:^|; )${cookie}=([\\w.]+)`).exec(document.cookie)?.[1]?.split('.') ?? [];

export function rememberWelcome(userId: string) {
  const ids = [...new Set([userId, ...welcomedUsers()])].slice(0, maxUsers).join('.');
  const secure = location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `${cookie}=${ids}; path=/; max-age=${year}; samesite=strict${secure}`;
}
