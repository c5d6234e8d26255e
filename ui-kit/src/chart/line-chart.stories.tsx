import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { LineChart } from './line-chart';

/**
 * Shows how a measure moves over time. Each line has its own dashes as well as its own colour. For
 * categories that have no order, use `BarChart`.
 */
const meta = {
  title: 'Charts/LineChart',
  component: LineChart,
  args: {
    title: 'Time to respond',
    valueLabel: 'Median days',
    categoryLabel: 'Month',
    categories: ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug'],
    series: [
      { label: 'First reply', values: [2.5, 2, 2.2, 1.6, 1.4, 1.8, 1.1, 0.9] },
      { label: 'Reward', values: [12, 10, null, 9, 7.5, 8, 6, 5.5] },
      { label: 'Fix', values: [28, 31, 26, 22, 24, 19, 17, 18] },
    ],
  },
} satisfies Meta<typeof LineChart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Several: Story = {
  async play({ args, canvas }) {
    const chart = await canvas.findByRole('img', { name: `${args.title}: chart` });
    await expect(await within(chart).findByText(args.valueLabel)).toBeVisible();
    await expect(within(chart).getByText(args.categoryLabel)).toBeVisible();
  },
};

export const Single: Story = { ...Several, args: { series: meta.args.series.slice(0, 1) } };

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
    const value = await within(chart).findByText('2.5');
    await waitFor(() => expect(value.getBoundingClientRect().left).toBeGreaterThan(x + width / 2));
  },
};

export const AsTable: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(canvas.getByRole('button', { name: 'Show as a chart' })).toHaveFocus();
    const table = within(canvas.getByRole('table', { name: args.title }));
    await expect(table.getByRole('row', { name: 'Mar 2.2 No data 26' })).toBeVisible();
  },
};

export const Empty: Story = {
  args: { categories: [] },
  async play({ canvas }) {
    await expect(canvas.getByText('No data for this period')).toBeVisible();
  },
};

export const Phone: Story = { ...Several, globals: { viewport: { value: 'mobile2' } } };
