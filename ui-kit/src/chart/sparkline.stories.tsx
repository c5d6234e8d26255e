import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { Stat } from '../stat/stat';
import { Sparkline } from './sparkline';

/**
 * Hints at the trend behind a figure, in a `Stat` or a table's cell. It has no axes and doesn't
 * start at zero, so never show it without the figure. When the values matter, use `LineChart`.
 */
const meta = {
  title: 'Charts/Sparkline',
  component: Sparkline,
  args: {
    label: 'Reports per week',
    points: [4, 7, 5, 9, 8, 12, 10, 15].map((value, index) => ({
      label: `Week ${index + 1}`,
      value,
    })),
  },
  render: (args) => (
    <div style={{ maxWidth: '15rem' }}>
      <Stat label="Reports this week" hint={<Sparkline {...args} />}>
        {args.points.at(-1)?.value ?? 0}
      </Stat>
    </div>
  ),
} satisfies Meta<typeof Sparkline>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Trend: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('img', { name: 'Reports per week: chart' })).toBeVisible();
    await expect(canvas.getByRole('row', { name: 'Week 2 7' })).toBeInTheDocument();
  },
};

export const Hovered: Story = {
  async play({ canvas, userEvent }) {
    const chart = await canvas.findByRole('img');
    const target = await waitFor(() => {
      const shape = chart.querySelector('rect[data-ref]');
      if (!shape) throw new Error('Nothing is drawn yet.');
      return shape;
    });
    const { x, y, width, height } = target.getBoundingClientRect();
    await userEvent.pointer({
      target,
      coords: { clientX: x + width / 2, clientY: y + height / 2 },
    });
    await expect(await within(chart).findByText('Week 1')).toBeInTheDocument();
  },
};

export const Empty: Story = { args: { points: [] } };
