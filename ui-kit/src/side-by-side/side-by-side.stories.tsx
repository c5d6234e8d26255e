import type { Meta, StoryObj } from '@storybook/react-vite';
import { SideBySide } from './side-by-side';

/** For reading two texts against each other. For two versions of one text, use `Diff`. */
const meta = {
  title: 'Data/SideBySide',
  component: SideBySide,
  args: {
    label: 'The two reports',
    titles: ['This report, #212', 'The earlier report, #148'],
    rows: [
      { label: 'Title', values: ['A coupon can be redeemed many times', 'Coupons work twice'] },
      {
        label: 'Description',
        values: [
          'A code is marked as spent only after its discount is applied.',
          'Two requests that arrive together both pass the check.',
        ],
      },
    ],
  },
} satisfies Meta<typeof SideBySide>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Wide: Story = {};

export const Phone: Story = { globals: { viewport: { value: 'mobile2' } } };
