import { expect, type Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { button, field, pageTitle } from './steps';

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });

export async function enterPassword(page: Page, login: string, password: string) {
  await field(page, 'Username or e-mail address').fill(login);
  await field(page, 'Password').fill(password);
  await button(page, 'Sign in').click();
}

export async function signOut(page: Page) {
  await button(page, /^Account: /).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(pageTitle(page)).toHaveText('Sign in to Parley');
}

/** Sets up an authenticator app. Each code works once, so `nextCode` is the next half-minute's. */
export async function turnOnTwoFactor(page: Page) {
  await page.goto('/user/profile/settings/two-auth');
  await button(page, 'Set up an app').click();
  const key = await field(page, 'Set-up key').inputValue();
  const app = new TOTP({ secret: key.replaceAll(' ', '') });
  const usedCode = app.generate();
  await field(page, 'Six-digit code').fill(usedCode);

  const backupCodes = (await field(page, 'Backup codes').inputValue()).split('\n');
  await page.getByText('I have saved these codes').click();
  await button(page, 'Continue').click();
  const nextCode = () => app.generate({ timestamp: Date.now() + 30_000 });
  return { usedCode, nextCode, backupCodes };
}
