import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, within } from 'storybook/test';
import { ColumnChooser } from './column-chooser';

/**
 * Lets the user hide columns of a wide table. Put it in the `actions` of the `FilterBar`, and give
 * the table the same `hiddenColumns`. A table whose columns all fit doesn't need it.
 */
const meta = {
  title: 'Data/ColumnChooser',
  component: ColumnChooser,
  args: {
    columns: [
      { id: 'title', header: 'Report' },
      { id: 'severity', header: 'Severity' },
      { id: 'reward', header: 'Reward' },
    ],
    hiddenColumns: ['reward'],
    onChange: fn(),
  },
  render: function Render(args) {
    const [hidden, setHidden] = useState(args.hiddenColumns);
    return <ColumnChooser {...args} hiddenColumns={hidden} onChange={setHidden} />;
  },
} satisfies Meta<typeof ColumnChooser>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = {
  async play({ userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    const menu = within(await screen.findByRole('menu', { name: 'Columns' }));
    await expect(menu.queryByRole('menuitemcheckbox', { name: 'Report' })).toBeNull();
    await userEvent.keyboard('{ArrowDown} ');
    await expect(menu.getByRole('menuitemcheckbox', { name: 'Reward' })).toBeChecked();
    await userEvent.keyboard('{ArrowUp} ');
    await expect(menu.getByRole('menuitemcheckbox', { name: 'Severity' })).not.toBeChecked();
  },
};
