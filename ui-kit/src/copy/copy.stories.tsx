import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn } from 'storybook/test';
import { queue } from '../toast/toast';
import { CopyButton } from './copy-button';
import { CopyField } from './copy-field';

/**
 * `CopyField` shows a value that the user takes elsewhere, such as a key or a link. `CopyButton`
 * copies something that is shown in another way. Both say when the browser refuses.
 */
const meta = {
  title: 'Fields/CopyField',
  component: CopyField,
  args: {
    label: 'API key',
    value: 'example_7Qm2xVb9LkT4wZr8NcY1hJd6FsG3aPe5UoI0',
    description: 'It is shown only once.',
  },
} satisfies Meta<typeof CopyField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OneLine: Story = {
  async play({ args, canvas, userEvent }) {
    const write = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await userEvent.tab();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(write).toHaveBeenCalledWith(args.value);
    await expect(await canvas.findByRole('button', { name: 'Copied' })).toHaveFocus();
  },
};

export const SeveralLines: Story = {
  args: { label: 'Backup codes', value: '4f7k-29xq\n8m3d-71bw\n6t9c-05hz' },
};

export const Phone: Story = { globals: { viewport: { value: 'mobile2' } } };

export const Refused: Story = {
  render: ({ value }) => <CopyButton text={value}>Copy the key</CopyButton>,
  beforeEach: () => () => queue.clear(),
  async play({ canvas, userEvent }) {
    spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Not allowed.'));
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(await screen.findByText(/^The browser refused to copy/)).toBeInTheDocument();
    await expect(canvas.getByRole('button', { name: 'Copy the key' })).toBeVisible();
  },
};
