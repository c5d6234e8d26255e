import type { Meta, StoryObj } from '@storybook/react-vite';
import { EmptyState } from '../empty-state/empty-state';
import { BareFrame } from './bare-frame';

/** For a page that stands alone, such as an error that may have no user to show a menu to. */
const meta = {
  title: 'Layout/BareFrame',
  component: BareFrame,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof BareFrame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: {
    children: (
      <EmptyState isPage icon="lock" title="Access denied">
        You do not have the necessary rights.
      </EmptyState>
    ),
  },
};
