import type { Meta, StoryObj } from '@storybook/react-vite';
import { Stack } from '../layout/layout';
import { Code, Heading, Text } from './text';

/**
 * Text in the type scale. Choose a heading by its place in the page, not by its size. `Code` is
 * for what is read character by character; text that a user wrote goes in `Markdown`.
 */
const meta = {
  title: 'Content/Text',
  component: Text,
  args: { children: 'Reports are judged by the version that was live.' },
} satisfies Meta<typeof Text>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Body: Story = {};

export const Secondary: Story = { args: { tone: 'neutral', size: 'sm' } };

export const Strong: Story = { args: { weight: 'strong' } };

export const Headings: Story = {
  render: () => (
    <Stack>
      <Heading level={1}>Page</Heading>
      <Heading>Section</Heading>
      <Heading level={3}>Part</Heading>
    </Stack>
  ),
};

export const Target: Story = { render: () => <Code>*.shop.test</Code> };
