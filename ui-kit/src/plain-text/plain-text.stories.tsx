import type { Meta, StoryObj } from '@storybook/react-vite';
import { PlainText } from './plain-text';

/** For text that a user typed in a plain field, such as a biography or a reason. */
const meta = {
  title: 'Content/PlainText',
  component: PlainText,
  args: {
    children: 'I look for broken access control.\n\n<b>This</b> and **this** stay as typed.',
  },
} satisfies Meta<typeof PlainText>;
export default meta;

export const Paragraphs: StoryObj<typeof meta> = {};
