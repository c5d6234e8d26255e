import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card } from '../card/card';
import { Link } from '../link/link';
import { Section } from './section';

/**
 * A titled part of a page, which screen readers can jump to. For a title inside a frame, use a
 * `Card`.
 */
const meta = {
  title: 'Layout/Section',
  component: Section,
  args: {
    title: 'Latest reports',
    action: <Link href="/reports">All reports</Link>,
    children: <Card>Stored XSS in product reviews</Card>,
  },
} satisfies Meta<typeof Section>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
