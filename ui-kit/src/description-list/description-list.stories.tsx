import type { Meta, StoryObj } from '@storybook/react-vite';
import { Code } from '../text/text';
import { Description, DescriptionList } from './description-list';

/**
 * The facts of one record, or the lines of a sum, each a `Description`. To compare several
 * records, use `Table`.
 */
const meta = {
  title: 'Content/DescriptionList',
  component: DescriptionList,
} satisfies Meta<typeof DescriptionList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Facts: Story = {
  args: {
    children: (
      <>
        <Description term="Program">Online shop</Description>
        <Description term="Scope URL" variant="stacked">
          <Code>https://shop.test/cart</Code>
        </Description>
      </>
    ),
  },
};

export const Sum: Story = {
  args: {
    children: (
      <>
        <Description term="Reward">€1,000.00</Description>
        <Description term="Fee and VAT">€300.00</Description>
        <Description term="Total" variant="total">
          €1,300.00
        </Description>
      </>
    ),
  },
};
