import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { Tabs } from './tabs';

const tabs = [
  { id: 'scope', label: 'Scope' },
  { id: 'reports', label: 'Reports', count: 24 },
  { id: 'rewards', label: 'Rewards' },
  { id: 'researchers', label: 'Researchers', count: 8 },
  { id: 'settings', label: 'Settings' },
];

/**
 * For a few views of one thing. On a page, give each tab an `href`, so that the URL holds the
 * choice. For steps that have an order use `Stepper`, and to narrow a list, `FilterBar`.
 */
const meta = {
  title: 'Navigation/Tabs',
  component: Tabs,
  args: { label: 'Program', tabs, selected: 'scope', children: null },
  render: function Render(args) {
    const [selected, setSelected] = useState(args.selected);
    return (
      <Tabs {...args} selected={selected} onChange={setSelected}>
        The {selected} of the program.
      </Tabs>
    );
  },
} satisfies Meta<typeof Tabs>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Keyboard: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    await expect(canvas.getByRole('tab', { name: 'Reports 24', selected: true })).toHaveFocus();
    await userEvent.tab();
    await expect(canvas.getByRole('tabpanel', { name: 'Reports 24' })).toHaveFocus();
  },
};

export const Links: Story = {
  args: { tabs: tabs.map((tab) => ({ ...tab, href: `/programs/shop/${tab.id}` })) },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    const reports = canvas.getByRole('tab', { name: 'Reports 24', selected: false });
    await expect(reports).toHaveFocus();
    await expect(reports).toHaveAttribute('href', '/programs/shop/reports');
  },
};

export const WithDisabledTab: Story = {
  args: { tabs: tabs.map((tab) => ({ ...tab, isDisabled: tab.id === 'rewards' })) },
};

export const Phone: Story = { globals: { viewport: { value: 'mobile2' } } };
