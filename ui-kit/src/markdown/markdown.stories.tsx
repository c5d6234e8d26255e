import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { Markdown } from './markdown';

/**
 * Shows Markdown from anyone, safely: no HTML runs, and no image loads unless `images` lists it.
 * The interface’s own words go in `Text`.
 */
const meta = {
  title: 'Content/Markdown',
  component: Markdown,
} satisfies Meta<typeof Markdown>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Report: Story = {
  args: {
    children: [
      '## Steps',
      '1. Sign in as **any** customer\n2. Change `id`',
      '```http\nGET /orders/42 HTTP/1.1\n```',
      '| Role | Result |\n| --- | --- |\n| Guest | 200 |',
      '- [x] Reproduced\n- [ ] Fixed',
    ].join('\n\n'),
  },
};

export const Payloads: Story = {
  args: {
    children: [
      '<script>alert(1)</script>',
      'Then <img src=x onerror=alert(2)> runs.',
      '![proof](https://images.test/proof.png)',
      '[open](javascript:alert(1))',
    ].join('\n\n'),
  },
  async play({ canvas, canvasElement }) {
    await expect(canvas.getByText('<script>alert(1)</script>')).toBeVisible();
    await expect(canvas.getByText('<img src=x onerror=alert(2)>')).toBeVisible();
    await expect(canvasElement.querySelector('img, script')).toBeNull();
    await expect(canvas.getByRole('link')).toHaveAttribute('href', 'https://images.test/proof.png');
    await expect(canvas.getByText('open')).toHaveRole('paragraph');
  },
};

export const Highlighted: Story = {
  args: {
    children: [
      '```http\nPOST /api/orders HTTP/1.1\nHost: shop.test\nContent-Type: application/json\n\n{"id": 42, "admin": true}\n```',
      '```python\n# Walk the ids\nfor id in range(100):\n    print(get(f"/orders/{id}"))\n```',
      '```diff\n- find(id)\n+ find(id, owner)\n```',
      '```unknown\nShown plain\n```',
    ].join('\n\n'),
  },
  async play({ canvas }) {
    await expect(await canvas.findByText('POST', {}, { timeout: 15_000 })).toHaveClass(
      'hljs-keyword',
    );
    await expect(await canvas.findByText('# Walk the ids')).toHaveClass('hljs-comment');
  },
};

export const Copy: Story = {
  args: { children: '```\ncurl https://shop.test/orders/42\n```' },
  async play({ canvas, userEvent }) {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await userEvent.keyboard('{Tab}{Tab}');
    await expect(canvas.getByRole('button', { name: 'Copy code' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(write).toHaveBeenCalledWith('curl https://shop.test/orders/42');
    await expect(await canvas.findByRole('button', { name: 'Copied' })).toBeVisible();
    write.mockRestore();
  },
};

const picture = '/favicon.svg';

export const Images: Story = {
  args: {
    images: [picture, '//images.test/a.png'],
    children: [
      `![listed](${picture})`,
      '![unlisted](/sign-out)',
      `![altered](${picture}?x)`,
      '![remote](//images.test/a.png)',
    ].join('\n\n'),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('img')).toHaveAccessibleName('listed');
    await expect(canvas.getAllByRole('link')).toHaveLength(3);
  },
};

export const TooIntricate: Story = {
  args: { children: `${'> '.repeat(600)}deep` },
  async play({ canvas }) {
    await expect(canvas.getByText(/too intricate to format/)).toBeVisible();
  },
};
