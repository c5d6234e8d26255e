import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { CheckboxGroup } from './checkbox-group';

/** Any number of choices out of a handful, all in view. For a long list use `MultiSelect`. */
const meta = {
  title: 'Fields/CheckboxGroup',
  component: CheckboxGroup,
  render: editable(CheckboxGroup),
  args: {
    label: 'Targets',
    value: [],
    options: [
      { value: 'web', label: 'Web' },
      { value: 'api', label: 'API' },
      { value: 'mobile', label: 'Mobile' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof CheckboxGroup>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Chosen: Story = { args: { value: ['web', 'api'] } };

export const Invalid: Story = { args: { error: 'Choose at least one.' } };

export const Disabled: Story = { args: { isDisabled: true, value: ['web'] } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('group', { name: 'Targets' })).toBeVisible();
    await userEvent.keyboard('{Tab} {Tab}{Tab} ');
    await expect(canvas.getByRole('checkbox', { name: 'Mobile' })).toBeChecked();
    await expect(args.onChange).toHaveBeenLastCalledWith(['web', 'mobile']);
  },
};

export const WithDescriptions: Story = {
  args: {
    options: [{ value: 'read', label: 'Read reports', description: 'Their text and attachments.' }],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('checkbox')).toHaveAccessibleDescription(/^Their text/);
  },
};
