import { expect, test, type Page } from '@playwright/test';
import { screens } from '../../.storybook/screens.ts';
import { storyIds } from './built-storybook.ts';

declare global {
  interface Window {
    __STORYBOOK_PREVIEW__?: {
      currentRender?: {
        phase?: string;
        story?: { storyGlobals: { viewport?: { value?: keyof typeof screens } } };
      };
    };
  }
}

for (const id of storyIds()) {
  test(`${id} looks as it did`, async ({ page }) => {
    // Otherwise "3 months ago" and today's mark in a calendar change by themselves.
    await page.clock.setSystemTime('2025-06-16T12:00:00Z');

    const screen = await play(page, id);
    // A story's screen size is applied by Storybook's frame, which isn't there.
    if (screen) {
      const { width, height } = screens[screen];
      await page.setViewportSize({ width, height });
      await play(page, id);
    }

    for (const theme of ['light', 'dark']) {
      await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
      await expect.soft(page).toHaveScreenshot(`${id}-${theme}.png`, { fullPage: true });
    }
  });
}

/** Opens a story, waits for the end of its `play`, and returns the screen that it asks for. */
async function play(page: Page, id: string) {
  await page.goto(`/iframe.html?id=${id}&globals=a11y.manual:!true`);
  await page.waitForFunction(
    () => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished',
  );
  await page.waitForLoadState('networkidle');
  await expect(page.locator('body')).toContainClass('sb-show-main');
  return page.evaluate(
    () => window.__STORYBOOK_PREVIEW__?.currentRender?.story?.storyGlobals.viewport?.value,
  );
}
