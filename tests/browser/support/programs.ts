import { expect, type Page } from '@playwright/test';
import { link } from './entering';
import { button, field, goTo, pageTitle, submitReport } from './steps';

export const tab = (page: Page, name: string) =>
  page.getByRole('tab', { name: new RegExp(`^${name}`) });
export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const toggle = (page: Page, label: string) =>
  page.getByRole('main').getByText(label, { exact: true }).click();

export async function choose(page: Page, label: string, option: string) {
  await page
    .getByRole('button', { name: new RegExp(`${label}$`) })
    .and(page.locator('[aria-haspopup]'))
    .click();
  await page.getByRole('option', { name: option }).click();
}

/** Presses a button of the open dialog, and waits for that to close. */
export async function confirm(page: Page, name: string) {
  // A toast is an alert dialog too, but not a modal one.
  const dialog = page.locator('[role$=dialog]:not([aria-modal=false])');
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog).toBeHidden();
}

export async function act(page: Page, verb: string) {
  await button(page, verb).click();
  await confirm(page, verb);
}

export async function openProgram(page: Page, name: string) {
  await goTo(page, 'Programs');
  await link(page, new RegExp(name)).click();
  await expect(pageTitle(page)).toHaveText(name);
}

/** Gives the new program's path. */
export async function createDraft(page: Page, type: string, asset: string, name: string) {
  await goTo(page, 'Operations');
  await card(page, type).getByRole('link', { name: 'Create a program' }).click();
  await choose(page, 'Asset', asset);
  await field(page, 'Program name').fill(name);
  await button(page, 'Create the draft').click();
  await expect(pageTitle(page)).toHaveText('Edit the program');
  return new URL(page.url()).pathname.replace(/\/edit$/, '');
}

export const goToStep = (page: Page, name: string) =>
  page
    .getByRole('navigation', { name: 'Steps' })
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();

export async function submitForReview(page: Page) {
  await goToStep(page, 'Preview');
  await button(page, 'Submit for review').click();
  await expect(page.getByText(/^Sent for review on/)).toBeVisible();
}

export async function openReview(admin: Page, name: string) {
  await admin.goto('/admin/programs');
  await admin
    .getByRole('row', { name: new RegExp(name) })
    .getByRole('link')
    .first()
    .click();
}

export async function approveAndStart(admin: Page, team: Page, name: string) {
  await openReview(admin, name);
  await act(admin, 'Approve');
  await team.reload();
  await act(team, 'Start');
  await expect(team.getByText('Online', { exact: true })).toBeVisible();
}

export async function sendFirstReport(page: Page, title: string, target: string) {
  await field(page, 'Title').fill(title);
  await field(page, 'Scope URL').fill(target);
  await field(page, 'Description').fill('Anyone can do this.');
  await field(page, 'Proof of concept').fill('1. Open the page');
  return submitReport(page);
}
