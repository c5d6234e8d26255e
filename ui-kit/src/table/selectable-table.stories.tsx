import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Button } from '../button/button';
import { SelectableTable } from './selectable-table';

interface Member {
  id: string;
  name: string;
  role: string;
}

/**
 * A `Table` whose rows can be ticked, for an action that applies to several at once. When every
 * action concerns one row, use `Table`, which is lighter.
 */
const meta = {
  title: 'Data/SelectableTable',
  component: SelectableTable<Member>,
  args: {
    label: 'Members',
    rows: [
      { id: '1', name: 'owner', role: 'Owner' },
      { id: '2', name: 'analyst', role: 'Analyst' },
      { id: '3', name: 'developer', role: 'Developer' },
    ],
    columns: [
      { header: 'Name', cell: (row) => row.name },
      { header: 'Role', cell: (row) => row.role },
    ],
    selected: [],
    onSelectedChange: fn(),
    actions: <Button>Change role</Button>,
  },
  render: function Render(args) {
    const [selected, setSelected] = useState(args.selected);
    return (
      <SelectableTable
        {...args}
        selected={selected}
        onSelectedChange={(ids) => {
          setSelected(ids);
          args.onSelectedChange(ids);
        }}
      />
    );
  },
} satisfies Meta<typeof SelectableTable<Member>>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NoneSelected: Story = {};

export const SomeSelected: Story = {
  args: { selected: ['2', 'on-another-page'] },
  async play({ canvas }) {
    await expect(canvas.getByText('1 row selected')).toBeVisible();
    await expect(canvas.getByRole('checkbox', { name: 'Select All' })).toBePartiallyChecked();
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown} ');
    await expect(canvas.getByRole('checkbox', { name: 'Select analyst' })).toBeChecked();
    await expect(args.onSelectedChange).toHaveBeenLastCalledWith(['2']);
    await userEvent.keyboard('{ArrowUp}{ArrowUp} ');
    await expect(args.onSelectedChange).toHaveBeenLastCalledWith(['1', '2', '3']);
    canvas.getByRole('button', { name: 'Clear selection' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onSelectedChange).toHaveBeenLastCalledWith([]);
  },
};

export const Phone: Story = {
  args: { selected: ['2'] },
  globals: { viewport: { value: 'mobile2' } },
};
