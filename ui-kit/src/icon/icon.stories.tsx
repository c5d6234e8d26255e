import type { Meta, StoryObj } from '@storybook/react-vite';
import { Inline } from '../layout/layout';
import { Icon, icons } from './icon';

/**
 * Icons are decoration, and hidden from screen readers. Put words beside one, or use an
 * `IconButton`, which takes a label.
 */
const meta = {
  title: 'Content/Icon',
  component: Icon,
  args: { name: 'bug' },
} satisfies Meta<typeof Icon>;
export default meta;

type Story = StoryObj<typeof meta>;

export const One: Story = {};

export const All: Story = {
  render: () => (
    <Inline gap={4}>
      {Object.entries(icons).map(([name, Glyph]) => (
        <Glyph key={name} size={20} role="img" aria-label={name} />
      ))}
    </Inline>
  ),
};
