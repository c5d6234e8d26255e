import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { pageTitle } from './steps';

/** Waits for the page with this title to load, and checks it with axe. */
export async function expectAccessible(page: Page, title: string | RegExp) {
  await expect(pageTitle(page)).toHaveText(title);
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  // The other mode opens a second page for each check, to gather the results of frames.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  // For some seconds after it has announced a pending button, react-aria still points at it.
  axe.exclude('[data-live-announcer] [role=img]');
  const { violations } = await axe
    .options({ preload: false, resultTypes: ['violations'] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, page.url()).toEqual([]);
}
