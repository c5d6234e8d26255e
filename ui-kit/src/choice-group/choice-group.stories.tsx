import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable } from '../field/editable';
import { ChoiceGroup } from './choice-group';

const meta = {
  title: 'Fields/ChoiceGroup',
  component: ChoiceGroup,
  render: editable(ChoiceGroup),
  args: {
    label: 'Reason',
    value: undefined,
    options: [
      { value: 'toFix', label: 'To fix', description: 'It will be fixed.' },
      { value: 'wontFix', label: 'Won’t fix', description: 'The risk is accepted.' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof ChoiceGroup>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unanswered: Story = {};

export const Chosen: Story = { args: { value: 'toFix' } };

export const Invalid: Story = { args: { error: 'Choose a reason.' } };
