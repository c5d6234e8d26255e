import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Diff } from './diff';

const before = `# Rules

Test only with accounts that you created.
Stop as soon as you reach personal data.
Send no more than 10 requests a second.

## Disclosure
Wait 30 days after the fix before you publish.
Ask us first.`;

const after = `${before.replace('30', '90')}\nLeave out the names of our customers.`;

/**
 * Shows what changed between two versions of a text, such as a program's rules. Signs, underlining
 * and striking carry the change as well as colour. For one short value, write the old and the new
 * in a sentence instead.
 */
const meta = {
  title: 'Content/Diff',
  component: Diff,
  args: { label: 'Program rules', before, after },
} satisfies Meta<typeof Diff>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Changed: Story = {};

export const Unfolded: Story = {
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('deletion')).toHaveTextContent('30');
    await expect(canvas.getByRole('insertion')).toHaveTextContent('90');
    await expect(canvas.queryByText('# Rules')).toBeNull();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(
      canvas.getByRole('button', { name: '4 unchanged lines', expanded: true }),
    ).toHaveFocus();
    await expect(canvas.getByText('# Rules')).toBeVisible();
  },
};

export const FirstVersion: Story = { args: { before: '' } };

export const Unchanged: Story = { args: { after: before } };

export const Phone: Story = { globals: { viewport: { value: 'mobile2' } } };
