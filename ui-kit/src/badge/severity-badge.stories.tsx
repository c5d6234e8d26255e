import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Inline } from '../layout/layout';
import { SeverityBadge } from './severity-badge';

/**
 * The one way to show a severity, with its CVSS score when there is one. Don't borrow its colours
 * for anything else in the same row.
 */
const meta = {
  title: 'Content/SeverityBadge',
  component: SeverityBadge,
  args: { severity: 'HIGH' },
} satisfies Meta<typeof SeverityBadge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithoutScore: Story = {};

export const Scale: Story = {
  render: () => (
    <Inline>
      <SeverityBadge severity="NONE" score={0} />
      <SeverityBadge severity="LOW" score={3.1} />
      <SeverityBadge severity="MEDIUM" score={6} />
      <SeverityBadge severity="HIGH" score={7.5} />
      <SeverityBadge severity="CRITICAL" score={10} />
    </Inline>
  ),
  async play({ canvas }) {
    await expect(canvas.getByText('None 0.0')).toBeVisible();
  },
};

export const French: Story = {
  args: { severity: 'CRITICAL', score: 9.8 },
  globals: { locale: 'fr-FR' },
  tags: ['!autodocs'],
  async play({ canvas }) {
    await expect(canvas.getByText('Critique 9,8')).toBeVisible();
  },
};
