import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { LastResort } from './last-resort';

/** Goes around the whole application, once. For the failure of one page, use `ErrorState`. */
const meta = {
  title: 'Feedback/LastResort',
  component: LastResort,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LastResort>;
export default meta;

type Story = StoryObj<typeof meta>;

function Broken(): never {
  throw new Error('The error page is broken too.');
}

export const Failed: Story = {
  args: { children: <Broken /> },
  beforeEach() {
    // React reports each error that a boundary catches, and this one is on purpose.
    const report = spyOn(console, 'error').mockImplementation(() => undefined);
    return () => report.mockRestore();
  },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Go to the start page' })).toHaveFocus();
  },
};
